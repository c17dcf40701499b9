use std::io::{self, Cursor, Read, Write};

use crosier::UciEngine;

use crate::support::{START, field, lines, run};

const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1";

/// The answers to input that arrives all at once, and then ends.
fn pipe(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    UciEngine::run(Cursor::new(input.into()), &mut output).unwrap();
    lines(output)
}

fn without_searching(answers: Vec<String>) -> Vec<String> {
    answers.into_iter().filter(|line| !line.starts_with("info depth")).collect()
}

#[test]
fn nothing_is_said_until_the_engine_is_spoken_to() {
    assert_eq!(pipe("\n \r\n"), [""; 0]);
}

#[test]
fn each_iteration_has_an_info_line_before_the_move() {
    let answers = run(&["setoption name uci_showwdl value true", "go depth 3"]);
    let [infos @ .., best] = &answers[..] else { panic!() };
    assert_eq!(infos.iter().map(|line| field(line, "depth")).collect::<Vec<_>>(), ["1", "2", "3"]);
    for name in ["seldepth", "multipv", "cp", "wdl", "nodes", "nps", "hashfull", "time"] {
        field(&infos[2], name).parse::<i64>().unwrap();
    }
    assert_eq!(field(&infos[2], "pv"), field(best, "bestmove"));
}

#[test]
fn every_kind_of_limit_ends_with_a_score_and_a_move() {
    let position = format!("position fen {MATE_IN_ONE}");
    for limits in [
        "wtime 100",
        "btime -5",
        "depth 0",
        "nodes 0",
        "movetime 0",
        "mate 1",
        "wtime 90 movestogo 1",
    ] {
        let answers = run(&[&position, &format!("go {limits}")]);
        let [.., info, best] = &answers[..] else { panic!("{limits}") };
        assert_eq!((field(info, "mate"), best.as_str()), ("1", "bestmove b1b8"), "{limits}");
    }
}

#[test]
fn multipv_ranks_the_allowed_moves() {
    let answers = run(&["setoption name MultiPV value 5", "go depth 6 searchmoves g2g4 e2e4"]);
    let [.., first, second, _] = &answers[..] else { panic!() };
    let ranked = [first, second].map(|line| (field(line, "multipv"), field(line, "pv")));
    assert_eq!(ranked, [("1", "e2e4"), ("2", "g2g4")]);
}

#[test]
fn a_new_game_repeats_the_first_search() {
    let answers = run(&["bench depth 9", "bench depth 9", "ucinewgame", "bench depth 9"]);
    let nodes: Vec<_> = answers.iter().map(|line| field(line, "nodes")).collect();
    assert!(nodes[0] != nodes[1] && nodes[0] == nodes[2], "{nodes:?}");
}

#[test]
fn several_threads_find_the_move() {
    let position = "position fen r6k/6pp/8/6N1/2Q5/8/6PP/7K w";
    let answers = run(&["setoption name Threads value 3", position, "go mate 4"]);
    assert_eq!(field(answers.last().unwrap(), "bestmove"), "g5f7");
}

#[test]
fn castling_is_written_as_the_variant_has_it() {
    let go = ["position fen 4k3/8/8/8/8/8/8/4K2R w K", "go depth 1 searchmoves e1g1"];
    assert_eq!(field(run(&go).last().unwrap(), "bestmove"), "e1g1");
    let chess960 = run(&["setoption name UCI_Chess960 value true", go[0], go[1]]);
    assert_eq!(field(chess960.last().unwrap(), "bestmove"), "e1h1");
}

