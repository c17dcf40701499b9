//! The UCI and bot protocols, as a state machine with no I/O of its own.

pub mod bench;
mod book;
mod channel;
mod commands;
mod engine;
mod error;
mod options;
mod output;
mod queue;
mod registry;
mod reporter;
mod session;
#[cfg(feature = "tune")]
mod tuning;
mod words;
mod worker;

pub use self::book::OpeningBook;
pub use self::channel::{Input, MAX_LINE_BYTES, UciCommandChannel};
pub use self::commands::console::diagram;
pub use self::engine::{Identity, Platform, UciEngine};
pub use self::error::CommandError;
pub use self::options::{MAX_CLOCK, OptionKind, UciOption};
pub use self::output::{LineLog, Message, Output};
pub use self::registry::{Command, Protocol, Timing};
pub use self::reporter::SearchReporter;
pub use self::session::SearchRequest;
pub use self::worker::{JobKind, PlatformJob, SearchWorker, WorkerJob};
