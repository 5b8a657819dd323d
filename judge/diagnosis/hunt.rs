//! Searches for an input that a program fails, and shrinks it.

use super::guess;
use crate::language::outcome::Outcome;
use crate::process::interrupt::{self, Interrupted};
use crate::suite::case::{Case, fingerprint};
use crate::suite::problem::{Input, Problem};
use crate::suite::unfit::caught;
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
}

impl<'a> Hunt<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Hunt { problem, tried: HashSet::new(), runs: 0 }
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
        let (start, mut last_new, mut is_new) = (Instant::now(), Instant::now(), true);
        for input in inputs {
            let is_spent = budget.is_spent(self.runs, start, bar);
            let is_stale = !is_new && last_new.elapsed() > PATIENCE_WITH_REPEATS;
            if (is_spent && self.runs > 0) || is_stale {
                break;
            }
            let runs = self.runs;
            let Ok(text) = caught(input.text())? else { continue };
            if let Some(failure) = self.try_input(&input.name, &text, examine)? {
                return Ok(Some(failure));
            }
            is_new = self.runs > runs;
            if is_new {
                last_new = Instant::now();
            }
        }
        Ok(None)
    }

    /// Goes on for a moment, and keeps the shortest failure.
    pub fn keep_shortest(
        &mut self,
        failure: &mut Outcome,
        inputs: impl Iterator<Item = Input>,
        examine: Examiner,
    ) -> Result<Stop> {
        const MOST_INPUTS: usize = 60;
        const MOMENT: Duration = Duration::from_secs(3);
        let (start, mut length) = (Instant::now(), failure.case.bytes);
        for input in inputs.take(MOST_INPUTS).take_while(|_| start.elapsed() < MOMENT) {
            let tried = input.text().and_then(|text| match text.len() < length {
                true => self.try_input(&input.name, &text, examine),
                false => Ok(None),
            });
            match tried {
                Ok(Some(shorter)) => (length, *failure) = (shorter.case.bytes, shorter),
                Ok(None) => {}
                Err(error) => return Ok(Stop::of(error)),
            }
        }
        Ok(Stop::Smallest)
    }

    /// Replaces `failure` by ever smaller ones with its verdict.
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
            match self.try_input(&name, candidate.as_bytes(), examine) {
                Ok(Some(smaller)) if smaller.verdict == failure.verdict => {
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

    /// Runs the program, unless the input is illegal or has been tried.
    fn try_input(&mut self, name: &str, text: &[u8], examine: Examiner) -> Result<Option<Outcome>> {
        interrupt::check()?;
        if !self.tried.insert(fingerprint(text)) {
            return Ok(None);
        }
        let Ok(case) = caught(self.problem.case(name, text, None))? else { return Ok(None) };
        self.runs += 1;
        examine(&case)
    }
}
