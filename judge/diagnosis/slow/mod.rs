//! Why a program is too slow, needs too much memory, or never ends.

mod causes;
pub mod ladder;
pub mod place;

use super::finding::Finding;
use super::small::small_inputs;
use crate::language::outcome::{Clock, Outcome, Pace};
use crate::language::probe;
use crate::language::program::{Program, Terms};
use crate::process::pool;
use crate::process::run::{Ending, Run};
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use itertools::Itertools;
use ladder::Growth;
use place::{Hot, Lines};
use shared::kit::text::Text;
use std::thread;
use std::time::Duration;

/// Even trying every way through an input this short is soon over, unless it is by recursion.
const TINY_BYTES: u64 = 110;
const TINY_INPUTS: usize = 12;
/// Far more than any program needs on a tiny input, with the start of a JVM.
const FOREVER: Duration = Duration::from_millis(1200);
const SAMPLING: Duration = Duration::from_secs(3);

pub enum Slow {
    /// It stays in this loop, on this tiny input unless that is the failure that was shown.
    Endless {
        lines: Lines,
        other: Option<Case>,
    },
    Time {
        hot: Option<Hot>,
        growth: Option<Growth>,
        cause: Option<Text>,
        is_right_so_far: bool,
        is_explained: bool,
    },
    Memory {
        growth: Option<Growth>,
        is_explained: bool,
    },
}

/// `findings` are what has been said of `failure` already.
pub fn diagnose(
    program: &Program,
    failure: &Outcome,
    seen: &[Outcome],
    findings: &[Finding],
) -> Result<Option<Slow>> {
    if failure.ending == Ending::Waited {
        return Ok(None);
    }
    let is_explained = Finding::likely(findings).is_some();
    let sampled = probe::sampled(program)?;
    if let Some(sampled) = &sampled
        && let Some(endless) = endless(program, sampled, failure)?
    {
        return Ok(Some(endless));
    }
    if failure.verdict == Verdict::MemoryLimit {
        return Ok(Some(Slow::Memory {
            growth: ladder::of_memory(&ladder::climb(program, &failure.case)?),
            is_explained,
        }));
    }
    let (run, rungs) = thread::scope(|scope| {
        let run = scope.spawn(|| {
            sampled
                .as_ref()
                .map(|sampled| sample(sampled, &failure.case, SAMPLING, Vec::new()))
                .transpose()
        });
        let rungs = ladder::climb(program, &failure.case);
        (run.join().expect("sampling does not panic"), rungs)
    });
    let (code, rungs) = (place::code(program), rungs?);
    let samples = run?.map_or(Vec::new(), |run| probe::samples(&run.stderr));
    let hot = place::hot(&code, &samples);
    let growth = ladder::of_time(program.exercise, &rungs, failure.time);
    let repeated_search = || {
        let is_steep = matches!(growth, Some(Growth::Steeper { .. }));
        let advice = program.exercise.lesson.cost?.repeated_search;
        advice.filter(|_| is_steep && place::is_a_repeated_search(&code, &samples))
    };
    // No known cause is that steep, and a `find` that goes round a cycle looks like a slow one.
    let may_be_endless = growth == Some(Growth::Sudden);
    let cause = hot
        .as_ref()
        .filter(|_| !is_explained && !may_be_endless)
        .and_then(|hot| causes::of(program.exercise, &code, hot).or_else(repeated_search));
    let finished = seen
        .iter()
        .chain(rungs.iter().map(|rung| &rung.outcome))
        .filter(|it| matches!(it.ending, Ending::Exited(_)))
        .collect_vec();
    let is_said = findings.iter().any(|finding| matches!(finding, Finding::MayPass { .. }));
    let is_right_so_far =
        !is_said && !finished.is_empty() && finished.iter().all(|outcome| outcome.is_output_right);
    Ok(Some(Slow::Time { hot, growth, cause, is_right_so_far, is_explained }))
}

fn sample(
    sampled: &Program,
    case: &Case,
    time: Duration,
    environment: Vec<(&'static str, String)>,
) -> Result<Run> {
    let terms = Terms { clock: Clock::exact(time), environment, ..sampled.terms(case) };
    pool::in_turn(|| sampled.run(case, &terms))
}

fn endless(program: &Program, sampled: &Program, failure: &Outcome) -> Result<Option<Slow>> {
    let is_tiny = |case: &Case| {
        case.is_light && case.path().metadata().is_ok_and(|file| file.len() <= TINY_BYTES)
    };
    let is_stuck =
        |outcome: &Outcome| outcome.pace == Pace::Stopped || outcome.ending == Ending::OutOfMemory;
    if program.exercise.is_own() || !(is_stuck(failure) || failure.verdict == Verdict::MemoryLimit)
    {
        return Ok(None);
    }
    let mut other = None;
    if !is_tiny(&failure.case) {
        let cases: Vec<Case> = small_inputs(program.exercise)
            .take(4 * TINY_INPUTS)
            .map(|recipe| recipe.case(program.exercise, ""))
            .try_collect()?;
        let tiny = cases.into_iter().filter(is_tiny).take(TINY_INPUTS).collect_vec();
        let outcomes = pool::map_until(&tiny, 1, is_stuck, |case| program.try_for(FOREVER, case))?;
        let Some(stuck) = outcomes.into_iter().find(is_stuck) else { return Ok(None) };
        other = Some(stuck.case);
    }
    let run = sample(
        sampled,
        other.as_ref().unwrap_or(&failure.case),
        FOREVER,
        probe::asking_for_lines_run(),
    )?;
    if run.has_succeeded() {
        return Ok(None);
    }
    let lines = place::endless_loop(
        &place::code(program),
        &probe::samples(&run.stderr),
        &probe::lines_run(&run.stderr),
    );
    Ok(lines.map(|lines| Slow::Endless { lines, other }))
}
