//! Files that are whole or absent, whenever the program is stopped.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let unfinished = path.with_extension("unfinished");
    fs::write(&unfinished, bytes)
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
