//! The memory under a table: a mapping on huge pages, or on WebAssembly a plain allocation.

use std::ops::Deref;
use std::sync::atomic::AtomicU64;

pub use system::{Buckets, would_grant};

pub const WAYS: usize = 4;
pub type Bucket = [AtomicU64; WAYS];

impl Buckets {
    /// The bucket that lies `fraction / 2^64` of the way along.
    #[inline(always)]
    pub fn at_fraction(&self, fraction: u64) -> &Bucket {
        // Half of the word is enough, and needs no 128-bit product, which WebAssembly lacks.
        &self[(((fraction >> 32) * self.len() as u64) >> 32) as usize]
    }
}

#[cfg(not(target_family = "wasm"))]
mod system {
    use std::io;

    use memmap2::{MmapMut, MmapRaw};

    use super::{Bucket, Deref};

    const HUGE_PAGE: usize = 2 << 20;

    pub struct Buckets {
        mapping: MmapRaw,
        /// Where the first bucket starts.
        offset: usize,
        count: usize,
    }

    impl Buckets {
        /// The system supplies each page when it is first touched.
        pub fn zeroed(count: usize) -> io::Result<Self> {
            let bytes = count * size_of::<Bucket>() + HUGE_PAGE;
            let mapping = MmapRaw::from(MmapMut::map_anon(bytes)?);
            // Without huge pages the table is only slower.
            #[cfg(target_os = "linux")]
            let _ = mapping.advise(memmap2::Advice::HugePage);
            let offset = mapping.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
            Ok(Self {
                mapping,
                offset,
                count,
            })
        }
    }

    impl Deref for Buckets {
        type Target = [Bucket];

        #[inline(always)]
        #[allow(
            unsafe_code,
            reason = "the standard allocator cannot ask for huge pages"
        )]
        fn deref(&self) -> &[Bucket] {
            // SAFETY: `count` buckets lie after `offset`, a page boundary, in a mapping that lives
            // as long as `self`. Its zeros are valid atomics, and it is never reached in any other
            // way.
            unsafe {
                let first = self.mapping.as_mut_ptr().add(self.offset);
                std::slice::from_raw_parts(first.cast(), self.count)
            }
        }
    }

    /// Whether the system would grant `bytes`. Untouched memory costs nothing, so this maps it and
    /// frees it again.
    pub fn would_grant(bytes: usize) -> bool {
        Buckets::zeroed(bytes / size_of::<Bucket>()).is_ok()
    }
}

#[cfg(target_family = "wasm")]
mod system {
    use std::io;

    use super::{Bucket, Deref};

    pub struct Buckets(Vec<Bucket>);

    impl Buckets {
        pub fn zeroed(count: usize) -> io::Result<Self> {
            let mut buckets = Vec::new();
            buckets.try_reserve_exact(count)?;
            buckets.resize_with(count, Bucket::default);
            Ok(Self(buckets))
        }
    }

    impl Deref for Buckets {
        type Target = [Bucket];

        #[inline(always)]
        fn deref(&self) -> &[Bucket] {
            &self.0
        }
    }

    pub fn would_grant(bytes: usize) -> bool {
        Vec::<u8>::new().try_reserve_exact(bytes).is_ok()
    }
}
