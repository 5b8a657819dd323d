//! A program during a hunt: what it has been seen to do, and what follows from that.

use super::finding::{Finding, PyPy};
use super::{failure, prints, pypy, risks};
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::suite::answer::Place;
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;

/// Each holds a file and an output, and a quick program is run thousands of times.
const MOST_KEPT: usize = 100;

pub struct Witness {
    pub program: Program,
    pub seen: Vec<Outcome>,
    /// Where its answers are, among its prints.
    place: Option<Place>,
    pypy: Option<PyPy>,
}

impl Witness {
    pub fn new(mut program: Program) -> Self {
        pypy::hurry(&mut program);
        Witness { program, seen: Vec::new(), place: None, pypy: None }
    }

    /// While searching. A timeout counts only if it happens again, and under PyPy too.
    pub fn examine_fairly(&mut self, case: &Case) -> Result<Option<Outcome>> {
        let mut outcomes = vec![self.program.judge(case)?];
        if outcomes[0].verdict == Verdict::TimeLimit {
            let judge = |program: &Program| Ok(vec![program.judge(case)?]);
            self.pypy = pypy::try_instead(&mut self.program, &mut outcomes, judge)?.or(self.pypy);
            // Only an exact limit stops a run so early that chance may have decided.
            if outcomes[0].has_failed() && self.program.options.time_limit.is_some() {
                outcomes = judge(&self.program)?;
            }
        }
        Ok(self.note(outcomes.remove(0)))
    }

    /// While shrinking.
    pub fn examine(&mut self, case: &Case) -> Result<Option<Outcome>> {
        Ok(self.note(self.program.judge(case)?))
    }

    /// Gives it back if it fails, and not only for its prints.
    fn note(&mut self, outcome: Outcome) -> Option<Outcome> {
        let is_first_slow =
            outcome.pace == Pace::Slow && risks::near_the_limit(&self.seen).is_none();
        if self.seen.len() < MOST_KEPT || is_first_slow {
            self.seen.push(outcome.clone());
            if outcome.has_failed() {
                self.place = prints::place(self.program.exercise, &self.seen);
            }
        }
        self.is_at_fault(&outcome).then_some(outcome)
    }

    fn is_at_fault(&self, outcome: &Outcome) -> bool {
        prints::is_surely_at_fault(self.program.exercise, outcome, self.place)
    }

    /// After a search that found nothing: a failure that it passed over, counted from 1.
    pub fn passed_over(&self) -> Option<(usize, Outcome)> {
        let first = self.seen.iter().position(|outcome| self.is_at_fault(outcome));
        let first = first.or_else(|| self.seen.iter().position(Outcome::has_failed))?;
        Some((first + 1, self.seen[first].clone()))
    }

    /// Whether a smaller input could show more.
    pub fn is_worth_shrinking(&self, failure: &Outcome) -> bool {
        // Shrinking a slow run only ends at the edge of the limit.
        let is_about_size = matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        self.is_at_fault(failure)
            && (!is_about_size
                || failure.case.is_light
                || self.program.options.time_limit.is_some())
    }

    /// Shrinking a timeout ends at the very edge of the limit, where the next run may pass.
    pub fn is_chance(&self, failure: &Outcome) -> Result<bool> {
        Ok(failure.verdict == Verdict::TimeLimit
            && !self.program.judge(&failure.case)?.has_failed())
    }

    pub fn findings(&mut self, failure: Option<&Outcome>) -> Result<Vec<Finding>> {
        let mut findings = Vec::from_iter(self.pypy.map(Finding::PyPy));
        match failure {
            Some(failure) => {
                self.seen.push(failure.clone());
                findings.extend(failure::explain(&self.program, failure, &self.seen)?);
            }
            None => {
                findings.extend(risks::near_the_limit(&self.seen));
                findings.extend(self.program.obstacles().into_iter().map(Finding::Obstacle));
            }
        }
        Ok(findings)
    }
}
