//! What a changed program has to pass before it is shown: every case, and then inputs that played
//! no part in choosing it.

use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::prints;
use crate::language::outcome::Outcome;
use crate::language::probe::batch::Batch;
use crate::language::program::Program;
use crate::language::table::{Language, PYPY};
use crate::process::pool;
use crate::suite::case::{Case, fingerprint};
use crate::suite::problem::{Input, Inputs, Origin};
use crate::suite::selection::Selection;
use crate::suite::unfit::caught;
use crate::suite::verdict::Verdict;
use anyhow::Result;
use itertools::Itertools;
use kit::generate::Scale;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const FRESH_WANTED: usize = 200;
const FEWEST_FRESH: usize = 30;
/// Once there are the fewest, more are tried only for so long.
const TIME_FOR_FRESH: Duration = Duration::from_secs(2);
const FRESH_AT_A_TIME: usize = 35;
pub const SMALL_INPUT: usize = 4000;
/// Where there is no generator, every second case is held back, if there are so many.
const FEWEST_CASES: usize = 20;
/// Beyond this, a verdict from CPython would use up our time.
const PATIENCE_WITH_CPYTHON: Duration = Duration::from_millis(700);
const FEWEST_TO_CHOOSE_BY: usize = 12;
/// Fixed, so that each run shows the same, and far from those of the cases.
const SEED: u64 = 7_000_000;

pub struct Proof<'a> {
    evidence: &'a Evidence<'a>,
    deadline: Instant,
    cases: Option<Vec<Case>>,
    fresh: Option<Inputs>,
    held_back: HashSet<u64>,
    /// Of the inputs that are no longer fresh.
    used: HashSet<u64>,
    /// The source that has passed every case, and how many fresh inputs.
    leader: Option<(Vec<u8>, usize)>,
    is_under_pypy: bool,
    /// A source is being tried.
    pub is_unfinished: bool,
}

pub enum Trial {
    /// It passed, or nothing is left to check another with.
    Over,
    Fails(Box<Outcome>),
    DoesNotBuild,
}

pub struct Counts {
    pub cases: usize,
    pub fresh: usize,
    pub held_back: usize,
    /// It was slow under CPython, so PyPy ran it.
    pub is_under_pypy: bool,
}

impl<'a> Proof<'a> {
    /// `None` if there is too little to go by.
    pub fn of(evidence: &'a Evidence, deadline: Instant) -> Option<Self> {
        let problem = evidence.problem;
        let generator = problem
            .generator
            .as_ref()
            .filter(|_| problem.lesson.is_some() || problem.reference.is_some());
        let mut held_back = HashSet::new();
        if generator.is_none() {
            let known = evidence
                .known()
                .into_iter()
                .filter(|it| it.case.is_judged())
                .sorted_by_key(|it| (it.case.bytes, it.case.fingerprint));
            let (failed, passed): (Vec<_>, Vec<_>) = known.partition(|it| evidence.is_at_fault(it));
            // Only a case that the original fails can tell a real change from one that fits.
            if failed.len() < 2 || failed.len() + passed.len() < FEWEST_CASES {
                return None;
            }
            held_back.extend(
                [failed, passed]
                    .iter()
                    .flat_map(|it| it.iter().skip(1).step_by(2))
                    .map(|it| it.case.fingerprint),
            );
        }
        let fresh = generator.map(|generator| shuffled(generator(SEED)));
        Some(Proof {
            evidence,
            deadline,
            cases: None,
            fresh,
            held_back,
            used: HashSet::new(),
            leader: None,
            is_unfinished: false,
            is_under_pypy: false,
        })
    }

    pub fn holds_back(&self, case: &Case) -> bool {
        self.held_back.contains(&case.fingerprint)
    }

    pub fn passed(&self) -> Option<(Vec<u8>, Counts)> {
        let (text, fresh) = self
            .leader
            .clone()
            .filter(|&(_, fresh)| fresh >= FEWEST_FRESH || !self.is_unfinished)?;
        Some((
            text,
            Counts {
                cases: self.cases.as_ref()?.len(),
                fresh,
                held_back: self.held_back.len(),
                is_under_pypy: self.is_under_pypy,
            },
        ))
    }

    /// As plain source, built and limited as the original is.
    pub fn try_out(&mut self, text: &[u8], host: &Batch) -> Result<Trial> {
        self.is_unfinished = true;
        let trial = self.trial(text, host)?;
        self.is_unfinished = false;
        Ok(trial)
    }

