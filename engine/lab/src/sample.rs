//! A labelled position, as the data files hold it.

use bytemuck::{Pod, Zeroable};
use crosier::internal::chess::{Bitboard, Setup};
use crosier::{Color, Piece, Position, Square};

/// A position turned so that White is to move, with the teacher's score for White: 26 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    occupied: [u8; 8],
    /// Four bits for each occupied square, in order.
    pieces: [u8; 16],
    score: [u8; 2],
}

impl Sample {
    pub fn new(position: &Position, score: i32) -> Self {
        let flip = position.turn() == Color::Black;
        let occupied = position.occupied().0;
        let occupied = Bitboard(if flip { occupied.swap_bytes() } else { occupied });
        let mut pieces = [0; 16];
        let originals = occupied.into_iter().map(|at| if flip { at.flip_rank() } else { at });
        for (index, piece) in originals.filter_map(|at| position.piece_on(at)).enumerate() {
            let color = if flip { !piece.color() } else { piece.color() };
            pieces[index / 2] |= (Piece::new(color, piece.role()) as u8) << (4 * (index % 2));
        }
        let score = score.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self { occupied: occupied.0.to_le_bytes(), pieces, score: score.to_le_bytes() }
    }

    pub fn score(&self) -> i16 {
        i16::from_le_bytes(self.score)
    }

    pub fn piece_count(&self) -> u32 {
        u64::from_le_bytes(self.occupied).count_ones()
    }

    pub fn position(&self) -> Position {
        let mut setup = Setup::default();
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
    fn a_position_is_stored_from_the_movers_side() {
        let sample = |fen| Sample::new(&Position::from_fen(fen, Variant::Standard).unwrap(), -70);
        let black_to_move = sample("4k2r/8/8/8/8/8/P7/4K3 b");
        assert_eq!(black_to_move, sample("4k3/p7/8/8/8/8/8/4K2R w"));
        let pieces = black_to_move.pieces().map(|(piece, at)| format!("{}{at}", piece.letter()));
        assert_eq!(pieces.collect::<Vec<_>>(), ["Ke1", "Rh1", "pa7", "ke8"]);
        assert_eq!(black_to_move.score(), -70);
    }
}
