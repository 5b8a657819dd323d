//! A program, and what it has been seen to do.

use super::finding::{Finding, Weight};
use super::{local_file, prints, pypy};
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::{Program, Terms};
use crate::process::pool;
use crate::process::run::{Ending, Stream};
use crate::suite::answer::AnswerLines;
use crate::suite::case::Case;
use crate::suite::problem::Problem;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

/// Once one case has failed, no other is waited for longer than this.
const PATIENCE: Duration = Duration::from_millis(700);
/// A search runs a quick program many thousands of times.
const MOST_REMEMBERED: usize = 1000;

pub struct Evidence<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    /// Those that it is tested on. A search has none.
    pub cases: Vec<Case>,
    /// Of the first cases, in order.
    pub seen: Vec<Outcome>,
    /// The one that is shown, and that the passes look into.
    pub failure: Option<Outcome>,
    /// The input that the user wants traced.
    pub chosen: Option<Case>,
    /// Where its answers are, if it prints other lines too.
    pub answers: Option<AnswerLines>,
    pub findings: Vec<Finding>,
    /// The program reads or writes a file in place of a standard stream.
    pub needs_a_file: bool,
    /// That file could not be provided, so every case would fail alike.
    pub is_stuck: bool,
    /// How long to look for a small change that passes.
    pub time_for_changes: Duration,
    pub bar: ProgressBar,
    may_change_python: bool,
    remembered: Mutex<HashMap<u64, Outcome>>,
}

impl<'a> Evidence<'a> {
    /// A local file that it needs is found on `any_case`, and then stands in for the stream.
    pub fn new(
        problem: &'a Problem,
        program: Program,
        any_case: Option<&Case>,
        bar: ProgressBar,
    ) -> Result<Self> {
        let local_file::Redirected { mut program, findings, is_stuck } =
            local_file::redirect(program, any_case)?;
        pypy::hurry(&mut program);
        Ok(Evidence {
            problem,
            may_change_python: program.may_use_pypy(),
            program,
            cases: Vec::new(),
            time_for_changes: Duration::ZERO,
            seen: Vec::new(),
            failure: None,
            chosen: None,
            answers: None,
            needs_a_file: !findings.is_empty(),
            findings,
            is_stuck,
            bar,
            remembered: Mutex::default(),
        })
    }

    /// Runs the cases up to the first that fails for more than its prints, and settles the failure.
    pub fn judge_until_a_failure(&mut self, cases: &[Case]) -> Result<Option<usize>> {
        self.cases = cases.into();
        while self.seen.len() < cases.len() && !self.is_stuck {
            let stops = |it: &Outcome| {
                self.fails_by_itself(it) || (self.may_change_python && it.pace != Pace::InTime)
            };
            let judge = |case: &Case| self.judge_afresh(case).inspect(|_| self.bar.inc(1));
            let mut outcomes = pool::map_until(&cases[self.seen.len()..], 1, stops, judge)?;
            let Some(last) = outcomes.pop() else { break };
            self.seen.extend(outcomes);
            let last = self.second_chance(last)?;
            let has_failed = self.fails_by_itself(&last);
            self.seen.push(last);
            if has_failed {
                break;
            }
        }
        self.answers = prints::place(self.problem, &self.seen);
        let index = self.first_failure();
        self.failure = index.map(|index| self.seen[index].clone());
        Ok(index)
    }

    /// From here on, no run is cut short for a second chance.
    pub fn stop_hurrying(&mut self) {
        self.program.options.hurry = None;
    }

    /// Runs the other cases, up to the first that takes long.
    pub fn judge_the_rest(&mut self, cases: &[Case]) -> Result<()> {
        let rest = if self.is_stuck { &[] } else { &cases[self.seen.len()..] };
        let glance = |case: &Case| self.glance(PATIENCE, case).inspect(|_| self.bar.inc(1));
        let is_unfinished = |it: &Outcome| it.verdict == Verdict::TimeLimit;
        let mut outcomes = pool::map_until(rest, 1, is_unfinished, glance)?;
        outcomes.pop_if(|last| is_unfinished(last));
        self.seen.extend(outcomes);
        self.answers = prints::place(self.problem, &self.seen);
        Ok(())
    }