    fn trial(&mut self, text: &[u8], host: &Batch) -> Result<Trial> {
        let original = &self.evidence.program;
        // A new warning, as of `%d` for a `long long`, means that it would pass only by luck.
        let built = original.rebuilt(|source, _| source.text = text.into())?;
        let Some(mut program) = built.filter(|it| it.warnings().len() <= original.warnings().len())
        else {
            return Ok(Trial::DoesNotBuild);
        };
        let (held_back, mut cases): (Vec<_>, Vec<_>) =
            self.cases()?.into_iter().partition(|it| self.holds_back(it));
        self.is_under_pypy = false;
        if program.may_use_pypy() && Language::has_pypy() {
            let is_slow = |it: &Outcome| it.verdict == Verdict::TimeLimit;
            let patience = PATIENCE_WITH_CPYTHON.min(program.time_limit);
            let mut glances = pool::map_until(
                &cases,
                1,
                |it| self.fails(it),
                |case| program.try_for(patience, case),
            )?;
            match glances.pop().filter(|it| self.fails(it)) {
                Some(last) if is_slow(&last) && !last.case.is_light => {
                    let pypy = program.rebuilt(|source, _| source.language = Some(&PYPY))?;
                    (self.is_under_pypy, program) = (pypy.is_some(), pypy.unwrap_or(program));
                    // The large ones first, since they are in doubt.
                    cases.rotate_left(glances.len());
                }
                Some(failure) => return Ok(Trial::Fails(failure.into())),
                None => cases.clear(),
            }
        }
        if let Some(failure) = self.failure(&program, host, &cases)? {
            return Ok(Trial::Fails(failure));
        }
        // They can be used only once.
        if self.failure(&program, host, &held_back)?.is_some() {
            return Ok(Trial::Over);
        }
        let (end, mut count) = ((Instant::now() + TIME_FOR_FRESH).min(self.deadline), 0);
        while count < FEWEST_FRESH || (count < FRESH_WANTED && Instant::now() < end) {
            let Some(cases) = self.fresh_cases(FRESH_AT_A_TIME.min(FRESH_WANTED - count))? else {
                break;
            };
            if let Some(failure) = self.failure(&program, host, &cases)? {
                self.leader = None;
                return Ok(Trial::Fails(failure));
            }
            count += cases.len();
            self.leader = Some((text.into(), count));
        }
        self.leader = (count >= FEWEST_FRESH || self.fresh.is_none()).then(|| (text.into(), count));
        Ok(Trial::Over)
    }

    /// Those that were chosen, those that were seen to fail, and the problem's own.
    pub fn cases(&mut self) -> Result<Vec<Case>> {
        let Evidence { problem, cases, failure, .. } = self.evidence;
        if self.cases.is_none() {
            let others =
                problem.cases.iter().filter(|it| cases.iter().all(|case| case.name != it.name));
            let others = Selection::of_inputs(problem, &others.cloned().collect_vec())?.cases;
            let known = self.evidence.known().into_iter().map(|it| it.case).collect_vec();
            let seen = known
                .iter()
                .take(FEWEST_CASES)
                .filter(|_| self.fresh.is_some() && problem.cases.is_empty())
                .chain(known.iter().filter(|_| self.fresh.is_none()));
            let mut all = cases.iter().chain(&others).cloned().collect_vec();
            for case in seen.chain(failure.iter().map(|it| &it.case)) {
                all.extend(
                    all.iter().all(|it| it.fingerprint != case.fingerprint).then(|| case.clone()),
                );
            }
            all.retain(Case::is_judged);
            self.used = all
                .iter()
                .chain(&known)
                .map(|it| it.text().map(|it| fingerprint(it.as_bytes())))
                .try_collect()?;
            // A search may have failed on its first input.
            if let missing @ 1.. = FEWEST_TO_CHOOSE_BY.saturating_sub(all.len()) {
                all.extend(self.fresh_cases(missing)?.into_iter().flatten());
            }
            self.cases = Some(all);
        }
        Ok(self.cases.clone().unwrap_or_default())
    }

    /// `None` once the generator gives nothing new.
    fn fresh_cases(&mut self, count: usize) -> Result<Option<Vec<Case>>> {
        let (problem, mut cases) = (self.evidence.problem, Vec::new());
        for _ in 0..FRESH_WANTED / FRESH_AT_A_TIME {
            let inputs = self.fresh.iter_mut().flatten().take(count).collect_vec();
            let texts = pool::map(&inputs, |it| Ok(caught(it.text())?.ok()))?.into_iter().flatten();
            let texts = texts.filter(|it| self.used.insert(fingerprint(&it[..]))).collect_vec();
            cases.extend(
                pool::map(&texts, |it| Ok(caught(problem.case("", it, None))?.ok()))?
                    .into_iter()
                    .flatten(),
            );
            if !cases.is_empty() {
                return Ok(Some(cases));
            }
        }
        Ok(None)
    }

    fn fails(&self, outcome: &Outcome) -> bool {
        let Evidence { problem, answers, .. } = self.evidence;
        outcome.has_failed() && (answers.is_none() || !prints::is_right(problem, outcome, *answers))
    }

    /// What the `host` can show to be right needs no process of its own.
    fn failure(
        &self,
        program: &Program,
        host: &Batch,
        cases: &[Case],
    ) -> Result<Option<Box<Outcome>>> {
        let small = cases
            .iter()
            .filter(|it| it.bytes <= SMALL_INPUT && it.expected.bytes() <= SMALL_INPUT)
            .collect_vec();
        let is_right = |(case, output): &(&&Case, Option<String>)| {
            output.as_ref().is_some_and(|it| {
                matches!(case.verdict(program.site(), it), Ok((Verdict::Accepted, _)))
            })
        };
        let passed: HashSet<u64> = small
            .iter()
            .zip(host.run_other(program, &small)?)
            .filter(is_right)
            .map(|it| it.0.fingerprint)
            .collect();
        let cases = &cases.iter().filter(|it| !passed.contains(&it.fingerprint)).collect_vec();
        let mut outcomes =
            pool::map_until(cases, 1, |it| self.fails(it), |case| program.judge(case))?;
        Ok(outcomes.pop().filter(|it| self.fails(it)).map(Box::new))
    }
}

/// A generator begins with its smallest inputs, which tell the least. The large ones are among the cases.
fn shuffled(inputs: Inputs) -> Inputs {
    let is_large = |it: &Input| matches!(it.origin, Origin::Lesson(recipe) if recipe.scale() > Some(Scale::Medium));
    let batches = inputs.filter(move |it| !is_large(it)).batching(|inputs| {
        let batch = inputs.take(FRESH_WANTED).enumerate().sorted_by_key(|it| fingerprint(it.0));
        (batch.len() > 0).then(|| batch.map(|it| it.1))
    });
    Box::new(batches.flatten())
}
