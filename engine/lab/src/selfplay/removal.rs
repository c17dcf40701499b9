//! Removing pieces at random: in pairs to reach level endings, and singly to reach imbalances.

use crosier::{Color, Position, Role};
use fastrand::Rng;

const TRADE_RATE: f32 = 0.015;
const LOSS_RATE: f32 = 0.003;

pub fn with_fewer_pieces(position: &Position, random: &mut Rng) -> Option<Position> {
    let (losers, roles) = if random.f32() < TRADE_RATE {
        (&Color::ALL[..], Role::Knight..Role::King)
    } else if random.f32() < LOSS_RATE {
        (&[position.turn()][..], Role::Pawn..Role::King)
    } else {
        return None;
    };
    let role = Role::ALL[random.usize(roles.start.index()..roles.end.index())];
    let mut setup = position.to_setup();
    for &color in losers {
        let squares: Vec<_> = position.pieces(color, role).into_iter().collect();
        setup.board[random.choice(squares)?.index()] = None;
    }
    setup.validate().ok()
}
