//! The teacher's first layer, kept up to date from one position to the next.

use std::{array, mem};

use bytemuck::cast;
use crosier::internal::chess::Bitboard;
use crosier::{Color, Piece, Position, Role, Square};
use wide::{i16x32, i32x8, u16x32};

use super::links::{Link, Links, NUMBERING, View};
use super::{Inputs, PIECE_ROWS_PER_KING_SQUARE, Teacher, VECTORS};

/// This many vectors stay in registers while all the rows are added.
const TILE: usize = 4;

/// The total of some rows of one kind of input.
#[derive(Clone, Default)]
struct Accumulator {
    sums: [i16x32; VECTORS],
    material: i32x8,
}

/// The rows that an accumulator gains, and those that it loses.
#[derive(Default)]
struct Change {
    added: Vec<usize>,
    removed: Vec<usize>,
}

impl Accumulator {
    #[inline(never)]
    fn apply<W: Copy + Into<i16x32>>(&mut self, inputs: &Inputs<W>, change: &mut Change) {
        let Change { added, removed } = change;
        for (index, sums) in self.sums.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let part = |row: usize| &inputs.rows[row].as_chunks::<TILE>().0[index];
            let add = |s: [i16x32; TILE], &row| array::from_fn(|i| s[i] + part(row)[i].into());
            let remove = |s: [i16x32; TILE], &row| array::from_fn(|i| s[i] - part(row)[i].into());
            *sums = removed.iter().fold(added.iter().fold(*sums, add), remove);
        }
        let material = |rows: &mut Vec<_>| rows.drain(..).map(|row| inputs.material[row]).sum();
        let (gained, lost): (i32x8, i32x8) = (material(added), material(removed));
        self.material += gained - lost;
    }
}

/// Scores positions with a [`Teacher`], quickly when each is close to the one before.
pub struct Labeller<'a> {
    teacher: &'a Teacher,
    /// For each colour and king square, the pieces that were last seen with it and their
    /// accumulator.
    pieces: Vec<([Bitboard; Piece::COUNT], Accumulator)>,
    /// For each colour, its view of the last position and the accumulator of that position's links.
    links: [(Option<View>, Accumulator); 2],
    last_links: Option<Links>,
    new_links: Vec<Link>,
    lost_links: Vec<Link>,
    change: Change,
}

impl<'a> Labeller<'a> {
    pub fn new(teacher: &'a Teacher) -> Self {
        let empty = Accumulator { sums: teacher.bias, material: i32x8::ZERO };
        Self {
            teacher,
            pieces: vec![(Default::default(), empty); 2 * Square::COUNT],
            links: Default::default(),
            last_links: None,
            new_links: Vec::new(),
            lost_links: Vec::new(),
            change: Change::default(),
        }
    }

    /// The static score for the mover, in the teacher's units.
    pub fn score(&mut self, position: &Position) -> i32 {
        self.follow_links(position);
        let head = (position.occupied().count() as usize - 1) / 4;
        let mut products = [i16x32::ZERO; VECTORS];
        let mut material = 0;
        let sides = [(position.turn(), 1), (!position.turn(), -1)];
        for ((color, sign), half) in sides.into_iter().zip(products.chunks_exact_mut(VECTORS / 2)) {
            let slot = self.follow_pieces(position, color);
            let (pieces, links) = (&self.pieces[slot].1, &self.links[color.index()].1);
            let clipped = |i: usize| -> u16x32 {
                cast((pieces.sums[i] + links.sums[i]).max(i16x32::ZERO).min(i16x32::splat(255)))
            };
            for (i, product) in half.iter_mut().enumerate() {
                *product = cast((clipped(i) * clipped(i + VECTORS / 2)) >> 9_u32);
            }
            material += sign * (pieces.material + links.material).to_array()[head];
        }
        self.teacher.heads[head].apply(&products) / 16 + material / 2 / 16
    }

    fn follow_links(&mut self, position: &Position) {
        let (links, numbering) = (Links::new(position), &*NUMBERING);
        if let Some(last) = &self.last_links {
            links.list_beyond(Some(last), &mut self.new_links);
            last.list_beyond(Some(&links), &mut self.lost_links);
        }
        for (color, (last_view, total)) in Color::ALL.into_iter().zip(&mut self.links) {
            let view = View::new(color, position.king(color));
            let row = |link: &Link| link.row(view, numbering);
            if last_view.replace(view) == Some(view) {
                self.change.added.extend(self.new_links.iter().filter_map(row));
                self.change.removed.extend(self.lost_links.iter().filter_map(row));
            } else {
                let mut all = Vec::new();
                links.list_beyond(None, &mut all);
                self.change.added.extend(all.iter().filter_map(row));
                *total = Accumulator::default();
            }
            total.apply(&self.teacher.links, &mut self.change);
        }
        self.last_links = Some(links);
    }

    /// Updates the accumulator of one side's pieces, and returns its slot.
    fn follow_pieces(&mut self, position: &Position, color: Color) -> usize {
        let king = position.king(color);
        let slot = color.index() * Square::COUNT + king.index();
        let (seen, total) = &mut self.pieces[slot];
        let Change { added, removed } = &mut self.change;
        for piece in Piece::ALL {
            let now = position.pieces(piece.color(), piece.role());
            for square in now ^ mem::replace(&mut seen[piece.index()], now) {
                let rows = if now.contains(square) { &mut *added } else { &mut *removed };
                rows.push(piece_row(color, king, piece, square));
            }
        }
        total.apply(&self.teacher.pieces, &mut self.change);
        slot
    }
}

/// The row of a piece on a square. For these inputs, a side sees its king on files e to h.
fn piece_row(side: Color, king: Square, piece: Piece, square: Square) -> usize {
    let orient = |square: Square| {
        let square = if side == Color::Black { square.flip_rank() } else { square };
        if king.file() < 4 { square.flip_file() } else { square }
    };
    let king_index = usize::from(4 * (7 - orient(king).rank()) + 7 - orient(king).file());
    let is_enemy = piece.color() != side && piece.role() != Role::King;
    let plane = 2 * piece.role().index() + usize::from(is_enemy);
    PIECE_ROWS_PER_KING_SQUARE * king_index + 64 * plane + orient(square).index()
}
