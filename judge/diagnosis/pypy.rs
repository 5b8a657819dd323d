//! A second chance under PyPy, for Python that is only too slow.

use super::finding::PyPy;
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::language::table::{Language, PYPY};
use crate::suite::verdict::Verdict;
use anyhow::Result;
use std::time::Duration;

/// What takes PyPy this long on a light case is not cured by PyPy.
const GLANCE: Duration = Duration::from_secs(1);

/// With a second chance to come, CPython need not be waited for.
pub fn hurry(program: &mut Program) {
    program.options.is_hurried = program.may_use_pypy() && Language::has_pypy();
}

/// Replaces the program and its outcomes if PyPy does better when `judge` runs it.
pub fn try_instead(
    program: &mut Program,
    outcomes: &mut Vec<Outcome>,
    judge: impl FnOnce(&Program) -> Result<Vec<Outcome>>,
) -> Result<Option<PyPy>> {
    if !program.may_use_pypy() || !is_only_slow(outcomes) {
        return Ok(None);
    }
    let stuck =
        outcomes.iter().find(|outcome| outcome.case.is_light && outcome.pace == Pace::Stopped);
    if !Language::has_pypy() {
        return Ok(stuck.is_none().then_some(PyPy::NotInstalled));
    }
    // It may be broken, or too old for the source. Neither is the program's fault.
    let faster = program.rebuilt(|source, options| {
        (source.language, options.is_hurried) = (Some(&PYPY), false);
    })?;
    let Some(faster) = faster else { return Ok(Some(PyPy::NoBetter)) };
    if let Some(stuck) = stuck
        && faster.try_for(GLANCE, &stuck.case)?.verdict == Verdict::TimeLimit
    {
        return Ok(None);
    }
    let again = judge(&faster)?;
    if !is_better(&again, outcomes) {
        return Ok(Some(PyPy::NoBetter));
    }
    (*program, *outcomes) = (faster, again);
    Ok(Some(PyPy::Used))
}

fn is_only_slow(outcomes: &[Outcome]) -> bool {
    outcomes.iter().any(|outcome| outcome.pace != Pace::InTime)
        && outcomes.iter().all(|outcome| !outcome.has_failed() || outcome.pace >= Pace::Late)
}

/// PyPy has limits and gaps of its own, so only its answers count.
fn is_better(pypy: &[Outcome], cpython: &[Outcome]) -> bool {
    let worst = |outcomes: &[Outcome]| outcomes.iter().map(|outcome| outcome.pace).max();
    let is_sound = |(index, outcome): (usize, &Outcome)| {
        let has_passed_before = cpython.get(index).is_some_and(|before| !before.has_failed());
        outcome.is_output_right || (outcome.verdict.is_answered() && !has_passed_before)
    };
    pypy.iter().enumerate().all(is_sound) && worst(pypy) < worst(cpython)
}
