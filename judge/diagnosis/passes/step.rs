//! The first wrong step: finds a small failing input, and traces the program on it.

use super::crash::crash;
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::finding::{Finding, Weight};
use crate::diagnosis::trace::found::{Conclusion, Trace};
use crate::diagnosis::trace::tracer::Tracers;
use crate::diagnosis::trace::words::Words;
use crate::diagnosis::{prints, small};
use crate::files::destination;
use crate::language::outcome::Outcome;
use crate::output::status::TROUBLE;
use crate::suite::recipe;
use crate::suite::verdict::Verdict;
use anyhow::{Context, Result, ensure};
use kit::tr;

/// Runs spent on finding a small input, and on shrinking it: about a second of each.
const RUNS: u64 = 25;
/// Where the user has asked for a trace, and will wait.
const PATIENT_RUNS: u64 = 120;
/// A longer input would not fit on the screen.
const MOST_VALUES: usize = 150;
const MOST_TRIED: usize = 6;

pub fn first_wrong(evidence: &Evidence, failure: &Outcome) -> Result<Vec<Finding>> {
    // A crash has its line, but what led to it may be a table that went wrong earlier.
    let is_wrong = matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError(_));
    let Some(tracers) = Tracers::new(evidence, evidence.has_prints()).filter(|_| is_wrong) else {
        return Ok(vec![]);
    };
    if !tracers.has_tables()? {
        return Ok(vec![]);
    }
    let is_small = |outcome: &Outcome| outcome.case.size <= MOST_VALUES && outcome.case.is_light;
    let look_at = |candidate: &Outcome| -> Result<Vec<Finding>> {
        let (outcome, trace) = tracers.trace(&candidate.case)?;
        // Of a run that broke off, only a wrong table is news.
        let is_news = |trace: &Trace| match trace.conclusion {
            Conclusion::Differs(_) => true,
            Conclusion::IsWrongElsewhere => false,
            _ => {
                outcome.verdict.is_answered()
                    && trace.agreed.as_ref().is_some_and(|it| !it.view.is_partial)
            }
        };
        let Some(trace) = trace.filter(|it| outcome.has_failed() && it.is_sure && is_news(it))
        else {
            return Ok(vec![]);
        };
        let mut words = Words::new(&evidence.program, tracers.lesson);
        if candidate.case.fingerprint != failure.case.fingerprint {
            words.other_input(&outcome)?;
        }
        words.conclusion(&trace);
        Ok(vec![Finding::of(Weight::Lead, words.page)])
    };
    let found = if is_small(failure) { look_at(failure)? } else { vec![] };
    if !found.is_empty() || failure.verdict != Verdict::WrongAnswer {
        return Ok(found);
    }
    let first = small::failure(evidence, tracers.lesson, RUNS)?.unwrap_or_else(|| failure.clone());
    let is_new = first.case.fingerprint != failure.case.fingerprint;
    let found = if is_small(&first) && is_new { look_at(&first)? } else { vec![] };
    // Shrinking drops the other cases of an input, whose tables hide those of the wrong one.
    if !found.is_empty() || (is_small(&first) && first.case.expected.text().lines().count() == 1) {
        return Ok(found);
    }
    let smallest = small::shrunk(evidence, tracers.lesson, first, RUNS)?.pop();
    smallest.filter(|it| it.case.size <= 4 * MOST_VALUES).map_or(Ok(vec![]), |it| look_at(&it))
}

/// For `judge trace`, on the input that was chosen or else on one that the program fails.
pub fn as_asked(evidence: &Evidence) -> Result<Vec<Finding>> {
    let tracers = Tracers::new(evidence, true).with_context(|| {
        tr!("this problem has no steps to compare", "이 문제에는 비교할 단계가 없습니다")
    })?;
    check_answers(evidence)?;
    let (lesson, has_tables) = (tracers.lesson, tracers.has_tables()?);
    let mut words = Words::new(&evidence.program, lesson);
    let searches = evidence.chosen.is_none() && has_tables;
    let failure = if searches { small::failure(evidence, lesson, PATIENT_RUNS)? } else { None };
    let is_cleared = searches && failure.is_none();
    let (outcome, trace) = match failure {
        Some(failure) => {
            let traced =
                smallest(&tracers, small::shrunk(evidence, lesson, failure, PATIENT_RUNS)?)?;
            // A folder that cannot be written to is no reason to hold the report back.
            if let Ok(path) =
                destination::save_counterexample(lesson.number(), &traced.0.case.text()?)
            {
                words.saved(&path);
            }
            traced
        }
        None => {
            tracers.trace(&evidence.chosen.clone().map_or_else(|| recipe::example(lesson), Ok)?)?
        }
    };
    if is_cleared {
        words.nothing_fails(PATIENT_RUNS);
    }
    let crash = crash(&evidence.program, &outcome).map(|finding| finding.words);
    let status = match &trace {
        None => words.no_table(&outcome, crash, has_tables && !searches).map(|()| TROUBLE)?,
        Some(trace) if !outcome.has_failed() => {
            words.of_a_right_answer(trace, is_cleared);
            0
        }
        Some(trace)
            if small::may_be_the_prints(&outcome)
                && !(trace.is_sure && trace.difference().is_some()) =>
        {
            words.cut_short(&outcome);
            0
        }
        Some(trace) => words.of_a_failure(&outcome, crash, trace).map(|()| 1)?,
    };
    Ok(vec![Finding { status, ..Finding::of(Weight::Lead, words.page) }])
}

/// The smallest of the `failures` on which we are sure. On the very smallest, a table may be too
/// small to tell from other numbers.
fn smallest(tracers: &Tracers, failures: Vec<Outcome>) -> Result<(Outcome, Option<Trace>)> {
    let mut unsure = None;
    for failure in failures.iter().rev().take(MOST_TRIED).chain(failures.first()) {
        match tracers.trace(&failure.case)? {
            (outcome, Some(trace)) if trace.is_settled() => return Ok((outcome, Some(trace))),
            traced if matches!(unsure, None | Some((_, None))) => unsure = Some(traced),
            _ => {}
        }
    }
    unsure.context("there is a failure")
}

fn check_answers(Evidence { problem, seen, answers, .. }: &Evidence) -> Result<()> {
    let holds_its_answer = |outcome: &Outcome| {
        let (expected, output) = (outcome.case.expected.text(), outcome.stdout.text());
        let mut lines = output.lines();
        outcome.verdict.is_answered()
            && expected.lines().all(|answer| lines.any(|line| line.trim() == answer))
    };
    ensure!(
        seen.iter().any(|it| prints::is_right(problem, it, *answers))
            || !seen.iter().all(holds_its_answer),
        tr!(
            "cannot tell which line is your answer. Send the other prints to standard error",
            "어느 줄이 답인지 알 수 없습니다. 디버그 출력은 표준 에러로 보내세요"
        )
    );
    Ok(())
}
