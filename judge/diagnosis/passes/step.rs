//! A closer look at one program's failure, which takes seconds and so is not for a whole group.

use super::finding::Finding;
use super::trace::found::{Ending, Trace};
use super::trace::tracer::Tracer;
use super::{prints, slow, small};
use crate::language::outcome::Outcome;
use crate::language::probe;
use crate::language::program::Program;
use crate::suite::answer::Place;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use indicatif::ProgressBar;

/// Runs spent on finding a small input, and on shrinking it: about a second of each.
const RUNS: u64 = 25;
/// A longer input would not fit on the screen.
const MOST_VALUES: usize = 150;

pub struct WrongStep {
    pub trace: Trace,
    /// The run that was traced, unless it is the failure that was shown.
    pub other: Option<Outcome>,
}

/// What to add to the `findings` about `failure`, which is among `seen`.
pub fn look(
    program: &Program,
    failure: &Outcome,
    seen: &[Outcome],
    findings: &[Finding],
    bar: &ProgressBar,
) -> Result<Vec<Finding>> {
    let is_about_size = matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    let is_a_fault = |finding: &Finding| matches!(finding, Finding::Fault { .. });
    if is_about_size && !findings.iter().any(is_a_fault) {
        let slow = slow::diagnose(program, failure, seen, findings)?;
        return Ok(Vec::from_iter(slow.map(Finding::Slow)));
    }
    let mut more = Vec::new();
    // A crash has its line, but what led to it may be a table that went wrong earlier.
    let is_unexplained = !findings
        .iter()
        .any(|finding| finding.is_a_cause() && !matches!(finding, Finding::Crash { .. }));
    let is_wrong = matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError(_));
    if is_unexplained && is_wrong && probe::can_watch(program) {
        let answers = prints::place(program.exercise, seen).unwrap_or(Place::LAST);
        more.extend(
            wrong_step(program, failure, answers, bar)?.map(Box::new).map(Finding::WrongStep),
        );
    }
    Ok(more)
}

fn wrong_step(
    program: &Program,
    failure: &Outcome,
    answers: Place,
    bar: &ProgressBar,
) -> Result<Option<WrongStep>> {
    let Some(tracer) = Tracer::of_variables(program, answers)? else { return Ok(None) };
    let is_small = |outcome: &Outcome| outcome.case.size <= MOST_VALUES && outcome.case.is_light;
    let look_at = |outcome: &Outcome| -> Result<Option<Trace>> {
        let (outcome, trace) = tracer.trace(&outcome.case)?;
        // Of a run that broke off, only a wrong table is news.
        let is_news = |trace: &Trace| match trace.ending {
            Ending::Differs(_) => true,
            Ending::IsWrongElsewhere => false,
            _ => {
                outcome.verdict.is_answered()
                    && trace.agreed.as_ref().is_some_and(|step| !step.view.is_partial)
            }
        };
        Ok(trace.filter(|trace| outcome.has_failed() && is_news(trace)))
    };
    if is_small(failure)
        && let Some(trace) = look_at(failure)?
    {
        return Ok(Some(WrongStep { trace, other: None }));
    }
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let first = small::failure(program, answers, RUNS, bar)?.unwrap_or_else(|| failure.clone());
    if is_small(&first) {
        // Shrinking drops the other cases of an input, whose tables hide those of the wrong one.
        let trace = look_at(&first)?;
        if trace.is_some() || first.case.expected.text().lines().count() == 1 {
            return Ok(trace.map(|trace| WrongStep { trace, other: Some(first) }));
        }
    }
    let other = small::shrunk(program, answers, first, RUNS, bar)?.pop();
    let Some(other) = other.filter(|other| other.case.size <= 4 * MOST_VALUES) else {
        return Ok(None);
    };
    Ok(look_at(&other)?.map(|trace| WrongStep { trace, other: Some(other) }))
}
