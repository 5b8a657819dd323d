//! Why a program failed.

use super::finding::Finding;
use super::{mistake, prints, risks};
use crate::language::outcome::Outcome;
use crate::language::program::{Program, check_toolchain};
use crate::process::pool;
use crate::suite::answer::Place;
use crate::suite::recipe::Recipe;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use std::slice;

const REPEATS: usize = 4;
const MOST_WARNINGS: usize = 3;
/// One case is too few to tell which lines are prints.
const FEWEST_FOR_PRINTS: usize = 4;

/// `failure` is among `seen`. The surest cause comes last.
pub fn explain(program: &Program, failure: &Outcome, seen: &[Outcome]) -> Result<Vec<Finding>> {
    let exercise = program.exercise;
    let mut seen = seen.to_vec();
    if prints::place(exercise, &seen).is_some() && seen.len() < FEWEST_FOR_PRINTS {
        let judge = |example| program.judge(&Recipe::Stored(example).case(exercise, "")?);
        seen.extend(pool::map(&Vec::from_iter(exercise.examples), |example| judge(example))?);
    }
    let place = prints::place(exercise, &seen);
    let is_right = |outcome: &Outcome| prints::is_right(exercise, outcome, place);
    if !seen.iter().any(is_right) {
        check_toolchain(exercise, program.source.language)?;
    }
    // Prints alone can flood the output or use up the time, but only on more than an example.
    let is_excused = |outcome: &Outcome| {
        is_right(outcome)
            || matches!(outcome.verdict, Verdict::OutputLimit { .. } | Verdict::TimeLimit)
    };
    if place.is_some() && seen.iter().all(is_excused) {
        let likely =
            mistake::name(program, &seen, None)?.filter(|likely| likely.evidence.is_some());
        return Ok(vec![
            likely.map_or(Finding::Prints { are_answers_right: true }, Finding::Likely),
        ]);
    }

    let mut findings = Vec::from_iter(place.map(|_| Finding::Prints { are_answers_right: false }));
    let fault = match failure.verdict {
        Verdict::WrongAnswer | Verdict::RuntimeError(_) => {
            risks::sanitize(program, slice::from_ref(&failure.case), failure.verdict)?
        }
        _ => None,
    };
    let warnings = program.warnings().iter().take(MOST_WARNINGS).cloned();
    findings.extend(warnings.map(|(line, words)| Finding::Warning { line, words }));
    findings.extend(fault);
    findings.extend(
        failure.crash.clone().map(|crash| Finding::Crash { cause: crash.cause, line: crash.line }),
    );
    if varies(program, failure)? {
        findings.push(Finding::Varies);
    } else {
        findings.extend(mistake::name(program, &seen, place)?.map(Finding::Likely));
    }
    Ok(findings)
}

fn varies(program: &Program, failure: &Outcome) -> Result<bool> {
    let is_telling = |outcome: &Outcome| {
        outcome.verdict.is_answered() || matches!(outcome.verdict, Verdict::RuntimeError(_))
    };
    if !is_telling(failure) {
        return Ok(false);
    }
    let result = |outcome: &Outcome| {
        let answer = prints::answer(program.exercise, outcome, Some(Place::Last));
        (outcome.verdict, answer)
    };
    let differs = |again: &Outcome| is_telling(again) && result(again) != result(failure);
    let repeats = pool::map_until(&[(); REPEATS], 1, differs, |()| program.judge(&failure.case))?;
    Ok(repeats.iter().any(differs))
}