    fn fails_by_itself(&self, outcome: &Outcome) -> bool {
        let answers = prints::place(self.problem, std::slice::from_ref(outcome));
        prints::is_surely_at_fault(self.problem, outcome, answers)
    }

    /// Whether it would have failed with no prints too.
    pub fn is_at_fault(&self, outcome: &Outcome) -> bool {
        prints::is_surely_at_fault(self.problem, outcome, self.answers)
    }

    /// Among those seen. One that fails only for its prints comes second.
    pub fn first_failure(&self) -> Option<usize> {
        let first = self.seen.iter().position(|outcome| self.is_at_fault(outcome));
        first.or_else(|| self.seen.iter().position(Outcome::has_failed))
    }

    /// Python that is too slow is tried under PyPy, which then may take its place.
    pub fn second_chance(&mut self, outcome: Outcome) -> Result<Outcome> {
        if !self.may_change_python || outcome.pace == Pace::InTime {
            return Ok(outcome);
        }
        let (outcome, finding) = pypy::race(&mut self.program, &mut self.seen, outcome)?;
        self.may_change_python = finding.is_none();
        self.findings.extend(finding);
        self.remembered.get_mut().expect("no holder panics").clear();
        self.seen.iter().for_each(|outcome| self.remember(outcome));
        self.remember(&outcome);
        Ok(outcome)
    }

    /// Runs a case once, however many passes ask for it.
    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        self.recall(case).map_or_else(|| self.judge_afresh(case), Ok)
    }

    pub fn judge_afresh(&self, case: &Case) -> Result<Outcome> {
        self.program.judge(case).inspect(|outcome| self.remember(outcome))
    }

    /// As [`judge`](Self::judge), but a new run is stopped after `time`.
    pub fn glance(&self, time: Duration, case: &Case) -> Result<Outcome> {
        if let Some(known) = self.recall(case) {
            return Ok(known);
        }
        let outcome = self.program.try_for(time.min(self.program.clock(case).stop), case)?;
        if outcome.verdict == Verdict::TimeLimit {
            return Ok(outcome);
        }
        outcome.or_dropped().inspect(|outcome| self.remember(outcome))
    }

    /// As [`judge`](Self::judge), but its prints may be many.
    pub fn hear_out(&self, case: &Case) -> Result<Outcome> {
        match self.judge(case)? {
            Outcome { ending: Ending::Flooded(Stream::Output), .. } => {
                self.program.run(case, Terms { may_talk: true, ..Terms::default() })
            }
            outcome => Ok(outcome),
        }
    }

    fn recall(&self, case: &Case) -> Option<Outcome> {
        let known =
            self.remembered.lock().expect("no holder panics").get(&case.fingerprint).cloned();
        known.map(
            |known| if known.is_dropped { known } else { Outcome { case: case.clone(), ..known } },
        )
    }

    fn remember(&self, outcome: &Outcome) {
        let mut remembered = self.remembered.lock().expect("no holder panics");
        if remembered.len() < MOST_REMEMBERED {
            remembered.insert(outcome.case.fingerprint, outcome.clone());
        }
    }

    /// Every run that was kept, once for each case.
    pub fn known(&self) -> Vec<Outcome> {
        let remembered = self.remembered.lock().expect("no holder panics");
        let all = self.failure.iter().chain(&self.seen).chain(remembered.values());
        all.unique_by(|it| it.case.fingerprint).cloned().collect()
    }

    pub fn has_prints(&self) -> bool {
        self.answers.is_some() || self.seen.iter().any(|it| !it.own_stderr().trim().is_empty())
    }

    /// Of the finding that explains the most.
    pub fn weight(&self) -> Weight {
        self.findings.iter().map(|finding| finding.weight).max().unwrap_or(Weight::Note)
    }

    pub fn status(&self) -> u8 {
        self.findings
            .iter()
            .map(|finding| finding.status)
            .fold(self.failure.is_some().into(), u8::max)
    }
}
