//! Runs a program on the samples and on a failing input, to see its tables.

use super::found::{Ending, Trace};
use super::learn::{self, Rhythm, Sample};
use super::ours::Ours;
use super::run::Run;
use super::variables::{self, Variable};
use super::watched::Watched;
use super::{ENOUGH, compare};
use crate::diagnosis::small::small_inputs;
use crate::diagnosis::streams::run_with_prints;
use crate::language::outcome::{Clock, Outcome};
use crate::language::probe::{self, Watch};
use crate::language::program::{Program, Terms};
use crate::problems::Exercise;
use crate::process::pool;
use crate::process::run::{self, STDERR_LIMIT};
use crate::suite::answer;
use crate::suite::case::Case;
use crate::suite::recipe::Recipe;
use crate::suite::verdict::{Verdict, first_difference};
use anyhow::Result;
use itertools::Itertools;
use shared::kit::view::{Kind, Recorder};
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

const DRAWN: usize = 400;
/// Enough that a mistake is absent from some, and few enough for a slow JVM.
const SAMPLES: usize = 14;
/// A table of these sides is short to print, and unlike a stray line of numbers.
const SIDES: RangeInclusive<usize> = 3..=12;
const MOST_ROUNDS: usize = 8;
/// Over all the rounds of a sample, so that watching it is quick.
const MOST_CELLS: usize = 600;
/// Of a sample's flood, this much is enough to learn from.
const OPENING: usize = 64 << 10;
/// A watched run that is not over so long after its start never ends, and has shown what it can.
const WATCHING: Duration = Duration::from_millis(1500);

pub struct Tracer<'a> {
    program: &'a Program,
    recorder: Recorder,
    /// Where its answers are, among its prints.
    answers: answer::Place,
    tables: Tables,
}

enum Tables {
    Printed(Vec<Rhythm>, Vec<Sample>),
    Held(Box<Watcher>, Vec<Variable>, Vec<Watched>),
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
        let nothing = Case::stored(program.exercise, "", "", String::new())?;
        let terms = Terms { clock: Clock::exact(WATCHING), ..program.terms(&nothing) };
        let start = pool::in_turn(|| program.run(&nothing, &terms))?.time;
        // The copy has the watcher to load as well.
        Ok(Some(Watcher { copy, allowance: WATCHING + 2 * start }))
    }
}

/// Short inputs of many sizes and lengths, with something to see in them.
pub(super) fn sample_inputs(exercise: &'static Exercise, recorder: Recorder) -> Vec<Recipe> {
    let short = small_inputs(exercise).take(DRAWN).filter_map(|recipe| {
        let ours = Ours::record(recorder, &recipe.input(), 1).ok()?;
        let ((rows, cols), rounds) = (ours.size(), ours.rounds());
        let is_short = SIDES.contains(&cols)
            && rows <= *SIDES.end()
            && rounds <= MOST_ROUNDS
            && rows * cols * rounds <= MOST_CELLS
            && ours.lookalikes[1] == 0;
        let is_dull = !ours.states.iter().any(|state| {
            state.round > 0 && !state.view.is_partial && super::ours::is_telling(state)
        });
        is_short.then_some((recipe, is_dull, rounds, (rows, cols)))
    });
    let mut seen = HashMap::new();
    let mut turn = |kind| *seen.entry(kind).and_modify(|times| *times += 1).or_insert(0);
    // Each size in turn, within each length in turn. A dull one still shows how many tables come.
    let by_size = short
        .sorted_by_cached_key(|&(_, is_dull, rounds, size)| (is_dull, turn((rounds, Some(size)))));
    let varied = by_size.sorted_by_cached_key(|&(_, is_dull, rounds, _)| {
        (1 + turn((rounds, None))) * if is_dull { SAMPLES / 3 } else { 1 }
    });
    varied.map(|(recipe, ..)| recipe).take(SAMPLES).collect()
}

impl<'a> Tracer<'a> {
    /// `None` if it prints no table.
    pub fn of_prints(program: &'a Program, answers: answer::Place) -> Result<Option<Self>> {
        let Some(recorder) = program.exercise.lesson.recorder else { return Ok(None) };
        let samples = on_samples(program, recorder, |case| {
            let (outcome, streams) = run_with_prints(program, case, answers)?;
            let ours = Ours::record(recorder, &case.text()?, 1)?;
            let is_whole = streams.iter().all(|stream| stream.len() <= OPENING);
            let openings =
                streams.each_ref().map(|stream| &stream[..stream.floor_char_boundary(OPENING)]);
            let run = Run::of_prints(ours, openings, is_whole && outcome.verdict.is_answered());
            Ok((outcome.verdict == Verdict::TimeLimit, run))
        })?;
        let samples = samples.into_iter().map(Sample::new).collect_vec();
        let rhythms = learn::learn(&samples);
        Ok((!rhythms.is_empty()).then_some(Tracer {
            program,
            recorder,
            answers,
            tables: Tables::Printed(rhythms, samples),
        }))
    }

