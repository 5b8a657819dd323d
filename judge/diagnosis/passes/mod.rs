//! The one way through a diagnosis: an ordered list of passes over the evidence.
//!
//! To add a pass, write a function from the evidence to its findings, and put it in [`PASSES`].

mod crash;
mod form;
mod mistake;
mod risks;
mod step;

use super::evidence::Evidence;
use super::finding::{Finding, Weight};
use super::{change, prints, slow};
use crate::language::outcome::Outcome;
use crate::language::program::check_toolchain;
use crate::process::pool;
use crate::suite::recipe;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use kit::lesson::Recipe;
use {Purpose::*, Runs::*, Weight::*};

/// One case is too few to tell which lines are prints.
const FEWEST_FOR_PRINTS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A row of a group's table, which waits for nothing that takes seconds.
    Row,
    Report,
    Trace,
}

type Findings = Result<Vec<Finding>>;

enum Runs {
    /// On the failure, unless a finding of this weight has been made.
    Until(Weight, fn(&Evidence, &Outcome) -> Findings),
    /// If no case has failed.
    IfPassed(fn(&Evidence) -> Findings),
    Always(fn(&Evidence) -> Findings),
}

/// The surest cause comes last, where a reader looks.
const PASSES: &[(&[Purpose], Runs)] = &[
    (&[Row, Report], Until(Cause, risks::late_but_right)),
    (&[Row, Report], Until(Cause, mistake::in_whole_output)),
    (&[Row, Report], Until(Cause, form::other_lines)),
    (&[Row, Report], Until(Cause, form::encoding)),
    (&[Row, Report], Until(Cause, crash::warnings)),
    (&[Row, Report], Until(Cause, crash::sanitizers)),
    (&[Row, Report], Until(Cause, crash::traceback)),
    (&[Row, Report], Until(Cause, form::varies)),
    (&[Report], Until(Fault, slow::diagnose)),
    (&[Row, Report], Until(Cause, mistake::in_answers)),
    (&[Row, Report], Until(Cause, crash::recursion)),
    (&[Report], Until(Fault, step::first_wrong)),
    (&[Report], Until(Final, change::find)),
    (&[Trace], Always(step::as_asked)),
    (&[Row, Report], IfPassed(crash::hidden_faults)),
    (&[Row, Report], IfPassed(risks::small_stack)),
    (&[Row, Report], IfPassed(risks::near_the_limit)),
    (&[Row, Report], IfPassed(risks::obstacles)),
];

/// Hands each finding to `show` as soon as it is made, after those that the evidence has already.
pub fn diagnose(
    evidence: &mut Evidence,
    purpose: Purpose,
    show: &mut dyn FnMut(&Finding) -> Result<()>,
) -> Result<()> {
    evidence.stop_hurrying();
    evidence.findings.iter().try_for_each(&mut *show)?;
    if evidence.is_stuck {
        return Ok(());
    }
    prepare(evidence, purpose)?;
    for (_, runs) in PASSES.iter().filter(|(purposes, _)| purposes.contains(&purpose)) {
        let findings = match (runs, &evidence.failure) {
            (Until(weight, pass), Some(failure)) if evidence.weight() < *weight => {
                pass(evidence, failure)?
            }
            (IfPassed(pass), None) | (Always(pass), _) => pass(evidence)?,
            _ => continue,
        };
        findings.iter().try_for_each(&mut *show)?;
        evidence.findings.extend(findings);
    }
    Ok(())
}

/// Settles where the answers are, and that a failure is not the fault of the machine's tools.
fn prepare(evidence: &mut Evidence, purpose: Purpose) -> Result<()> {
    let has_prints = evidence.answers.is_some() || purpose == Trace;
    if let Some(lesson) =
        evidence.problem.lesson.filter(|_| has_prints && evidence.seen.len() < FEWEST_FOR_PRINTS)
    {
        let first = Vec::from_iter(lesson.stored.iter().take(FEWEST_FOR_PRINTS));
        let hear = |&case: &_| evidence.hear_out(&recipe::case(lesson, Recipe::Stored(case))?);
        let more =
            pool::map_until(&first, 1, |it: &Outcome| it.verdict == Verdict::TimeLimit, hear)?;
        evidence.seen.extend(more);
        evidence.answers = prints::place(evidence.problem, &evidence.seen);
    }
    let has_run = |it: &Outcome| {
        !it.has_failed()
            || (it.verdict.is_answered() && it.stdout.bytes() > 0)
            || it.crash.as_ref().is_some_and(|crash| crash.line.is_some())
    };
    if !evidence.seen.is_empty() && !evidence.seen.iter().any(has_run) {
        check_toolchain(evidence.program.source.language)?;
    }
    Ok(())
}
