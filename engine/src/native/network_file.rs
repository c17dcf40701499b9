//! The option `EvalFile`.

use std::sync::Arc;

use super::file;
use crate::eval::Network;
use crate::interface::{CommandError, OptionKind, UciEngine, UciOption};

const MAX_MEBIBYTES: u64 = 64;

pub const OPTION: UciOption = UciOption { name: "EvalFile", kind: OptionKind::Text(set) };

/// No path means the embedded network.
fn set(engine: &mut UciEngine, path: &str) -> Result<(), CommandError> {
    let network = file::for_option(path, MAX_MEBIBYTES, |bytes| Ok(Network::from_file(&bytes)?))?;
    engine.network = network.map_or_else(Network::embedded, Arc::from);
    engine.forget_searches();
    Ok(())
}
