#![cfg(unix)]

use std::process::Command;
use std::time::Duration;

use crosier::{BotConnector, BotError};

use crate::support::START;

fn script(text: &str) -> BotConnector {
    let mut shell = Command::new("sh");
    shell.args(["-c", text]);
    BotConnector::spawn(shell).unwrap()
}

#[test]
fn crosier_plays_as_a_bot_until_it_has_no_move() {
    let mut bot = BotConnector::connect(env!("CARGO_BIN_EXE_crosier")).unwrap();
    bot.set_timeout(Duration::from_mins(1));
    bot.set_fen("8/5P1k/5K2/8/8/8/8/R7 w").unwrap();
    assert_eq!(bot.best_move().unwrap(), "a1h1");
    bot.play_move("a1h1").unwrap();
    assert!(matches!(bot.best_move(), Err(BotError::NoMove)));
    assert!(bot.is_connected());
    bot.disconnect();
    assert!(matches!(bot.set_fen(START), Err(BotError::Disconnected)));
}

#[test]
fn each_fault_has_its_own_error_and_disconnects() {
    assert!(matches!(BotConnector::connect("/no/such/bot"), Err(BotError::Start(_))));
    let fault = |text, timeout| {
        let mut bot = script(text);
        bot.set_timeout(Duration::from_millis(timeout));
        let error = bot.best_move().unwrap_err();
        assert!(!bot.is_connected(), "{text}");
        error
    };
    assert!(matches!(fault("read line", 60_000), BotError::Disconnected));
    assert!(matches!(fault("read line; sleep 0.3; echo e2e4", 50), BotError::Timeout(_)));
    assert!(matches!(fault("exec cat /dev/zero", 60_000), BotError::Flooding));
    assert!(
        matches!(fault("read line; echo resign", 60_000), BotError::NotAMove(line) if line == "resign")
    );
}

#[test]
fn a_bot_that_never_reads_cannot_block_its_host() {
    let mut bot = script("exec sleep 600");
    let error = (0..).take(1_000_000).find_map(|_| bot.set_fen(START).err());
    assert!(matches!(error, Some(BotError::NotReading)));
}

#[test]
fn a_line_break_is_never_sent() {
    let mut bot = script("read line; test \"$line\" = 'get move' && echo e2e4; read line");
    bot.set_timeout(Duration::MAX);
    assert!(matches!(bot.set_fen("8/8\nquit"), Err(BotError::BadText)));
    assert!(matches!(bot.play_move("e2e4\rquit"), Err(BotError::BadText)));
    assert_eq!(bot.best_move().unwrap(), "e2e4");
}

#[test]
fn a_stray_line_is_not_taken_for_the_next_answer() {
    let mut bot = script("read line; printf 'e2e4\\na2a3\\n'; read line; echo d2d4; read line");
    bot.set_timeout(Duration::from_mins(1));
    assert_eq!([bot.best_move().unwrap(), bot.best_move().unwrap()], ["e2e4", "d2d4"]);
}

#[test]
fn a_bot_may_open_its_streams_by_name() {
    let mut bot = script("read line </dev/stdin && echo e2e4 >/dev/stdout; read line");
    bot.set_timeout(Duration::from_mins(1));
    assert_eq!(bot.best_move().unwrap(), "e2e4");
}
