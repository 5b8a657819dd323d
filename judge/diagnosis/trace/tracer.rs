//! Runs a program with its prints left in, and sets them beside the textbook's states.

use super::alignment::Alignment;
use super::tables::Prints;
use super::{search, steps};
use crate::diagnosis::prints;
use crate::language::outcome::Outcome;
use crate::language::program::{Program, check_toolchain};
use crate::process::pool;
use crate::process::run::{Run, STDERR_LIMIT};
use crate::suite::answer::Place;
use crate::suite::case::Case;
use crate::suite::recipe::Recipe;
use crate::suite::verdict::{Verdict, first_difference};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use shared::input::Scanner;
use shared::kit::view::{Kind, Recorder, Shape, State};
use std::cmp::Reverse;
use std::fs::File;

/// The examples on which we learn where the program puts its answer.
const EXAMPLES_TRIED: usize = 4;
/// On an input of more words than this, the prints alone may flood or use up the time.
const SMALL_INPUT: usize = 100;

pub struct Tracer {
    pub program: Program,
    recorder: Recorder,
    place: Place,
    /// Whether it printed anything but its answers on the examples.
    pub has_prints: bool,
}

/// A run, with the answer told from the prints.
pub struct Sighting {
    /// As if only the answer had been printed.
    pub outcome: Outcome,
    streams: [String; 2],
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
            Ok(program.outcome(&case, pool::in_turn(|| program.run(&case, STDERR_LIMIT))?))
        })?;
        let place = prints::place(exercise, &outcomes).unwrap_or(Place::Last);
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
        Ok(Tracer { program, recorder, place, has_prints })
    }

    pub fn watch(&self, case: &Case) -> Result<Sighting> {
        let run = self.program.run(case, STDERR_LIMIT)?;
        let mut found = self.place.find(self.program.exercise, &case.expected, &run.stdout);
        let mut rest = run.stdout.clone();
        found.lines.sort_by_key(|line| line.as_ptr());
        for line in found.lines.iter().rev() {
            let start = line.as_ptr() as usize - run.stdout.as_ptr() as usize;
            rest.replace_range(start..start + line.len(), "");
        }
        let (answer, stderr) = (found.text(), run.stderr.clone());
        let mut outcome = self.program.outcome(case, Run { stdout: answer, ..run });
        if outcome.verdict == Verdict::Presentation {
            outcome.verdict = Verdict::Accepted;
        }
        Ok(Sighting { outcome, streams: [rest, stderr] })
    }

    /// For a hunt: a failure that the prints do not explain.
    pub fn examine(&self, case: &Case) -> Result<Option<Outcome>> {
        let outcome = self.watch(case)?.outcome;
        let is_logic = matches!(outcome.verdict, Verdict::WrongAnswer | Verdict::RuntimeError(_));
        Ok((is_logic || (outcome.has_failed() && case.size <= SMALL_INPUT)).then_some(outcome))
    }

    /// Whether the tables are large enough to be told from any other printed number.
    pub fn is_legible(&self, case: &Case) -> Result<bool> {
        let mut is_legible = true;
        self.record(case, &mut |state| {
            let (rows, cols) = (state.cells.rows(), state.cells.cols());
            is_legible &=
                if state.view.shape == Shape::Board { rows.min(cols) >= 2 } else { cols >= 3 };
        })?;
        Ok(is_legible)
    }

    /// Of an input with several searches, only those of the first that the program got wrong.
    pub fn states(&self, outcome: &Outcome) -> Result<Vec<State>> {
        let wrong = first_difference(&outcome.case.expected, &outcome.run.stdout)
            .map_or(1, |difference| difference.line);
        let wrong = wrong.min(outcome.case.expected.lines().count());
        let mut states = Vec::new();
        self.record(&outcome.case, &mut |state| {
            if state.view.kind == Kind::Steps || state.round == 0 || state.round == wrong {
                states.push(state);
            }
        })?;
        Ok(states)
    }

    fn record(&self, case: &Case, keep: &mut dyn FnMut(State)) -> Result<()> {
        Ok((self.recorder)(&mut Scanner::new(&mut File::open(case.path())?), keep)?)
    }
}

impl Sighting {
    /// By whichever stream and shape makes most sense of the prints. `None` if there is no table.
    pub fn align<'a>(&self, states: &'a [State]) -> Option<Alignment<'a>> {
        let shapes = states
            .iter()
            .filter(|state| state.view.kind != Kind::Given)
            .map(|state| state.view.shape);
        let shapes = shapes.fold(Vec::new(), |mut all, shape| {
            if !all.contains(&shape) {
                all.push(shape);
            }
            all
        });
        let alignments =
            self.streams.iter().cartesian_product(shapes).filter_map(|(output, shape)| {
                let states = states.iter().filter(|state| state.view.shape == shape).collect_vec();
                let last = states.last()?;
                let prints = Prints::find(output, shape, (last.cells.rows(), last.cells.cols()));
                match last.view.kind {
                    Kind::Steps => steps::align(&prints.list, &states),
                    _ => search::align(
                        &prints.list,
                        &states,
                        prints.is_full() || !self.outcome.verdict.is_answered(),
                    ),
                }
            });
        alignments.min_by_key(|alignment| Reverse(alignment.support))
    }
}
