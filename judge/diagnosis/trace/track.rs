//! The states of one view, and how far a program's prints have come along them.

use super::alignment::{Comparison, fits, reading, value_of};
use super::tables::Print;
use itertools::Itertools;
use shared::kit::view::{Kind, State};
use std::ptr;

/// How much nearer a state has to be, to be named in place of the one that was due.
const UNLIKELY: usize = 3;

pub struct Track<'a> {
    pub states: Vec<&'a State>,
    /// An index into them for each print that has agreed.
    pub matched: Vec<usize>,
}

impl<'a> Track<'a> {
    /// One for each view.
    pub fn all(states: &'a [State]) -> Vec<Self> {
        let steps = states.iter().filter(|state| state.view.kind == Kind::Steps);
        let views = steps.clone().map(|state| ptr::from_ref(state.view)).unique();
        let of_view = |view| steps.clone().filter(|state| ptr::eq(state.view, view)).collect();
        views.map(|view| Track { states: of_view(view), matched: Vec::new() }).collect()
    }

    pub fn rounds(&self) -> usize {
        self.states.last().map_or(0, |last| last.round)
    }

    /// The first state that the print is, from the last one matched on.
    pub fn find(&self, print: &Print, round: usize) -> Option<usize> {
        let read = reading(print, self.states[0].view)?;
        // Another view's print may already be in the next round.
        let recent = self.states.partition_point(|state| state.round + 1 < round);
        let start = self.matched.last().map_or(recent, |&last| last.max(recent));
        (start..self.states.len()).find(|&at| fits(&read, self.states[at]))
    }

    /// The next state in which something has changed.
    pub fn next_change(&self) -> Option<&'a State> {
        let rest = &self.states[*self.matched.last()?..];
        rest.iter().copied().find(|state| !state.is_detour && state.cells != rest[0].cells)
    }

    /// Whether going to this state passes over a whole round that changed something.
    pub fn skips(&self, at: usize) -> bool {
        let from = self.matched.last().copied().unwrap_or(0);
        let (old, new) = (self.states[from], self.states[at]);
        let first_round = if self.matched.is_empty() { 1 } else { old.round + 1 };
        let is_new = |state: &State| {
            state.cells != new.cells && (self.matched.is_empty() || state.cells != old.cells)
        };
        let mut pairs = self.states[from..=at].iter().tuple_windows();
        pairs.any(|(state, next)| (first_round..next.round).contains(&state.round) && is_new(state))
    }

    /// The states that the next print may be: up to the end of the next round that changes
    /// something, or as far as prints have leapt before.
    pub fn due(&self, round: usize) -> Vec<&'a State> {
        let rounds = self.matched.iter().map(|&at| self.states[at].round);
        let stride = rounds.tuple_windows().map(|(old, new)| new - old).max().unwrap_or(0).max(1);
        let last_round = self.next_change().map_or(0, |next| next.round).max(round + stride);
        let rest = self.states[self.matched.last().map_or(0, |last| last + 1)..].iter().copied();
        let due = rest
            .skip_while(|state| state.round < round)
            .take_while(|state| state.round <= last_round);
        let due = due.filter(|state| !state.is_detour).collect_vec();
        // A program may go on after our end.
        if due.is_empty() { self.states[self.states.len() - 1..].to_vec() } else { due }
    }

    /// The state that a wrong print was meant to be. Its statement printed `times` in all.
    pub fn nearest(&self, print: &Print, round: usize, times: usize) -> Option<Comparison<'a>> {
        let last = *self.states.last()?;
        let past = self.matched.iter().map(|&at| self.states[at]).filter(|state| state.round > 0);
        let mut due = self.due(round);
        // Some print only the start and the end.
        if times <= 2 && times < last.round && past.clone().next().is_none() {
            due.push(last);
        }
        let phase = |state: &State| state.step.replace(|c: char| c.is_ascii_digit(), "");
        let is_once_a_round = past.clone().map(|state| state.round).all_unique()
            && (past.clone().count() >= 2 || times <= last.round + 1);
        let usual = past
            .map(phase)
            .all_equal_value()
            .ok()
            .or_else(|| self.matched.is_empty().then(|| phase(last)));
        let usual = usual.filter(|_| is_once_a_round);

        let compared = due.into_iter().filter_map(|state| Comparison::of(print, state, false));
        compared.filter(|comparison| !comparison.differing.is_empty()).min_by_key(|comparison| {
            let state = comparison.state;
            let is_unlikely = match state.round {
                // The start is seldom wrong, except that its values are in the wrong cells.
                0 => !is_shuffle(comparison),
                _ => usual.as_ref().is_some_and(|usual| *usual != phase(state)),
            };
            // With nothing to go by, the earlier round is the likelier.
            let lateness =
                if comparison.is_near() || state.round == last.round && times < last.round {
                    0
                } else {
                    state.round.max(1)
                };
            (
                lateness,
                comparison.differing.len() * if is_unlikely { UNLIKELY } else { 1 },
                comparison.distance,
            )
        })
    }
}

fn is_shuffle(comparison: &Comparison) -> bool {
    let cells = || comparison.differing.iter().copied();
    let ours = cells().filter_map(|cell| value_of(comparison.state.cells[cell]));
    ours.sorted().eq(cells().map(|cell| comparison.read[cell]).sorted())
}
