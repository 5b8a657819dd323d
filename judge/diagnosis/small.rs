//! Finds a small input that a program fails. It counts runs and not seconds, so that it finds the
//! same one each time.

use super::hunt::{Budget, Hunt, Stop};
use super::streams::run_with_prints;
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::problems::Exercise;
use crate::process::interrupt::Interrupted;
use crate::suite::answer::Place;
use crate::suite::case::Case;
use crate::suite::recipe::Recipe;
use crate::suite::schedule::schedule;
use crate::suite::verdict::Verdict;
use anyhow::{Result, bail};
use indicatif::ProgressBar;
use shared::generate::Scale;

/// On an input of more bytes than this, the prints alone may flood or use up the time.
const SMALL_INPUT: u64 = 160;
/// Fixed, so that the next run shows the same input.
const SEED: u64 = 1;

pub fn small_inputs(exercise: &'static Exercise) -> impl Iterator<Item = Recipe> {
    schedule(exercise, SEED).filter(|recipe| recipe.scale() <= Some(Scale::Medium))
}

/// The first failure among so many small inputs.
pub fn failure(
    program: &Program,
    answers: Place,
    runs: u64,
    bar: &ProgressBar,
) -> Result<Option<Outcome>> {
    let inputs = small_inputs(program.exercise).map(|recipe| Ok((recipe.name(), recipe.input())));
    Hunt::new(program.exercise)
        .search(inputs, Budget::Runs(runs), bar, &mut |case| examine(program, answers, case))
}

/// Smaller failures, each shorter than the one before, from `first` on.
pub fn shrunk(
    program: &Program,
    answers: Place,
    first: Outcome,
    runs: u64,
    bar: &ProgressBar,
) -> Result<Vec<Outcome>> {
    let (mut failure, mut all) = (first.clone(), vec![first]);
    // Each run that never ends would take the whole time limit.
    if failure.verdict != Verdict::TimeLimit {
        let verdict = failure.verdict;
        let stop = Hunt::new(program.exercise).shrink(
            &mut failure,
            Budget::Runs(runs),
            bar,
            &mut |case| {
                let smaller = examine(program, answers, case)?;
                all.extend(smaller.clone().filter(|smaller| smaller.verdict == verdict));
                Ok(smaller)
            },
        )?;
        match stop {
            Stop::Interrupted => bail!(Interrupted),
            Stop::Trouble(error) => return Err(error),
            Stop::Smallest | Stop::OutOfTime => {}
        }
    }
    Ok(all)
}

fn examine(program: &Program, answers: Place, case: &Case) -> Result<Option<Outcome>> {
    let (outcome, _) = run_with_prints(program, case, answers)?;
    Ok((outcome.has_failed() && !may_be_the_prints(&outcome)).then_some(outcome))
}

/// Whether it was stopped for what its prints alone can use up.
pub fn may_be_the_prints(outcome: &Outcome) -> bool {
    let was_stopped =
        !outcome.verdict.is_answered() && !matches!(outcome.verdict, Verdict::RuntimeError(_));
    was_stopped && outcome.case.path().metadata().is_ok_and(|input| input.len() > SMALL_INPUT)
}
