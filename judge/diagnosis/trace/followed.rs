//! Every value that one variable took in a run, to check and to narrow a difference in it.

use super::found::Difference;
use super::ours::{Comparison, Ours, agrees};
use super::reading::Reading;
use super::run::Line;
use super::watched::{Entry, entries, tables};
use itertools::Itertools;
use kit::view::{State, Table};
use std::ptr;

pub struct Followed<'a> {
    ours: &'a Ours,
    values: Vec<Value>,
}

struct Value {
    /// `None` if it could not be read as our table.
    table: Option<Table>,
    /// The line that made it, where that was seen.
    writer: Option<usize>,
    /// How often the line at which it is compared had been reached.
    round: usize,
}

impl<'a> Followed<'a> {
    pub fn read(ours: &'a Ours, stderr: &str, reading: Reading, line: Line) -> Self {
        let (mut values, mut round) = (Vec::<Value>::new(), 0);
        for entry in entries(stderr) {
            match entry {
                Entry::Value(_, text) => values.push(Value {
                    table: tables(text, ours).remove(&reading),
                    writer: None,
                    round,
                }),
                Entry::WrittenAt(writer) => {
                    values.last_mut().into_iter().for_each(|it| it.writer = Some(writer))
                }
                Entry::Reached(own) => round += usize::from(own == line),
            }
        }
        Followed { ours, values }
    }

    /// The first value from this one on that is the state.
    fn find(&self, from: usize, state: &State) -> Option<usize> {
        (from..self.values.len())
            .find(|&index| self.values[index].table.as_ref().is_some_and(|it| agrees(state, it)))
    }

    /// Whether it does hold our state of that round at some time, and goes on as ours does. Then
    /// we looked at the wrong moment, or the difference comes to nothing.
    pub fn catches_up(&self, Difference { step, .. }: &Difference) -> bool {
        let ends = self.ours.round_ends.iter().map(|&index| &self.ours.states[index]);
        let ends = ends.filter(|state| ptr::eq(state.view, step.view)).collect_vec();
        let wrong = &self.ours.states[step.state];
        let Some(held) = ends
            .iter()
            .take_while(|it| it.round <= step.round)
            .try_fold(0, |from, it| self.find(from, it))
        else {
            return false;
        };
        match ends
            .iter()
            .find(|it| it.round > step.round && it.cells.cells() != wrong.cells.cells())
        {
            Some(next) => self.find(held, next).is_some(),
            None => self.find(self.values.len() - 1, wrong).is_some(),
        }
    }

    /// Adds the last phase of the round that it was seen to get right, and the lines that changed
    /// the wrong cell after that.
    pub fn narrow(&self, difference: &mut Difference) {
        let (step, cell) = (&difference.step, difference.cells[0]);
        let round = if self.ours.is_a_search() { 0 } else { step.round };
        let end = self.values.partition_point(|value| value.round <= round);
        let mut from = self.values.partition_point(|value| value.round < round).saturating_sub(1);
        let phases = self.ours.states[..=step.state].iter();
        let phases = phases
            .filter(|it| ptr::eq(it.view, step.view) && it.round == step.round && !it.is_detour);
        let changes = self
            .ours
            .before(step.state)
            .into_iter()
            .chain(phases)
            .dedup_by(|a, b| a.cells.cells() == b.cells.cells());
        for (phase, next) in changes.skip(1).tuple_windows() {
            if let Some(held) = self
                .find(from, phase)
                .filter(|&it| it < end && self.find(it, next).is_none_or(|it| it >= end))
            {
                (from, difference.phases) = (held, Some([phase.step.clone(), next.step.clone()]));
            }
        }
        let state = &self.ours.states[step.state];
        let held = |value: &Value| {
            let theirs = Comparison::of(state, value.table.as_ref()?)?.theirs;
            Some((cell.col < theirs.cols()).then(|| theirs[cell]))
        };
        let changes = self.values[from..end].iter().map(|it| (held(it), it.writer)).tuple_windows();
        let writers = changes.filter_map(|((old, _), (new, writer))| {
            writer.filter(|_| old.zip(new).is_some_and(|(old, new)| old != new))
        });
        difference.writers = writers.sorted().dedup().collect();
    }
}
