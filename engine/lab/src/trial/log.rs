//! A trial's results on disk, so that it can be stopped and run again.
//!
//! The first line names the trial. Each other is a pair of games: its number, the first side's
//! points, the plies played, and a `+` or a `-` for each switch.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

#[derive(Debug, PartialEq)]
pub struct Pair {
    pub number: usize,
    pub points: f64,
    pub plies: usize,
    /// Whether each switch had its new value for the first side.
    pub switches: Vec<bool>,
}

impl Pair {
    fn read(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        Some(Self {
            number: words.next()?.parse().ok()?,
            points: words.next()?.parse().ok()?,
            plies: words.next()?.parse().ok()?,
            switches: words.flat_map(str::chars).map(|sign| sign == '+').collect(),
        })
    }
}

pub struct Log {
    file: File,
    pub pairs: Vec<Pair>,
}

impl Log {
    pub fn open(path: &Path, title: &str) -> Result<Self> {
        let name = path.display();
        let file = File::options().create(true).append(true).open(path);
        let mut file = file.with_context(|| format!("cannot open {name}"))?;
        let text = fs::read_to_string(path)?;
        let mut lines = text.lines();
        match lines.next() {
            Some(found) => ensure!(found == title, "{name} is the log of another trial: {found}"),
            None => writeln!(file, "{title}")?,
        }
        let read = |line| Pair::read(line).with_context(|| format!("{name} is damaged: {line}"));
        Ok(Self { file, pairs: lines.map(read).collect::<Result<_>>()? })
    }

    /// The numbers below `pairs` that have not been played.
    pub fn missing(&self, pairs: usize) -> Vec<usize> {
        let played: HashSet<_> = self.pairs.iter().map(|pair| pair.number).collect();
        (0..pairs).filter(|number| !played.contains(number)).collect()
    }

    pub fn add(&mut self, pair: Pair) -> Result<()> {
        let Pair { number, points, plies, switches } = &pair;
        let signs: String = switches.iter().map(|&is_new| if is_new { '+' } else { '-' }).collect();
        // The line is one write, so that stopping the program never leaves half of it.
        self.file.write_all(format!("{number} {points} {plies} {signs}\n").as_bytes())?;
        self.pairs.push(pair);
        Ok(())
    }
}

#[test]
fn a_trial_goes_on_from_its_own_log_and_from_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trial.txt");
    let pair = || Pair { number: 1, points: 1.5, plies: 140, switches: vec![true, false] };
    Log::open(&path, "a=1/2 b=3/4").unwrap().add(pair()).unwrap();
    let log = Log::open(&path, "a=1/2 b=3/4").unwrap();
    assert_eq!((log.missing(3), log.pairs), (vec![0, 2], vec![pair()]));
    assert!(Log::open(&path, "a=1/2 b=3/5").is_err());
}
