use std::sync::Arc;
use std::time::Duration;

use crosier::internal::eval::{Kernel, Network};
use crosier::internal::interface::bench;
use crosier::internal::search::score::plies_to_mate;
use crosier::internal::search::{
    Line, SearchJob, SearchLimits, SearchReport, Searcher, Table, UciScore, run_to_end,
};
use crosier::{Game, Outcome, Position, Variant};
use fastrand::Rng;

use crate::support::{case_json, game, random_game};

pub fn job(game: Game, limits: SearchLimits) -> SearchJob {
    SearchJob {
        game,
        limits,
        lines: 1,
        table: Table::new(Table::DEFAULT_MEGABYTES).unwrap().into(),
        tablebase: None,
        network: Network::embedded(),
        kernel: Kernel::best(),
        signals: Arc::default(),
        clock: || Duration::ZERO,
    }
}

pub fn nodes(count: u64) -> SearchLimits {
    SearchLimits { nodes: Some(count), ..SearchLimits::default() }
}

fn best_line(game: Game) -> Line {
    run_to_end(Searcher::default().search(&job(game, nodes(100_000)), &mut drop)).best.unwrap()
}

fn best_move_and_score(fen: &str, moves: &str) -> (String, UciScore) {
    let line = best_line(game(fen, moves));
    (line.moves[0].to_uci(Variant::Standard), line.uci_score())
}

#[test]
fn the_bench_has_its_recorded_nodes() {
    let template = job(Game::default(), SearchLimits::default());
    let finish = run_to_end(bench::run_suite(&mut Searcher::default(), &template));
    assert_eq!(finish.nodes.total, case_json("bench.json")["nodes"]);
}

#[test]
fn each_kernel_searches_the_benchs_positions_alike() {
    for fen in include_str!("../../src/interface/bench.epd").lines() {
        let search = |kernel| {
            let limits = SearchLimits { depth: Some(7), ..SearchLimits::default() };
            let job = SearchJob { kernel, ..job(game(fen, ""), limits) };
            let finish = run_to_end(Searcher::default().search(&job, &mut drop));
            (finish.nodes.total, finish.best.map(|line| (line.score, line.moves)))
        };
        let best = search(Kernel::best());
        for kernel in Kernel::all() {
            assert_eq!(search(kernel), best, "{kernel:?} {fen}");
        }
    }
}

#[test]
fn mates_are_found_with_their_distance() {
    assert_eq!(best_move_and_score("kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6").1, UciScore::Mate(-1));
    let smothered = "r6k/6pp/8/6N1/2Q5/8/6PP/7K w";
    assert_eq!(best_move_and_score(smothered, ""), ("g5f7".into(), UciScore::Mate(4)));
    assert_eq!(
        best_move_and_score("7k/8/6K1/8/8/8/8/R7 w - - 99 90", ""),
        ("a1a8".into(), UciScore::Mate(1))
    );
}

#[test]
fn a_long_search_finds_a_mate_by_zugzwang_that_null_moves_hide() {
    let job = job(game("kbK5/pp6/1P6/8/8/8/8/R7 w", ""), nodes(1_000_000));
    let best = run_to_end(Searcher::default().search(&job, &mut drop)).best.unwrap();
    assert_eq!(best.moves[0].to_uci(Variant::Standard), "a1a6");
    assert_eq!(best.uci_score(), UciScore::Mate(2));
}

#[test]
fn a_search_cut_short_never_claims_to_be_mated_too_soon() {
    let losses = [
        ("8/R6Q/2k5/4b3/2K5/7p/8/8 b", 2),
        ("8/8/Q2b4/8/8/1K1p4/2R5/5k2 b", 3),
        ("8/6k1/2K5/7p/6R1/6b1/8/Q7 b", 4),
    ];
    for (fen, distance) in losses {
        assert_eq!(best_move_and_score(fen, "").1, UciScore::Mate(-distance));
        for count in (50..2000).step_by(50) {
            let job = job(game(fen, ""), nodes(count));
            let best = run_to_end(Searcher::default().search(&job, &mut drop)).best.unwrap();
            if let UciScore::Mate(moves) = best.uci_score() {
                assert!(moves <= -distance, "mate {moves} after {count} nodes of {fen}");
            }
        }
    }
}

/// Whether the mover can mate within this many moves, by trying everything.
fn can_force_mate(position: &Position, moves: i32) -> bool {
    position.legal_moves().into_iter().map(|mv| position.after(mv)).any(|next| {
        let replies = next.legal_moves();
        let loses = |&reply| can_force_mate(&next.after(reply), moves - 1);
        next.is_checkmate() || moves > 1 && !replies.is_empty() && replies.iter().all(loses)
    })
}

#[test]
fn lines_are_legal_and_short_mates_are_real() {
    let (mut random, mut searcher, mut mates) = (Rng::with_seed(1), Searcher::default(), 0);
    for plies in (40..140).cycle().take(300) {
        let job = SearchJob {
            lines: random.usize(1..4),
            ..job(random_game(&mut random, plies), nodes(4000))
        };
        let root = job.game.position();
        let mut check = |report| {
            let SearchReport::Iteration(iteration) = report else { return };
            for line in iteration.lines {
                line.moves.iter().fold(root.clone(), |position, &mv| {
                    assert!(position.is_legal(mv), "{root}");
                    position.after(mv)
                });
            }
        };
        let best = run_to_end(searcher.search(&job, &mut check)).best.unwrap();
        if let UciScore::Mate(moves @ 1..=3) = best.uci_score() {
            assert!(can_force_mate(root, moves), "{root}");
            mates += 1;
        }
    }
    assert!(mates >= 5);
}

