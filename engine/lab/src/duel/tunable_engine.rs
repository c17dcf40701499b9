//! The engine whose tunables are UCI options.

use std::process::Command;

use anyhow::{Error, Result, ensure};
use crosier::internal::bot::Program;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/tune/release/crosier");

pub fn build() -> Result<Program> {
    let build = "build --release --package crosier --features tune --target-dir target/tune";
    let status = Command::new(env!("CARGO")).args(build.split(' ')).current_dir(ROOT).status()?;
    ensure!(status.success(), "cannot build the engine");
    PATH.parse().map_err(Error::msg)
}
