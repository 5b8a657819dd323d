//! One program on a whole list of cases, with what there is to say of it.

use super::finding::{Finding, PyPy};
use super::local_file::{self, Redirected};
use super::{failure, prints, risks};
use crate::language::outcome::{Outcome, Pace};
use crate::language::program::Program;
use crate::language::table::{Language, PYPY};
use crate::process::pool;
use crate::suite::case::Case;
use crate::suite::verdict::Verdict;
use anyhow::Result;

/// After this many, the rest would only repeat the news, slowly.
const MOST_TIMEOUTS: usize = 3;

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
        let (redirected, mut findings) = local_file::redirect(program)?;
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
        let has_second_chance = program.may_use_pypy() && Language::has_pypy();
        let mut outcomes =
            run(&program, cases, if has_second_chance { 1 } else { MOST_TIMEOUTS }, tick)?;
        let mut pypy = None;
        if program.may_use_pypy() && is_only_slow(&outcomes) {
            pypy = Some(if has_second_chance { PyPy::NoBetter } else { PyPy::NotInstalled });
            if let Some(faster) = under_pypy(&program)? {
                let again = run(&faster, cases, 1, tick)?;
                if is_better(&again, &outcomes) {
                    (program, outcomes, pypy) = (faster, again, Some(PyPy::Used));
                }
            }
        }

        let place = prints::place(program.exercise, &outcomes);
        let is_wrong = |outcome: &Outcome| {
            outcome.has_failed() && !prints::is_right(program.exercise, outcome, place)
        };
        let is_flood = |outcome: &Outcome| {
            place.is_some()
                && matches!(outcome.verdict, Verdict::OutputLimit { .. } | Verdict::TimeLimit)
        };
        let failure = (outcomes.iter().position(|outcome| is_wrong(outcome) && !is_flood(outcome)))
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

fn run(
    program: &Program,
    cases: &[Case],
    timeouts: usize,
    tick: &(dyn Fn() + Sync),
) -> Result<Vec<Outcome>> {
    let times_out = |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
    pool::map_until(cases, timeouts, times_out, |case| program.judge(case).inspect(|_| tick()))
}

/// `None` if PyPy is missing, broken, or too old for the source. None of that is the program's fault.
pub fn under_pypy(program: &Program) -> Result<Option<Program>> {
    let faster = program.rebuilt(|source, _| source.language = Some(&PYPY)).ok();
    crate::process::interrupt::check()?;
    Ok(faster)
}

fn is_only_slow(outcomes: &[Outcome]) -> bool {
    outcomes.iter().any(|outcome| outcome.pace != Pace::InTime)
        && outcomes.iter().all(|outcome| !outcome.has_failed() || outcome.pace == Pace::TooSlow)
}

/// PyPy has limits and gaps of its own, so only its passes and its wrong answers count.
fn is_better(pypy: &[Outcome], cpython: &[Outcome]) -> bool {
    let worst = |outcomes: &[Outcome]| outcomes.iter().map(|outcome| outcome.pace).max();
    let is_sound = |(index, outcome): (usize, &Outcome)| {
        let has_passed_before = cpython.get(index).is_some_and(|before| !before.has_failed());
        outcome.verdict.is_answered() && !(outcome.has_failed() && has_passed_before)
    };
    pypy.iter().enumerate().all(is_sound) && worst(pypy) < worst(cpython)
}
