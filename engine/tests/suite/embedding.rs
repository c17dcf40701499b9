//! The documented API, by its public names alone.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crosier::pgn::{self, Record};
use crosier::{Color, Engine, Game, Limits, Piece, Position, Role, Score, Square};
use fastrand::Rng;

use crate::support::{field, game, random_game, run};

#[test]
fn a_search_gives_what_uci_gives_and_a_new_game_gives_it_again() {
    let answers = run(&["go depth 7"]);
    let info = &answers[answers.len() - 2];
    let mut engine = Engine::new();
    for _ in 0..2 {
        let mut depths = Vec::new();
        let analysis = engine.search(&Game::default(), &Limits::new().depth(7), |so_far| {
            depths.push(so_far.lines[0].depth);
        });
        depths.dedup();
        assert_eq!(depths, [1, 2, 3, 4, 5, 6, 7]);
        assert_eq!(analysis.nodes.to_string(), field(info, "nodes"));
        assert_eq!(analysis.lines[0].score, Score::Centipawns(field(info, "cp").parse().unwrap()));
        assert_eq!(analysis.best_move(), Position::default().parse_move(field(info, "pv")).ok());
        engine.new_game();
    }
}

#[test]
fn any_limits_give_legal_lines_for_as_many_moves_as_were_asked() {
    let (mut random, mut engine) = (Rng::with_seed(1), Engine::with_hash(1).unwrap());
    for round in 0..100 {
        let (game, lines) = (random_game(&mut random, 3 * round), random.usize(..4).pow(5));
        let limits = match round % 4 {
            0 => Limits::new().depth(0).time(Duration::MAX),
            1 => Limits::new().depth(u32::MAX).nodes(random.u64(..3000)),
            2 => Limits::new().time(Duration::ZERO),
            _ => Limits::new().until(Arc::new(true.into())),
        };
        let analysis = engine.search(&game, &limits.lines(lines), |_| {});
        let moves = game.position().legal_moves().len();
        assert_eq!(analysis.lines.len(), lines.min(moves).max(1));
        assert_eq!(analysis.best_move().is_some(), moves > 0);
        for line in analysis.lines {
            let mut game = game.clone();
            line.moves.into_iter().for_each(|mv| game.play(mv));
        }
    }
}

#[test]
fn a_flag_that_the_callback_sets_ends_the_search_at_that_depth() {
    let stop = Arc::new(AtomicBool::new(false));
    let limits = Limits::new().depth(9).until(stop.clone());
    let analysis = Engine::new().search(&Game::default(), &limits, |so_far| {
        stop.store(so_far.lines[0].depth == 3, Ordering::Relaxed);
    });
    assert_eq!(analysis.lines[0].depth, 3);
}

#[test]
fn a_mated_side_has_no_move_and_an_impossible_hash_gives_no_engine() {
    let analysis = Engine::new().search(&game("R6k/8/7K/8/8/8/8/8 b", ""), &Limits::new(), |_| {});
    assert_eq!((analysis.best_move(), analysis.lines[0].score), (None, Score::Mate(0)));
    assert!([0, usize::MAX].map(Engine::with_hash).iter().all(Option::is_none));
}

#[test]
fn a_game_comes_back_from_its_pgn_with_its_result() {
    let mut random = Rng::with_seed(2);
    for _ in 0..20 {
        let game = random_game(&mut random, 300);
        let record = pgn::games(&Record::from(&game).to_string()).next().unwrap().read().unwrap();
        assert_eq!(record.to_game().position(), game.position());
        let result = game.outcome().map_or("*", |outcome| outcome.result());
        assert_eq!(record.tags.get("Result"), Some(result));
    }
}

#[test]
fn the_placement_lists_each_piece() {
    let kings = [("h1", Color::White), ("a2", Color::Black)]
        .map(|(name, color)| (Square::parse(name).unwrap(), Piece::new(color, Role::King)));
    assert!(game("8/8/8/8/8/8/k7/7K w", "").position().placement().eq(kings));
}

#[test]
#[should_panic = "not legal"]
fn a_move_of_another_position_is_not_played() {
    let mut game = Game::default();
    let knight = game.play_text("Nf3").unwrap();
    game.play_text("e5").unwrap();
    game.play(knight);
}
