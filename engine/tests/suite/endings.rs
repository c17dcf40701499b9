use std::sync::Arc;
use std::{env, fs};

use crosier::internal::search::{
    ProbedMove, SearchJob, SearchLimits, SearchReport, Searcher, Tablebase, Wdl, run_to_end,
};
use crosier::{Engine, Game, Limits, Move, Position, Score, Variant};
use tempfile::TempDir;

use crate::search::{job, nodes};
use crate::support::{field, game, run};

/// A table of results for a king and one piece against a king, in which all positions with one side
/// to move have the same result, from 0 for a loss to 4 for a win.
fn uniform_table(piece: u8, results: [u8; 2]) -> Vec<u8> {
    let mut bytes = vec![0x71, 0xe8, 0x23, 0x5d, 0x31, 0, 0xee, 0x66, 0x11 * piece, 0];
    bytes.extend(results.into_iter().flat_map(|result| [0x80, result]));
    bytes.resize(80, 0);
    bytes
}

fn folder_with(name: &str, bytes: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

fn naming(folder: &TempDir) -> String {
    format!("setoption name SyzygyPath value {}", folder.path().display())
}

/// This is one test, because a process can have only one set of tables at a time.
#[test]
fn the_search_believes_its_tables_and_keeps_them_when_others_are_refused() {
    let score_after = |commands: &[&str]| {
        let search = ["position fen 7k/8/8/8/8/8/n5R1/K7 w", "go depth 3 searchmoves a1a2"];
        let answers = run(&[commands, &search].concat());
        field(&answers[answers.len() - 2], "cp").parse::<i32>().unwrap()
    };
    let (won, drawn) = (uniform_table(4, [4, 0]), uniform_table(4, [2, 2]));
    let (winning, drawing) = (folder_with("KRvK.rtbw", &won), folder_with("KRvK.rtbw", &drawn));
    assert!(score_after(&[&naming(&drawing), &naming(&winning)]) > 15_000);
    assert_eq!(score_after(&[&naming(&winning), &naming(&drawing)]), 0);
    let closed = score_after(&[&naming(&drawing), "setoption name SyzygyPath value <empty>"]);
    assert_eq!(closed, score_after(&[]));
    let limit = |pieces| format!("setoption name SyzygyProbeLimit value {pieces}");
    assert_eq!(score_after(&[&limit(2), &naming(&drawing)]), closed);
    assert_eq!(score_after(&[&naming(&drawing), &limit(3)]), 0);

    let shallow = "setoption name SyzygyProbeDepth value 10";
    assert_eq!(score_after(&[&naming(&drawing), shallow]), closed);
    let cursed = folder_with("KRvK.rtbw", &uniform_table(4, [3, 1]));
    assert_eq!(score_after(&[&naming(&cursed)]), 0);
    assert!(
        score_after(&[&naming(&cursed), "setoption name Syzygy50MoveRule value false"]) > 15_000
    );
    engines_in_rust_share_their_tables(&drawing);

    // This ending has no DTZ table, so its WDL table must serve at the root, and still work
    // afterwards.
    let at_root = [&naming(&winning), "position fen 7k/8/8/8/8/8/6R1/K7 w", "go depth 1"];
    assert!(field(&run(&at_root)[0], "cp").parse::<i32>().unwrap() > 15_000);
    assert!(score_after(&at_root) > 15_000);

    let distances = [&[0xd7, 0x66, 0x0c, 0xa5], &won[4..]].concat();
    let apart = folder_with("KQvK.rtbz", &distances);
    let both = env::join_paths([apart.path(), winning.path()]).unwrap();
    let naming_both = format!("setoption name SyzygyPath value {}", both.display());
    assert!(score_after(&[&naming_both]) > 15_000);

    for (damaged, cause) in [
        (apart, "only .rtbz files"),
        (folder_with("KRvK (1).rtbw", &won), "no Syzygy table"),
        (folder_with("KvKR.rtbw", &won), "no Syzygy table"),
        (folder_with("KRvK.rtbw", &won[..70]), "cut short"),
        (folder_with("KRvK.rtbz", &won), "damaged"),
        (folder_with("KRvK.txt", &won), "no Syzygy table"),
    ] {
        assert!(run(&[&naming(&damaged)])[0].contains(cause), "{cause}");
        assert_eq!(score_after(&[&naming(&drawing), &naming(&damaged)]), 0);
    }
    assert!(run(&["setoption name SyzygyPath value no-such-folder"])[0].contains("no-such-folder"));
}

fn engines_in_rust_share_their_tables(drawing: &TempDir) {
    let is_drawn = |engine: &mut Engine| {
        let analysis =
            engine.search(&game("7k/8/8/8/8/8/6R1/K7 w", ""), &Limits::new().depth(3), |_| {});
        analysis.lines[0].score == Score::Centipawns(0)
    };
    let [mut first, mut second] = [Engine::new(), Engine::new()];
    first.set_tables(drawing.path()).unwrap();
    assert!(first.set_tables("no-such-folder").unwrap_err().to_string().contains("no-such-folder"));
    assert!(second.set_tables(drawing.path()).is_err());
    assert!(is_drawn(&mut first) && !is_drawn(&mut second));
    second.share_tables_of(&first);
    first.set_tables("").unwrap();
    assert!(!is_drawn(&mut first) && is_drawn(&mut second));
}

/// A tablebase that knows the results of a few moves, and takes all others to lose.
struct Known(&'static [(&'static str, Wdl, u16)]);