#[test]
fn a_refused_command_names_its_cause_and_changes_nothing() {
    let not_a_network =
        concat!("setoption name EvalFile value ", env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let refusals = [
        ("setoption name Hash value many", "Hash should be a whole number, not \"many\""),
        ("setoption name Hash value 0", "Hash should be from 1 to"),
        ("setoption name Threads value 99999999999999999999", "Threads should be from 1 to"),
        ("setoption name Ponder value 2", "Ponder should be true or false"),
        ("setoption name Contempt value 2", "there is no option \"Contempt\""),
        (not_a_network, "it is not a Crosier network"),
        ("setoption name EvalFile value /", "it is not a regular file"),
        ("castle now", "\"castle now\" holds no known command"),
    ];
    let undisturbed = run(&["bench depth 6", "bench depth 6"]);
    for (command, cause) in refusals {
        let answers = run(&["bench depth 6", command, "bench depth 6"]);
        assert!(
            answers[1].starts_with("info string error: ") && answers[1].contains(cause),
            "{answers:?}"
        );
        assert_eq!(field(&answers[2], "nodes"), field(&undisturbed[1], "nodes"), "{command}");
    }
}

#[test]
fn a_refused_position_leaves_none_and_a_refused_go_still_answers() {
    let answers = run(&[
        "position startpos moves e2e4 e2e4",
        "go depth 1",
        "position startpos",
        "go depth x",
    ]);
    let expected = [
        "info string error: \"e2e4\" is not a legal move (ply 2)",
        "info string error: there is no position, because the last one was refused: \
         \"e2e4\" is not a legal move (ply 2)",
        "bestmove 0000",
        "info string error: depth should be a whole number, not \"x\"",
        "bestmove 0000",
    ];
    assert_eq!(answers, expected);
}

#[test]
fn unreadable_lines_are_refused_and_the_next_is_read() {
    let longest = format!("isready{}\r\n", " ".repeat((1 << 20) - "isready".len()));
    let input =
        [longest.as_bytes(), b"go \xff\n", b"position ", &vec![b'x'; 3 << 20], b"\nisready"]
            .concat();
    let expected = [
        "readyok",
        "info string error: the line is not valid UTF-8",
        "bestmove 0000",
        "info string error: the line is longer than 1048576 bytes",
        "readyok",
    ];
    assert_eq!(pipe(input), expected);
}

#[test]
fn quit_and_the_end_of_input_stop_the_search_and_give_its_move() {
    for ending in ["", "quit\nisready\n"] {
        let answers = pipe(format!("position fen {MATE_IN_ONE}\ngo infinite\n{ending}"));
        assert_eq!(without_searching(answers), ["bestmove b1b8"]);
    }
}

#[test]
fn a_waiting_search_without_a_limit_holds_up_neither_quit_nor_the_end_of_input() {
    for (first, ending) in [("depth 200", "quit\n"), ("ponder depth 200", "")] {
        for second in ["", "winc 5", "infinite depth 200", "ponder wtime 9000000"] {
            let answers = without_searching(pipe(format!("go {first}\ngo {second}\n{ending}")));
            assert_eq!(answers.iter().filter(|line| line.starts_with("bestmove")).count(), 2);
        }
    }
}

#[test]
fn a_refused_position_keeps_its_cause_until_the_next() {
    let answers = run(&["position fen 8/8/8/8/8/8/8/K7 w", "move a1a2", "d", "position x", "d"]);
    let cause = "info string error: there is no position, because the last one was refused: ";
    assert_eq!(answers[1..3], [0; 2].map(|_| format!("{cause}Black has no king")));
    assert!(answers[4].starts_with(&format!("{cause}expected position")), "{answers:?}");
}

#[test]
fn perft_outlasts_the_input() {
    let answers = pipe("go perft 5\n");
    assert!(answers.contains(&"e2e4: 405385".to_owned()));
    assert_eq!(answers.last().unwrap(), "Nodes searched: 4865609");
}

#[test]
fn quit_does_not_wait_for_input_that_never_comes() {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(b"isready\nquit\n").unwrap();
    let mut output = Vec::new();
    UciEngine::run(io::BufReader::new(reader), &mut output).unwrap();
    assert_eq!(output, b"readyok\n");
}

#[test]
fn a_closed_output_ends_an_endless_search() {
    let (never_ends, _writer) = io::pipe().unwrap();
    let input = io::BufReader::new(b"go infinite\n".chain(never_ends));
    let (reader, output) = io::pipe().unwrap();
    drop(reader);
    assert_eq!(UciEngine::run(input, output).unwrap_err().kind(), io::ErrorKind::BrokenPipe);
}

#[test]
fn a_flood_of_waiting_commands_is_refused_past_the_limit() {
    let answers =
        pipe(format!("go infinite\n{}stop\nisready\n", "register later\n".repeat(100_003)));
    assert_eq!(answers.iter().filter(|line| line.contains("too many commands")).count(), 3);
}

#[test]
fn the_board_is_drawn_with_its_fen() {
    let answers = run(&["joho d"]);
    assert_eq!(answers[0], "8  r n b q k b n r");
    assert!(answers.contains(&format!("FEN notation: {START}")));
}

#[test]
fn a_bot_says_nothing_but_moves() {
    let dialogue = "nonsense\nfen 6k1/5ppp/8/8/8/8/8/R5K1/ w - - 0 1\nmove a1b1\nmove g8h8\nget move\n\
                    get move\nmove b1b8\nget move\nfen 8/8\nget move\n";
    assert_eq!(pipe(dialogue), ["b1b8", "b1b8", "0000", "0000"]);
}

#[test]
fn predict_always_answers_with_one_line_that_quit_does_not_change() {
    let whole = run(&["position startpos moves e2e4 d7d5 b1c3", "predict 2600"]);
    assert_eq!(pipe("position startpos moves e2e4 d7d5 b1c3\npredict 2600\nquit\n"), whole);
    for (command, cause) in [("predict", "whole number"), ("predict 399", "from 400 to 3000")] {
        let answers = run(&[command]);
        assert!(answers[0].contains(cause) && answers[1..] == ["prediction"], "{answers:?}");
    }
}

#[test]
fn the_debug_log_gains_both_sides_lines_until_it_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("uci.log");
    std::fs::write(&file, "0.000 crosier << earlier\n").unwrap();
    let naming =
        |path: &std::path::Path| format!("setoption name Debug Log File value {}", path.display());
    assert!(run(&[&naming(folder.path())])[0].contains("not a regular file"));
    run(&[&naming(&file), "isready", "setoption name Debug Log File", "uci"]);
    let log = std::fs::read_to_string(file).unwrap();
    let lines: Vec<_> = log.lines().map(|line| line.split_once(" crosier ").unwrap().1).collect();
    assert_eq!(
        lines,
        ["<< earlier", ">> isready", "<< readyok", ">> setoption name Debug Log File"]
    );
}
