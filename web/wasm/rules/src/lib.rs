//! The rules of chess and PGN, for `crosier/rules`.

#![cfg(target_family = "wasm")]

mod pgn;

use crosier::internal::tactics::{self, Step};
use crosier::{Color, Move, Position, Square, Variant};
use crosier_web_common::{
    NamedMotif, NamedMove, Refusal, Setting, Status, Word, from_js, read_fen, read_line, read_move,
    to_js,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = normalizeFen)]
pub fn normalize_fen(text: &str, chess960: bool) -> Result<String, Refusal> {
    Ok(read_fen(text, Variant::chess960_if(chess960))?.to_string())
}

#[wasm_bindgen(js_name = isChess960)]
pub fn is_chess960(fen: &str) -> bool {
    Variant::shown_by(fen) == Variant::Chess960
}

#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(position: JsValue, from: Option<String>) -> Result<JsValue, Refusal> {
    let from = from.map(|name| read_square(&name)).transpose()?;
    let is_wanted = |mv: &Move| from.is_none_or(|from| from == (*mv).from());
    let setting: Setting = from_js(position, "bad-fen")?;
    let game = setting.game()?;
    let name = |mv| NamedMove::new(game.position(), mv, setting.variant());
    let moves = game.position().legal_moves().into_iter().filter(is_wanted);
    Ok(to_js(&moves.map(name).collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn attackers(fen: &str, square: &str, is_white: bool) -> Result<JsValue, Refusal> {
    let position = read_fen(fen, Variant::Standard)?;
    let all = position.attackers(read_square(square)?, position.occupied());
    let own = all & position.side(white_if(is_white));
    Ok(to_js(&own.into_iter().map(Word::from).collect::<Vec<_>>()))
}

#[wasm_bindgen(js_name = chess960Start)]
pub fn chess960_start(number: u16) -> String {
    Position::chess960(number).to_string()
}

#[wasm_bindgen]
pub fn play(position: JsValue, text: &str) -> Result<JsValue, Refusal> {
    let setting: Setting = from_js(position, "bad-fen")?;
    let game = setting.game()?;
    let mv = read_move(game.position(), text, game.moves().len() + 1)?;
    Ok(to_js(&NamedMove::new(game.position(), mv, setting.variant())))
}

#[wasm_bindgen(js_name = canMate)]
pub fn can_mate(position: JsValue, is_white: bool) -> Result<bool, Refusal> {
    let game = from_js::<Setting>(position, "bad-fen")?.game()?;
    Ok(game.position().can_mate(white_if(is_white)))
}

#[wasm_bindgen]
pub fn status(position: JsValue) -> Result<JsValue, Refusal> {
    Ok(to_js(&Status::from(&from_js::<Setting>(position, "bad-fen")?.game()?)))
}

#[wasm_bindgen]
pub fn motifs(position: JsValue, line: JsValue) -> Result<JsValue, Refusal> {
    let game = from_js::<Setting>(position, "bad-fen")?.game()?;
    let moves = read_line(game.position(), &from_js::<Vec<String>>(line, "bad-move")?)?;
    let found =
        tactics::motifs(Step::last_of(&game).as_ref(), &Step::line(game.position(), &moves));
    Ok(to_js(&tactics::distinct(found).iter().map(NamedMotif::from).collect::<Vec<_>>()))
}

fn white_if(is_white: bool) -> Color {
    if is_white { Color::White } else { Color::Black }
}

fn read_square(name: &str) -> Result<Square, Refusal> {
    Square::parse(name).ok_or_else(|| Refusal::new("bad-option", &"a square should be such as e4"))
}
