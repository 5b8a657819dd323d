//! What several commands do alike.

use crate::cli::{Answers, Named, Running};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::passes::{self, Purpose};
use crate::files::checkout::Checkout;
use crate::helpers::parts;
use crate::helpers::{assembly, helper::Role};
use crate::language::program::{Options, Program};
use crate::language::source::Source;
use crate::output::page::Page;
use crate::output::terminal::argument;
use crate::output::{compiler, report, terminal};
use crate::own_crate::problem::add_cases;
use crate::suite::case::Check;
use crate::suite::layout::Layout;
use crate::suite::problem::Problem;
use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::{reason::told, text::is_korean, tr};
use shared::{error::Error, input::Scanner, stdio};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::thread;

/// The rows of a screen that a failure leaves for its diagnosis.
pub const ROWS_TO_COME: usize = 18;
/// Of those, the ones for a small change, which comes last.
const ROWS_FOR_A_CHANGE: usize = 4;

/// The same as [`load`], with a bar meanwhile, and then what the problem lacks.
pub fn problem(
    page: &mut Page,
    named: &Named,
    answers: &Answers,
    generator: Option<&Path>,
) -> Result<Problem> {
    let problem = load(named, answers, generator, &building(page))?;
    report::notes(page, problem.gaps.iter().cloned());
    Ok(problem)
}

pub fn building(page: &mut Page) -> ProgressBar {
    progress(page, tr!("Building the problem's programs", "문제의 프로그램 빌드 중"), 1)
}

/// The problem that is `named`, or else the user's own. A part that a flag gives overrides the folder's.
pub fn load(
    named: &Named,
    answers: &Answers,
    generator: Option<&Path>,
    bar: &ProgressBar,
) -> Result<Problem> {
    let own = if let Named::Crate(own) = named { Some(own) } else { None };
    let mut problem = Problem {
        check: answers
            .tolerance
            .or(own.and_then(|own| own.tolerance()))
            .map_or(Check::Exact, Check::Within),
        ..Problem::of(named.lesson())
    };
    parts::add(
        &mut problem,
        &answers.helpers().chain(generator.map(|it| (Role::Generator, it))).collect_vec(),
    )?;
    if let Some(folder) = &named.folder() {
        let number = if let Named::Folder(_, number) = named { number } else { &None };
        let layout = Layout::read(folder)?;
        let title = if layout.title.is_empty() { argument(folder) } else { layout.title.clone() };
        problem.name = number.iter().chain([&title]).join(" ");
        problem.words = number.clone().unwrap_or_else(|| format!("--problem {}", argument(folder)));
        problem.number = number.clone();
        problem = assembly::assemble(problem, layout, bar)?;
    }
    if let Some(own) = own {
        own.add_to(&mut problem)?;
    } else if let Some(folder) = named.lesson().and_then(|it| Checkout::here()?.folder_of(it)) {
        add_cases(&mut problem, &folder)?;
    }
    problem.seek_bounds([]);
    Ok(problem)
}

/// Does the `work` of preparing a problem, and meanwhile builds a native program, which leaves its
/// executable in the cache. The real build needs the problem's limits, and so has to come after.
pub fn while_warming<T>(
    named: &Named,
    path: &Path,
    running: &Running,
    work: impl FnOnce() -> T,
) -> T {
    let warm = || {
        let (site, source) =
            (Layout::read(&named.folder()?).ok()?.site, Source::read(path, running.language).ok()?);
        source
            .is_cacheable()
            .then(|| Program::build(source, Options { site, ..Options::default() }))
    };
    thread::scope(|scope| {
        scope.spawn(|| drop(warm()));
        work()
    })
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
        page.print(ROWS_FOR_A_CHANGE)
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
