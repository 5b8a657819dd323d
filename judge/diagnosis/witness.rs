//! A program during a hunt: what it has been seen to do, and what follows from that.

use super::assessment::under_pypy;
use super::finding::{Finding, PyPy};
use super::{failure, risks};
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::language::table::Language;
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;

/// Each holds a file and an output, and a quick program is run thousands of times.
const MOST_KEPT: usize = 100;

pub struct Witness {
    pub program: Program,
    seen: Vec<Outcome>,
    pypy: Option<PyPy>,
}

impl Witness {
    pub fn new(program: Program) -> Self {
        Witness { program, seen: Vec::new(), pypy: None }
    }

    /// While searching. A timeout counts only if it happens again, and under PyPy too.
    pub fn examine_fairly(&mut self, case: &Case) -> Result<Option<Outcome>> {
        let mut outcome = self.program.judge(case)?;
        if outcome.pace == Pace::TooSlow && self.program.may_use_pypy() {
            self.pypy =
                Some(if Language::has_pypy() { PyPy::NoBetter } else { PyPy::NotInstalled });
            if let Some(faster) = under_pypy(&self.program)? {
                let again = faster.judge(case)?;
                if again.verdict.is_answered() {
                    (self.program, self.pypy, outcome) = (faster, Some(PyPy::Used), again);
                }
            }
        } else if outcome.verdict == Verdict::TimeLimit {
            outcome = self.program.judge(case)?;
        }
        Ok(self.note(outcome))
    }

    /// While shrinking.
    pub fn examine(&mut self, case: &Case) -> Result<Option<Outcome>> {
        Ok(self.note(self.program.judge(case)?))
    }

    fn note(&mut self, outcome: Outcome) -> Option<Outcome> {
        let is_first_slow =
            outcome.pace == Pace::Slow && risks::near_the_limit(&self.seen).is_none();
        if self.seen.len() < MOST_KEPT || is_first_slow {
            self.seen.push(outcome.clone());
        }
        outcome.has_failed().then_some(outcome)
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
                findings.extend(self.program.obstacles().iter().cloned().map(Finding::Obstacle));
            }
        }
        Ok(findings)
    }
}
