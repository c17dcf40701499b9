//! The progress bar of a long job.

use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(unit: &str, done: u64, total: u64) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}} of {{human_len}} {unit}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    ProgressBar::new(total).with_style(style).with_position(done)
}

/// Prints a line above the bar, which also reaches a log where no bar is drawn.
pub fn log(bar: &ProgressBar, line: &str) {
    bar.suspend(|| eprintln!("{line}"));
}
