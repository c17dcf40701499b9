//! `crosier-public-api JSON` lists a crate's public API, one item a line, from rustdoc's JSON.

use std::env;

use anyhow::{Context, Result};
use public_api::Builder;

fn main() -> Result<()> {
    let json = env::args_os().nth(1).context("usage: crosier-public-api JSON")?;
    // The omitted implementations come from the compiler, and change with its version.
    let api = Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        .build()?;
    print!("{api}");
    Ok(())
}
