//! The search's inner routine, compiled once for each instruction set and chosen at run time.
//! All are made from the same source, and search the same tree. Each comes in two forms: one whose
//! board is the constant 7x6, and one that reads the size of any other.

#![allow(
    unsafe_code,
    reason = "code for a newer processor may be called only after a check"
)]

use crate::Size;
use crate::node::Node;
use crate::search::{ANY_GROUPS, STANDARD_GROUPS, Search};

/// A version of [`Search::visit`] that this processor can run.
#[derive(Clone, Copy)]
pub struct Routine(unsafe fn(&mut Search<'_>, &Node, i32) -> Option<i32>);

/// A routine compiled with the given features, if the processor has them all.
#[cfg(target_arch = "x86_64")]
macro_rules! routine_with {
    ($size:expr, $($feature:tt),+) => {{
        $(#[target_feature(enable = $feature)])+
        fn visit<const GROUPS: usize>(search: &mut Search<'_>, node: &Node, target: i32) -> Option<i32> {
            search.visit::<GROUPS>(node, target)
        }
        let routine = Routine(match $size {
            Size::STANDARD => visit::<STANDARD_GROUPS>,
            _ => visit::<ANY_GROUPS>,
        });
        ($(is_x86_feature_detected!($feature))&&+).then_some(routine)
    }};
}

impl Routine {
    fn portable(size: Size) -> Self {
        Self(match size {
            Size::STANDARD => |search, node, target| search.visit::<STANDARD_GROUPS>(node, target),
            _ => |search, node, target| search.visit::<ANY_GROUPS>(node, target),
        })
    }

    /// Every version that this processor can run, fastest first.
    pub fn available(size: Size) -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector = [
            routine_with!(
                size,
                "avx512f",
                "avx512bw",
                "avx512cd",
                "avx512dq",
                "avx512vl",
                "avx512vpopcntdq",
                "bmi1",
                "bmi2",
                "lzcnt",
                "popcnt"
            ),
            routine_with!(size, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt"),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let vector: [Option<Self>; 0] = [];
        vector.into_iter().flatten().chain([Self::portable(size)])
    }

    pub fn fastest(size: Size) -> Self {
        Self::available(size).next().unwrap_or(Self::portable(size))
    }

    #[inline(always)]
    pub fn call(self, search: &mut Search<'_>, node: &Node, target: i32) -> Option<i32> {
        // SAFETY: a routine is only ever made after its features have been detected.
        unsafe { self.0(search, node, target) }
    }
}
