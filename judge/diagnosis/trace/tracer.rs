//! Runs a program on the samples and on a failing input, to see its tables.

use super::compare::{self, Ending, Trace};
use super::ours::Ours;
use super::rhythm::{self, Rhythm, Sample};
use super::run::{Place, Run};
use super::variables;
use crate::diagnosis::prints;
use crate::language::outcome::{Clock, Outcome};
use crate::language::probe::{self, Watch};
use crate::language::program::{Program, Terms};
use crate::problems::Exercise;
use crate::process::pool;
use crate::process::run::{self, STDERR_LIMIT};
use crate::suite::answer::{self, Candidates};
use crate::suite::case::Case;
use crate::suite::recipe::Recipe;
use crate::suite::schedule::schedule;
use crate::suite::verdict::{Verdict, first_difference};
use anyhow::Result;
use itertools::Itertools;
use shared::generate::Scale;
use shared::kit::view::{Kind, Recorder};
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

/// Fixed, so that the next run shows the same input.
const SEED: u64 = 1;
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
/// A watched run that is not over by then never ends, and has shown what it can.
const WATCHING: Duration = Duration::from_millis(1500);

pub struct Tracer<'a> {
    program: &'a Program,
    /// A copy that logs its variables. With none, the prints are read.
    watched: Option<Program>,
    recorder: Recorder,
    /// Where its answers are, among its prints.
    answers: answer::Place,
    rhythms: Vec<Rhythm>,
}

/// The inputs on which a small failure is looked for.
pub fn small_inputs(exercise: &'static Exercise) -> impl Iterator<Item = Recipe> {
    schedule(exercise, SEED).filter(|recipe| recipe.scale() <= Some(Scale::Medium))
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
    pub fn of_prints(program: &'a Program, answers: answer::Place) -> Result<Option<Self>> {
        Tracer::learn(program, None, answers)
    }

    /// `None` for a language whose variables we cannot watch.
    pub fn of_variables(program: &'a Program, answers: answer::Place) -> Result<Option<Self>> {
        probe::watched(program)?
            .map_or(Ok(None), |watched| Tracer::learn(program, Some(watched), answers))
    }

    fn learn(
        program: &'a Program,
        watched: Option<Program>,
        answers: answer::Place,
    ) -> Result<Option<Self>> {
        let Some(recorder) = program.exercise.lesson.recorder else { return Ok(None) };
        let mut tracer = Tracer { program, watched, recorder, answers, rhythms: Vec::new() };
        let recipes = sample_inputs(program.exercise, recorder);
        let was_stopped = |(outcome, _): &(Outcome, Run)| outcome.verdict == Verdict::TimeLimit;
        let runs = pool::map_until(&recipes, rhythm::ENOUGH, was_stopped, |recipe| {
            tracer.see(&recipe.case(program.exercise, "")?, true)
        })?;
        tracer.rhythms =
            rhythm::learn(&runs.into_iter().map(|(_, run)| Sample::new(run)).collect_vec());
        Ok((!tracer.rhythms.is_empty()).then_some(tracer))
    }

    /// The outcome is as if only the answers had been printed.
    pub fn trace(&self, case: &Case) -> Result<(Outcome, Option<Trace>)> {
        let (outcome, run) = self.see(case, false)?;
        Ok((outcome, compare::compare(&self.rhythms, &run)))
    }

    /// Runs it once more, to see which lines changed the wrong cell.
    pub fn find_writers(&self, outcome: &Outcome, trace: &mut Trace) -> Result<()> {
        let (Some(watched), Place::Variable { name, .. }, Ending::Differs(difference)) =
            (&self.watched, &trace.place, &mut trace.ending)
        else {
            return Ok(());
        };
        let ours = self.ours(outcome)?;
        let run = pool::in_turn(|| {
            watched.run(&outcome.case, &watching(watched, &outcome.case, &ours, name))
        })?;
        difference.writers = variables::writers(&ours, &run.stderr, &trace.place, difference);
        Ok(())
    }

    fn see(&self, case: &Case, is_a_sample: bool) -> Result<(Outcome, Run)> {
        let Some(watched) = &self.watched else {
            let (outcome, streams) = run_with_prints(self.program, case, self.answers)?;
            let ours = if is_a_sample {
                Ours::record(self.recorder, &case.text()?, 1)?
            } else {
                self.ours(&outcome)?
            };
            let most = if is_a_sample { OPENING } else { usize::MAX };
            let has_ended =
                outcome.verdict.is_answered() && streams.iter().all(|stream| stream.len() <= most);
            let run = Run::of_prints(
                ours,
                streams.each_ref().map(|stream| &stream[..stream.floor_char_boundary(most)]),
                has_ended,
            );
            return Ok((outcome, run));
        };
        let (input, cases) = (case.text()?, case.expected.lines().count());
        let ours = Ours::record(self.recorder, &input, cases)?;
        let terms = watching(watched, case, &ours, "");
        let run = pool::in_turn(|| watched.run(case, &terms))?;
        // The verdict is that of the program itself, and not of our slower copy.
        let outcome = match is_a_sample {
            true => watched.outcome(case, run.clone(), terms.clock),
            false => run_with_prints(self.program, case, self.answers)?.0,
        };
        let is_last_case = is_a_sample || !ours.is_a_search() || wrong_line(&outcome) == cases;
        let has_ended = matches!(run.ending, run::Ending::Exited(status) if status.success());
        Ok((outcome, variables::read(ours, if is_last_case { &run.stderr } else { "" }, has_ended)))
    }

    fn ours(&self, outcome: &Outcome) -> Result<Ours> {
        Ours::record(self.recorder, &outcome.case.text()?, wrong_line(outcome))
    }
}

