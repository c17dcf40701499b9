//! `cargo lab label`: the teacher's scores, to check our reader against its own engine.

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use crosier::{Position, Variant};

use crate::teacher::{Labeller, Teacher};

#[derive(clap::Args)]
pub struct Options {
    /// The network of Stockfish 19, nn-1a298aa575a0.nnue
    #[arg(long)]
    teacher: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let teacher = Teacher::load(&options.teacher)?;
    let mut labeller = Labeller::new(&teacher);
    for fen in io::stdin().lines() {
        println!("{}", labeller.score(&Position::from_fen(&fen?, Variant::Standard)?));
    }
    Ok(())
}
