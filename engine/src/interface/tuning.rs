//! The search's tunables, as options and as the answer to `spsa`.

use std::sync::LazyLock;

use super::{CommandError, OptionKind, UciEngine, UciOption};
use crate::search::Tunable;

pub static OPTIONS: LazyLock<Vec<UciOption>> = LazyLock::new(|| {
    let option = |tunable: &'static Tunable| UciOption {
        name: tunable.name,
        kind: OptionKind::Tunable(tunable),
    };
    Tunable::all().map(option).collect()
});

#[allow(clippy::unnecessary_wraps, reason = "all handlers have one signature")]
pub fn list(engine: &mut UciEngine, _: &str) -> Result<(), CommandError> {
    Tunable::all().for_each(|tunable| engine.output.reply(tunable));
    Ok(())
}

#[cfg(feature = "shape")]
#[allow(clippy::unnecessary_wraps, reason = "all handlers have one signature")]
pub fn shape(engine: &mut UciEngine, _: &str) -> Result<(), CommandError> {
    for row in crate::search::take_shape_table() {
        engine.output.reply(row);
    }
    Ok(())
}
