//! Runs a program and the textbook method on ever larger parts of one input.
//!
//! A program's times are processor times, less its start, and the textbook's are the least of
//! several. Between the two answers there is a wide gap in which we say nothing. So a busy machine
//! cannot turn one into the other.

use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::process::run::{Ending, MEGABYTE};
use crate::suite::case::Case;
use anyhow::Result;
use itertools::Itertools;
use kit::cost::Cropped;
use kit::lesson::Lesson;
use kit::lesson::Method;
use std::time::{Duration, Instant};

/// Each rung is twice the one below, and growth is told over two of them.
pub const STEP: f64 = 4.0;
const RUNGS: i32 = 13;
const LONGEST_RUN: Duration = Duration::from_millis(2500);
/// After a longer run, the next would be stopped before it showed how steep it is.
const HIGH_ENOUGH: Duration = Duration::from_millis(900);
const TEXTBOOK_RUNS: usize = 9;
/// Less than this beyond the start is noise.
const LEAST_SECONDS: f64 = 0.04;
const LEAST_BYTES: f64 = 8.0 * MEGABYTE as f64;
/// Growth over the textbook's. One more factor of the size would make it 4.
const STEEPER: f64 = 2.3;
const ALIKE: f64 = 1.4;

pub struct Rung {
    pub outcome: Outcome,
    /// Of the failing input.
    share: f64,
    /// In words. With none, it is the failing input, whose size we do not know.
    pub size: Option<String>,
}

/// Over one [`STEP`].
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

/// Up to the first rung that takes long, or does not end well. It doubles so many `times` a rung.
pub fn climb(
    lesson: Option<&Lesson>,
    program: &Program,
    case: &Case,
    times: usize,
) -> Result<Vec<Rung>> {
    let Some((lesson, cost)) = lesson.and_then(|lesson| Some((lesson, lesson.cost?))) else {
        return Ok(vec![Rung {
            outcome: program.try_for(LONGEST_RUN, case)?,
            share: 1.0,
            size: None,
        }]);
    };
    let (text, mut rungs) = (case.text()?, Vec::new());
    let lines = text.lines().collect_vec();
    let shares = (0..RUNGS).rev().step_by(times).map(|halvings| 0.5_f64.powi(halvings));
    // The least input of all shows what the start of a run takes.
    for share in [0.0].into_iter().chain(shares) {
        let Some(Cropped { input, size }) = (cost.crop)(&lines, share) else { continue };
        let Ok(case) = Case::of_lesson(lesson, "", input.as_bytes(), None)? else { continue };
        let outcome = match rungs.last() {
            Some(Rung { outcome, .. }) if outcome.case.fingerprint == case.fingerprint => {
                outcome.clone()
            }
            _ => program.try_for(LONGEST_RUN, &case)?,
        };
        let is_top = !outcome.has_ended_well() || outcome.time > HIGH_ENOUGH;
        rungs.push(Rung { outcome, share, size: Some(size) });
        if is_top {
            break;
        }
    }
    Ok(rungs)
}

/// `whole` is how long it ran on the failing input.
pub fn of_time(lesson: &Lesson, rungs: &[Rung], whole: Duration) -> Option<Growth> {
    at_the_top(rungs, |rungs| {
        let ([below, _, top], seconds) = last_step(rungs, |it| it.outcome.time.as_secs_f64())?;
        let is_cut_off = top.outcome.ending == Ending::OutOfTime;
        if !is_cut_off && !top.outcome.has_ended_well() {
            return None;
        }
        let ours = textbook_seconds(lesson, top)? / textbook_seconds(lesson, below)?;
        // Something steeper may take over above the ladder.
        let part = top.share.powf(ours.max(STEP).log(STEP));
        let is_borne_out = whole.as_secs_f64() * part <= ALIKE * top.outcome.time.as_secs_f64();
        growth(seconds, ours, LEAST_SECONDS, is_cut_off)
            .filter(|growth| is_borne_out || !matches!(growth, Growth::Alike { .. }))
    })
}

/// The textbook's memory grows as the input does.
pub fn of_memory(rungs: &[Rung]) -> Option<Growth> {
    at_the_top(rungs, |rungs| {
        let ([.., top], bytes) = last_step(rungs, |rung| rung.outcome.peak_memory as f64)?;
        growth(bytes, STEP, LEAST_BYTES, !top.outcome.has_ended_well())
    })
}

