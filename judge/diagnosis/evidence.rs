//! One program on a whole list of cases, with what there is to say of it.

use super::finding::{Finding, PyPy};
use super::local_file::{self, Redirected};
use super::{failure, prints, pypy, risks};
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::process::pool;
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;

/// After this many timeouts, or as many as fill this many seconds of limit, the rest would only
/// repeat the news, slowly.
const MOST_TIMEOUTS: usize = 3;
const SECONDS_OF_TIMEOUTS: f64 = 4.0;

pub struct Assessment {
    pub program: Program,
    /// Of the first cases; the rest were not run.
    pub outcomes: Vec<Outcome>,
    /// The index of the outcome to show.
    pub failure: Option<usize>,
    pub findings: Vec<Finding>,
}

impl Assessment {
    /// `tick` is called after each case.
    pub fn of(program: Program, cases: &[Case], tick: &(dyn Fn() + Sync)) -> Result<Self> {
        let (redirected, mut findings) = local_file::redirect(program, cases.first())?;
        let mut program = match redirected {
            Redirected::Runs(program) => *program,
            Redirected::Stuck(program) => {
                return Ok(Assessment {
                    program: *program,
                    outcomes: Vec::new(),
                    failure: None,
                    findings,
                });
            }
        };
        pypy::hurry(&mut program);
        let mut outcomes = run(&program, cases, tick)?;
        let pypy =
            pypy::try_instead(&mut program, &mut outcomes, |faster| run(faster, cases, tick))?;

        let place = prints::place(program.exercise, &outcomes);
        let is_at_fault =
            |outcome: &Outcome| prints::is_surely_at_fault(program.exercise, outcome, place);
        let failure = (outcomes.iter().position(is_at_fault))
            .or_else(|| outcomes.iter().position(Outcome::has_failed));
        let mut more = match failure {
            Some(index) => failure::explain(&program, &outcomes[index], &outcomes)?,
            None => risks::of_passing(&program, &outcomes)?,
        };
        // Where the cause is known, a faster Python is beside the point.
        let is_explained = Finding::likely(&more).is_some() && pypy != Some(PyPy::Used);
        findings.extend(pypy.filter(|_| !is_explained).map(Finding::PyPy));
        findings.append(&mut more);
        Ok(Assessment { program, outcomes, failure, findings })
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some() || Finding::has_local_file(&self.findings)
    }

    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|outcome| !outcome.has_failed()).count()
    }
}

fn run(program: &Program, cases: &[Case], tick: &(dyn Fn() + Sync)) -> Result<Vec<Outcome>> {
    let timeouts = match program.options.is_hurried {
        true => 1,
        false => (SECONDS_OF_TIMEOUTS / program.time_limit.as_secs_f64()).ceil() as usize,
    };
    // One that is late but right may yet pass on the real judge, so the rest are worth running.
    let is_hopeless = |outcome: &Outcome| {
        outcome.verdict == Verdict::TimeLimit
            && !(outcome.pace == Pace::Late && outcome.is_output_right)
    };
    let judge = |case: &Case| program.judge(case).inspect(|_| tick());
    pool::map_until(cases, timeouts.min(MOST_TIMEOUTS), is_hopeless, judge)
}
