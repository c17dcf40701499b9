//! The engine's tests, in one binary so that they link once.

mod bots;
mod dialogues;
mod eval;
mod fen;
mod levels;
mod openings;
mod pgn;
mod rules;
mod search;
mod support;
mod uci;
