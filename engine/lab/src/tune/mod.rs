//! `cargo lab tune`: tunes the search's numbers by games.

mod spsa;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use self::spsa::Parameter;
use crate::tunable_engine::{self, PATH as ENGINE};
use crate::{files, progress};

const GAMES_PER_STEP: u64 = 4;
const STEPS_PER_LOG_LINE: u64 = 50;

#[derive(clap::Args)]
pub struct Options {
    /// The openings, as for `crosier match`
    #[arg(long)]
    book: PathBuf,
    /// The file for the values: the number of steps done, then a row for each tunable
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 40_000)]
    games: u64,
    /// The clock, as for `crosier match`
    #[arg(long, default_value = "2+0.02")]
    tc: String,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    tunable_engine::build()?;
    let (steps_done, mut parameters) = load(options)?;
    let names: Vec<_> = parameters.iter().map(|parameter| parameter.name.clone()).collect();
    let steps = options.games.div_ceil(GAMES_PER_STEP);
    let bar = progress::bar("games", steps_done * GAMES_PER_STEP, steps * GAMES_PER_STEP);
    for number in steps_done + 1..=steps {
        let seed = u64::from(options.seed) << 32 | number;
        let lead = |sides| play(options, seed, &names, sides);
        spsa::step(&mut parameters, [number, steps], &mut Rng::with_seed(seed), lead)?;
        let rows: Vec<_> = parameters.iter().map(Parameter::to_string).collect();
        files::write_whole(&options.out, format!("{number}\n{}\n", rows.join("\n")).as_bytes())?;
        bar.inc(GAMES_PER_STEP);
        if number % STEPS_PER_LOG_LINE == 0 {
            progress::log(&bar, &format!("step {number} of {steps}"));
        }
    }
    for Parameter { name, value, .. } in parameters {
        println!("{name} = {value:.0};");
    }
    Ok(())
}

fn load(options: &Options) -> Result<(u64, Vec<Parameter>)> {
    let text = match options.out.exists() {
        true => fs::read_to_string(&options.out)?,
        false => format!("0\n{}", output_of(Command::new(ENGINE).arg("spsa"))?),
    };
    let mut lines = text.lines();
    let steps_done = lines.next().and_then(|line| line.parse().ok());
    let steps_done = steps_done
        .with_context(|| format!("{} is not from a tuning run", options.out.display()))?;
    Ok((steps_done, lines.map(str::parse).collect::<Result<_>>()?))
}

/// The first side's wins, less its losses.
fn play(options: &Options, seed: u64, names: &[String], sides: [Vec<i64>; 2]) -> Result<i64> {
    let mut command = Command::new(ENGINE);
    command.args(["match", ENGINE, ENGINE, "--resign=500", "--draw=10", "--tc", &options.tc]);
    // At the shortest clocks, the default overhead would take all of the time.
    command.args(["--option=Move Overhead=0", "--margin=100"]);
    command.arg("--book").arg(&options.book).args([
        format!("--seed={seed}"),
        format!("--games={GAMES_PER_STEP}"),
        format!("--concurrency={}", rayon::current_num_threads()),
    ]);
    for (side, values) in ["first", "second"].into_iter().zip(sides) {
        let setting = |(name, value)| format!("--{side}-option={name}={value}");
        command.args(names.iter().zip(values).map(setting));
    }
    let summary = output_of(&mut command)?;
    lead_in(&summary).with_context(|| format!("the match was cut short:\n{summary}"))
}

fn lead_in(summary: &str) -> Option<i64> {
    let (_, results) = summary.split_once(&format!("Games: {GAMES_PER_STEP} ("))?;
    let mut counts = results.split([' ', ')']).map(str::parse::<i64>);
    Some(counts.next()?.ok()? + counts.nth(1)?.ok()?)
}

fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

#[test]
fn only_a_whole_match_has_a_lead() {
    let leads = ["Games: 4 (+0 =2 -2), 25.0%", "Games: 3 (+0 =1 -2), 16.7%"].map(lead_in);
    assert_eq!(leads, [Some(-2), None]);
}
