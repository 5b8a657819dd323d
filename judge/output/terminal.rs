//! Styles, progress bars, and text that is safe to print or to paste into a shell.

use crate::process::os;
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use std::env;
use std::path::Path;
use std::time::Duration;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default();

pub const LINE_WIDTH: usize = 160;

/// A bar on standard error, hidden unless that is a terminal, and cleared when dropped.
pub fn progress(label: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{bar:20}] {elapsed} {msg}")
        .expect("the template is valid")
        .progress_chars("=> ");
    let bar = ProgressBar::new(length).with_style(style).with_prefix(label);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_finish(ProgressFinish::AndClear)
}

/// Spells out control and invisible characters, so that they are seen and not obeyed.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\n' | '\t' | '\\' | '\'' | '"' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

/// The same for a name, which has to stay on its line.
pub fn printable_name(name: &str) -> String {
    printable(name).replace('\n', "\\n").replace('\t', "\\t")
}

/// One line of someone's text, made short and printable.
pub fn cut(line: &str) -> String {
    match line.char_indices().nth(LINE_WIDTH) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}

/// A path as one word of a command.
pub fn argument(path: &Path) -> String {
    let looks_like_an_option = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = if looks_like_an_option { &Path::new(".").join(path) } else { path };
    printable(&os::quote(&path.to_string_lossy()))
}

/// A command for the user to run next, started as this one was.
pub fn command(words: &[&str]) -> String {
    let is_run_by_cargo =
        env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    let judge = match env::args_os().next() {
        Some(path) if !is_run_by_cargo => os::call(argument(Path::new(&path))),
        _ => "cargo judge".to_string(),
    };
    format!("{BOLD}{judge} {}{BOLD:#}", words.iter().format(" "))
}

/// `1 case` or `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
