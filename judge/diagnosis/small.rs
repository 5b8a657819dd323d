//! Finds a small input that a program fails, whatever else it prints. It counts runs and not
//! seconds, so that it finds the same one each time.

use super::evidence::Evidence;
use super::hunt::{Budget, Hunt, Stop};
use super::prints;
use crate::language::outcome::Outcome;
use crate::process::interrupt::Interrupted;
use crate::suite::answer::AnswerLines;
use crate::suite::case::Case;
use crate::suite::input::Input;
use crate::suite::problem::Problem;
use crate::suite::schedule::schedule;
use crate::suite::verdict::Verdict;
use anyhow::{Result, bail};
use kit::generate::Scale;
use kit::lesson::{Lesson, Recipe};

/// On an input of more bytes than this, the prints alone may flood or use up the time.
const SMALL_INPUT: usize = 160;
/// Fixed, so that the next run shows the same input.
const SEED: u64 = 1;

pub fn small_inputs(lesson: &'static Lesson) -> impl Iterator<Item = Recipe> {
    schedule(lesson, SEED).filter(|recipe| recipe.scale() <= Some(Scale::Medium))
}

/// The outcome as if only the answers had been printed, and the rest of standard output.
pub fn run(evidence: &Evidence, lesson: &Lesson, case: &Case) -> Result<(Outcome, String)> {
    prints::parted(lesson, evidence.hear_out(case)?, evidence.answers.unwrap_or(AnswerLines::LAST))
}

/// The first failure among so many small inputs.
pub fn failure(evidence: &Evidence, lesson: &'static Lesson, runs: u64) -> Result<Option<Outcome>> {
    let (inputs, budget) = (small_inputs(lesson).map(Input::of), Budget::Runs(runs));
    Hunt::new(&Problem::of(Some(lesson)))
        .search(inputs, budget, &evidence.bar, &mut |case| examine(evidence, lesson, case))
}

/// Smaller failures, each shorter than the one before, from `first` on.
pub fn shrunk(
    evidence: &Evidence,
    lesson: &'static Lesson,
    first: Outcome,
    runs: u64,
) -> Result<Vec<Outcome>> {
    let (verdict, mut failure, mut all) = (first.verdict, first.clone(), vec![first.clone()]);
    // Each run that never ends would take the whole time limit.
    if verdict == Verdict::TimeLimit {
        return Ok(all);
    }
    let mut keep = |case: &Case| {
        let smaller = examine(evidence, lesson, case)?;
        all.extend(smaller.clone().filter(|smaller| smaller.fails_as(&first)));
        Ok(smaller)
    };
    match Hunt::new(&Problem::of(Some(lesson))).shrink(
        &mut failure,
        Budget::Runs(runs),
        &evidence.bar,
        &mut keep,
    )? {
        Stop::Interrupted => bail!(Interrupted),
        Stop::Trouble(error) => Err(error),
        Stop::Smallest | Stop::OutOfTime => Ok(all),
    }
}

fn examine(evidence: &Evidence, lesson: &Lesson, case: &Case) -> Result<Option<Outcome>> {
    let (outcome, _) = run(evidence, lesson, case)?;
    Ok((outcome.has_failed() && !may_be_the_prints(&outcome)).then_some(outcome))
}

/// Whether it was stopped for what its prints alone can use up.
pub fn may_be_the_prints(outcome: &Outcome) -> bool {
    let was_stopped =
        !outcome.verdict.is_answered() && !matches!(outcome.verdict, Verdict::RuntimeError(_));
    was_stopped && outcome.case.bytes > SMALL_INPUT
}
