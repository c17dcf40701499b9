//! The chance that a person of some rating plays each move. `docs/levels.md` has the measurements.
//!
//! A person first takes a glance at the moves (`glance.rs`), which gives the inputs (`inputs/`) of a
//! small network, their intuition (`model.rs`). Then they calculate the moves that appeal to them
//! (`calculation.rs`), the further and with the more care the stronger they are.

mod calculation;
pub mod first_moves;
mod glance;
mod inputs;
pub mod model;
mod softmax;

pub use self::calculation::{Attitude, Choice, WON, chances, worth};
pub use self::glance::{Glance, glances};
pub use self::inputs::{Inputs, Speed, development};
pub use self::model::Model;
pub use self::softmax::NAT;
