//! Runs a program on the samples and on a failing input, to see its tables.

use super::found::{Ending, Trace};
use super::learn::{Plan, learn};
use super::ours::{Comparison, Ours, Part};
use super::run::{Place, Run};
use super::samples::samples;
use super::{ENOUGH, compare::compare, text, watched};
use crate::diagnosis::streams::run_with_prints;
use crate::language::outcome::{Clock, Outcome};
use crate::language::probe::{self, Watch};
use crate::language::program::{Program, Terms};
use crate::process::pool;
use crate::process::run::{self, STDERR_LIMIT};
use crate::suite::answer;
use crate::suite::case::Case;
use crate::suite::verdict::{Verdict, first_difference};
use anyhow::Result;
use itertools::Itertools;
use shared::kit::view::{Recorder, Table};
use shared::problem::Method;
use std::time::Duration;

/// Of a sample's flood, this much is enough to learn from.
const OPENING: usize = 64 << 10;
/// A watched run that is not over so long after its start never ends, and has shown what it can.
const WATCHING: Duration = Duration::from_millis(1500);

pub struct Tracer<'a> {
    program: &'a Program,
    recorder: Recorder,
    /// Where its answers are, among its prints.
    answers: answer::Place,
    /// With none, the tables are printed.
    watcher: Option<Watcher>,
    samples: Vec<Run>,
    plans: Vec<Plan>,
}

/// The copy of a program that logs its variables.
struct Watcher {
    copy: Program,
    allowance: Duration,
}

impl Watcher {
    fn of(program: &Program) -> Result<Option<Self>> {
        let Some(copy) = probe::watched(program)? else { return Ok(None) };
        // A slow machine's JVM takes over a second to start. A run with no input does little else.
        let nothing = Case::stored(program.exercise, "", "", "")?;
        let terms = Terms { clock: Clock::exact(WATCHING), ..program.terms(&nothing) };
        let start = pool::in_turn(|| program.run(&nothing, &terms))?.time;
        // The copy has the watcher to load as well.
        Ok(Some(Watcher { copy, allowance: WATCHING + 2 * start }))
    }
}

impl<'a> Tracer<'a> {
    /// `None` if it prints no table.
    pub fn of_prints(program: &'a Program, answers: answer::Place) -> Result<Option<Self>> {
        let Some(recorder) = program.exercise.lesson.recorder else { return Ok(None) };
        Tracer { program, recorder, answers, watcher: None, samples: vec![], plans: vec![] }
            .taught()
    }

    /// `None` if no variable is surely its table, or we cannot watch its language.
    pub fn of_variables(program: &'a Program, answers: answer::Place) -> Result<Option<Self>> {
        let Some(recorder) = program.exercise.lesson.recorder else { return Ok(None) };
        let watcher @ Some(_) = Watcher::of(program)? else { return Ok(None) };
        Tracer { program, recorder, answers, watcher, samples: vec![], plans: vec![] }.taught()
    }

    fn taught(self) -> Result<Option<Self>> {
        let exercise = self.program.exercise;
        let inputs = samples(exercise, self.recorder);
        // A few runs that had to be stopped are enough.
        let was_stopped = |&(was_stopped, _): &(bool, Run)| was_stopped;
        let see = |input: &String| {
            self.sample(&Case::stored(
                exercise,
                "",
                input,
                &exercise.answer(Method::Fast, input.as_bytes())?,
            )?)
        };
        let runs = pool::map_until(&inputs, ENOUGH, was_stopped, see)?;
        let samples = runs.into_iter().map(|(_, run)| run).collect_vec();
        let plans = learn(&samples);
        Ok((!plans.is_empty()).then_some(Tracer { samples, plans, ..self }))
    }