    /// `None` if no variable is surely its table, or we cannot watch its language.
    pub fn of_variables(program: &'a Program, answers: answer::Place) -> Result<Option<Self>> {
        let Some(recorder) = program.exercise.lesson.recorder else { return Ok(None) };
        let Some(watcher) = Watcher::of(program)? else { return Ok(None) };
        let samples = on_samples(program, recorder, |case| {
            let (ours, run) = watch(&watcher, recorder, case, "")?;
            let was_stopped = !matches!(run.ending, run::Ending::Exited(_));
            Ok((was_stopped, Watched::read(ours, &run.stderr, run.has_succeeded())))
        })?;
        let variables = variables::learn(&samples);
        Ok((!variables.is_empty()).then(|| Tracer {
            program,
            recorder,
            answers,
            tables: Tables::Held(Box::new(watcher), variables, samples),
        }))
    }

    /// The outcome is as if only the answers had been printed.
    pub fn trace(&self, case: &Case) -> Result<(Outcome, Option<Trace>)> {
        let (outcome, streams) = run_with_prints(self.program, case, self.answers)?;
        let trace = match &self.tables {
            Tables::Printed(rhythms, samples) => {
                let ours = Ours::record(self.recorder, &case.text()?, wrong_line(&outcome))?;
                let streams = streams.each_ref().map(String::as_str);
                let run = Run::of_prints(ours, streams, outcome.verdict.is_answered());
                compare::compare(rhythms, samples, &run)
            }
            Tables::Held(watcher, variables, samples) => {
                self.in_variables(watcher, variables, samples, &outcome)?
            }
        };
        Ok((outcome, trace))
    }

    fn in_variables(
        &self,
        watcher: &Watcher,
        variables: &[Variable],
        samples: &[Watched],
        outcome: &Outcome,
    ) -> Result<Option<Trace>> {
        let case = &outcome.case;
        let (ours, run) = watch(watcher, self.recorder, case, "")?;
        // Only the last case's tables are left at the end.
        if ours.is_a_search() && wrong_line(outcome) < case.expected.lines().count() {
            return Ok(None);
        }
        let watched = Watched::read(ours, &run.stderr, run.has_succeeded());
        let Some((variable, mut trace)) = variables::compare(variables, &watched) else {
            return Ok(None);
        };
        if let Ending::Differs(difference) = &mut trace.ending {
            let (ours, run) = watch(watcher, self.recorder, case, &variable.name)?;
            difference.writers = variable.writers(&ours, &run.stderr, difference);
        } else if !watched.has_ended && outcome.verdict.is_answered() {
            // It is only our slower copy that did not get to the end.
            return Ok(None);
        }
        Ok(Some(trace.checked(samples.iter().filter_map(|run| variable.follow(run)))))
    }
}

/// `see` also tells whether the run had to be stopped. A few such are enough.
fn on_samples<T: Send>(
    program: &Program,
    recorder: Recorder,
    see: impl Fn(&Case) -> Result<(bool, T)> + Sync,
) -> Result<Vec<T>> {
    let recipes = sample_inputs(program.exercise, recorder);
    let runs = pool::map_until(
        &recipes,
        ENOUGH,
        |&(was_stopped, _): &(bool, T)| was_stopped,
        |recipe| see(&recipe.case(program.exercise, "")?),
    )?;
    Ok(runs.into_iter().map(|(_, run)| run).collect())
}

/// Of an input with several cases, the first that is wrong, or else the last.
fn wrong_line(Outcome { case, run, .. }: &Outcome) -> usize {
    let last = case.expected.lines().count();
    first_difference(&case.expected, &run.stdout)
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
    let ours = Ours::record(recorder, &case.text()?, case.expected.lines().count())?;
    let (rows, cols) = ours.size();
    let layers =
        if ours.states.iter().any(|state| state.view.kind == Kind::Least) { LAYERS } else { 0 };
    let passes = if ours.is_a_search() { 0 } else { ours.rounds() + 3 };
    let watch = Watch { passes, side: rows.max(cols).max(layers) + 2, followed };
    let terms = Terms {
        clock: Clock::exact(*allowance),
        stdout: STDERR_LIMIT,
        environment: watch.environment(),
        ..copy.terms(case)
    };
    Ok((ours, pool::in_turn(|| copy.run(case, &terms))?))
}
