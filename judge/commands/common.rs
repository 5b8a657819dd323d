//! What several commands do alike.

use crate::cli::Answers;
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::passes::{self, Purpose};
use crate::helpers::parts;
use crate::language::program::{Options, Program};
use crate::language::source::Source;
use crate::output::page::Page;
use crate::output::{compiler, terminal};
use crate::suite::case::Check;
use crate::suite::problem::Problem;
use anyhow::Result;
use indicatif::ProgressBar;
use kit::lesson::Lesson;
use kit::{reason::told, text::is_korean, tr};
use shared::{error::Error, input::Scanner, stdio};
use std::io::{self, ErrorKind, Read, Write};
use std::process::ExitCode;

/// The rows of a screen that a failure leaves for its diagnosis.
pub const ROWS_TO_COME: usize = 16;

/// The lesson's problem, or else the user's own, with the parts that the flags give.
pub fn problem(lesson: Option<&'static Lesson>, answers: &Answers) -> Result<Problem> {
    let mut problem = Problem {
        check: answers.tolerance.map_or(Check::Exact, Check::Within),
        ..Problem::of(lesson)
    };
    if let Some(path) = &answers.reference {
        parts::add_reference(&mut problem, path)?;
    }
    Ok(problem)
}

/// A bar that makes way for the page.
pub fn progress(page: &mut Page, label: String, length: usize) -> ProgressBar {
    page.bar.take().inspect(ProgressBar::finish_and_clear);
    page.bar.insert(terminal::progress(label, length as u64)).clone()
}

pub fn build(problem: &Problem, source: Source, options: &Options) -> Result<Program> {
    Program::build(
        source,
        Options { site: problem.site, limits: problem.limits, ..options.clone() },
    )
}

/// The program, or `None` once its compile error is on the page.
pub fn build_or_show(
    page: &mut Page,
    problem: &Problem,
    source: Source,
    options: &Options,
) -> Result<Option<Program>> {
    let path = source.path.clone();
    build(problem, source, options).map(Some).or_else(|error| {
        compiler::show(page, &error.downcast()?, &path);
        Ok(None)
    })
}

/// Prints the page, and then each finding as it is made.
pub fn diagnose(page: &mut Page, evidence: &mut Evidence, purpose: Purpose) -> Result<()> {
    page.print(ROWS_TO_COME / 2)?;
    evidence.bar.set_prefix(tr!("Looking for the cause", "원인 찾는 중"));
    passes::diagnose(evidence, purpose, &mut |finding| {
        page.append(&finding.words);
        page.print(0)
    })
}

/// [`stdio::run_on`] in the chosen language. That one is pasted to judges, so it has only English.
pub fn run_on(
    lesson: &Lesson,
    source: &mut dyn Read,
    answer: impl FnOnce(&mut Scanner, &mut dyn Write) -> Result<(), Error>,
) -> ExitCode {
    if !is_korean() {
        return stdio::run_on(source, answer);
    }
    let mut input = Scanner::new(source);
    let error = match answer(&mut input, &mut io::stdout().lock()).and_then(|()| input.finish()) {
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        result => result.err(),
    };
    if let Some(error) = &error {
        let _ = writeln!(io::stderr(), "오류: {}", told(error, lesson.reasons));
    }
    if let Some(warning) = input.warning() {
        let _ = writeln!(io::stderr(), "주의: {}", told(warning, lesson.reasons));
    }
    if error.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
