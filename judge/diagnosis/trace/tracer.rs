//! Runs a program with its prints left in, and sets them beside the textbook's states.

use super::alignment::Alignment;
use super::tables::{Prints, Sought};
use super::{search, steps};
use crate::diagnosis::prints;
use crate::language::outcome::Outcome;
use crate::language::program::{Program, check_toolchain};
use crate::process::pool;
use crate::process::run::{Ending, Run, STDERR_LIMIT};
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

/// How much a trace shows. A difference comes with the name of its view.
#[derive(Clone, Copy)]
pub enum Insight {
    None,
    Tables,
    Doubt(&'static str),
    Difference(&'static str),
}

impl Insight {
    pub fn rank(self) -> u8 {
        match self {
            Insight::None => 0,
            Insight::Tables => 1,
            Insight::Doubt(_) => 2,
            Insight::Difference(_) => 3,
        }
    }

    /// On a tiny input one table is easily taken for another, so the view has to stay the same.
    pub fn is_as_good_as(self, other: Insight) -> bool {
        match (self, other) {
            (
                Insight::Doubt(view) | Insight::Difference(view),
                Insight::Doubt(old) | Insight::Difference(old),
            ) if view != old => false,
            _ => self.rank() >= other.rank(),
        }
    }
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
        if !matches!(run.ending, Ending::Exited(status) if status.success()) {
            found.lines.retain(|line| run.stdout.lines().any(|whole| whole == *line));
        }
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

    /// For a hunt: a failure that the prints do not explain, and how much a trace of it would show.
    pub fn examine(&self, case: &Case) -> Result<Option<(Outcome, Insight)>> {
        let sighting = self.watch(case)?;
        let outcome = &sighting.outcome;
        if !outcome.has_failed() || sighting.may_be_the_prints() {
            return Ok(None);
        }
        let states = self.states(outcome)?;
        // A smaller table cannot be told from any other printed number.
        let is_legible = states.iter().all(|state| match state.view.shape {
            Shape::Board => state.cells.rows().min(state.cells.cols()) >= 2,
            _ => state.cells.cols() >= 3,
        });
        let insight = match sighting
            .align(&states)
            .filter(|_| is_legible)
            .map(|alignment| alignment.difference)
        {
            None => Insight::None,
            Some(None) => Insight::Tables,
            Some(Some(difference)) if difference.doubt.is_some() => {
                Insight::Doubt(difference.comparison.state.view.name)
            }
            Some(Some(difference)) => Insight::Difference(difference.comparison.state.view.name),
        };
        Ok(Some((sighting.outcome, insight)))
    }

    /// Of an input with several searches, only those of the first that the program got wrong.
    pub fn states(&self, outcome: &Outcome) -> Result<Vec<State>> {
        let wrong = first_difference(&outcome.case.expected, &outcome.run.stdout)
            .map_or(1, |difference| difference.line);
        let wrong = wrong.min(outcome.case.expected.lines().count());
        let mut states = Vec::new();
        (self.recorder)(&mut Scanner::new(&mut File::open(outcome.case.path())?), &mut |state| {
            if state.view.kind == Kind::Steps || state.round == 0 || state.round == wrong {
                states.push(state);
            }
        })?;
        Ok(states)
    }
}

impl Sighting {
    /// Whether it was stopped for what its prints alone can use up.
    pub fn may_be_the_prints(&self) -> bool {
        let is_logic = self.outcome.verdict.is_answered()
            || matches!(self.outcome.verdict, Verdict::RuntimeError(_));
        !is_logic && self.outcome.case.size > SMALL_INPUT
    }

    /// By whichever stream makes most sense of the prints. `None` if there is no table.
    pub fn align<'a>(&self, states: &'a [State]) -> Option<Alignment<'a>> {
        let own = || states.iter().filter(|state| state.view.kind != Kind::Given);
        let board = own().find(|state| state.view.shape == Shape::Board);
        let list = own().find(|state| state.view.shape != Shape::Board);
        let both = Sought {
            board: board.map(|state| (state.cells.rows(), state.cells.cols())),
            list: list.map(|state| (state.view.shape, state.cells.cols())),
        };
        // Several lists of one length can look like a board.
        let only_lists = board.and(list).map(|_| Sought { board: None, ..both });
        let ways = self.streams.iter().cartesian_product([both].into_iter().chain(only_lists));
        let alignments = ways.filter_map(|(output, sought)| {
            let prints = Prints::find(output, sought);
            let is_cut_short = prints.is_full() || !self.outcome.verdict.is_answered();
            match own().next()?.view.kind {
                Kind::Steps => steps::align(&prints.list, states),
                _ => search::align(&prints.list, states, is_cut_short),
            }
        });
        alignments.min_by_key(|alignment| Reverse(alignment.support))
    }
}