#[test]
fn a_search_for_a_short_mate_always_finds_it() {
    let mut random = Rng::with_seed(2);
    let morphy = game("kbK5/pp6/1P6/8/8/8/8/R7 w", "");
    // With few pieces, trying everything is quick.
    let games = (0..400).map(|_| random_game(&mut random, 200));
    let games = games.filter(|game| game.position().occupied().count() <= 8);
    let mut mates = 0;
    for root in games.chain([morphy]).map(|game| game.position().clone()) {
        // The depth leaves the pruning search no time to correct itself.
        let limits = SearchLimits { mate: Some(3), depth: Some(5), ..SearchLimits::default() };
        let job = job(root.clone().into(), limits);
        let best = run_to_end(Searcher::default().search(&job, &mut drop)).best.unwrap();
        let is_found = matches!(best.uci_score(), UciScore::Mate(1..=3));
        assert_eq!(is_found, can_force_mate(&root, 3), "{root}");
        if is_found {
            let end = best.moves.iter().fold(root.clone(), |position, &mv| position.after(mv));
            assert!(end.is_checkmate(), "{root}");
            mates += 1;
        }
    }
    assert!(mates >= 5, "{mates}");
}

#[test]
fn an_announced_mate_outlasts_shorter_searches() {
    let endings = ["8/8/8/4k3/8/8/2K5/1Q6 w", "8/8/1k6/8/2K5/8/8/7R w", "2k5/8/8/3K4/8/8/8/BB6 w"];
    for fen in endings {
        let (mut job, mut searcher) = (job(game(fen, ""), nodes(0)), Searcher::default());
        let mut announced = None;
        while job.game.outcome().is_none() {
            job.limits = nodes(if announced.is_some() { 2000 } else { 300_000 });
            job.signals = Arc::default();
            job.table.advance_age();
            let best = run_to_end(searcher.search(&job, &mut drop)).best.unwrap();
            let plies = plies_to_mate(best.score);
            let is_kept = |before| plies.is_some_and(|plies| plies < before);
            assert!(announced.is_none_or(is_kept), "{}", job.game.position());
            announced = plies;
            job.game.play(best.moves[0]);
        }
        assert!(job.game.position().is_checkmate(), "{fen}");
    }
}

#[test]
fn a_search_of_some_moves_leaves_no_false_mate_behind() {
    let (mut searcher, before) =
        (Searcher::default(), game(&Position::default().to_string(), "f3"));
    let mut after = before.clone();
    after.play_text("e5").unwrap();
    let moves = vec![after.position().parse_move("g4").unwrap()];
    let mut job = job(after, SearchLimits { moves, ..nodes(20_000) });
    let best = run_to_end(searcher.search(&job, &mut drop)).best.unwrap();
    assert_eq!(best.uci_score(), UciScore::Mate(-1));
    job = SearchJob { game: before, limits: nodes(20_000), signals: Arc::default(), ..job };
    let best = run_to_end(searcher.search(&job, &mut drop)).best.unwrap();
    assert!(matches!(best.uci_score(), UciScore::Centipawns(_)));
}

#[test]
fn fortresses_of_four_pieces_are_not_taken_for_wins() {
    let draws = [
        // The bishop does not guard the pawn's corner.
        "k7/8/8/PK6/8/8/5B2/8 w",
        "6k1/8/8/6KP/8/8/4B3/8 w",
        // The queen cannot take the pawn without giving stalemate.
        "8/3Q4/8/8/3K4/8/2p5/k7 w",
        "8/8/8/8/3Q4/1K6/5p2/7k w",
    ];
    for fen in draws {
        let job = job(game(fen, ""), nodes(10_000));
        let best = run_to_end(Searcher::default().search(&job, &mut drop)).best.unwrap();
        assert!(matches!(best.uci_score(), UciScore::Centipawns(-150..=150)), "{fen}");
    }
}

#[test]
fn draws_score_zero() {
    let draws = [
        ("7k/8/8/8/8/8/8/KB6 w", ""),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 90", ""),
        // A perpetual check saves White.
        ("6k1/6p1/8/7Q/8/8/qr4PP/1r3N1K w", ""),
        // Black is a queen down, but can repeat the position a third time.
        ("1n2k3/8/8/8/8/8/8/1N1QK3 w", "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1"),
    ];
    for (fen, moves) in draws {
        assert_eq!(best_line(game(fen, moves)).score, 0, "{fen}");
    }
}

#[test]
fn a_bare_king_is_mated_with_ten_moves_to_spare() {
    let centred = ["Q6", "R6", "BB5", "BN5"].map(|pieces| format!("8/8/8/4k3/8/8/8/K{pieces} w"));
    let distant = ["5B2/2Nk4/7K/8/8/8/8/8 w", "8/6K1/5N2/8/B2k4/8/8/8 w"].map(String::from);
    for fen in centred.into_iter().chain(distant) {
        let (mut job, mut searcher) = (job(game(&fen, ""), nodes(60_000)), Searcher::default());
        while job.game.outcome().is_none() {
            job.signals = Arc::default();
            job.table.advance_age();
            let best = run_to_end(searcher.search(&job, &mut drop)).moves()[0];
            job.game.play(best);
        }
        assert!(matches!(job.game.outcome(), Some(Outcome::Checkmate { .. })), "{fen}");
        assert!(job.game.position().halfmove_clock() <= 80, "{fen}");
    }
}

#[test]
fn a_node_limit_is_kept_exactly() {
    let finish =
        run_to_end(Searcher::default().search(&job(Game::default(), nodes(12_345)), &mut drop));
    assert_eq!(finish.nodes.total, 12_345);
}
