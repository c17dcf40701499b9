//! Reading rated games as Lichess exports them, from a stream of any length.

use std::collections::HashMap;
use std::io::BufRead;

use anyhow::Result;
use crosier::internal::human::Speed;
use crosier::pgn::{self, GameText, Tags};
use crosier::{Game, Move, Position};
use fastrand::Rng;

const BAND: i32 = 200;
/// Before this ply people play from memory, so measurements leave those moves out.
pub const OPENING_PLIES: usize = 10;

/// What a game is used for. Its moves alone decide, so no seed or other file changes that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Training,
    /// These games fit the policy and value weights, which needs games that the network has not
    /// learned.
    Validation,
    HeldOut,
}

pub struct RatedGame {
    pub moves: Vec<Move>,
    /// The players' ratings, White's first.
    pub ratings: [i32; 2],
    pub speed: Speed,
    pub part: Part,
    pub fingerprint: u64,
}

/// A move that a person made.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub source: &'a RatedGame,
    pub ply: usize,
}

impl RatedGame {
    pub fn turns(&self) -> impl Iterator<Item = Turn<'_>> {
        (0..self.moves.len()).map(|ply| Turn { source: self, ply })
    }

    /// The turns that measurements count: after the opening, and not in bullet.
    pub fn considered_turns(&self) -> impl Iterator<Item = Turn<'_>> {
        self.turns().skip(OPENING_PLIES).filter(|_| self.speed != Speed::Bullet)
    }
}

impl Turn<'_> {
    pub fn elo(self) -> i32 {
        self.source.ratings[self.ply % 2]
    }

    pub fn played(self) -> Move {
        self.source.moves[self.ply]
    }

    /// The game as it stood before the move.
    pub fn game(self) -> Game {
        let mut game = Game::default();
        self.source.moves[..self.ply].iter().for_each(|&mv| game.play(mv));
        game
    }
}

/// The first games of each band of ratings. Games of bots, variants and faulty games are skipped.
pub fn read(mut input: impl BufRead, per_band: usize) -> Result<Vec<RatedGame>> {
    let (mut games, mut counts) = (Vec::new(), HashMap::new());
    let (mut text, mut line) = (String::new(), Vec::new());
    loop {
        line.clear();
        let has_ended = input.read_until(b'\n', &mut line)? == 0;
        if has_ended || line.starts_with(b"[Event ") {
            for game in pgn::games(&text) {
                let Some((ratings, speed)) = players(&game.tags) else { continue };
                let is_bullet = speed == Speed::Bullet;
                let count =
                    counts.entry((ratings[0].midpoint(ratings[1]) / BAND, is_bullet)).or_insert(0);
                if *count < if is_bullet { per_band / 4 } else { per_band }
                    && let Some(moves) = moves(&game)
                {
                    *count += 1;
                    games.push(rated(moves, ratings, speed));
                }
            }
            text.clear();
        }
        if has_ended {
            return Ok(games);
        }
        text += &String::from_utf8_lossy(&line);
    }
}

fn players(tags: &Tags) -> Option<([i32; 2], Speed)> {
    let rating = |color| {
        let elo = tags.get(&format!("{color}Elo"))?.parse().ok()?;
        let is_person = tags.get(&format!("{color}Title")) != Some("BOT");
        (is_person && (400..4000).contains(&elo)).then_some(elo)
    };
    Some(([rating("White")?, rating("Black")?], speed(tags)))
}

/// Lichess classes a game by the seconds that a player has for 40 moves.
fn speed(tags: &Tags) -> Speed {
    let seconds = tags.get("TimeControl").and_then(|control| {
        let (base, increment) = control.split_once('+')?;
        Some(u64::from(base.parse::<u32>().ok()?) + 40 * u64::from(increment.parse::<u32>().ok()?))
    });
    let event = tags.get("Event").unwrap_or_default().to_lowercase();
    match seconds {
        Some(..180) => Speed::Bullet,
        Some(..480) => Speed::Blitz,
        Some(_) => Speed::Slow,
        None if event.contains("bullet") => Speed::Bullet,
        None if event.contains("blitz") => Speed::Blitz,
        None if ["rapid", "classical", "correspondence"]
            .iter()
            .any(|name| event.contains(name)) =>
        {
            Speed::Slow
        }
        None => Speed::Usual,
    }
}

fn moves(game: &GameText) -> Option<Vec<Move>> {
    let record = game.read().ok().filter(|record| record.start == Position::default())?;
    record.moves.iter().map(|ply| ply.played).collect()
}

fn rated(moves: Vec<Move>, ratings: [i32; 2], speed: Speed) -> RatedGame {
    let fingerprint = moves.iter().fold(0, |all, mv| mix(all, mv.bits().into()));
    let part = match fingerprint % 20 {
        0 | 1 => Part::HeldOut,
        2 => Part::Validation,
        _ => Part::Training,
    };
    RatedGame { moves, ratings, speed, part, fingerprint }
}

pub fn mix(hash: u64, number: u64) -> u64 {
    Rng::with_seed(hash ^ number).u64(..)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_the_first_standard_games_of_people_in_each_band() {
        let game = |tags: &str, elo: &str, moves: &str| {
            format!(
                "[Event \"Rated Blitz game\"]\n[WhiteElo \"{elo}\"]\n[BlackElo \"1510\"]\n{tags}\n{moves} 1-0\n\n"
            )
        };
        let file = [
            game("[WhiteTitle \"BOT\"]\n", "1500", "1. e4"),
            game("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n", "1500", "1. e4"),
            game("", "?", "1. e4"),
            game("", "1500", "1. e5"),
            game("[TimeControl \"600+0\"]\n", "1500", "1. e4 { [%clk 0:10:00] } 1... c5"),
            game("", "1500", "1. d4"),
            game("", "1900", "d2d4 d7d5 c2c4"),
        ];
        let games = read(file.concat().as_bytes(), 1).unwrap();
        let taken: Vec<_> = games.iter().map(|game| (game.moves.len(), game.speed)).collect();
        assert_eq!(taken, [(2, Speed::Slow), (3, Speed::Blitz)]);
    }
}
