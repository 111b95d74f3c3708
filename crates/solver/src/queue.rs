//! The moves still to try.

/// Each is a rating with its lane in the low bits. Most searches want only the first, so they are
/// picked one by one and never sorted.
pub struct Queue<const LANES: usize, const GROUPS: usize> {
    ratings: [[i32; LANES]; GROUPS],
    /// Lower than every rating, and decreasing, so that postponed moves keep their order.
    last_place: i32,
}

const LANE: i32 = 15;
const NONE: i32 = i32::MIN;

impl<const LANES: usize, const GROUPS: usize> Queue<LANES, GROUPS> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            ratings: [[NONE; LANES]; GROUPS],
            last_place: NONE + (LANE + 1) * (LANE + 1),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, lane: usize, rating: i32) {
        self.ratings.as_flattened_mut()[lane] = rating & !LANE | lane as i32;
    }

    /// Sends a move to the back.
    #[inline(always)]
    pub fn put_off(&mut self, lane: usize) {
        self.last_place -= LANE + 1;
        self.push(lane, self.last_place);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let ratings = self.ratings.as_flattened_mut();
        let top = ratings.iter().fold(NONE, |top, &rating| top.max(rating));
        let lane = (top & LANE) as usize;
        ratings[lane] = NONE;
        (top != NONE).then_some(lane)
    }
}
