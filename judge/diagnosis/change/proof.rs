//! What a changed program has to pass before it is shown: every case, and then inputs that played
//! no part in choosing it. Each is run as `judge test` would run it, and under the sanitizers too.

use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::prints;
use crate::files::cache::fingerprint;
use crate::language::build::Probe;
use crate::language::outcome::Outcome;
use crate::language::program::Program;
use crate::language::table::{Language, PYPY};
use crate::process::once::Once;
use crate::process::pool;
use crate::suite::case::Case;
use crate::suite::input::{Input, Origin};
use crate::suite::problem::Inputs;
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
/// Only an input that the original fails can tell a real change from one that fits the cases.
const FEWEST_TELLING: usize = 3;
/// Where failures are rare, they are looked for among so many.
const MOST_FRESH: usize = 1000;
/// Where the original takes longer to fail, its failures are counted only up to the fewest.
const CHEAP_RUN: Duration = Duration::from_millis(100);
/// Once there are enough, more are tried only for so long.
const TIME_FOR_FRESH: Duration = Duration::from_secs(2);
/// Where there is no generator, every second case is held back, if there are so many.
const FEWEST_CASES: usize = 20;
/// Beyond this, a verdict from CPython would use up the time for the proof.
const PATIENCE_WITH_CPYTHON: Duration = Duration::from_millis(700);
const FEWEST_TO_CHOOSE_BY: usize = 12;
/// Fixed, so that each run shows the same, and far from those of the cases.
const SEED: u64 = 7_000_000;

pub struct Proof<'a> {
    evidence: &'a Evidence<'a>,
    cases: Option<Vec<Case>>,
    /// The large cases, which only a change that has passed the screen has to wait for.
    late: Once<Selection>,
    fresh: Option<Inputs>,
    held_back: HashSet<u64>,
    /// How many of those the original fails.
    held_back_failures: usize,
    /// Of the inputs that are no longer fresh.
    used: HashSet<u64>,
    /// The source that has passed enough to be shown.
    proved: Option<(Vec<u8>, Counts)>,
    /// A source is being tried.
    pub is_unfinished: bool,
}

pub enum Trial {
    /// The source passed, or nothing is left to check another with.
    Over,
    Fails(Box<Outcome>),
    DoesNotBuild,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub cases: usize,
    pub fresh: usize,
    pub held_back: usize,
    /// Of the fresh or the held-back inputs, those that the original fails.
    pub telling: usize,
    /// The original was too slow to be run on them all, so it may fail more.
    pub is_telling_short: bool,
    /// The changed program was slow under CPython, so PyPy ran it.
    pub is_under_pypy: bool,
}

/// A changed program, and its copy under the sanitizers.
struct Builds {
    plain: Program,
    sanitized: Option<Program>,
}

impl<'a> Proof<'a> {
    /// `None` if there is too little to go by.
    pub fn of(evidence: &'a Evidence) -> Option<Self> {
        let problem = evidence.problem;
        let has_fresh = (problem.generator.is_some() || problem.bounds.is_some())
            && (problem.lesson.is_some() || problem.reference.is_some());
        let (mut held_back, mut held_back_failures) = (HashSet::new(), 0);
        if !has_fresh {
            let known = evidence
                .known()
                .into_iter()
                .filter(|it| it.case.is_judged())
                .sorted_by_key(|it| (it.case.bytes, it.case.fingerprint));
            let (failed, passed): (Vec<_>, Vec<_>) = known.partition(|it| evidence.is_at_fault(it));
            if failed.len() < 2 || failed.len() + passed.len() < FEWEST_CASES {
                return None;
            }
            held_back_failures = failed.len() / 2;
            held_back.extend(
                [failed, passed]
                    .iter()
                    .flat_map(|it| it.iter().skip(1).step_by(2))
                    .map(|it| it.case.fingerprint),
            );
        }
        Some(Proof {
            evidence,
            cases: None,
            late: Once::default(),
            fresh: has_fresh.then(|| shuffled(fresh_inputs(evidence))),
            held_back,
            held_back_failures,
            used: HashSet::new(),
            proved: None,
            is_unfinished: false,
        })
    }

    pub fn holds_back(&self, case: &Case) -> bool {
        self.held_back.contains(&case.fingerprint)
    }

    pub fn passed(&self) -> Option<(Vec<u8>, Counts)> {
        self.proved.clone()
    }

    /// As plain source, built and limited as the original is.
    pub fn try_out(&mut self, text: &[u8]) -> Result<Trial> {
        self.is_unfinished = true;
        let trial = self.trial(text)?;
        self.is_unfinished = false;
        Ok(trial)
    }

    fn build(&self, text: &[u8]) -> Result<Option<Builds>> {
        let original = &self.evidence.program;
        let has_sanitizers = original.source.language.is_some_and(|it| it.has_sanitizers);
        let probes = [None, Some(Probe::Sanitizers)];
        let mut built = pool::map(&probes[..1 + usize::from(has_sanitizers)], |&probe| {
            original.rebuilt(|source, options| (source.text, options.probe) = (text.into(), probe))
        })?
        .into_iter();
        let (plain, sanitized) = (built.next().flatten(), built.next().flatten());
        // A new warning, as of `%d` for a `long long`, means that it would pass only by luck.
        let plain = plain.filter(|it| it.warnings().len() <= original.warnings().len());
        Ok(plain.map(|plain| Builds { plain, sanitized }))
    }

