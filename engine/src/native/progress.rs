//! What a long command shows on standard error: its messages and, on a terminal, a progress bar.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Where no bar can be drawn, a line tells the progress this often.
const LINE_INTERVAL: Duration = Duration::from_secs(10);

pub struct ProgressLog {
    pub bar: ProgressBar,
    last_line: Instant,
    has_failed: bool,
}

impl ProgressLog {
    /// Takes a template of the library indicatif.
    pub fn with_template(template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, last_line: Instant::now(), has_failed: false }
    }

    /// A log that counts to a total, if that is known.
    pub fn counting(total: Option<u64>) -> Self {
        let Some(total) = total else { return Self::with_template("{pos} {msg}") };
        let log = Self::with_template("{bar:20} {pos}/{len} {msg}, {eta} left");
        log.bar.set_length(total);
        log
    }

    /// Counts one more, and shows `status` behind the count.
    pub fn advance(&mut self, status: String) {
        self.bar.set_message(status);
        self.bar.inc(1);
        if self.bar.is_hidden() && self.last_line.elapsed() >= LINE_INTERVAL {
            self.say_count();
        }
    }

    pub fn say_count(&mut self) {
        let total = self.bar.length().map(|total| format!("/{total}")).unwrap_or_default();
        self.say(&format!("{}{total} {}", self.bar.position(), self.bar.message()));
        self.last_line = Instant::now();
    }

    /// Control characters are replaced, so that text from a file cannot control the terminal.
    pub fn say(&self, line: &str) {
        self.bar.suspend(|| _ = writeln!(io::stderr(), "{}", line.replace(char::is_control, " ")));
    }

    pub fn complain(&mut self, subject: &str, cause: &dyn Display) {
        self.has_failed = true;
        self.say(&format!("error: {subject}: {cause}"));
    }

    /// Writes a result to standard output, clear of the bar.
    pub fn print(&self, text: &str) -> io::Result<()> {
        let write = || io::stdout().write_all(text.as_bytes());
        if io::stdout().is_terminal() { self.bar.suspend(write) } else { write() }
    }

    /// Failure, if there was any complaint.
    pub fn exit_code(&self) -> ExitCode {
        if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}
