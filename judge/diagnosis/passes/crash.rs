//! Why a program failed.

use super::finding::{Fault, Finding, Likely, Prints};
use super::{mistake, prints, risks};
use crate::files::read::as_utf_8;
use crate::language::outcome::Outcome;
use crate::language::program::{Program, check_toolchain};
use crate::language::{Obstacle, code};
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
    let has_run = |it: &Outcome| {
        (it.verdict.is_answered() && it.stdout.bytes() > 0)
            || it.crash.as_ref().is_some_and(|crash| crash.line.is_some())
    };
    if !seen.iter().any(has_run) {
        check_toolchain(exercise, program.source.language)?;
    }
    if let Some(may_pass) = risks::late_but_right(program, &seen) {
        return Ok(vec![may_pass]);
    }
    // Some mistakes print a line too many, so those lines are no debug prints.
    if place.is_some()
        && let Some(likely) =
            mistake::name(program, &seen, None)?.filter(|it| it.evidence.is_some())
    {
        return Ok(vec![Finding::Likely(likely)]);
    }
    if let Some(place) = place
        && !seen.iter().any(|outcome| prints::is_at_fault(exercise, outcome, Some(place)))
    {
        let mut answered = seen.iter().filter(|outcome| outcome.verdict.is_answered());
        return Ok(vec![Finding::Prints(
            match answered.all(|outcome| prints::are_unlike_answers(exercise, outcome)) {
                true => Prints::BesideRightAnswers,
                false => Prints::LikeAnswers,
            },
        )]);
    }
    if is_garbled(program, failure)? {
        return Ok(vec![Finding::NotUtf8]);
    }

    let mut findings = Vec::from_iter(place.map(|_| Finding::Prints(Prints::BesideWrongAnswers)));
    let warnings = program.warnings().iter().take(MOST_WARNINGS).cloned();
    findings.extend(warnings.map(|(line, words)| Finding::Warning { line, words }));
    findings.extend(crash(program, failure)?);
    let is_a_fault =
        |finding: &Finding| matches!(finding, Finding::Fault { fault: Fault::StackOverflow, .. });
    if varies(program, failure, place)? {
        findings.push(Finding::Varies);
    } else if let Some(likely) = name_among_prints(program, &seen, place)? {
        findings.push(Finding::Likely(likely));
    } else if failure.overflowed || findings.iter().any(is_a_fault) {
        findings.push(Finding::Recursion { is_light: failure.case.is_light });
    }
    Ok(findings)
}

fn name_among_prints(
    program: &Program,
    seen: &[Outcome],
    place: Option<Place>,
) -> Result<Option<Likely>> {
    let name = |place| mistake::name(program, seen, place).transpose();
    prints::likely_places(place).find_map(name).transpose()
}

/// Whether a string of the source is in another encoding than a case that holds such letters.
fn is_garbled(program: &Program, failure: &Outcome) -> Result<bool> {
    let (text, Some(language)) = (program.text(), program.source.language) else {
        return Ok(false);
    };
    Ok(as_utf_8(text).is_none()
        && failure.verdict == Verdict::WrongAnswer
        && code::strings(text, language).iter().any(|string| !string.as_bytes().is_ascii())
        && !(failure.case.expected.text().is_ascii() && failure.case.text()?.is_ascii()))
}

/// What the runtime or the sanitizers say, and what lies behind that.
fn crash(program: &Program, failure: &Outcome) -> Result<Vec<Finding>> {
    let has_crashed = matches!(failure.verdict, Verdict::RuntimeError(_));
    let mut findings = Vec::new();
    // What the compiler warned of, such as a missing `return`, can end in any verdict.
    if has_crashed || failure.verdict == Verdict::WrongAnswer || !program.warnings().is_empty() {
        findings.extend(risks::sanitize(program, slice::from_ref(&failure.case), failure.verdict)?);
    }
    let crash = failure.crash.clone();
    findings.extend(crash.map(|crash| Finding::Crash { cause: crash.cause, line: crash.line }));
    if has_crashed {
        findings.extend(
            program.source.helper_named_in(&failure.stderr.text()).map(Finding::SecondFile),
        );
        let is_named = |obstacle: &Obstacle| matches!(obstacle, Obstacle::Refused { name, .. } if failure.stderr.text().contains(name));
        findings.extend(program.obstacles().into_iter().filter(is_named).map(Finding::Obstacle));
    }
    Ok(findings)
}

fn varies(program: &Program, failure: &Outcome, place: Option<Place>) -> Result<bool> {
    let is_telling = |outcome: &Outcome| {
        outcome.verdict.is_answered() || matches!(outcome.verdict, Verdict::RuntimeError(_))
    };
    if !is_telling(failure) {
        return Ok(false);
    }
    let result = |outcome: &Outcome| {
        let answer = prints::answer(program.exercise, outcome, place.or(Some(Place::LAST)));
        (outcome.verdict, answer)
    };
    let differs = |again: &Outcome| is_telling(again) && result(again) != result(failure);
    let repeats = pool::map_until(&[(); REPEATS], 1, differs, |()| program.judge(&failure.case))?;
    Ok(repeats.iter().any(differs))
}
