//! `cargo lab tune`: tunes the search's numbers by games.

mod spsa;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use crosier::internal::bot::Program;

use self::spsa::Tuning;
use crate::{duel, files};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// The file for the values: the pairs of games played, then a row for each tunable
    #[arg(long)]
    out: PathBuf,
    #[command(flatten)]
    games: duel::Options,
}

pub fn run(Options { out, games }: &Options) -> Result<()> {
    let engine = games.engine()?;
    let (tuning, steps) = (load(out, &engine)?, games.duels());
    let waiting = (tuning.steps_done..steps).collect();
    let tuning = Mutex::new(tuning);
    games.hold([&engine; 2], waiting, |mut duel| {
        let push = tuning.lock().unwrap().push(steps, &mut duel.random);
        let (points, _) = duel.play(&push.sides)?;
        let mut tuning = tuning.lock().unwrap();
        tuning.learn(steps, &push, 2.0 * points - 2.0);
        files::write_whole(out, tuning.to_string().as_bytes())
    })?;
    for (name, value) in tuning.lock().unwrap().values() {
        println!("{name} = {value:.0};");
    }
    Ok(())
}

fn load(path: &Path, engine: &Program) -> Result<Tuning> {
    if path.exists() {
        let tuning = fs::read_to_string(path)?.parse();
        return tuning.with_context(|| format!("{} is not from a tuning run", path.display()));
    }
    let rows = engine.command().arg("spsa").output()?;
    ensure!(rows.status.success(), "the engine has no tunables");
    format!("0\n{}", String::from_utf8(rows.stdout)?).parse()
}
