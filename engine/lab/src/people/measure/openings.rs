//! The levels' chances of the first moves, beside how often people play them. The held-out games
//! are too few for that, so this counts all games, including those that the model was fitted to.

use crosier::internal::human::Speed;
use crosier::{Game, Move};

use super::{is_near, percent, print_head};
use crate::people::engine::LabEngine;
use crate::people::games::RatedGame;

const SHOWN_MOVES: usize = 3;

pub fn print(games: &[RatedGame], ratings: &[i32]) {
    print_head(&["Rating", "After", "Games", "The level's share, and people's", "Widest gap"]);
    let mut engine = LabEngine::new();
    for &elo in ratings {
        for first_move in [None, Some("e4"), Some("d4")] {
            let mut game = Game::default();
            if let Some(san) = first_move {
                game.play(game.position().parse_san(san).expect("the move is legal"));
            }
            let ply = game.moves().len();
            let people: Vec<_> = games
                .iter()
                .filter(|rated| rated.speed != Speed::Bullet && is_near(rated.ratings[ply], elo))
                .filter_map(|rated| rated.moves.strip_prefix(game.moves())?.first().copied())
                .collect();
            let chances = engine.chances(&game, elo);
            let (after, count) = (first_move.unwrap_or("the start"), people.len());
            println!("| {elo} | {after} | {count} | {} |", compare(&game, &chances, &people));
        }
    }
}

fn compare(game: &Game, chances: &[(Move, f64)], people: &[Move]) -> String {
    let position = game.position();
    let shares = |&(mv, chance): &(Move, f64)| {
        (mv, [100.0 * chance, percent(people.iter().map(|&one| one == mv))])
    };
    let mut moves: Vec<_> = chances.iter().map(shares).collect();
    moves.sort_by(|(_, one), (_, other)| other[1].total_cmp(&one[1]));
    let widest =
        moves.iter().map(|(_, [level, people])| (level - people).abs()).fold(0.0, f64::max);
    let show = |&(mv, [level, people]): &(Move, [f64; 2])| {
        format!("{} {level:.0}, {people:.0}", position.to_san(mv))
    };
    let shown: Vec<_> = moves.iter().take(SHOWN_MOVES).map(show).collect();
    format!("{} | {widest:.0}", shown.join("; "))
}
