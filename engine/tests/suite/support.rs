use std::path::{Path, PathBuf};

use crosier::UciEngine;
use crosier::{Game, Position, Variant};
use fastrand::Rng;

pub fn position(fen: &str) -> Position {
    Position::from_fen(fen, Variant::Chess960).unwrap()
}

pub fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::from(position(fen));
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap());
    }
    game
}

/// Random moves from a standard or a Chess960 start.
pub fn random_game(random: &mut Rng, max_plies: usize) -> Game {
    let start =
        if random.bool() { Position::default() } else { Position::chess960(random.u16(..960)) };
    let mut game = Game::from(start);
    for _ in 0..max_plies {
        let Some(mv) = random.choice(game.position().legal_moves()) else { break };
        game.play(mv);
    }
    game
}

/// A text with a few characters inserted, dropped or doubled.
pub fn mutated(random: &mut Rng, text: &str) -> String {
    let odd: Vec<char> = "0189/ \n\"\\[](){};$%.-=+#xKQRkpahwé♞½\u{0}".chars().collect();
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.u8(1..4) {
        let at = random.usize(..characters.len());
        match random.u8(..3) {
            0 => characters.insert(at, *random.choice(&odd).unwrap()),
            1 => _ = characters.remove(at),
            _ => characters.insert(at, characters[random.usize(..characters.len())]),
        }
    }
    characters.into_iter().collect()
}

pub fn case_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures").join(name)
}

pub fn case_json(name: &str) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(case_path(name)).unwrap()).unwrap()
}

pub fn lines(output: Vec<u8>) -> Vec<String> {
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

/// The answers to commands that each run to their end.
pub fn run(commands: &[&str]) -> Vec<String> {
    let mut output = Vec::new();
    UciEngine::run_commands(commands, &mut output).unwrap();
    lines(output)
}

/// The word after `name` in a line.
pub fn field<'a>(line: &'a str, name: &str) -> &'a str {
    let mut words = line.split(' ').skip_while(|&word| word != name);
    words.nth(1).unwrap_or_else(|| panic!("no {name} in {line}"))
}

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
