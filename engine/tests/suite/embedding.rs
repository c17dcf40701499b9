//! The documented API, by its public names alone.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crosier::pgn::{self, Record};
use crosier::{Color, Engine, Game, Limits, Piece, Position, Role, Score, Square, Variant};
use fastrand::Rng;

use crate::support::{START, field, game, random_game, run};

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

#[test]
fn levels_and_predictions_are_those_of_uci() {
    let (mut engine, game) = (Engine::new(), game(START, "e4 e5 Qh5"));
    let position = "position startpos moves e2e4 e7e5 d1h5";
    let level = ["setoption name UCI_LimitStrength value true", "setoption name UCI_Elo value 700"];
    for seed in 1..10 {
        let seeded = format!("setoption name Seed value {seed}");
        let answers = run(&[level[0], level[1], &seeded, position, "go depth 99"]);
        let chosen = engine.play_level(&game, 700, seed, &Limits::new()).best_move().unwrap();
        assert_eq!(chosen.to_uci(Variant::Standard), field(answers.last().unwrap(), "bestmove"));
    }
    let (chances, answers) = (engine.predict(&game, 900), run(&[position, "predict 900"]));
    assert_eq!((chances.len(), answers.len()), (game.position().legal_moves().len(), 1));
    assert!((chances.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
    for (mv, chance) in &chances {
        assert_eq!(field(&answers[0], &mv.to_uci(Variant::Standard)), format!("{chance:.6}"));
    }
    assert_eq!(engine.predict(&game, i32::MAX), engine.predict(&game, 3000));
}

#[test]
fn a_finished_game_has_no_level_move_and_no_prediction() {
    let (mut engine, mated) = (Engine::new(), game(START, "f3 e5 g4 Qh4"));
    assert_eq!(engine.play_level(&mated, i32::MIN, 1, &Limits::new()).best_move(), None);
    assert_eq!(engine.predict(&mated, 1500), []);
}

#[test]
fn root_moves_bind_a_search_and_a_level_and_a_clock_ends_them() {
    let (mut engine, start) = (Engine::new(), Game::default());
    let allowed = start.position().parse_move("f3").unwrap();
    let foreign = game(START, "e4 e5").moves()[1];
    let limits = Limits::new().clock(Duration::from_millis(500), Duration::ZERO, None);
    let only = limits.clone().moves([foreign, allowed]);
    assert_eq!(engine.search(&start, &only, |_| {}).best_move(), Some(allowed));
    assert_eq!(engine.play_level(&start, 2000, 1, &only).best_move(), Some(allowed));
    assert!(engine.search(&start, &limits.moves([foreign]), |_| {}).best_move().is_some());
    let endless = Limits::new().clock(Duration::MAX, Duration::MAX, Some(u32::MAX)).depth(3);
    assert_eq!(engine.search(&start, &endless, |_| {}).lines[0].depth, 3);
}

#[test]
fn undo_restores_each_position_with_its_hash_and_its_repetitions() {
    let mut random = Rng::with_seed(3);
    let repeated = game(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4");
    for whole in (0..5).map(|_| random_game(&mut random, 100)).chain([repeated]) {
        let mut game = Game::from(whole.start().clone());
        let mut earlier = Vec::new();
        for &mv in whole.moves() {
            earlier.push((Some(mv), game.position().key(), game.outcome()));
            game.play(mv);
        }
        for expected in earlier.into_iter().rev() {
            assert_eq!((game.undo(), game.position().key(), game.outcome()), expected);
        }
        assert_eq!((game.undo(), game.position()), (None, whole.start()));
    }
}
