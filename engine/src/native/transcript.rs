//! A file that keeps a protocol's lines, and the option `Debug Log File`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use super::file;
use crate::interface::{CommandError, LineLog, OptionKind, UciEngine, UciOption};

pub const OPTION: UciOption = UciOption { name: "Debug Log File", kind: OptionKind::Text(set) };

fn set(engine: &mut UciEngine, path: &str) -> Result<(), CommandError> {
    let refusal = |cause: String| CommandError::File { path: path.into(), cause };
    // Opening a pipe might never end.
    if Path::new(path).metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Err(refusal("it is not a regular file".to_owned()));
    }
    let opened = (!path.is_empty()).then(|| Transcript::open(path.as_ref())).transpose();
    let transcript = opened.map_err(|cause| refusal(cause.to_string()))?;
    engine.debug_log = transcript.map(|transcript| Box::new(transcript.of("crosier")) as _);
    Ok(())
}

/// One program's share of a log. Each line is written whole and at once, so programs can share the
/// file, and a crash loses nothing.
#[derive(Clone)]
pub struct Transcript {
    file: Arc<File>,
    opened: Instant,
    program: String,
}

impl Transcript {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = file::append_to(path)?.into();
        Ok(Self { file, opened: Instant::now(), program: String::new() })
    }

    /// The same log, for the program of this name.
    pub fn of(&self, program: &str) -> Self {
        Self { program: program.to_owned(), ..self.clone() }
    }

    /// A log that cannot be written is no reason to lose a game.
    fn write(&self, arrow: &str, line: &str) {
        let seconds = self.opened.elapsed().as_secs_f64();
        let line = line.replace(char::is_control, " ");
        let entry = format!("{seconds:.3} {} {arrow} {line}\n", self.program);
        _ = (&*self.file).write_all(entry.as_bytes());
    }
}

impl LineLog for Transcript {
    fn input(&self, line: &str) {
        self.write(">>", line);
    }

    fn output(&self, line: &str) {
        self.write("<<", line);
    }
}
