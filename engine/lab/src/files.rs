//! The lab's files. Each is whole or absent, whenever the program is stopped.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use crosier::internal::eval::Network;

pub fn read_network(path: &Path) -> Result<Box<Network>> {
    let read = || anyhow::Ok(Network::from_file(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read the network {}", path.display()))
}

pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_extension("unfinished");
    fs::write(&unfinished, bytes)
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
