//! Labelled positions, packed so that many fit in memory.

use std::array;

use bytemuck::{Pod, Zeroable};
use crosier::internal::chess::{Bitboard, Setup};
use crosier::{Color, Piece, Position, Square};

pub const FAMILY_SIZE: usize = 4;
/// The distance between a family's members, in samples. That is two or three plies.
const SPACING: usize = 4;

/// Samples that lie close together in one game, as do the positions that a search compares.
pub type Family = [Sample; FAMILY_SIZE];

/// Groups the samples of a game into families. Up to three are left over.
pub fn families(game: &[Sample]) -> impl Iterator<Item = Family> {
    game.chunks(SPACING * FAMILY_SIZE).flat_map(|stretch| {
        let count = stretch.len() / FAMILY_SIZE;
        (0..count).map(move |first| array::from_fn(|member| stretch[first + member * count]))
    })
}

/// A position's pieces and its mover, with the teacher's score for the mover: 27 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    occupied: [u8; 8],
    /// Four bits for each occupied square, in order.
    pieces: [u8; 16],
    mover: u8,
    score: [u8; 2],
}

impl Sample {
    pub fn new(position: &Position, score: i32) -> Self {
        let mut pieces = [0; 16];
        for (index, (_, piece)) in position.placement().enumerate() {
            pieces[index / 2] |= (piece as u8) << (4 * (index % 2));
        }
        Self {
            occupied: position.occupied().0.to_le_bytes(),
            pieces,
            mover: position.turn() as u8,
            score: (score.clamp(i16::MIN.into(), i16::MAX.into()) as i16).to_le_bytes(),
        }
    }

    pub fn score(&self) -> i16 {
        i16::from_le_bytes(self.score)
    }

    pub fn piece_count(&self) -> u32 {
        u64::from_le_bytes(self.occupied).count_ones()
    }

    pub fn position(&self) -> Position {
        let mut setup = Setup { turn: Color::ALL[usize::from(self.mover)], ..Setup::default() };
        self.pieces().for_each(|(piece, square)| setup.board[square.index()] = Some(piece));
        Position::from_setup(&setup)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Square)> {
        let squares = Bitboard(u64::from_le_bytes(self.occupied)).into_iter();
        squares.enumerate().map(|(index, square)| {
            let code = self.pieces[index / 2] >> (4 * (index % 2)) & 15;
            (Piece::ALL[usize::from(code)], square)
        })
    }
}

#[cfg(test)]
mod tests {
    use crosier::Variant;

    use super::*;

    #[test]
    fn a_sample_keeps_the_pieces_the_mover_and_the_score() {
        for fen in ["4k2r/8/8/8/8/8/P7/4K3 b - - 0 1", "4k3/p7/8/8/8/8/8/4K2R w - - 0 1"] {
            let sample = Sample::new(&Position::from_fen(fen, Variant::Standard).unwrap(), -70);
            assert_eq!((sample.position().to_string().as_str(), sample.score()), (fen, -70));
        }
    }

    #[test]
    fn a_game_is_dealt_into_families_of_near_neighbours() {
        let game: Vec<_> = (0..27).map(|n| Sample::new(&Position::default(), n)).collect();
        let dealt: Vec<_> = families(&game).map(|family| family.map(|s| s.score())).collect();
        let first_stretch = [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]];
        assert_eq!(dealt, [&first_stretch[..], &[[16, 18, 20, 22], [17, 19, 21, 23]]].concat());
    }
}
