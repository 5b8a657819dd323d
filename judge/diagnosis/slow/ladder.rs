//! Runs a program and the textbook method on ever larger parts of one input.
//!
//! A program's times are processor times, less its start, and the textbook's are the least of
//! several. Between the two answers there is a wide gap in which we say nothing. So a busy machine
//! cannot turn one into the other.

use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::process::run::{Ending, MEGABYTE};
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use itertools::Itertools;
use shared::problem::Method;
use std::time::{Duration, Instant};

/// Each rung is this many times the one below.
pub const STEP: i32 = 4;
const RUNGS: i32 = 6;
const LONGEST_RUN: Duration = Duration::from_secs(4);
/// Less than this beyond the start is noise.
const LEAST_SECONDS: f64 = 0.04;
const LEAST_BYTES: f64 = 8.0 * MEGABYTE as f64;
/// Growth over the textbook's. One more factor of the size would make it 4.
const STEEPER: f64 = 2.3;
const ALIKE: f64 = 1.4;

pub struct Rung {
    pub outcome: Outcome,
    textbook_seconds: f64,
}

/// From one rung to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    Steeper {
        theirs: f64,
        ours: f64,
    },
    Alike {
        theirs: f64,
        ours: f64,
    },
    /// From next to nothing to a run that had to be stopped.
    Sudden,
}

/// Up to the first rung that does not end well.
pub fn climb(program: &Program, case: &Case) -> Result<Vec<Rung>> {
    let (exercise, text, mut rungs) = (program.exercise, case.text()?, Vec::<Rung>::new());
    let Some(cost) = exercise.lesson.cost else { return Ok(rungs) };
    let lines = text.lines().collect_vec();
    let inputs =
        (0..RUNGS).rev().filter_map(|down| (cost.crop)(&lines, f64::from(STEP).powi(-down)));
    for input in inputs.dedup() {
        let Ok(case) = Case::new(exercise, "", input.as_bytes())? else { continue };
        let textbook = |_| {
            let start = Instant::now();
            drop(exercise.answer(Method::Textbook, input.as_bytes()));
            start.elapsed().as_secs_f64()
        };
        let textbook_seconds = (0..5).map(textbook).fold(f64::MAX, f64::min);
        rungs.push(Rung { outcome: program.try_for(LONGEST_RUN, &case)?, textbook_seconds });
        // The next would be stopped before it showed how steep it is.
        if rungs.last().is_some_and(|top| {
            !top.outcome.verdict.is_answered() || top.outcome.run.time > LONGEST_RUN / 2
        }) {
            break;
        }
    }
    Ok(rungs)
}

pub fn of_time(rungs: &[Rung]) -> Option<Growth> {
    let seconds = rungs.iter().map(|rung| rung.outcome.run.time.as_secs_f64()).collect_vec();
    let ours = rungs.iter().map(|rung| rung.textbook_seconds).collect_vec();
    let top = &rungs.last()?.outcome;
    let is_cut_off = top.run.ending == Ending::OutOfTime;
    (is_cut_off || top.verdict.is_answered())
        .then(|| growth(&seconds, &ours, LEAST_SECONDS, is_cut_off))?
}

/// The textbook's memory grows as the input does.
pub fn of_memory(rungs: &[Rung]) -> Option<Growth> {
    let bytes = rungs.iter().map(|rung| rung.outcome.run.peak_memory as f64).collect_vec();
    let ours = (0..rungs.len() as i32).map(|rung| f64::from(STEP).powi(rung)).collect_vec();
    growth(&bytes, &ours, LEAST_BYTES, rungs.last()?.outcome.verdict == Verdict::MemoryLimit)
}

/// Between the top two rungs. If the top one was cut off, only that it is steeper can be known.
fn growth(theirs: &[f64], ours: &[f64], noise: f64, is_cut_off: bool) -> Option<Growth> {
    let start = theirs.iter().copied().fold(f64::MAX, f64::min);
    let ([_, .., below, top], [.., ours_below, ours_top]) = (theirs, ours) else { return None };
    let (below, top) = (below - start, top - start);
    // The textbook's smallest runs are mostly overhead, which would make anything look steep.
    let (theirs, ours) = (top / below.max(noise), ours_top / ours_below);
    match theirs / ours.max(f64::from(STEP)) {
        excess if excess >= STEEPER && below < noise && is_cut_off => Some(Growth::Sudden),
        excess if excess >= STEEPER => Some(Growth::Steeper { theirs, ours }),
        excess if excess <= ALIKE && below >= 2.0 * noise && !is_cut_off => {
            Some(Growth::Alike { theirs, ours })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_is_named_only_when_it_is_clear() {
        let of = |below: f64, top: f64, is_cut_off| {
            growth(&[1.0, 1.0 + below, 1.0 + top], &[1.0, 4.0, 16.0], 0.04, is_cut_off)
        };
        assert_eq!(of(0.125, 2.0, false), Some(Growth::Steeper { theirs: 16.0, ours: 4.0 }));
        assert_eq!(of(0.5, 2.0, false), Some(Growth::Alike { theirs: 4.0, ours: 4.0 }));
        assert_eq!(of(0.0, 4.0, true), Some(Growth::Sudden));
        assert_eq!([of(0.25, 2.0, false), of(1.0, 4.0, true), of(0.01, 0.16, false)], [None; 3]);
    }
}
