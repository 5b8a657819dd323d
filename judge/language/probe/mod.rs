//! Copies of a program that tell us what it does. The user's own file is left alone.
//!
//! A copy writes a log to standard error. Each entry is a line that begins with [`ENTRY`]:
//!
//! | Entry | From | Meaning |
//! |---|---|---|
//! | `NAME= [[1 2] [3 4]]` | a watched copy | A variable has a new value. |
//! | `by 12` | a watched copy | Line 12 gave the followed variable that value. |
//! | `at 12`, `at end` | either | It is at line 12, or at its end. |
//! | `ran 12 13` | a sampled copy | It came to these lines since the last sample, other than by looping back. |

mod statements;

use super::Probe;
use super::code;
use super::program::Program;
use super::table::{self, Language};
use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use statements::Statement;

const ENTRY: char = '\u{1e}';

/// Makes the copy's text from the source's.
type Rewrite = fn(&str, &Language) -> String;

#[derive(Clone, Copy)]
pub struct Probes {
    watch: Option<Rewrite>,
    sample: Rewrite,
}

pub const PYTHON: Probes = Probes {
    watch: Some(|text, _| run_by(include_str!("watch.py"), text)),
    sample: |text, _| run_by(include_str!("sample.py"), text),
};
pub const JAVA: Probes = Probes {
    watch: Some(watched_java),
    sample: |text, language| {
        marked(text, language, "GridjudgeSample.at") + include_str!("Sample.java")
    },
};
pub const NATIVE: Probes = Probes {
    watch: None,
    sample: |text, language| {
        include_str!("sample.h").to_string() + &marked(text, language, "GRIDJUDGE_AT")
    },
};
pub const RUST: Probes = Probes {
    watch: None,
    sample: |text, language| {
        marked(text, language, "crate::gridjudge_sample::at") + include_str!("sample.rs")
    },
};
pub const NODE: Probes = Probes {
    watch: None,
    sample: |text, language| {
        include_str!("sample.js").to_string() + &marked(text, language, "gridjudgeAt")
    },
};

/// Built beside a sampled C or C++ program, so that its headers cannot clash with the user's names.
pub const NATIVE_SAMPLER: &str = include_str!("sample.c");

/// What a watched run is to log.
pub struct Watch<'a> {
    /// The variables are logged the first so many times that each line is reached.
    pub passes: usize,
    /// Of a larger table, only so many rows and columns.
    pub side: usize,
    /// Unless empty, only this variable, after each line that changes it.
    pub followed: &'a str,
}

impl Watch<'_> {
    pub fn environment(&self) -> Vec<(&'static str, String)> {
        vec![("GRIDJUDGE_WATCH", format!("{},{},{}", self.passes, self.side, self.followed))]
    }
}

/// Asks a sampled copy for its `ran` entries, which in Python would spoil its times.
pub fn asking_for_lines_run() -> Vec<(&'static str, String)> {
    vec![("GRIDJUDGE_RAN", "1".into())]
}

pub fn can_watch(program: &Program) -> bool {
    let has_a_watcher =
        program.source.language.is_some_and(|language| language.probes.watch.is_some());
    has_a_watcher && program.exercise.lesson.recorder.is_some()
}

/// `None` if its language has no watcher, or the copy does not build.
pub fn watched(program: &Program) -> Result<Option<Program>> {
    let watch = program.source.language.and_then(|language| language.probes.watch);
    watch.map_or(Ok(None), |watch| copy(program, watch, Probe::Watcher))
}

pub fn sampled(program: &Program) -> Result<Option<Program>> {
    program
        .source
        .language
        .map_or(Ok(None), |language| copy(program, language.probes.sample, Probe::Sampler))
}

fn copy(program: &Program, rewrite: Rewrite, probe: Probe) -> Result<Option<Program>> {
    let Some(own) = program.source.language else { return Ok(None) };
    let text = String::from_utf8_lossy(&program.source.text);
    let text = rewrite(text.trim_start_matches('\u{feff}'), own);
    // PyPy knows its lines only roughly, and is slow to start.
    for language in (own == &table::PYPY).then_some(&table::PYTHON).into_iter().chain([own]) {
        let built = program.rebuilt(|source, options| {
            (source.text, source.language, options.probe) =
                (text.clone().into(), Some(language), Some(probe));
        })?;
        if built.is_some() {
            return Ok(built);
        }
    }
    Ok(None)
}

/// The entries. The last line of a run that was stopped may be cut short.
pub fn log(stderr: &str) -> impl Iterator<Item = &str> {
    stderr.split_inclusive('\n').filter_map(|line| {
        Some(line.strip_suffix('\n')?.rsplit_once(ENTRY)?.1.trim_end_matches('\r'))
    })
}

/// The line of each sample. Python's come from `faulthandler`, innermost first under a heading.
pub fn samples(stderr: &str) -> Vec<usize> {
    let frame = Regex::new(r#"File "main\.py", line (\d+)"#).expect("it is tested");
    let dumps = stderr
        .split("Timeout (")
        .skip(1)
        .filter_map(|dump| Some(frame.captures(dump)?.get(1)?.as_str()));
    let own = log(stderr).filter_map(|entry| entry.strip_prefix("at "));
    dumps.chain(own).filter_map(|line| line.parse().ok()).collect()
}

/// The lines of each `ran` entry.
pub fn lines_run(stderr: &str) -> Vec<Vec<usize>> {
    let lists = log(stderr).filter_map(|entry| entry.strip_prefix("ran"));
    lists
        .map(|list| list.split_whitespace().filter_map(|line| line.parse().ok()).collect())
        .collect()
}

/// The first line hands over to `driver`, which runs the rest of the file.
fn run_by(driver: &str, text: &str) -> String {
    let driver = [driver, include_str!("run.py")].concat();
    format!("exec(bytes.fromhex('{:02x}'), {{}})\n{text}", driver.bytes().format(""))
}

fn marked(text: &str, language: &Language, call: &str) -> String {
    let marks = statements::of(&code::bare(text.as_bytes(), language), language).into_iter();
    inserted(
        text,
        marks.map(|Statement { start, line, .. }| (start, format!("{call}({line});"))).collect(),
    )
}

/// Java cannot list its locals, so each is handed over just after it is assigned.
fn watched_java(text: &str, language: &Language) -> String {
    let mut calls = Vec::new();
    for Statement { start, line, function, assigned, end } in
        statements::of(&code::bare(text.as_bytes(), language), language)
    {
        calls.push((start, format!("GridjudgeWatch.at({line});")));
        calls.extend(assigned.iter().map(|name| {
            (end, format!("GridjudgeWatch.hold(\"{name}@{function}\", {name}, {line});"))
        }));
    }
    inserted(text, calls) + include_str!("Watch.java")
}

fn inserted(text: &str, mut pieces: Vec<(usize, String)>) -> String {
    let mut copy = text.to_string() + "\n";
    pieces.sort_by_key(|&(place, _)| place);
    pieces.iter().rev().for_each(|(place, piece)| copy.insert_str(*place, piece));
    copy
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_counts_for_the_innermost_line_of_the_users_own() {
        let dump = "Timeout (0:00:00.01)!\nThread 0x1:\n  File \"/lib/copy.py\", line 9 in f\n  File \"main.py\", line 4 in g\n  File \"main.py\", line 7 in <module>\n";
        assert_eq!(samples(&format!("{dump}{dump}noise\u{1e}at 5\r\n\u{1e}at 6")), [4, 4, 5]);
    }
}
