//! Counting material, with a pawn as 1, then 3, 3, 5 and 9.

use crosier::internal::review::motifs::piece_value;
use crosier::{Color, Role};
use crosier_web_common::{ApiError, PositionArgs, Word, from_js, to_js};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Material {
    pawns: i32,
    pieces: i32,
    /// What the side has taken in the position's moves, the most valuable first.
    captured: Vec<Word>,
}

/// Returns White's material, and then Black's.
#[wasm_bindgen]
pub fn material(position: JsValue) -> Result<JsValue, ApiError> {
    let game = from_js::<PositionArgs>(position, "bad-fen")?.game()?;
    let of_side = |color| {
        let points = |role| piece_value(role) * game.position().pieces(color, role).count() as i32;
        let own = game.positions().zip(game.moves()).filter(|(before, _)| before.turn() == color);
        let victims: Vec<_> = own.filter_map(|(before, &mv)| before.victim(mv)).collect();
        let with_role = |role| victims.iter().filter(move |&&victim| victim == role);
        Material {
            pawns: points(Role::Pawn),
            pieces: [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(points).iter().sum(),
            captured: Role::ALL
                .into_iter()
                .rev()
                .flat_map(with_role)
                .map(|&role| role.into())
                .collect(),
        }
    };
    Ok(to_js(&Color::ALL.map(of_side)))
}