    fn trial(&mut self, text: &[u8]) -> Result<Trial> {
        let Some(mut builds) = self.build(text)? else { return Ok(Trial::DoesNotBuild) };
        let mut all = self.cases()?;
        let late = self
            .late
            .get(|| Selection::late(self.evidence.problem))?
            .cases
            .iter()
            .filter(|it| it.is_judged());
        all.extend(
            late.filter(|it| all.iter().all(|own| own.name != it.name)).cloned().collect_vec(),
        );
        let mut counts =
            Counts { cases: all.len(), held_back: self.held_back.len(), ..Counts::default() };
        let (held_back, mut cases): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| self.holds_back(it));
        if builds.plain.may_use_pypy() && Language::has_pypy() {
            let patience = PATIENCE_WITH_CPYTHON.min(builds.plain.time_limit);
            let glance = |case: &Case| builds.plain.try_for(patience, case)?.or_dropped();
            let mut glances = pool::map_until(&cases, 1, |it| self.fails(it), glance)?;
            match glances.pop().filter(|it| self.fails(it)) {
                Some(last) if last.verdict == Verdict::TimeLimit && !last.case.is_light => {
                    let pypy = builds.plain.rebuilt(|source, _| source.language = Some(&PYPY))?;
                    (counts.is_under_pypy, builds.plain) =
                        (pypy.is_some(), pypy.unwrap_or(builds.plain));
                    // The large ones first, since they are in doubt.
                    cases.rotate_left(glances.len());
                }
                Some(failure) => return Ok(Trial::Fails(failure.into())),
                None => cases.clear(),
            }
        }
        if let Some(failure) = self.failure(&builds, &cases)? {
            return Ok(Trial::Fails(failure));
        }
        if self.fresh.is_some() {
            return self.trial_on_fresh(text, &builds, counts);
        }
        // The held-back cases can be used only once.
        if self.failure(&builds, &held_back)?.is_none() {
            self.proved =
                Some((text.into(), Counts { telling: self.held_back_failures, ..counts }));
        }
        Ok(Trial::Over)
    }

    fn trial_on_fresh(
        &mut self,
        text: &[u8],
        builds: &Builds,
        mut counts: Counts,
    ) -> Result<Trial> {
        let end = Instant::now() + TIME_FOR_FRESH;
        let is_enough = |it: &Counts| it.fresh >= FEWEST_FRESH && it.telling >= FEWEST_TELLING;
        while match is_enough(&counts) {
            true => counts.fresh < FRESH_WANTED && Instant::now() < end,
            false => counts.fresh < MOST_FRESH,
        } {
            let Some(cases) = self.fresh_cases(FEWEST_FRESH + 2)? else { break };
            if let Some(failure) = self.failure(builds, &cases)? {
                self.proved = None;
                return Ok(Trial::Fails(failure));
            }
            counts.fresh += cases.len();
            if !counts.is_telling_short {
                self.count_telling(&cases, &mut counts)?;
            }
            self.proved = is_enough(&counts).then(|| (text.into(), counts));
        }
        Ok(Trial::Over)
    }

    fn count_telling(&self, cases: &[Case], counts: &mut Counts) -> Result<()> {
        let is_dear = |it: &Outcome| self.fails(it) && it.time > CHEAP_RUN;
        let judge = |case: &Case| self.evidence.program.judge(case);
        let outcomes = pool::map_until(cases, FEWEST_TELLING, is_dear, judge)?;
        counts.telling += outcomes.iter().filter(|it| self.fails(it)).count();
        counts.is_telling_short = outcomes.len() < cases.len();
        Ok(())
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
        const TRIES: usize = 5;
        let problem = self.evidence.problem;
        for _ in 0..TRIES {
            let inputs = self.fresh.iter_mut().flatten().take(count).collect_vec();
            let texts = pool::map(&inputs, |it| Ok(caught(it.text())?.ok()))?;
            let made = inputs.iter().zip(texts).filter_map(|(input, text)| Some((input, text?)));
            let new =
                made.filter(|(_, text)| self.used.insert(fingerprint(&text[..]))).collect_vec();
            let cases =
                pool::map(&new, |(input, text)| Ok(caught(problem.case(input, text))?.ok()))?;
            if cases.iter().any(Option::is_some) {
                return Ok(Some(cases.into_iter().flatten().collect()));
            }
        }
        Ok(None)
    }

    fn fails(&self, outcome: &Outcome) -> bool {
        let Evidence { problem, answers, .. } = self.evidence;
        outcome.has_failed() && (answers.is_none() || !prints::is_right(problem, outcome, *answers))
    }

    fn failure(&self, builds: &Builds, cases: &[Case]) -> Result<Option<Box<Outcome>>> {
        let mut outcomes =
            pool::map_until(cases, 1, |it| self.fails(it), |case| builds.plain.judge(case))?;
        let failure = outcomes.pop().filter(|it| self.fails(it));
        let (None, Some(sanitized)) = (&failure, &builds.sanitized) else {
            return Ok(failure.map(Box::new));
        };
        // The sanitizers enlarge every frame, so an overflow of the stack may be theirs alone.
        let is_stopped = |it: &Outcome| it.crash.is_some() && !it.overflowed;
        let mut outcomes = pool::map_until(cases, 1, is_stopped, |case| sanitized.judge(case))?;
        Ok(outcomes.pop().filter(is_stopped).map(Box::new))
    }
}

/// A program that passed the small cases seldom fails on the generator's inputs, so it gets those at the bounds.
fn fresh_inputs(Evidence { problem, failure, .. }: &Evidence) -> Inputs {
    let is_late =
        |case: &Case| case.made.is_some() || problem.large.iter().any(|it| it.name == case.name);
    match failure {
        Some(failure) if is_late(&failure.case) => {
            Box::new(problem.drawn(SEED).chain(problem.inputs(SEED)))
        }
        _ => problem.inputs(SEED),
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
