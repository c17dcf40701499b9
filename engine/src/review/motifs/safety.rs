//! Who attacks and who defends a piece. Pins are ignored, as they are at a player's first look.

use crate::chess::{Bitboard, Color, Position, Role, Square, attacks};

/// A piece's value in pawns, as players count. The king outweighs all else.
pub fn piece_value(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 100][role.index()]
}

/// The value of the piece on a square, or zero if it is empty.
pub fn value_on(position: &Position, square: Square) -> i32 {
    position.piece_on(square).map_or(0, |piece| piece_value(piece.role()))
}

/// The squares that the piece on `square` attacks.
pub fn reach(position: &Position, square: Square) -> Bitboard {
    let reach = |piece| attacks::of(piece, square, position.occupied());
    position.piece_on(square).map_or(Bitboard::EMPTY, reach)
}

fn owner(position: &Position, square: Square) -> Color {
    if position.side(Color::White).contains(square) { Color::White } else { Color::Black }
}

/// The enemies that attack the piece on `square`.
pub fn threats(position: &Position, square: Square) -> Bitboard {
    position.attackers(square, position.occupied()) & position.side(!owner(position, square))
}

/// A defender counts even if it stands behind an attacker, which would step out of its way.
pub fn is_defended(position: &Position, square: Square) -> bool {
    let sliders = position.diagonal_sliders() | position.straight_sliders();
    let occupied = position.occupied() ^ (threats(position, square) & sliders);
    (position.attackers(square, occupied) & position.side(owner(position, square))).any()
}

/// En prise: attacked while undefended, or by a cheaper piece.
pub fn is_en_prise(position: &Position, square: Square) -> bool {
    threats(position, square).into_iter().any(|enemy| {
        value_on(position, enemy) < value_on(position, square) || !is_defended(position, square)
    })
}
