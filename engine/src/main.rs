//! The `crosier` command.

use std::error::Error;
use std::io::{self, BufReader, ErrorKind, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};
use crosier::UciEngine;
use crosier::internal::bot::{self, Cancel, Program};
use crosier::internal::matches::{play, rate, tournament};
use crosier::internal::{analyse_command, review_command};

/// A chess engine. With no arguments it speaks UCI, and the bot protocol, on its standard streams.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Arguments {
    /// Commands to run, each to its end, such as "position startpos" "go depth 10"; try "help"
    commands: Vec<String>,
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    /// Searches a fixed set of positions, and prints the nodes and their speed
    Bench {
        /// Limits as for go, such as depth 20, to search the start position instead
        limits: Vec<String>,
    },
    /// Plays UCI engines, bots and levels against each other, and prints the standings
    Match(Box<tournament::Options>),
    /// Finds a bot's or an engine's rating, by games against the levels
    Rate(Box<rate::Options>),
    /// Plays a game against you, in the terminal
    Play(Box<play::Options>),
    /// Searches each position of a file, and writes a line of JSON for it
    #[command(alias = "analyze")]
    Analyse(analyse_command::Options),
    /// Writes the games of PGN files with scores, marks, reasons and better lines
    Review(review_command::Options),
    /// Presents a bot as a UCI engine
    Bridge {
        /// The bot's path or command line
        bot: Program,
        /// How long the bot may take for a move
        #[arg(long, value_name = "MS", default_value_t = 3000)]
        bot_timeout: u32,
    },
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| fail(&*error))
}

fn fail(error: &(dyn Error + 'static)) -> ExitCode {
    // The reader has closed the output, as `head` does, and that is no error.
    if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

fn run(Arguments { commands, tool }: Arguments) -> Result<ExitCode, Box<dyn Error>> {
    let (input, mut output) = (BufReader::new(io::stdin()), io::stdout());
    match tool {
        None if commands.is_empty() => UciEngine::run(input, output)?,
        None => return Ok(UciEngine::run_arguments(commands, output)?),
        Some(Tool::Bench { limits }) => {
            let limits = if limits.is_empty() { "suite".to_owned() } else { limits.join(" ") };
            UciEngine::run_commands([format!("bench {limits}")], output)?;
        }
        Some(Tool::Match(options)) => {
            writeln!(output, "{}", tournament::run(&options, &on_ctrl_c()?)?)?;
        }
        Some(Tool::Rate(options)) => writeln!(output, "{}", rate::run(&options, &on_ctrl_c()?)?)?,
        Some(Tool::Play(options)) => play::run(&options, &on_ctrl_c()?, input, output)?,
        Some(Tool::Analyse(options)) => return analyse_command::run(&options),
        Some(Tool::Review(options)) => return Ok(review_command::run(&options)?),
        Some(Tool::Bridge { bot, bot_timeout }) => {
            let (name, timeout) = (bot.name(), Duration::from_millis(bot_timeout.into()));
            bot::bridge(bot, timeout, input, output).map_err(|cause| {
                format!("cannot use {name}: {cause}. {}", bot::advice::for_bot(&cause))
            })??;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// A flag that Ctrl-C sets, so that a command can end its programs and tell its result.
fn on_ctrl_c() -> Result<Cancel, ctrlc::Error> {
    let cancel = Cancel::default();
    let handler = cancel.clone();
    ctrlc::set_handler(move || handler.set())?;
    Ok(cancel)
}
