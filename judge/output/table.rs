//! The report of `judge test` on several programs: a row for each.

use super::report;
use super::terminal::{self, BAD, BOLD, GOOD, NOTE, counted, cut, printable_name};
use crate::diagnosis::assessment::Assessment;
use crate::diagnosis::finding::{Finding, PyPy};
use crate::language::table::Language;
use crate::language::{CompileError, Obstacle};
use crate::problems::Exercise;
use crate::process::run::MEGABYTE;
use console::Alignment::{Left, Right};
use itertools::Itertools;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const HEADINGS: [&str; 7] = ["file", "language", "verdict", "passed", "time", "memory", "note"];

pub struct Row {
    path: PathBuf,
    /// `None` if the program could not be checked.
    pub passed: Option<bool>,
    cells: [String; HEADINGS.len()],
}

impl Row {
    pub fn of(path: &Path, assessment: &Assessment, cases: usize) -> Self {
        let Assessment { program, outcomes, failure, findings } = assessment;
        let failure = failure.map(|index| &outcomes[index]);
        let code = match failure {
            // As on BOJ.
            _ if Finding::has_local_file(findings) => "RE",
            Some(failure) => report::code(failure.verdict),
            None => "AC",
        };
        let first_failure = failure
            .filter(|_| Finding::likely(findings).is_none() && !Finding::has_only_prints(findings));
        let first_failure =
            first_failure.map(|failure| format!("fails {}", printable_name(&failure.case.name)));
        let note = first_failure.into_iter().chain(findings.iter().filter_map(brief)).join("; ");
        let mut row =
            Row::new(path, program.source.language, Some(!assessment.has_failed()), code, note);
        let runs = || outcomes.iter().map(|outcome| &outcome.run);
        if let Some((time, memory)) =
            runs().map(|run| run.time).max().zip(runs().map(|run| run.peak_memory).max())
        {
            row.cells[3] = format!("{}/{cases}", assessment.passed());
            row.cells[4] = format!("{} ms", time.as_millis());
            row.cells[5] = format!("{:.1} MB", memory as f64 / MEGABYTE as f64);
        }
        row
    }

    pub fn of_compile_error(
        path: &Path,
        language: Option<&'static Language>,
        error: &CompileError,
    ) -> Self {
        let first_error = report::first_error(&error.words);
        // What comes before is the name of our copy.
        let words = first_error.split_once("error: ").map_or(&*first_error, |(_, words)| words);
        let note = error.hint.map_or_else(|| cut(words), |hint| report::advice(hint).to_string());
        Row::new(path, language.or_else(|| Language::of(path)), Some(false), "CE", note)
    }

    pub fn of_trouble(
        path: &Path,
        language: Option<&'static Language>,
        error: &anyhow::Error,
    ) -> Self {
        let words = format!("{error:#}").replace(&*path.to_string_lossy(), "it");
        let note = format!("not checked: {}", cut(words.lines().next().unwrap_or_default()));
        Row::new(path, language.or_else(|| Language::of(path)), None, "--", note)
    }

    fn new(
        path: &Path,
        language: Option<&Language>,
        passed: Option<bool>,
        code: &str,
        note: String,
    ) -> Self {
        let style = passed.map_or(NOTE, |passed| if passed { GOOD } else { BAD });
        let file = printable_name(&path.to_string_lossy());
        let language = language.map_or("-", |language| language.name).to_string();
        let none = || "-".to_string();
        let cells =
            [file, language, format!("{style}{code}{style:#}"), none(), none(), none(), note];
        Row { path: path.into(), passed, cells }
    }
}

fn brief(finding: &Finding) -> Option<String> {
    Some(match finding {
        Finding::LocalFile { line, .. } => format!("line {line} opens a file"),
        Finding::Prints { are_answers_right: true } => "right answers, but debug prints".into(),
        Finding::Prints { .. } => "debug prints".into(),
        Finding::Varies => "the output varies".into(),
        Finding::Crash { line: Some(line), .. } => format!("crash on line {line}"),
        Finding::Fault { line, .. } => format!("fault on line {line}"),
        Finding::Obstacle(Obstacle::JavaPackage) => "has a package".into(),
        Finding::Obstacle(Obstacle::JavaClass(_)) => "rename the class".into(),
        Finding::Obstacle(Obstacle::NewerJava(_)) => "needs a newer Java".into(),
        Finding::Obstacle(Obstacle::NewerCpp) => "needs C++20".into(),
        Finding::Obstacle(Obstacle::StaleCopy) => "bundle it".into(),
        Finding::NeedsStack { .. } => "needs a large stack".into(),
        Finding::NearTheLimit { .. } => "may be too slow".into(),
        Finding::PyPy(PyPy::Used) => "submit it as PyPy3".into(),
        Finding::Likely(likely) => format!("likely mistake: {}", likely.mistake.name),
        Finding::Warning { .. } | Finding::Crash { .. } | Finding::PyPy(_) => return None,
    })
}

pub fn print(exercise: &Exercise, rows: &[Row]) -> io::Result<()> {
    let headings = HEADINGS.map(|heading| format!("{BOLD}{heading}{BOLD:#}"));
    let lines = [&headings].into_iter().chain(rows.iter().map(|row| &row.cells)).collect_vec();
    // In a terminal, a Hangul letter is two columns wide.
    let width =
        |column: usize| lines.iter().map(|cells| console::measure_text_width(&cells[column])).max();
    let widths = (0..HEADINGS.len()).filter_map(width).collect_vec();
    let mut out = anstream::stdout();
    for cells in &lines {
        let mut padded =
            (cells.iter().zip(&widths).zip([Left, Left, Left, Right, Right, Right, Left]))
                .map(|((cell, &width), side)| console::pad_str(cell, width, side, None));
        writeln!(out, "{}", padded.join("  ").trim_end())?;
    }
    let passed = rows.iter().filter(|row| row.passed == Some(true)).count();
    let style = if passed == rows.len() { GOOD } else { BAD };
    writeln!(out, "\n{style}{passed} of {} passed{style:#}", counted(rows.len(), "program"))?;
    if let Some(row) = rows.iter().find(|row| row.passed == Some(false)) {
        let command =
            terminal::command(&["test", exercise.number(), &terminal::argument(&row.path)]);
        writeln!(out, "For the whole report, test one file: {command}")?;
    }
    Ok(())
}
