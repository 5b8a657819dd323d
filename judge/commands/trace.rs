//! `judge trace`: the first table that a program prints which is not the textbook's.

use crate::cli::Trace;
use crate::diagnosis::hunt::{Budget, Hunt, Stop};
use crate::diagnosis::local_file::{self, Redirected};
use crate::diagnosis::trace::insight::Depth;
use crate::diagnosis::trace::sample::small_inputs;
use crate::diagnosis::trace::tracer::Tracer;
use crate::language::source::Source;
use crate::output::status::TROUBLE;
use crate::output::{compiler, findings, page::Page, terminal, trace};
use crate::process::interrupt::Interrupted;
use crate::suite::case::Case;
use crate::suite::folder;
use crate::suite::recipe::{self, Recipe};
use anyhow::{Result, ensure};
use shared::kit::view::Kind;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

const SEARCH: Budget = Budget::Runs(120);
const MOST_FAILURES: usize = 8;
const SHRINKING: Duration = Duration::from_secs(20);

pub fn trace(args: Trace) -> Result<ExitCode> {
    let (exercise, options) = (args.problem, args.running.begin()?);
    recipe::check_oracle(exercise)?;
    let chosen =
        args.input.as_deref().map(|input| folder::legal_case(exercise, input)).transpose()?;
    let source = Source::read(&args.source, args.running.language)?;
    let Some(program) = Page::with(|page| compiler::build(page, exercise, source, options))? else {
        return Ok(ExitCode::FAILURE);
    };
    let mut out = anstream::stdout();
    let (tracer, found) = match local_file::redirect(program, None)? {
        (Redirected::Runs(program), found) => (Tracer::new(*program)?, found),
        (Redirected::Stuck(program), found) => {
            Page::with(|page| Ok(findings::show(page, &program, &found)))?;
            return Ok(ExitCode::FAILURE);
        }
    };
    Page::with(|page| Ok(findings::show(page, &tracer.program, &found)))?;

    let case = match chosen {
        Some(case) => case,
        None => {
            let failing = if tracer.has_prints { failing_case(&tracer, &mut out)? } else { None };
            failing.map_or_else(
                || Recipe::Stored(&exercise.examples[0]).case(exercise, "example"),
                Ok,
            )?
        }
    };
    let sighting = tracer.watch(&case)?;
    let states = tracer.states(&sighting.outcome)?;
    let Some(alignment) = tracer.align(&sighting, &states) else {
        trace::no_table(&mut out, &tracer.program, &sighting.outcome, &states)?;
        return Ok(ExitCode::from(TROUBLE));
    };
    // A search that was stopped has not yet shown the table that counts.
    let is_sure = alignment.difference().is_some_and(|difference| {
        difference.doubt.is_none() && difference.comparison.state.view.kind == Kind::Steps
    });
    if sighting.may_be_the_prints() && !is_sure {
        trace::cut_short(&mut out, &sighting.outcome)?;
        return Ok(ExitCode::SUCCESS);
    }
    trace::print(&mut out, &tracer.program, &sighting.outcome, &alignment)?;
    Ok(if sighting.outcome.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The one whose trace shows the most, shrunk for as long as it shows as much.
fn failing_case(tracer: &Tracer, out: &mut impl Write) -> Result<Option<Case>> {
    let exercise = tracer.program.exercise;
    let inputs = small_inputs(exercise).map(|recipe| Ok((recipe.name(), recipe.input())));
    let (mut hunt, mut failures) = (Hunt::new(exercise), Vec::new());
    hunt.search(inputs, SEARCH, &terminal::progress("Searching".into(), 1), &mut |case| {
        let Some((failure, insight)) = tracer.examine(case)? else { return Ok(None) };
        let is_sure = insight.depth == Depth::Difference;
        failures.push((failure.clone(), insight));
        let is_enough = is_sure || failures.len() == MOST_FAILURES;
        Ok((is_enough || !failure.verdict.is_answered()).then_some(failure))
    })?;
    let Some((mut failure, least)) =
        failures.into_iter().rev().max_by_key(|(_, insight)| insight.depth)
    else {
        trace::nothing_fails(out, hunt.runs)?;
        return Ok(None);
    };
    let stop = hunt.shrink(
        &mut failure,
        SHRINKING,
        &terminal::progress("Shrinking".into(), 1),
        &mut |case| {
            Ok(tracer
                .examine(case)?
                .filter(|(_, insight)| insight.is_as_good_as(&least))
                .map(|(failure, _)| failure))
        },
    )?;
    ensure!(stop != Stop::Interrupted, Interrupted);
    Ok(Some(failure.case))
}