/// Of an input with several cases, the first that is wrong, or else the last.
fn wrong_line(Outcome { case, run, .. }: &Outcome) -> usize {
    let last = case.expected.lines().count();
    first_difference(&case.expected, &run.stdout)
        .map_or(last, |difference| difference.line.min(last))
}

fn watching(watched: &Program, case: &Case, ours: &Ours, followed: &str) -> Terms {
    /// A search with layers has at most so many.
    const LAYERS: usize = 32;
    let (rows, cols) = ours.size();
    let layers =
        if ours.states.iter().any(|state| state.view.kind == Kind::Least) { LAYERS } else { 0 };
    let passes = if ours.is_a_search() { 0 } else { ours.rounds() + 3 };
    let watch = Watch { passes, side: rows.max(cols).max(layers) + 2, followed };
    Terms {
        clock: Clock::exact(WATCHING),
        stdout: STDERR_LIMIT,
        environment: watch.environment(),
        ..watched.terms(case)
    }
}

/// Where the answers are, among the prints of the first examples. Also their outcomes.
pub fn find_answers(program: &Program) -> Result<(answer::Place, Vec<Outcome>)> {
    const EXAMPLES: usize = 4;
    let (exercise, times_out) =
        (program.exercise, |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit);
    let outcomes = pool::map_until(
        &exercise.examples.iter().take(EXAMPLES).collect_vec(),
        1,
        times_out,
        |example| {
            let case = Recipe::Stored(example).case(exercise, example.name)?;
            let terms = Terms { stdout: STDERR_LIMIT, ..program.terms(&case) };
            Ok(program.outcome(&case, pool::in_turn(|| program.run(&case, &terms))?, terms.clock))
        },
    )?;
    Ok((prints::place(exercise, &outcomes).unwrap_or(answer::Place::LAST), outcomes))
}

/// The outcome as if only the answers had been printed, and the rest of each stream.
pub fn run_with_prints(
    program: &Program,
    case: &Case,
    answers: answer::Place,
) -> Result<(Outcome, [String; 2])> {
    let terms = Terms { stdout: STDERR_LIMIT, ..program.terms(case) };
    let run = pool::in_turn(|| program.run(case, &terms))?;
    let mut lines = Candidates::of(program.exercise, &case.expected, &run.stdout).lines_at(answers);
    if !matches!(run.ending, run::Ending::Exited(status) if status.success()) {
        lines.retain(|line| run.stdout.lines().any(|whole| whole == *line));
    }
    let mut rest = run.stdout.clone();
    lines.sort_by_key(|line| line.as_ptr());
    for line in lines.iter().rev() {
        let start = line.as_ptr() as usize - run.stdout.as_ptr() as usize;
        rest.replace_range(start..start + line.len(), "");
    }
    let (stdout, stderr) =
        (lines.iter().map(|line| format!("{}\n", line.trim())).collect(), run.stderr.clone());
    let mut outcome = program.outcome(case, run::Run { stdout, ..run }, terms.clock);
    if outcome.verdict == Verdict::Presentation {
        outcome.verdict = Verdict::Accepted;
    }
    Ok((outcome, [rest, stderr]))
}
