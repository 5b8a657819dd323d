//! `judge trace`: the first table of a program's that is not the textbook method's.

use crate::cli::Trace;
use crate::diagnosis::local_file::{self, Redirected};
use crate::diagnosis::trace::found;
use crate::diagnosis::trace::tracer::Tracer;
use crate::diagnosis::{prints, small, streams};
use crate::files::destination;
use crate::language::outcome::Outcome;
use crate::language::program::{Program, check_toolchain};
use crate::language::source::Source;
use crate::output::page::Page;
use crate::output::status::TROUBLE;
use crate::output::{compiler, findings, terminal, trace};
use crate::suite::answer::Place;
use crate::suite::case::Case;
use crate::suite::{folder, recipe};
use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use shared::tr;
use std::cell::OnceCell;
use std::process::ExitCode;

const SEARCHING_RUNS: u64 = 120;
const SHRINKING_RUNS: u64 = 100;

pub fn trace(args: Trace) -> Result<ExitCode> {
    let (exercise, options) = (args.problem, args.running.begin()?);
    recipe::check_oracle(exercise)?;
    let chosen =
        args.input.as_deref().map(|input| folder::legal_case(exercise, input)).transpose()?;
    let source = Source::read(&args.source, args.running.language)?;
    Page::with(|page| {
        let bar = terminal::progress(tr!("Tracing", "추적 중"), 1);
        let Some(program) = compiler::build(page, exercise, source, options)? else {
            return Ok(ExitCode::FAILURE);
        };
        let (redirected, found) = local_file::redirect(program, None)?;
        let (Redirected::Runs(program) | Redirected::Stuck(program)) = &redirected;
        findings::show(page, program, &found);
        match redirected {
            Redirected::Runs(program) => run(page, &program, chosen, &bar),
            Redirected::Stuck(_) => Ok(ExitCode::FAILURE),
        }
    })
}

fn run(
    page: &mut Page,
    program: &Program,
    chosen: Option<Case>,
    bar: &ProgressBar,
) -> Result<ExitCode> {
    let (exercise, answers) = (program.exercise, answers_of(program)?);
    let prints = Tracer::of_prints(program, answers)?;
    let tracers = Tracers { program, answers, prints, variables: OnceCell::new() };
    let has_tables = tracers.prints.is_some() || tracers.variables()?.is_some();
    let failure = if chosen.is_none() && has_tables {
        small::failure(program, answers, SEARCHING_RUNS, bar)?
    } else {
        None
    };
    let is_chosen = chosen.is_some();
    let is_cleared = !is_chosen && has_tables && failure.is_none();
    let (case, found) = match (chosen, failure) {
        (_, Some(failure)) => {
            let (case, found) =
                tracers.smallest(small::shrunk(program, answers, failure, SHRINKING_RUNS, bar)?)?;
            // A folder that cannot be written to is no reason to hold the report back.
            if let Ok(path) = destination::save_counterexample(exercise.number(), &case.text()?) {
                trace::saved(page, &path);
            }
            (case, found)
        }
        (chosen, None) => {
            let case = chosen.map_or_else(|| recipe::example(exercise), Ok)?;
            let found = tracers.trace(&case)?;
            (case, found)
        }
    };
    if is_cleared {
        trace::nothing_fails(page, SEARCHING_RUNS);
    }
    let Some((outcome, found)) = found else {
        let (outcome, _) = streams::run_with_prints(program, &case, answers)?;
        match is_chosen && has_tables {
            true => trace::not_on_this_input(page, program, &outcome),
            false => trace::no_table(page, program, &outcome)?,
        }
        return Ok(ExitCode::from(TROUBLE));
    };
    if !outcome.has_failed() {
        trace::of_a_right_answer(page, program, &found, is_cleared);
    } else if small::may_be_the_prints(&outcome) && !(found.is_sure && found.difference().is_some())
    {
        trace::cut_short(page, &outcome);
    } else {
        trace::of_a_failure(page, program, &outcome, &found)?;
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}

/// Where its answers are, among its prints.
fn answers_of(program: &Program) -> Result<Place> {
    let (answers, outcomes) = streams::find_answers(program)?;
    if !outcomes.iter().any(|outcome| prints::is_right(program.exercise, outcome, Some(answers))) {
        check_toolchain(program.exercise, program.source.language)?;
        let holds_answer = |outcome: &Outcome| {
            let output = outcome.stdout.text();
            let mut lines = output.lines();
            outcome.verdict.is_answered()
                && outcome
                    .case
                    .expected
                    .text()
                    .lines()
                    .all(|answer| lines.any(|line| line.trim() == answer))
        };
        ensure!(
            !outcomes.iter().all(holds_answer),
            tr!(
                "cannot tell which line is your answer. Send the other prints to standard error",
                "어느 줄이 답인지 알 수 없습니다. 디버그 출력은 표준 에러로 보내세요"
            )
        );
    }
    Ok(answers)
}

struct Tracers<'a> {
    program: &'a Program,
    answers: Place,
    prints: Option<Tracer<'a>>,
    /// Watching takes seconds, so it waits until the prints fall short.
    variables: OnceCell<Option<Tracer<'a>>>,
}

type Found = Option<(Outcome, found::Trace)>;

impl<'a> Tracers<'a> {
    fn variables(&self) -> Result<Option<&Tracer<'a>>> {
        if let Some(known) = self.variables.get() {
            return Ok(known.as_ref());
        }
        let tracer = Tracer::of_variables(self.program, self.answers)?;
        Ok(self.variables.get_or_init(|| tracer).as_ref())
    }

    /// The prints come first, unless the variables tell more.
    fn trace(&self, case: &Case) -> Result<Found> {
        let with = |tracer: Option<&Tracer>| -> Result<Found> {
            let traced = tracer.map(|tracer| tracer.trace(case)).transpose()?;
            Ok(traced.and_then(|(outcome, trace)| Some((outcome, trace?))))
        };
        match with(self.prints.as_ref())? {
            Some(printed) if printed.1.is_settled() => Ok(Some(printed)),
            unsure => Ok(with(self.variables()?)?.or(unsure)),
        }
    }

    /// The smallest of the `failures` on which we are sure. On the very smallest, a table may be
    /// too small to tell from other numbers.
    fn smallest(&self, failures: Vec<Outcome>) -> Result<(Case, Found)> {
        const MOST_TRIED: usize = 6;
        let mut unsure = None;
        for failure in failures.iter().rev().take(MOST_TRIED).chain(failures.first()) {
            match self.trace(&failure.case)? {
                Some(found) if found.1.is_settled() => {
                    return Ok((failure.case.clone(), Some(found)));
                }
                found if matches!(unsure, None | Some((_, None))) => {
                    unsure = Some((failure.case.clone(), found))
                }
                _ => {}
            }
        }
        unsure.context("there is a failure")
    }
}
