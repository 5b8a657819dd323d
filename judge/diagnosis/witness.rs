//! Gathers evidence during a search, one input at a time.

use super::evidence::Evidence;
use super::prints;
use crate::language::outcome::{Outcome, Pace};
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;

/// A quick program is run thousands of times.
const MOST_KEPT: usize = 100;

impl Evidence<'_> {
    /// While searching. A timeout counts only if it happens again, and under PyPy too.
    pub fn examine_fairly(&mut self, case: &Case) -> Result<Option<Outcome>> {
        let outcome = self.judge(case)?;
        let mut outcome = self.second_chance(outcome)?;
        // Only an exact limit stops a run so early that chance may have decided.
        if outcome.verdict == Verdict::TimeLimit && self.program.options.time_limit.is_some() {
            outcome = self.judge_afresh(case)?;
        }
        Ok(self.note(outcome))
    }

    /// While shrinking.
    pub fn examine(&mut self, case: &Case) -> Result<Option<Outcome>> {
        self.stop_hurrying();
        Ok(self.note(self.judge(case)?))
    }

    /// Gives it back if it fails, and not only for its prints.
    fn note(&mut self, outcome: Outcome) -> Option<Outcome> {
        let is_first_slow =
            outcome.pace == Pace::Slow && self.seen.iter().all(|it| it.pace != Pace::Slow);
        if self.seen.len() < MOST_KEPT || is_first_slow {
            self.seen.push(outcome.clone());
            if outcome.has_failed() {
                self.answers = prints::place(self.problem, &self.seen);
            }
        }
        self.is_at_fault(&outcome).then_some(outcome)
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
}
