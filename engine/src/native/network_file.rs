//! The option `EvalFile`.

use std::error::Error;
use std::fs;
use std::sync::Arc;

use crate::eval::Network;
use crate::interface::{CommandError, OptionKind, UciEngine, UciOption};

const MAX_FILE_BYTES: u64 = 64 << 20;

pub const OPTION: UciOption = UciOption { name: "EvalFile", kind: OptionKind::Text(set) };

/// No path means the embedded network.
fn set(engine: &mut UciEngine, path: &str) -> Result<(), CommandError> {
    let refusal =
        |cause: Box<dyn Error>| CommandError::File { path: path.into(), cause: cause.to_string() };
    engine.network =
        if path.is_empty() { Network::embedded() } else { read(path).map_err(refusal)? };
    engine.forget_searches();
    Ok(())
}

fn read(path: &str) -> Result<Arc<Network>, Box<dyn Error>> {
    let metadata = fs::metadata(path)?;
    // Reading a pipe or a device might never end.
    if !metadata.is_file() {
        return Err("it is not a regular file".into());
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err("it is too large to be a network".into());
    }
    Ok(Network::from_file(&fs::read(path)?)?.into())
}
