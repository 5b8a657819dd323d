//! Runs a program on the samples and on a failing input, to see its tables.

use super::compare::compare;
use super::followed::Followed;
use super::found::{Conclusion, Trace};
use super::learn::{Plan, learn};
use super::ours::{Ours, Part};
use super::run::{Place, Showing};
use super::samples::samples;
use super::{ENOUGH, text, watched};
use crate::diagnosis::evidence::Evidence;
use crate::diagnosis::{prints, small};
use crate::language::outcome::Outcome;
use crate::language::probe::copy::{self, Watch};
use crate::language::program::{Program, Terms};
use crate::process::pool;
use crate::process::run::Ending;
use crate::suite::case::Case;
use crate::suite::verdict::first_difference;
use anyhow::Result;
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::view::Recorder;
use std::sync::OnceLock;
use std::time::Duration;

/// Of a sample's flood, this much is enough to learn from.
const OPENING: usize = 64 << 10;
/// A watched run that is not over so long after its start never ends, and has shown what it can.
const WATCHING: Duration = Duration::from_millis(1500);

/// What was learnt of a program's prints and of its variables. Each takes seconds, so it waits
/// until it is needed.
pub struct Tracers<'a> {
    evidence: &'a Evidence<'a>,
    pub lesson: &'static Lesson,
    recorder: Recorder,
    prints: OnceLock<Option<Learnt>>,
    variables: OnceLock<Option<(Watcher, Learnt)>>,
}

struct Learnt {
    samples: Vec<Showing>,
    plans: Vec<Plan>,
}

/// The copy of a program that logs its variables.
struct Watcher {
    copy: Program,
    allowance: Duration,
}

fn once<T>(
    cell: &OnceLock<Option<T>>,
    make: impl FnOnce() -> Result<Option<T>>,
) -> Result<Option<&T>> {
    let made = if cell.get().is_none() { make()? } else { None };
    Ok(cell.get_or_init(|| made).as_ref())
}

impl<'a> Tracers<'a> {
    /// `None` if the problem has no steps.
    pub fn new(evidence: &'a Evidence, may_print: bool) -> Option<Self> {
        let lesson = evidence.problem.lesson?;
        let prints = if may_print { OnceLock::new() } else { OnceLock::from(None) };
        Some(Tracers {
            evidence,
            lesson,
            recorder: lesson.recorder?,
            prints,
            variables: OnceLock::new(),
        })
    }

    pub fn has_tables(&self) -> Result<bool> {
        Ok(self.prints()?.is_some() || self.variables()?.is_some())
    }

    /// The prints come first, unless the variables tell more. The outcome is as if only the
    /// answers had been printed.
    pub fn trace(&self, case: &Case) -> Result<(Outcome, Option<Trace>)> {
        let (outcome, rest) = small::run(self.evidence, self.lesson, case)?;
        let mut trace = None;
        if let Some(Learnt { samples, plans }) = self.prints()? {
            let ours = Ours::record(self.recorder, &case.text()?, wrong_line(&outcome))?;
            let showing =
                text::read(ours, [&rest, &outcome.own_stderr()], outcome.verdict.is_answered());
            trace = compare(&plans.iter().collect_vec(), samples, &showing).map(|(_, trace)| trace);
        }
        if !trace.as_ref().is_some_and(Trace::is_settled) {
            trace = self.in_variables(&outcome)?.or(trace);
        }
        Ok((outcome, trace))
    }

    fn prints(&self) -> Result<Option<&Learnt>> {
        once(&self.prints, || {
            self.learn(|case| {
                let (outcome, rest) = small::run(self.evidence, self.lesson, case)?;
                let streams = [rest, outcome.own_stderr()];
                let is_whole =
                    outcome.verdict.is_answered() && streams.iter().all(|it| it.len() <= OPENING);
                let openings = streams.each_ref().map(|it| &it[..it.floor_char_boundary(OPENING)]);
                Ok((
                    text::read(Ours::record(self.recorder, &case.text()?, 1)?, openings, is_whole),
                    outcome,
                ))
            })
        })
    }