    /// Also whether it had to be stopped.
    fn sample(&self, case: &Case) -> Result<(bool, Run)> {
        if let Some(watcher) = &self.watcher {
            let (ours, run) = watch(watcher, self.recorder, case, "")?;
            let was_stopped = !matches!(run.ending, run::Ending::Exited(_));
            return Ok((was_stopped, watched::read(ours, &run.stderr, run.has_succeeded())));
        }
        let (Outcome { verdict, .. }, streams) = run_with_prints(self.program, case, self.answers)?;
        let is_whole = verdict.is_answered() && streams.iter().all(|it| it.len() <= OPENING);
        let openings = streams.each_ref().map(|it| &it[..it.floor_char_boundary(OPENING)]);
        let ours = Ours::record(self.recorder, &case.text()?, 1)?;
        Ok((verdict == Verdict::TimeLimit, text::read(ours, openings, is_whole)))
    }

    /// The outcome is as if only the answers had been printed.
    pub fn trace(&self, case: &Case) -> Result<(Outcome, Option<Trace>)> {
        let (outcome, streams) = run_with_prints(self.program, case, self.answers)?;
        let trace = match &self.watcher {
            Some(watcher) => self.in_variables(watcher, &outcome)?,
            None => {
                let ours = Ours::record(self.recorder, &case.text()?, wrong_line(&outcome))?;
                let streams = streams.each_ref().map(String::as_str);
                let run = text::read(ours, streams, outcome.verdict.is_answered());
                compare(&self.plans, &self.samples, &run).map(|(_, trace)| trace)
            }
        };
        Ok((outcome, trace))
    }

    fn in_variables(&self, watcher: &Watcher, outcome: &Outcome) -> Result<Option<Trace>> {
        let case = &outcome.case;
        let (ours, log) = watch(watcher, self.recorder, case, "")?;
        // Only the last case's tables are left at the end.
        if ours.is_a_search() && wrong_line(outcome) < case.expected.text().lines().count() {
            return Ok(None);
        }
        let run = watched::read(ours, &log.stderr, log.has_succeeded());
        let Some((plan, mut trace)) = compare(&self.plans, &self.samples, &run) else {
            return Ok(None);
        };
        if let (Ending::Differs(difference), Place::Variable { name, line }, Some(meaning)) =
            (&mut trace.ending, &plan.place, plan.turns.values().next())
        {
            let (ours, log) = watch(watcher, self.recorder, case, name)?;
            let (state, cell) = (&ours.states[difference.step.state], difference.cells[0]);
            let value = |table: &Table| Some(Comparison::of(state, table)?.theirs[cell]);
            let table = (*line, meaning.reading, if ours.is_a_search() { 0 } else { state.round });
            difference.writers = watched::writers(&ours, &log.stderr, table, value);
        } else if !run.is_whole && outcome.verdict.is_answered() {
            // It is only our slower copy that did not get to the end.
            return Ok(None);
        }
        Ok(Some(trace))
    }
}

/// Of an input with several cases, the first that is wrong, or else the last.
fn wrong_line(Outcome { case, stdout, .. }: &Outcome) -> usize {
    let last = case.expected.text().lines().count();
    first_difference(&case.expected.text(), &stdout.text())
        .map_or(last, |difference| difference.line.min(last))
}

fn watch(
    Watcher { copy, allowance }: &Watcher,
    recorder: Recorder,
    case: &Case,
    followed: &str,
) -> Result<(Ours, run::Run)> {
    /// A search with layers has at most so many.
    const LAYERS: usize = 32;
    let ours = Ours::record(recorder, &case.text()?, case.expected.text().lines().count())?;
    let (rows, cols) = ours.size();
    let layers = if ours.has_layers() { LAYERS } else { 0 };
    // The test that ends the loop reaches its top once more, and a wrong loop may go on a little.
    let passes = if ours.is_a_search() { 0 } else { ours.times_through(Part::Closing) + 3 };
    let watch = Watch { passes, side: rows.max(cols).max(layers) + 2, followed };
    let terms = Terms {
        clock: Clock::exact(*allowance),
        stdout: STDERR_LIMIT,
        environment: watch.environment(),
        ..copy.terms(case)
    };
    Ok((ours, pool::in_turn(|| copy.run(case, &terms))?))
}
