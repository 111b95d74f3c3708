//! The search's inner routine, compiled once for each instruction set and chosen at run time. All
//! versions come from the same source, and search the same tree. Each has several forms: some with
//! a constant board size, and one that reads the size at run time.

#![allow(
    unsafe_code,
    reason = "code for a newer processor may be called only after a check"
)]

use crate::Size;
use crate::grid::Grid;
use crate::node::Node;
use crate::search::Search;

/// A version of [`Search::visit`] that this processor can run.
#[derive(Clone, Copy)]
pub struct Routine(unsafe fn(&mut Search<'_>, &Node, i32) -> Option<i32>);

/// A routine for `$size`, with the given attributes and `$lanes` lanes in a group. Each listed
/// board gets a form with a constant size. Any other size is read from the search.
macro_rules! routine {
    ($size:expr, $lanes:literal, [$(($width:literal, $height:literal)),+] $(#[$attribute:meta])*) => {{
        $(#[$attribute])*
        fn on_constant<const WIDTH: u8, const HEIGHT: u8, const GROUPS: usize>(
            search: &mut Search<'_>,
            node: &Node,
            target: i32,
        ) -> Option<i32> {
            let grid = &const { Grid::of(Size::of::<WIDTH, HEIGHT>()) };
            search.visit::<$lanes, GROUPS>(grid, node, target)
        }
        $(#[$attribute])*
        fn on_any(search: &mut Search<'_>, node: &Node, target: i32) -> Option<i32> {
            let grid = search.grid;
            search.visit::<$lanes, { 9_usize.div_ceil($lanes) }>(&grid, node, target)
        }
        Routine(match ($size.width(), $size.height()) {
            $(($width, $height) => on_constant::<$width, $height, { usize::div_ceil($width, $lanes) }>,)+
            _ => on_any,
        })
    }};
}

/// Like `routine!`, but with the given features, if the processor has them all. The two largest
/// boards, where searches are longest, also get a constant size.
#[cfg(target_arch = "x86_64")]
macro_rules! routine_with {
    ($size:expr, $lanes:literal, $($feature:tt),+) => {
        ($(is_x86_feature_detected!($feature))&&+).then_some(routine!(
            $size, $lanes, [(7, 6), (8, 7), (9, 6)]
            $(#[target_feature(enable = $feature)])+
        ))
    };
}

impl Routine {
    fn portable(size: Size) -> Self {
        routine!(size, 4, [(7, 6)])
    }

    /// Every version that this processor can run, fastest first.
    pub fn available(size: Size) -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector = [
            routine_with!(
                size,
                8,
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
            routine_with!(size, 4, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt"),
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
