//! A list of moves with their points. Most nodes take only a few, so selecting the best each time
//! is faster than sorting.

use crate::chess::{MAX_MOVES, Move};

/// Keys are compared this many at a time.
const LANES: usize = 8;
const ABSENT: i32 = i32::MIN;

pub struct Ranking {
    /// The points, with the move's index in the low byte, so that the best move is a plain maximum,
    /// found with no branch. The last chunk of `LANES` keys is padded with `ABSENT`.
    keys: [i32; MAX_MOVES + LANES],
    moves: [Move; MAX_MOVES],
    count: u8,
}

impl Default for Ranking {
    fn default() -> Self {
        Self { keys: [ABSENT; MAX_MOVES + LANES], moves: [Move::NOWHERE; MAX_MOVES], count: 0 }
    }
}

/// A ranking that is being filled.
pub struct Entries<'a> {
    ranking: &'a mut Ranking,
    count: u8,
    left_out: Move,
}

impl Entries<'_> {
    #[inline]
    pub fn push(&mut self, mv: Move, points: i32) {
        self.ranking.put(self.count, mv, points);
        self.count += u8::from(mv != self.left_out);
    }
}

impl Ranking {
    /// Replaces all the moves with those that `fill` pushes, but for the one that was already tried.
    #[inline]
    pub fn refill(&mut self, tried: Option<Move>, fill: impl FnOnce(&mut Entries)) {
        let left_out = tried.unwrap_or(Move::NOWHERE);
        let mut entries = Entries { ranking: self, count: 0, left_out };
        fill(&mut entries);
        self.count = entries.count;
        self.keys[self.count.into()..][..LANES].copy_from_slice(&[ABSENT; LANES]);
    }

    #[inline]
    pub fn take_best(&mut self) -> Option<(Move, i32)> {
        let last = self.count.checked_sub(1)?;
        let (chunks, _) = self.keys.as_chunks::<LANES>();
        let mut highest = chunks[0];
        for chunk in &chunks[1..usize::from(last) / LANES + 1] {
            highest = std::array::from_fn(|lane| highest[lane].max(chunk[lane]));
        }
        let key = highest.into_iter().fold(ABSENT, i32::max);
        let best = self.moves[usize::from(key as u8)];
        self.put(key as u8, self.moves[usize::from(last)], self.keys[usize::from(last)] >> 8);
        (self.keys[usize::from(last)], self.count) = (ABSENT, last);
        Some((best, key >> 8))
    }

    #[inline]
    fn put(&mut self, index: u8, mv: Move, points: i32) {
        self.moves[usize::from(index)] = mv;
        self.keys[usize::from(index)] = points << 8 | i32::from(index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_come_out_once_each_by_falling_points() {
        let (mut ranking, mut random) = (Ranking::default(), fastrand::Rng::with_seed(1));
        for _ in 0..300 {
            let rated = |bits| {
                (Move::from_bits(bits).unwrap(), random.clone().i32(-9..9) * i32::from(bits % 7))
            };
            let mut moves: Vec<_> = (1..random.clone().u16(1..220)).map(rated).collect();
            let tried = Move::from_bits(random.u16(..9));
            ranking.refill(tried, |entries| moves.iter().for_each(|&(m, p)| entries.push(m, p)));
            let mut taken: Vec<_> = std::iter::from_fn(|| ranking.take_best()).collect();
            assert!(taken.is_sorted_by_key(|&(_, points)| -points));
            taken.sort_by_key(|(mv, _)| mv.bits());
            moves.retain(|&(mv, _)| Some(mv) != tried);
            assert_eq!(taken, moves);
            ranking.refill(None, |entries| moves.iter().for_each(|&(m, _)| entries.push(m, 999)));
        }
    }
}