impl Tablebase for Known {
    fn max_pieces(&self) -> u32 {
        3
    }

    fn probe_wdl(&self, _: &Position) -> Option<Wdl> {
        None
    }

    fn probe_root(&self, position: &Position) -> Option<Vec<ProbedMove>> {
        let probe = |mv: Move| {
            let known = self.0.iter().find(|known| known.0 == mv.to_uci(Variant::Standard));
            let (_, wdl, plies) = known.copied().unwrap_or(("", Wdl::Loss, 1));
            ProbedMove { mv, wdl, plies }
        };
        Some(position.legal_moves().into_iter().map(probe).collect())
    }
}

#[test]
fn the_root_keeps_its_result_and_hurries_when_it_must() {
    // The search would rather not give its rook away on e7.
    const MOVES: &[(&str, Wdl, u16)] =
        &[("e1e7", Wdl::Win, 5), ("e1e2", Wdl::Win, 30), ("e1e3", Wdl::Draw, 0)];
    let choice = |game: Game, allowed: &[&str]| {
        let moves = allowed.iter().map(|text| game.position().parse_move(text).unwrap()).collect();
        let limits = SearchLimits { moves, ..nodes(5000) };
        let job = SearchJob { tablebase: Some(Arc::new(Known(MOVES))), ..job(game, limits) };
        let best = run_to_end(Searcher::default().search(&job, &mut drop)).best.unwrap();
        (best.moves[0].to_uci(Variant::Standard), best.score.signum())
    };
    let at = |clock, moves| game(&format!("3k4/8/8/8/8/8/8/K3R3 w - - {clock} 60"), moves);
    assert_eq!(choice(at(0, ""), &[]), ("e1e2".into(), 1));
    assert_eq!(choice(at(80, ""), &[]), ("e1e7".into(), 1));
    assert_eq!(choice(at(0, "Kb1 Kc8 Ka1 Kd8"), &[]), ("e1e7".into(), 1));
    assert_eq!(choice(at(0, ""), &["e1e3", "e1e4"]), ("e1e3".into(), 0));
}

#[test]
fn moves_that_lose_the_result_fill_the_remaining_lines() {
    const MOVES: &[(&str, Wdl, u16)] = &[("e1e3", Wdl::Draw, 0), ("e1e2", Wdl::Win, 30)];
    let job = SearchJob {
        tablebase: Some(Arc::new(Known(MOVES))),
        lines: 3,
        ..job(game("3k4/8/8/8/8/8/8/K3R3 w", ""), nodes(5000))
    };
    let mut iterations = Vec::new();
    let mut report = |report| {
        if let SearchReport::Iteration(iteration) = report {
            iterations
                .push(iteration.lines.iter().map(|line| line.score.signum()).collect::<Vec<_>>());
        }
    };
    run_to_end(Searcher::default().search(&job, &mut report));
    iterations.dedup();
    assert_eq!(iterations, [[1, 0, -1]]);
}