/// A run that was stopped may hide a steepness that the rungs below it show.
fn at_the_top(rungs: &[Rung], growth: impl Fn(&[Rung]) -> Option<Growth>) -> Option<Growth> {
    growth(rungs).or_else(|| {
        let (_, lower) = rungs.split_last().filter(|(top, _)| !top.outcome.has_ended_well())?;
        growth(lower).filter(|growth| matches!(growth, Growth::Steeper { .. }))
    })
}

fn textbook_seconds(lesson: &Lesson, rung: &Rung) -> Option<f64> {
    let input = rung.outcome.case.text().ok()?;
    let run = |_| {
        let start = Instant::now();
        drop(lesson.answer(Method::Textbook, input.as_bytes()));
        start.elapsed().as_secs_f64()
    };
    (0..TEXTBOOK_RUNS).map(run).reduce(f64::min)
}

/// The top three rungs, and what each took beyond the start of a run.
fn last_step(rungs: &[Rung], measure: fn(&Rung) -> f64) -> Option<(&[Rung; 3], [f64; 3])> {
    let start = rungs.iter().map(measure).fold(f64::MAX, f64::min);
    let step = rungs.last_chunk().filter(|[below, _, top]| below.share * STEP == top.share)?;
    Some((step, step.each_ref().map(|rung| measure(rung) - start)))
}

/// If the top rung was cut off, only that it is steeper can be known.
fn growth(
    [below, middle, top]: [f64; 3],
    ours: f64,
    noise: f64,
    is_cut_off: bool,
) -> Option<Growth> {
    // No textbook method here is steeper than twice the step, or truly flatter than the step.
    let (theirs, usual) = (top / below.max(noise), ours.clamp(STEP, 2.0 * STEP));
    // A runtime that warms up makes the lower half of the step look flat.
    let upper_half = (top / middle).powi(2);
    if theirs >= STEEPER * usual {
        let is_sudden = middle < STEP * noise && is_cut_off;
        Some(if is_sudden { Growth::Sudden } else { Growth::Steeper { theirs, ours } })
    } else {
        (theirs.max(upper_half) <= ALIKE * usual && below >= 2.0 * noise && !is_cut_off)
            .then_some(Growth::Alike { theirs, ours })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::LESSONS;
    use kit::generate::Scale;

    #[test]
    fn growth_is_named_only_when_it_is_clear() {
        let of = |seconds, is_cut_off| growth(seconds, 4.0, 0.04, is_cut_off);
        assert_eq!(of([0.125, 0.5, 2.0], false), Some(Growth::Steeper { theirs: 16.0, ours: 4.0 }));
        assert_eq!(of([0.25, 1.0, 4.0], true), Some(Growth::Steeper { theirs: 16.0, ours: 4.0 }));
        assert_eq!(of([0.5, 1.0, 2.0], false), Some(Growth::Alike { theirs: 4.0, ours: 4.0 }));
        assert_eq!(of([0.0, 0.1, 4.0], true), Some(Growth::Sudden));
        assert_eq!(of([0.05, 0.0, 4.0], true), Some(Growth::Sudden), "a disturbed start");
        assert!(matches!(of([0.03, 0.4, 4.0], true), Some(Growth::Steeper { .. })));
        assert_eq!(of([0.25, 0.7, 2.0], false), None, "in between");
        assert_eq!(of([1.0, 1.5, 4.0], true), None, "cut off");
        assert_eq!(of([0.01, 0.04, 0.16], false), None, "noise");
        assert_eq!(of([0.4, 0.6, 1.8], false), None, "warming up");
    }

    #[test]
    fn a_disturbed_textbook_run_cannot_excuse_a_square() {
        assert_eq!(growth([0.125, 0.5, 2.0], 14.0, 0.04, false), None);
    }

    #[test]
    fn the_upper_rungs_of_each_large_input_are_legal() {
        for problem in LESSONS.iter().filter(|it| it.cost.is_some()) {
            let crop = problem.cost.unwrap().crop;
            for generator in problem.generators.iter().filter(|it| it.scale > Scale::Medium) {
                let input = generator.input(1);
                let lines = input.lines().collect_vec();
                assert!(crop(&lines, 1.0).unwrap().input == input, "{}", generator.name);
                assert!(crop(&lines, 0.0).unwrap().input.len() < 2000, "{}", generator.name);
                for share in [0.5, 0.25, 0.125] {
                    let verdict = (problem.validate)(crop(&lines, share).unwrap().input.as_bytes());
                    assert!(verdict.is_ok(), "{} at {share}: {verdict:?}", generator.name);
                }
            }
        }
    }
}
