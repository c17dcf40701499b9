//! The rules of chess and PGN, for `crosier/rules`.

#![cfg(target_family = "wasm")]

mod material;
mod pgn;
mod review;

use crosier::internal::chess::{MoveKind, Setup};
use crosier::json::{Motif, Side};
use crosier::{Color, Move, Position, Square, Variant};
use crosier_web_common::{
    ApiError, NamedMove, PositionArgs, Word, from_js, read_fen, read_line, read_move, to_js,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Status {
    turn: Side,
    check: bool,
    outcome: Option<Outcome>,
}

#[derive(Serialize)]
struct Outcome {
    result: &'static str,
    reason: &'static str,
}

#[derive(Serialize)]
struct PremoveView {
    fen: String,
    premove: Vec<String>,
    moves: Vec<String>,
    castlings: Vec<String>,
}

#[wasm_bindgen(js_name = normalizeFen)]
pub fn normalize_fen(text: &str, chess960: bool) -> Result<String, ApiError> {
    Ok(read_fen(text, Variant::chess960_if(chess960))?.to_string())
}

#[wasm_bindgen(js_name = isChess960)]
pub fn is_chess960(fen: &str) -> bool {
    Variant::shown_by(fen) == Variant::Chess960
}

#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(position: JsValue, from: Option<String>) -> Result<JsValue, ApiError> {
    let from = from.map(|name| read_square(&name)).transpose()?;
    let is_wanted = |mv: &Move| from.is_none_or(|from| from == (*mv).from());
    let args: PositionArgs = from_js(position, "bad-fen")?;
    let game = args.game()?;
    let name = |mv| NamedMove::new(game.position(), mv, args.variant());
    let moves = game.position().legal_moves().into_iter().filter(is_wanted);
    Ok(to_js(&moves.map(name).collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn attackers(fen: &str, square: &str, is_white: bool) -> Result<JsValue, ApiError> {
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
pub fn play(position: JsValue, text: &str) -> Result<JsValue, ApiError> {
    let args: PositionArgs = from_js(position, "bad-fen")?;
    let game = args.game()?;
    let mv = read_move(game.position(), text, game.moves().len() + 1)?;
    Ok(to_js(&NamedMove::new(game.position(), mv, args.variant())))
}

#[wasm_bindgen(js_name = canMate)]
pub fn can_mate(position: JsValue, is_white: bool) -> Result<bool, ApiError> {
    let game = from_js::<PositionArgs>(position, "bad-fen")?.game()?;
    Ok(game.position().can_mate(white_if(is_white)))
}

#[wasm_bindgen]
pub fn status(position: JsValue) -> Result<JsValue, ApiError> {
    let game = from_js::<PositionArgs>(position, "bad-fen")?.game()?;
    Ok(to_js(&Status {
        turn: game.position().turn().into(),
        check: game.position().in_check(),
        outcome: game.outcome().map(|end| Outcome { result: end.result(), reason: end.reason() }),
    }))
}

/// The board after as many of the waiting side's `queued` premoves as are possible, and its next ones.
#[wasm_bindgen]
pub fn premoves(position: JsValue, queued: JsValue) -> Result<JsValue, ApiError> {
    let args: PositionArgs = from_js(position, "bad-fen")?;
    let mut setup = args.game()?.position().to_setup();
    let color = !setup.turn;
    let name = |mv: &Move| mv.to_uci(args.variant());
    let mut premove = Vec::new();
    for uci in from_js::<Vec<String>>(queued, "bad-move")? {
        let Some(mv) = setup.premoves(color).into_iter().find(|mv| name(mv) == uci) else { break };
        setup.premove(mv);
        premove.push(uci);
    }
    let all = setup.premoves(color);
    let castlings: Vec<_> =
        all.iter().filter(|mv| mv.kind() == MoveKind::Castle).map(name).collect();
    // In Chess960 a king's step onto its rook is written as castling is.
    let steps = all.iter().map(name).filter(|uci| !castlings.contains(uci));
    Ok(to_js(&PremoveView {
        fen: setup.board_field() + if color == Color::White { " b" } else { " w" },
        premove,
        moves: steps.chain(castlings.iter().cloned()).collect(),
        castlings,
    }))
}

/// Whether the castling that a FEN's letter names is kingside. It is undefined if the board allows none.
#[wasm_bindgen(js_name = castlesKingside)]
pub fn castles_kingside(board: &str, letter: &str, chess960: bool) -> Option<bool> {
    Some(Setup::castling_named(board, letter, Variant::chess960_if(chess960))?.is_kingside())
}

#[wasm_bindgen]
pub fn motifs(position: JsValue, line: JsValue) -> Result<JsValue, ApiError> {
    let game = from_js::<PositionArgs>(position, "bad-fen")?.game()?;
    let moves = read_line(game.position(), &from_js::<Vec<String>>(line, "bad-move")?)?;
    Ok(to_js(&crosier::review::motifs(&game, &moves).iter().map(Motif::from).collect::<Vec<_>>()))
}

fn white_if(is_white: bool) -> Color {
    if is_white { Color::White } else { Color::Black }
}

fn read_square(name: &str) -> Result<Square, ApiError> {
    Square::parse(name).ok_or_else(|| ApiError::new("bad-option", &"a square should be such as e4"))
}
