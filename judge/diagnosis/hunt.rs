//! Searches for an input that a program fails, and shrinks it.

use super::guess;
use crate::files::cache::fingerprint;
use crate::language::outcome::Outcome;
use crate::process::interrupt::{self, Interrupted};
use crate::suite::case::Case;
use crate::suite::input::Input;
use crate::suite::problem::Problem;
use crate::suite::unfit::{Unfit, caught};
use anyhow::Result;
use indicatif::ProgressBar;
use kit::shrink::Trial;
use std::collections::HashSet;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    Runs(u64),
}

impl Budget {
    /// Also moves the bar on.
    fn is_spent(self, runs: usize, start: Instant, bar: &ProgressBar) -> bool {
        let (spent, all) = match self {
            Budget::Runs(all) => (runs as u64, all),
            Budget::Time(time) => (start.elapsed().as_millis() as u64, time.as_millis() as u64),
        };
        bar.set_length(all);
        bar.set_position(spent);
        spent >= all
    }
}

/// Why shrinking ended.
pub enum Stop {
    Smallest,
    OutOfTime,
    Interrupted,
    /// A helper failed, which takes nothing from the failure that was found.
    Trouble(anyhow::Error),
}

impl Stop {
    fn of(error: anyhow::Error) -> Self {
        if error.is::<Interrupted>() { Stop::Interrupted } else { Stop::Trouble(error) }
    }
}

/// Runs a program on a case, and gives the outcome if it counts as a failure.
pub type Examiner<'a> = &'a mut dyn FnMut(&Case) -> Result<Option<Outcome>>;

pub struct Hunt<'a> {
    problem: &'a Problem,
    /// Only new inputs count as runs.
    tried: HashSet<u64>,
    pub runs: usize,
    /// The inputs of a search that were not run, each with the reason.
    pub left_out: Vec<(String, Unfit)>,
}

impl<'a> Hunt<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Hunt { problem, tried: HashSet::new(), runs: 0, left_out: Vec::new() }
    }

    /// The first failure among the named inputs.
    pub fn search(
        &mut self,
        inputs: impl Iterator<Item = Input>,
        budget: Budget,
        bar: &ProgressBar,
        examine: Examiner,
    ) -> Result<Option<Outcome>> {
        /// A small problem may have fewer inputs than were asked for, and a generator only one.
        const PATIENCE_WITH_REPEATS: Duration = Duration::from_secs(3);
        const FEWEST_REPEATS: usize = 10;
        let (start, mut first_repeat, mut repeats) = (Instant::now(), Instant::now(), 0);
        for input in inputs {
            let is_spent = budget.is_spent(self.runs, start, bar);
            let is_stale =
                repeats >= FEWEST_REPEATS && first_repeat.elapsed() > PATIENCE_WITH_REPEATS;
            if (is_spent && (self.runs > 0 || repeats > 1)) || is_stale {
                break;
            }
            let runs = self.runs;
            match caught(self.try_input(&input, usize::MAX, examine))? {
                Ok(Some(failure)) => return Ok(Some(failure)),
                // A made input is only a candidate.
                Ok(None) => {}
                Err(_) if input.made.is_some() => {}
                Err(unfit) => self.left_out.push((input.name, unfit)),
            }
            repeats = if self.runs > runs { 0 } else { repeats + 1 };
            if repeats == 1 {
                first_repeat = Instant::now();
            }
        }
        Ok(None)
    }

    /// Whether the problem's own programs failed on most inputs, so that a pass would mean nothing.
    pub fn has_given_up(&self) -> bool {
        self.left_out.iter().filter(|it| matches!(it.1, Unfit::Unsettled(_))).count() > self.runs
    }

    /// Goes on for a moment, and keeps the shortest failure.
    pub fn keep_shortest(
        &mut self,
        failure: &mut Outcome,
        inputs: impl Iterator<Item = Input>,
        examine: Examiner,
    ) -> Result<Stop> {
        const MOMENT: Duration = Duration::from_secs(3);
        let (start, mut length) = (Instant::now(), failure.case.bytes);
        for input in inputs.take_while(|_| start.elapsed() < MOMENT) {
            match caught(self.try_input(&input, length, examine)) {
                Ok(Ok(Some(shorter))) if shorter.fails_as(failure) => {
                    (length, *failure) = (shorter.case.bytes, shorter)
                }
                Ok(_) => {}
                Err(error) => return Ok(Stop::of(error)),
            }
        }
        Ok(Stop::Smallest)
    }

    /// Replaces `failure` by ever smaller ones that fail in the same way.
    pub fn shrink(
        &mut self,
        failure: &mut Outcome,
        budget: Budget,
        bar: &ProgressBar,
        examine: Examiner,
    ) -> Result<Stop> {
        let (start, name) = (Instant::now(), failure.case.name.clone());
        let earlier_runs = self.runs;
        let mut stop = Stop::Smallest;
        let shrink = match self.problem {
            Problem { lesson: Some(lesson), .. } => lesson.shrink,
            Problem { validator: Some(_), .. } => guess::shrink,
            _ => return Ok(stop),
        };
        shrink(&failure.case.text()?, &mut |candidate| {
            if budget.is_spent(self.runs - earlier_runs, start, bar) {
                stop = Stop::OutOfTime;
                return Trial::Stop;
            }
            let input = Input {
                made: failure.case.made,
                ..Input::given(&name, candidate, failure.case.flags.clone())
            };
            match caught(self.try_input(&input, usize::MAX, examine)) {
                Ok(Ok(Some(smaller))) if smaller.fails_as(failure) => {
                    *failure = smaller;
                    Trial::Keep
                }
                Ok(_) => Trial::Discard,
                Err(error) => {
                    stop = Stop::of(error);
                    Trial::Stop
                }
            }
        });
        Ok(stop)
    }

    /// Runs the program on a new input that is shorter than `bytes`. The error may be [`Unfit`].
    fn try_input(
        &mut self,
        input: &Input,
        bytes: usize,
        examine: Examiner,
    ) -> Result<Option<Outcome>> {
        interrupt::check()?;
        let text = input.text()?;
        if text.len() >= bytes || !self.tried.insert(fingerprint(&text)) {
            return Ok(None);
        }
        let case = self.problem.case(input, &text)?;
        self.runs += 1;
        examine(&case)
    }
}
