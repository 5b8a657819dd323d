//! Throws out nearly all changes cheaply, on small cases: the smallest failing one first.

use super::proof::Proof;
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::prints;
use crate::language::outcome::Outcome;
use crate::language::probe::batch::{Batch, Job, Reply};
use crate::language::program::Program;
use crate::suite::case::Case;
use crate::syntax::changes::Change;
use crate::syntax::tree::Syntax;
use anyhow::Result;
use itertools::Itertools;
use std::sync::Arc;
use std::time::Duration;

/// What a changed program gets on a case where the original takes no time to speak of.
const MOMENT: Duration = Duration::from_millis(25);
/// A rough build is so many times slower.
const ROUGHNESS: u32 = 8;
const MOST_CASES: usize = 40;
/// In bytes. Hundreds of changes run on each case, so only the first may be larger.
const SMALL_INPUT: usize = 4000;

#[derive(Clone)]
pub struct Screen<'a> {
    evidence: &'a Evidence<'a>,
    sieves: Vec<Sieve>,
    /// The least that a run of the original took.
    start: Duration,
    /// What the unchanged source takes on the first case, when it is run as a change is.
    baseline: Duration,
}

#[derive(Clone)]
struct Sieve {
    case: Case,
    time: Duration,
    /// The program fails it with no change.
    is_failed: bool,
}

/// A change that mends the first case, and breaks none.
pub struct Survivor {
    pub change: Change,
    /// Places among the cases.
    pub still_fails: Vec<usize>,
    batch: Arc<Batch>,
    number: usize,
    cases_seen: usize,
}

impl Survivor {
    pub fn plainness(&self) -> (u8, usize) {
        let growth = self.change.edits.iter().map(|it| it.text.len().abs_diff(it.span.len()));
        (self.change.rank, growth.sum())
    }
}

impl<'a> Screen<'a> {
    /// `None` if the program fails no case when it is run as a change is.
    pub fn of(evidence: &'a Evidence, proof: &mut Proof) -> Result<Option<Self>> {
        let cases = proof.cases()?;
        let known = evidence
            .known()
            .into_iter()
            .filter(|it| it.case.is_judged() && !proof.holds_back(&it.case))
            .collect_vec();
        let start = known.iter().map(|it| it.time).min().unwrap_or_default();
        let mut screen = Screen { evidence, sieves: Vec::new(), start, baseline: Duration::ZERO };
        screen.sieves = known.iter().map(|it| screen.sieve(it)).collect();
        let is_new = |case: &Case| {
            !proof.holds_back(case)
                && known.iter().all(|it| it.case.fingerprint != case.fingerprint)
        };
        let untried =
            cases.into_iter().filter(|it| is_new(it) && (it.is_light || evidence.cases.is_empty()));
        let untried = untried.filter(|it| it.is_light || evidence.problem.lesson.is_none());
        screen.sieves.extend(untried.map(|case| Sieve {
            case,
            time: 4 * MOMENT,
            is_failed: false,
        }));
        screen.sort();
        screen.calibrate()?;
        Ok(screen.sieves.first().is_some_and(|it| it.is_failed).then_some(screen))
    }

    /// Runs the unchanged source as each change will be run. That shows what its start costs, and
    /// whether a failure shows there at all.
    fn calibrate(&mut self) -> Result<()> {
        let Some(unchanged) = Batch::unchanged(&self.evidence.program)? else { return Ok(()) };
        while let Some(first) = self.sieves.first().filter(|it| it.is_failed) {
            let job = Job { number: 0, case: &first.case, time: first.time + 2 * self.start };
            let reply = unchanged.run(std::slice::from_ref(&job))?.remove(0);
            if !self.is_right(&job, &reply) {
                // A run that had to be stopped says nothing of the start.
                let is_stopped = reply.time >= job.time;
                self.baseline = if is_stopped { Duration::ZERO } else { reply.time };
                break;
            }
            self.sieves.remove(0);
            self.sort();
        }
        Ok(())
    }

    fn sieve(&self, outcome: &Outcome) -> Sieve {
        let work = if outcome.has_ended_well() || !outcome.case.is_light {
            outcome.time
        } else {
            Duration::ZERO
        };
        let is_endless = !outcome.has_ended_well() && outcome.case.bytes <= SMALL_INPUT;
        let work = if is_endless { Duration::ZERO } else { work.saturating_sub(2 * self.start) };
        let time = MOMENT + ROUGHNESS * work + Duration::from_micros(outcome.case.bytes as u64);
        Sieve { case: outcome.case.clone(), time, is_failed: self.evidence.is_at_fault(outcome) }
    }

