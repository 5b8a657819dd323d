//! Runs a program with its prints left in, and sets them beside the textbook's states.

use super::alignment::Alignment;
use super::habit::Habit;
use super::insight::Insight;
use super::sample::{self, Sample};
use super::way::Streams;
use crate::diagnosis::prints;
use crate::language::outcome::Outcome;
use crate::language::program::{Program, Terms, check_toolchain};
use crate::process::pool;
use crate::process::run::{Ending, Run, STDERR_LIMIT};
use crate::suite::answer::{Candidates, Place};
use crate::suite::case::Case;
use crate::suite::recipe::Recipe;
use crate::suite::verdict::{Verdict, first_difference};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use shared::input::Scanner;
use shared::kit::view::{Kind, Recorder, State};
use std::fs::File;

/// The examples on which we learn where the program puts its answer.
const EXAMPLES_TRIED: usize = 4;
/// On an input of more bytes than this, the prints alone may flood or use up the time.
const SMALL_INPUT: u64 = 160;
/// Of an input with several searches, so many on each side of the wrong one are kept, if small.
const NEIGHBOURS: usize = 10;
const SMALL_TABLE: usize = 20_000;

pub struct Tracer {
    pub program: Program,
    recorder: Recorder,
    place: Place,
    habit: Habit,
    /// Whether it printed anything but its answers on the examples.
    pub has_prints: bool,
}

/// A run, with the answer told from the prints.
pub struct Sighting {
    /// As if only the answer had been printed.
    pub outcome: Outcome,
    streams: Streams,
}

impl Tracer {
    pub fn new(program: Program) -> Result<Self> {
        let exercise = program.exercise;
        let recorder = (exercise.lesson.recorder)
            .with_context(|| format!("{} has no tables to trace", exercise.package))?;
        let examples = exercise.examples.iter().take(EXAMPLES_TRIED).collect_vec();
        let times_out = |outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
        let outcomes = pool::map_until(&examples, 1, times_out, |example| {
            let case = Recipe::Stored(example).case(exercise, example.name)?;
            let terms = Terms { stdout: STDERR_LIMIT, ..program.terms(&case) };
            Ok(program.outcome(&case, pool::in_turn(|| program.run(&case, &terms))?, terms.clock))
        })?;
        let place = prints::place(exercise, &outcomes).unwrap_or(Place::LAST);
        if !outcomes.iter().any(|outcome| prints::is_right(exercise, outcome, Some(place))) {
            check_toolchain(exercise, program.source.language)?;
            let holds_answer = |outcome: &Outcome| {
                let mut lines = outcome.run.stdout.lines();
                outcome.case.expected.lines().all(|answer| lines.any(|line| line.trim() == answer))
            };
            ensure!(
                !outcomes
                    .iter()
                    .all(|outcome| outcome.verdict.is_answered() && holds_answer(outcome)),
                "cannot tell which line is your answer. Send the other prints to standard error"
            );
        }
        let has_prints = outcomes.iter().any(|outcome| {
            let answer = prints::answer(exercise, outcome, Some(place));
            !outcome.run.stderr.is_empty()
                || answer.trim().lines().count() != outcome.run.stdout.trim().lines().count()
        });
        let mut tracer = Tracer { program, recorder, place, habit: Habit::default(), has_prints };
        if has_prints {
            tracer.habit = Habit::learn(&tracer.samples()?);
        }
        Ok(tracer)
    }

    fn samples(&self) -> Result<Vec<Sample>> {
        let recipes = sample::recipes(self.program.exercise, self.recorder);
        let runs = pool::map_until(&recipes, 2, Sighting::was_stopped, |recipe| {
            let case = recipe.case(self.program.exercise, "sample")?;
            pool::in_turn(|| self.watch(&case))
        })?;
        let sample = |Sighting { outcome, streams }| {
            let is_right = outcome.verdict.is_answered().then(|| !outcome.has_failed());
            Ok(Sample::new(&streams, self.states(&outcome)?, is_right))
        };
        runs.into_iter().map(sample).collect()
    }

    /// `None` if there is no table.
    pub fn align<'a>(&self, sighting: &Sighting, states: &'a [State]) -> Option<Alignment<'a>> {
        self.habit.align(&sighting.streams, states, !sighting.outcome.verdict.is_answered())
    }

    pub fn watch(&self, case: &Case) -> Result<Sighting> {
        let terms = Terms { stdout: STDERR_LIMIT, ..self.program.terms(case) };
        let run = self.program.run(case, &terms)?;
        let mut lines =
            Candidates::of(self.program.exercise, &case.expected, &run.stdout).lines_at(self.place);
        if !matches!(run.ending, Ending::Exited(status) if status.success()) {
            lines.retain(|line| run.stdout.lines().any(|whole| whole == *line));
        }
        let mut rest = run.stdout.clone();
        lines.sort_by_key(|line| line.as_ptr());
        for line in lines.iter().rev() {
            let start = line.as_ptr() as usize - run.stdout.as_ptr() as usize;
            rest.replace_range(start..start + line.len(), "");
        }
        let (answer, stderr) =
            (lines.iter().map(|line| format!("{}\n", line.trim())).collect(), run.stderr.clone());
        let mut outcome = self.program.outcome(case, Run { stdout: answer, ..run }, terms.clock);
        if outcome.verdict == Verdict::Presentation {
            outcome.verdict = Verdict::Accepted;
        }
        Ok(Sighting { outcome, streams: [rest, stderr] })
    }

    /// For a hunt: a failure that the prints do not explain, and how much a trace of it would show.
    pub fn examine(&self, case: &Case) -> Result<Option<(Outcome, Insight)>> {
        let sighting = self.watch(case)?;
        let outcome = &sighting.outcome;
        if !outcome.has_failed() || sighting.may_be_the_prints() {
            return Ok(None);
        }
        let states = self.states(outcome)?;
        let insight = Insight::of(self.align(&sighting, &states), &states);
        Ok(Some((sighting.outcome, insight)))
    }

    /// Of an input with several searches, the first that the program got wrong comes first.
    pub fn states(&self, outcome: &Outcome) -> Result<Vec<State>> {
        let wrong = first_difference(&outcome.case.expected, &outcome.run.stdout)
            .map_or(1, |difference| difference.line);
        let wrong = wrong.min(outcome.case.expected.lines().count());
        let mut states = Vec::new();
        (self.recorder)(&mut Scanner::new(&mut File::open(outcome.case.path())?), &mut |state| {
            let reach = if state.cells.cells().len() <= SMALL_TABLE { NEIGHBOURS } else { 0 };
            if state.view.kind == Kind::Steps
                || state.round == 0
                || state.round.abs_diff(wrong) <= reach
            {
                states.push(state);
            }
        })?;
        states.sort_by_key(|state| {
            state.view.kind != Kind::Steps && ![0, wrong].contains(&state.round)
        });
        Ok(states)
    }
}

impl Sighting {
    /// For time, memory or output.
    fn was_stopped(&self) -> bool {
        let verdict = self.outcome.verdict;
        !verdict.is_answered() && !matches!(verdict, Verdict::RuntimeError(_))
    }

    /// Whether it was stopped for what its prints alone can use up.
    pub fn may_be_the_prints(&self) -> bool {
        let input = self.outcome.case.path().metadata();
        self.was_stopped() && input.is_ok_and(|input| input.len() > SMALL_INPUT)
    }
}
