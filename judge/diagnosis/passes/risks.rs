//! What may go wrong on the real judge, though the answers here are right.

use super::finding::{Fault, Finding};
use crate::language::Probe;
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::process::pool;
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;

/// What the sanitizers' words mean.
const FAULTS: [(&str, Fault); 10] = [
    ("out of bounds", Fault::Outside),
    ("buffer-overflow", Fault::Outside),
    ("buffer-underflow", Fault::Outside),
    ("use-after-", Fault::Freed),
    ("SEGV", Fault::BadAddress),
    ("null pointer", Fault::BadAddress),
    ("without returning a value", Fault::NoReturn),
    ("division by zero", Fault::DivisionByZero),
    ("stack-overflow", Fault::StackOverflow),
    ("ABRT", Fault::Abort),
];

/// For a program that has passed every case.
pub fn of_passing(program: &Program, outcomes: &[Outcome]) -> Result<Vec<Finding>> {
    let cases: Vec<Case> = outcomes.iter().map(|outcome| outcome.case.clone()).collect();
    let mut findings = Vec::from_iter(sanitize(program, &cases, Verdict::Accepted)?);
    findings.extend(needs_stack(program, &cases)?);
    findings.extend(near_the_limit(outcomes));
    findings.extend(program.obstacles().into_iter().map(Finding::Obstacle));
    Ok(findings)
}

pub fn near_the_limit(outcomes: &[Outcome]) -> Option<Finding> {
    let slow = outcomes.iter().filter(|outcome| outcome.pace == Pace::Slow);
    let slowest = slow.max_by_key(|outcome| outcome.time)?;
    Some(Finding::NearTheLimit { case: slowest.case.name.clone(), time: slowest.time })
}

/// For a program whose only failures came to their end late, with the right answer.
pub fn late_but_right(program: &Program, outcomes: &[Outcome]) -> Option<Finding> {
    let failures = || outcomes.iter().filter(|outcome| outcome.has_failed());
    let slowest = failures().max_by_key(|outcome| outcome.time)?;
    let is_only_late =
        failures().all(|outcome| outcome.pace == Pace::Late && outcome.is_output_right);
    (is_only_late && program.options.time_limit.is_none())
        .then(|| Finding::MayPass { case: slowest.case.name.clone(), time: slowest.time })
}

/// The first fault of a C or C++ program on cases with this verdict, where its compiler has sanitizers.
pub fn sanitize(program: &Program, cases: &[Case], verdict: Verdict) -> Result<Option<Finding>> {
    if program.source.language.is_none_or(|language| !language.has_sanitizers) {
        return Ok(None);
    }
    let checked = program.rebuilt(|_, options| options.probe = Some(Probe::Sanitizers))?;
    let Some(checked) = checked else { return Ok(None) };
    let finding = |outcome: &Outcome| {
        let crash = outcome.crash.as_ref()?;
        let &(_, fault) = FAULTS.iter().find(|(words, _)| crash.cause.contains(words))?;
        // Sanitizers enlarge every frame, so an overflow may be theirs alone.
        let is_real = matches!(verdict, Verdict::RuntimeError(_))
            || !matches!(fault, Fault::StackOverflow | Fault::Abort);
        let case = (verdict == Verdict::Accepted).then(|| outcome.case.name.clone());
        is_real.then_some(Finding::Fault { fault, line: crash.line?, case })
    };
    let ends =
        |outcome: &Outcome| finding(outcome).is_some() || outcome.verdict == Verdict::TimeLimit;
    // A run that was stopped may never end, so it gets no allowance for the sanitizers.
    let judge = |case: &Case| match verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit => checked.try_for(program.time_limit, case),
        _ => checked.judge(case),
    };
    Ok(pool::map_until(cases, 1, ends, judge)?.last().and_then(finding))
}

fn needs_stack(program: &Program, cases: &[Case]) -> Result<Option<Finding>> {
    let is_native = program.source.language.is_some_and(|language| language.is_native);
    let Some(bytes) = program.site().small_stack.filter(|_| is_native) else { return Ok(None) };
    let Some(cramped) = program.rebuilt(|_, options| options.stack = Some(bytes))? else {
        return Ok(None);
    };
    // Wine reports an overflow as a good end, with no answer.
    let fails = |outcome: &Outcome| {
        matches!(outcome.verdict, Verdict::RuntimeError(_) | Verdict::WrongAnswer)
    };
    let outcomes = pool::map_until(cases, 1, fails, |case| cramped.judge(case))?;
    let failure = outcomes.last().filter(|outcome| fails(outcome));
    Ok(failure.map(|outcome| Finding::NeedsStack { case: outcome.case.name.clone(), bytes }))
}
