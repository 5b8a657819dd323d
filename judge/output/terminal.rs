//! Styles, progress bars, and text that is safe to print or to paste into a shell.

use crate::process::os;
use crate::process::run::MEGABYTE;
use anstyle::{AnsiColor, Style};
use console::Alignment;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use std::env;
use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default();

pub const LINE_WIDTH: usize = 160;

/// A bar on standard error, hidden unless that is a terminal, and cleared when dropped.
pub fn progress(label: String, length: u64) -> ProgressBar {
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
fn spelled_out(text: &str, is_kept: fn(char) -> bool) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\n' | '\t' | '\\' | '\'' | '"' => shown.push(c),
            _ if is_kept(c) => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

/// Keeps every kind of space and accent, since a path has to work when it is pasted. BaekjoonHub's have U+2005.
pub fn printable(text: &str) -> String {
    spelled_out(text, |c| {
        let is_a_space = c.is_whitespace() && !c.is_control() && !"\u{2028}\u{2029}".contains(c);
        // After a letter, the standard library leaves a combining mark as it is.
        is_a_space || format!("a{c}").escape_debug().count() == 2
    })
}

/// The same for a name, which has to stay on its line.
pub fn printable_name(name: &str) -> String {
    printable(name).replace('\n', "\\n").replace('\t', "\\t")
}

/// One line of someone's text, made short. An odd space is spelled out too, since it may be the fault.
pub fn cut(line: &str) -> String {
    match line.char_indices().nth(LINE_WIDTH) {
        Some((end, _)) => spelled_out(&line[..end], |_| false) + "...",
        None => spelled_out(line, |_| false),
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
    format!("{BOLD}{judge} {}{BOLD:#}", words.iter().filter(|word| !word.is_empty()).format(" "))
}

/// The end of an English noun, for the `{s}` of a message.
pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// A program that ends at once may not be measured at all.
pub fn megabytes(bytes: u64) -> String {
    match bytes as f64 / MEGABYTE as f64 {
        ..0.05 => "-".into(),
        megabytes => format!("{megabytes:.1} MB"),
    }
}

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Rows of cells as lines, in columns. In a terminal, a Hangul letter is two columns wide.
pub fn columns<const N: usize>(rows: &[[String; N]], sides: [Alignment; N]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|row| console::measure_text_width(&row[column])).max();
    let widths = (0..N).filter_map(width).collect_vec();
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(&widths).zip(sides);
        let mut padded =
            cells.map(|((cell, &width), side)| console::pad_str(cell, width, side, None));
        padded.join("  ").trim_end().to_string()
    };
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_with_wide_letters() {
        let rows = [["치즈", "1"], ["abcde", "22"]].map(|row| row.map(String::from));
        assert_eq!(columns(&rows, [Alignment::Left, Alignment::Right]), ["치즈    1", "abcde  22"]);
    }

    #[test]
    fn a_path_keeps_its_spaces_and_accents_and_an_output_shows_them() {
        let path = "7576.\u{2005}토마토/e\u{301}\u{3000}.py";
        assert!(argument(Path::new(path)).contains(path));
        assert_eq!(printable_name(path), path);
        assert_eq!(printable("a\u{202e}\u{2028}\u{85}"), r"a\u{202e}\u{2028}\u{85}");
        assert_eq!(cut("1\u{a0}2"), r"1\u{a0}2");
    }

    #[test]
    fn a_control_character_is_shown_and_hangul_is_kept() {
        assert_eq!(printable_name("치즈\u{1b}[2J\n"), "치즈\\u{1b}[2J\\n");
    }
}
