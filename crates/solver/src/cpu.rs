//! The search's inner routine, compiled once for each instruction set and chosen at run time.
//! All are made from the same source, and search the same tree.

#![allow(
    unsafe_code,
    reason = "code for a newer processor may be called only after a check"
)]

use crate::children::Node;
use crate::search::Search;

/// A version of [`Search::visit`] that this processor can run.
#[derive(Clone, Copy)]
pub struct Routine(unsafe fn(&mut Search<'_>, &Node, i32) -> Option<i32>);

/// A routine compiled with the given features, if the processor has them all.
#[cfg(target_arch = "x86_64")]
macro_rules! routine_with {
    ($($feature:tt),+) => {{
        $(#[target_feature(enable = $feature)])+
        fn visit(search: &mut Search<'_>, node: &Node, target: i32) -> Option<i32> {
            search.visit(node, target)
        }
        ($(is_x86_feature_detected!($feature))&&+).then_some(Routine(visit))
    }};
}

impl Routine {
    const PORTABLE: Self = Self(|search, node, target| search.visit(node, target));

    /// Every version that this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector = [
            routine_with!(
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
            routine_with!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt"),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let vector: [Option<Self>; 0] = [];
        vector.into_iter().flatten().chain([Self::PORTABLE])
    }

    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::PORTABLE)
    }

    #[inline(always)]
    pub fn call(self, search: &mut Search<'_>, node: &Node, target: i32) -> Option<i32> {
        // SAFETY: a routine is only ever made after its features have been detected.
        unsafe { self.0(search, node, target) }
    }
}
