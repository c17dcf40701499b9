//! The commands' handlers. Each takes what follows the command's name.

pub mod bot;
pub mod console;
pub mod go;
pub mod position;
pub mod predict;
pub mod uci;

/// A handler changes nothing before it knows that it will succeed.
type Handled = Result<(), super::CommandError>;