    fn variables(&self) -> Result<Option<&(Watcher, Learnt)>> {
        once(&self.variables, || {
            let Some(copy) = copy::watched(&self.evidence.program)? else { return Ok(None) };
            // A slow machine's JVM takes over a second to start, and the copy has the watcher to load as well.
            let start = self.evidence.seen.iter().map(|it| it.time).min().unwrap_or_default();
            let watcher = Watcher { copy, allowance: WATCHING + 2 * start.min(WATCHING) };
            let learnt = self.learn(|case| {
                let (ours, outcome) = self.watch(&watcher, case, "")?;
                Ok((watched::read(ours, &outcome.stderr.text(), outcome.has_ended_well()), outcome))
            })?;
            Ok(learnt.map(|learnt| (watcher, learnt)))
        })
    }

    fn learn(
        &self,
        see: impl Fn(&Case) -> Result<(Showing, Outcome)> + Sync,
    ) -> Result<Option<Learnt>> {
        let cases = samples(self.lesson, self.recorder)
            .into_iter()
            .map(|it| Case::of_lesson(self.lesson, "", it.as_bytes(), None));
        let cases: Vec<Case> = cases.flatten_ok().try_collect()?;
        // A few runs that had to be stopped are enough.
        let was_stopped =
            |(_, outcome): &(Showing, Outcome)| !matches!(outcome.ending, Ending::Exited(_));
        let seen = pool::map_until(&cases, ENOUGH, was_stopped, see)?.into_iter().map(
            |(showing, outcome)| Showing {
                has_passed: prints::is_right(
                    self.evidence.problem,
                    &outcome,
                    self.evidence.answers,
                ),
                ..showing
            },
        );
        let samples = seen.collect_vec();
        let plans = learn(&samples);
        Ok((!plans.is_empty()).then_some(Learnt { samples, plans }))
    }

    fn in_variables(&self, outcome: &Outcome) -> Result<Option<Trace>> {
        let (case, Some((watcher, learnt))) = (&outcome.case, self.variables()?) else {
            return Ok(None);
        };
        let (ours, log) = self.watch(watcher, case, "")?;
        // Only the last case's tables are left at the end.
        if ours.is_a_search() && wrong_line(outcome) < case.expected.text().lines().count() {
            return Ok(None);
        }
        let showing = watched::read(ours, &log.stderr.text(), log.has_ended_well());
        let mut plans = learnt.plans.iter().collect_vec();
        while let Some((plan, mut trace)) = compare(&plans, &learnt.samples, &showing) {
            let (Conclusion::Differs(difference), Place::Variable { name, line }, Some(meaning)) =
                (&mut trace.conclusion, &plan.place, plan.turns.values().next())
            else {
                // It may be only our slower copy that did not get to the end.
                return Ok((showing.is_whole || !outcome.verdict.is_answered()).then_some(trace));
            };
            let (ours, log) = self.watch(watcher, case, name)?;
            let followed = Followed::read(&ours, &log.stderr.text(), meaning.reading, *line);
            if !followed.catches_up(difference) {
                followed.narrow(difference);
                return Ok(Some(trace));
            }
            plans.retain(|other| other.place != plan.place);
        }
        Ok(None)
    }

    fn watch(
        &self,
        Watcher { copy, allowance }: &Watcher,
        case: &Case,
        followed: &str,
    ) -> Result<(Ours, Outcome)> {
        /// A search with layers has at most so many.
        const LAYERS: usize = 32;
        let ours =
            Ours::record(self.recorder, &case.text()?, case.expected.text().lines().count())?;
        let (rows, cols) = ours.size();
        let layers = if ours.has_layers() { LAYERS } else { 0 };
        // The test that ends the loop reaches its top once more, and a wrong loop may go on a little.
        let passes = if ours.is_a_search() { 0 } else { ours.times_through(Part::Closing) + 3 };
        let environment =
            Watch { passes, side: rows.max(cols).max(layers) + 2, followed }.environment();
        let terms =
            Terms { time: Some(*allowance), may_talk: true, environment, ..Terms::default() };
        Ok((ours, copy.run(case, terms)?))
    }
}

/// Of an input with several cases, the first that is wrong, or else the last.
fn wrong_line(Outcome { case, stdout, .. }: &Outcome) -> usize {
    let (expected, output) = (case.expected.text(), stdout.text());
    let last = expected.lines().count();
    first_difference(&expected, &output).map_or(last, |difference| difference.line.min(last))
}
