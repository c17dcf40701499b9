//! The activity inputs: mobility, threats and king safety. The main inputs say only where the
//! pieces stand.
//!
//! A sum over squares is poor at learning how lines open and close. These inputs change all over
//! the board with each move, so they are computed anew for each evaluation, and feed only a few
//! neurons.

use arrayvec::ArrayVec;

use crate::chess::{Bitboard, Color, Control, Piece, Position, Role, attacks};

/// The neurons that these inputs feed.
pub const WIDTH: usize = 64;

/// Each kind of input picks its row of weights by several facts. These arrays give the number of
/// values that each fact can have.
const MOBILITY: [usize; 3] = [4, 16, 4];
const THREAT: [usize; 4] = [5, 5, 2, 2];
const CHECKS: [usize; 4] = [3, 3, 3, 3];
const SIEGE: [usize; 3] = [5, 4, 2];

const FIRST_THREAT: usize = product(&MOBILITY);
const FIRST_CHECKS: usize = FIRST_THREAT + product(&THREAT);
const FIRST_SIEGE: usize = FIRST_CHECKS + product(&CHECKS);
const ROWS_PER_SIDE: usize = FIRST_SIEGE + product(&SIEGE);
/// The rows of the side to move, and then those of the other side.
pub const ROWS: usize = 2 * ROWS_PER_SIDE;

/// The rows that a position selects. No piece selects more than two.
pub type Selected = ArrayVec<u16, 64>;

const fn product(sizes: &[usize]) -> usize {
    if let [first, rest @ ..] = sizes { *first * product(rest) } else { 1 }
}

/// Reads the facts as the digits of a number. A fact past its last value counts as that.
#[inline(always)]
fn number<const N: usize>(facts: [usize; N], sizes: [usize; N]) -> usize {
    (0..N).fold(0, |number, n| number * sizes[n] + facts[n].min(sizes[n] - 1))
}

#[inline(always)]
fn count(squares: Bitboard) -> usize {
    squares.count() as usize
}

struct RowSelector<'a> {
    position: &'a Position,
    /// The attacks found so far, by colour.
    control: [Control; 2],
    selected: &'a mut Selected,
}

/// Adds the rows that a position selects.
#[inline]
pub fn select(position: &Position, selected: &mut Selected) {
    let control = Color::ALL.map(|color| Control::of_pawns(position, color));
    let mut selector = RowSelector { position, control, selected };
    // Cheaper pieces come first, since their attacks limit the mobility of more valuable ones.
    selector.role(Role::Knight);
    selector.role(Role::Bishop);
    selector.role(Role::Rook);
    selector.role(Role::Queen);
    for color in Color::ALL {
        selector.control[color.index()].add(Role::King, attacks::king(position.king(color)));
    }
    selector.threats();
    selector.king_safety(Color::White);
    selector.king_safety(Color::Black);
}

impl RowSelector<'_> {
    #[inline(always)]
    fn select(&mut self, color: Color, row: usize) {
        let first = ROWS_PER_SIDE * usize::from(color != self.position.turn());
        self.selected.push((first + row) as u16);
    }

    #[inline(always)]
    fn role(&mut self, role: Role) {
        self.mobility(Piece::new(Color::White, role));
        self.mobility(Piece::new(Color::Black, role));
    }

    /// Selects a row for each such piece, by its role, its safe moves and its attacks near the
    /// enemy king.
    #[inline(always)]
    fn mobility(&mut self, piece: Piece) {
        let (position, color, role) = (self.position, piece.color(), piece.role());
        let safe = !position.side(color) & !self.control[(!color).index()].by_cheaper_than(role);
        let ring = attacks::king(position.king(!color));
        let ahead = (ring & !Bitboard::BACK_RANKS).offset((!color).forward());
        let near_king = ring | position.king(!color) | ahead;
        for from in position.pieces(color, role) {
            let reach = attacks::of_role(color, role, from, position.occupied());
            self.control[color.index()].add(role, reach);
            let facts = [role.index() - 1, count(reach & safe), count(reach & near_king)];
            self.select(color, number(facts, MOBILITY));
        }
    }

    /// Selects a row for each attacked piece, by its role, its cheapest attacker, whether it is
    /// defended, and whether it is attacked twice but not defended twice.
    #[inline(always)]
    fn threats(&mut self) {
        let (position, [white, black]) = (self.position, &self.control);
        let merge = |of_white, of_black| {
            position.side(Color::White) & of_white | position.side(Color::Black) & of_black
        };
        let by_cheaper = |role| merge(black.by_cheaper_than(role), white.by_cheaper_than(role));
        let by_cheaper = [Role::Knight, Role::Rook, Role::Queen, Role::King].map(by_cheaper);
        let defended = merge(white.all, black.all);
        let outnumbered = merge(black.twice & !white.twice, white.twice & !black.twice);
        for square in merge(black.all, white.all) & !position.role(Role::King) {
            let Some(piece) = position.piece_on(square) else { continue };
            let is = |squares: Bitboard| usize::from(squares.contains(square));
            let attacker = by_cheaper.iter().map(|&attacked| is(!attacked)).sum();
            let facts = [piece.role().index(), attacker, is(defended), is(outnumbered)];
            self.select(piece.color(), FIRST_THREAT + number(facts, THREAT));
        }
    }

    /// Selects two rows. The first is by whether each enemy role has no check, an unsafe one or a
    /// safe one. The second is by the squares around the king that are weak, those that are
    /// attacked twice, and whether there is an enemy queen.
    #[inline(always)]
    fn king_safety(&mut self, color: Color) {
        let (position, king) = (self.position, self.position.king(color));
        let (own, enemy) = (&self.control[color.index()], &self.control[(!color).index()]);
        let weak = enemy.all & !own.by_cheaper_than(Role::King);
        let safe = !own.all | weak & enemy.twice;
        let checks = |role: Role| {
            let lines = attacks::of_role(color, role, king, position.occupied());
            let squares = lines & enemy.by_role[role.index()] & !position.side(!color);
            usize::from(squares.any()) + usize::from((squares & safe).any())
        };
        let checks =
            [checks(Role::Knight), checks(Role::Bishop), checks(Role::Rook), checks(Role::Queen)];
        let (ring, queens) = (attacks::king(king), position.pieces(!color, Role::Queen));
        let siege = [count(ring & weak), count(ring & enemy.twice), count(queens)];
        self.select(color, FIRST_CHECKS + number(checks, CHECKS));
        self.select(color, FIRST_SIEGE + number(siege, SIEGE));
    }
}
