//! A training run's state on disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::student::Student;
use crate::files;

/// What must be the same for a run to go on: its seed, its positions and its passes.
pub type RunIdentity = [u64; 3];

pub fn save(path: &Path, run: RunIdentity, rounds_done: u64, student: &Student) -> Result<()> {
    let parts = [bytemuck::bytes_of(&run), &rounds_done.to_le_bytes(), &student.to_bytes()];
    files::write_whole(path, &parts.concat())
}

/// The rounds done and the student after them.
pub fn load(path: &Path, run: RunIdentity) -> Result<(u64, Student)> {
    let read = || {
        let file = fs::read(path)?;
        let rest = file.strip_prefix(bytemuck::bytes_of(&run));
        let rest = rest.context("it is from a run with another seed or length")?;
        ensure!(rest.len() >= size_of::<u64>(), "it is cut short");
        let (rounds_done, student) = rest.split_at(size_of::<u64>());
        Ok((u64::from_le_bytes(rounds_done.try_into()?), Student::from_bytes(student)?))
    };
    read().with_context(|| format!("cannot resume from {}", path.display()))
}
