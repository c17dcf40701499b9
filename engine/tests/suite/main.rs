//! The engine's tests, in one binary so that they link once.

mod bots;
mod dialogues;
mod embedding;
#[cfg(any(target_arch = "x86_64", target_os = "macos"))]
mod endings;
mod eval;
mod explanations;
mod fen;
mod levels;
mod network_file;
mod openings;
mod people;
mod pgn;
mod rating;
mod review;
mod rules;
mod search;
mod support;
mod uci;