    /// Failed and passed cases take turns, since most changes that mend one break another.
    fn sort(&mut self) {
        let all = self
            .sieves
            .drain(..)
            .sorted_by_key(|it| (it.time.as_millis() / 50, it.case.bytes, it.case.fingerprint));
        let (failed, passed): (Vec<_>, Vec<_>) = all.partition(|it| it.is_failed);
        let is_small = |(place, it): &(usize, Sieve)| {
            *place == 0 || (it.case.bytes <= SMALL_INPUT && it.time <= 8 * MOMENT)
        };
        // The largest of the small ones tell the most.
        let all = failed.into_iter().interleave(passed.into_iter().rev()).enumerate();
        self.sieves = all.filter(is_small).map(|it| it.1).take(MOST_CASES).collect();
    }

    pub fn first(&self) -> (&Case, Duration) {
        (&self.sieves[0].case, self.baseline)
    }

    /// One that refuted a change which had passed all the others.
    pub fn add(&mut self, outcome: Box<Outcome>) {
        let sieve = Sieve { is_failed: false, ..self.sieve(&outcome) };
        self.sieves.extend(Some(sieve).filter(|it| it.time <= 40 * MOMENT));
    }

    /// For a second change, to the `better` program. Whether that still fails a case.
    pub fn restart(&mut self, better: &Program) -> Result<bool> {
        for sieve in self.sieves.iter_mut().filter(|it| it.is_failed) {
            sieve.is_failed = self.evidence.is_at_fault(
                &better.try_for(sieve.time + 2 * self.start + better.start(), &sieve.case)?,
            );
        }
        self.sort();
        Ok(self.sieves[0].is_failed)
    }

    pub fn survivors(
        &self,
        program: &Program,
        syntax: &Syntax,
        changes: &[Change],
    ) -> Result<Vec<Survivor>> {
        let Some(batch) = Batch::build(program, syntax, changes)?.map(Arc::new) else {
            return Ok(vec![]);
        };
        let survivor = |&number: &usize| Survivor {
            change: changes[number].clone(),
            still_fails: Vec::new(),
            batch: batch.clone(),
            number,
            cases_seen: 0,
        };
        let mut survivors = batch.numbers.iter().map(survivor).collect_vec();
        // A host takes long to start, so each round gives it more cases.
        for end in [1, 3, 9] {
            self.sift(&mut survivors, end.min(self.sieves.len()))?;
        }
        Ok(survivors)
    }

    /// Takes it through the rest of the cases. `None` if it breaks one.
    pub fn finish(&self, survivor: Survivor) -> Result<Option<Survivor>> {
        let mut only = vec![survivor];
        self.sift(&mut only, self.sieves.len())?;
        Ok(only.pop())
    }

    fn job(&self, survivor: &Survivor, place: usize) -> Job<'_> {
        Job {
            number: survivor.number,
            case: &self.sieves[place].case,
            time: self.sieves[place].time + 2 * self.baseline,
        }
    }

    fn is_right(&self, job: &Job, reply: &Reply) -> bool {
        let Evidence { problem, answers, .. } = self.evidence;
        reply.output.as_ref().is_some_and(|it| {
            job.case.is_answer(&prints::answer_in(problem, job.case, it, *answers))
        })
    }

    /// Takes all of one batch up to the case at `end`.
    fn sift(&self, survivors: &mut Vec<Survivor>, end: usize) -> Result<()> {
        let Some(first) = survivors.first() else { return Ok(()) };
        let places = first.cases_seen..end;
        let jobs = survivors
            .iter()
            .flat_map(|it| places.clone().map(move |place| self.job(it, place)))
            .collect_vec();
        let mut results = jobs
            .iter()
            .zip(first.batch.run(&jobs)?)
            .map(|(job, reply)| self.is_right(job, &reply))
            .collect_vec()
            .into_iter();
        survivors.retain_mut(|it| {
            it.cases_seen = end;
            it.still_fails.extend(places.clone().filter(|_| results.next() != Some(true)));
            it.still_fails.iter().all(|&place| place > 0 && self.sieves[place].is_failed)
        });
        Ok(())
    }
}
