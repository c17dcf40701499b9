//! `crosier-bindgen WASM FOLDER` writes the JavaScript bindings of a wasm file.
//!
//! It calls the library behind the `wasm-bindgen` command. That command takes minutes to install,
//! and its dependencies would not be under our lock file.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: crosier-bindgen WASM FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}
