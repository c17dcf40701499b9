//! Chooses the network to embed: the shipped one, unless `CROSIER_NETWORK` names another.

use std::env;

fn main() {
    let shipped = || env::var("CARGO_MANIFEST_DIR").map(|folder| folder + "/nets/crosier.nnue");
    let path = env::var("CROSIER_NETWORK").or_else(|_| shipped()).expect("the path is UTF-8");
    println!("cargo::rerun-if-env-changed=CROSIER_NETWORK");
    println!("cargo::rustc-env=EMBEDDED_NETWORK={path}");
}
