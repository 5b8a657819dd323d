//! How well the tables of one turn fit one of our steps, over the samples.

use super::ENOUGH;
use super::ours::{self, Comparison};
use super::reading::Reading;
use super::run::Showing;
use itertools::Itertools;
use kit::view::Wanted;
use shared::point::Point;
use std::collections::HashMap;
use std::ptr;

/// Each sample counts up to its first table that does not agree.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The tables whose agreement could not be chance, and how many of them agreed.
    pub compared: usize,
    pub exact: usize,
    /// The sum, over those, of the share of the round's changes that were right.
    pub closeness: f64,
    /// The same, for all the cells that are not 0.
    pub likeness: f64,
    /// Agreed, and so did the next round. Only these tell which step a table shows: a step that
    /// was left out looks like the one before it, but the run goes wrong from there.
    pub confirmed: usize,
    /// The samples whose first table agreed, and those whose last did, the goal included.
    pub right_starts: usize,
    pub right_ends: usize,
}

#[derive(Clone, Copy, Default)]
struct Fit {
    agrees: bool,
    has_the_goal: bool,
    /// `None` if the round changed nothing, and nothing is wrong.
    closeness: Option<f64>,
    likeness: f64,
}

/// The tables of one turn: its sample, then each index of what was shown, with its steps.
pub type Tables<'a> = [(usize, Vec<(usize, &'a [usize])>)];

/// Every rhythm asks about the same pairs of a table and a state, so it remembers them.
pub struct Tallier<'a> {
    pub samples: &'a [Showing],
    fits: HashMap<(usize, usize, Reading, usize), Option<Fit>>,
}

impl Tally {
    /// Of the closeness or the likeness. With few tables to go by, it is 0.
    pub fn mean(&self, sum: f64) -> f64 {
        if self.compared < ENOUGH { 0.0 } else { sum / self.compared as f64 }
    }

    /// Those that agreed, unless they are so few as to be chance.
    pub fn hits(&self) -> usize {
        if self.exact < ENOUGH { 0 } else { self.exact }
    }
}

impl<'a> Tallier<'a> {
    pub fn new(samples: &'a [Showing]) -> Self {
        Tallier { samples, fits: HashMap::new() }
    }

    pub fn tally(&mut self, tables: &Tables, reading: Reading, step: usize) -> Tally {
        let mut tally = Tally::default();
        for &(sample, ref tables) in tables {
            let run = &self.samples[sample];
            let states = &run.ours.states;
            let mut fit = |shown, state| {
                let key = (sample, shown, reading, state);
                *self.fits.entry(key).or_insert_with(|| Fit::of(run, shown, reading, state))
            };
            for (index, &(shown, steps)) in tables.iter().enumerate() {
                let state = steps[step];
                let Some(Fit { agrees, has_the_goal, closeness, likeness }) = fit(shown, state)
                else {
                    continue;
                };
                // Any copy of the input agrees with the start.
                let is_telling = states[state].round > 0 && ours::is_telling(&states[state]);
                if let Some(closeness) = closeness.filter(|_| is_telling) {
                    tally.compared += 1;
                    tally.exact += usize::from(agrees);
                    tally.closeness += closeness;
                    tally.likeness += likeness;
                }
                if !agrees {
                    break;
                }
                tally.right_starts += usize::from(index == 0);
                let Some(&(next, steps)) = tables.get(index + 1) else {
                    tally.right_ends += usize::from(has_the_goal && closeness.is_some());
                    break;
                };
                let mut later = (steps.iter())
                    .filter(|&&it| it > state && ptr::eq(states[it].view, states[state].view));
                tally.confirmed +=
                    usize::from(later.any(|&it| fit(next, it).is_some_and(|fit| fit.agrees)));
            }
        }
        tally
    }
}

impl Fit {
    fn of(run: &Showing, shown: usize, reading: Reading, index: usize) -> Option<Self> {
        let table = run.shown[shown].tables.get(&reading)?;
        let (state, before) = (&run.ours.states[index], run.ours.before(index));
        let Some(Comparison { wrong, lacks_the_goal, .. }) = Comparison::of(state, table) else {
            return Some(Fit { closeness: Some(0.0), ..Fit::default() });
        };
        // A blank table is near to much, and marks of 0 and 1 are near to the start of any search.
        let has_only_marks = before.is_none()
            && table.cells().iter().all(|word| word.value().is_none_or(|value| value <= 1));
        let is_chance = !wrong.is_empty() && (has_only_marks || table.cells().iter().all_equal());
        let share = |counts: &dyn Fn(Point) -> bool| {
            let wanted =
                state.cells.points().filter(|&it| matches!(state.cells[it], Wanted::Is(_)));
            let right = wanted.filter(|cell| counts(*cell) && !wrong.contains(cell)).count();
            let all = right + wrong.len();
            (all > 0).then(|| if is_chance { 0.0 } else { right as f64 / all as f64 })
        };
        Some(Fit {
            agrees: wrong.is_empty(),
            has_the_goal: !lacks_the_goal,
            closeness: share(&|cell| before.is_none_or(|it| it.cells[cell] != state.cells[cell])),
            likeness: share(&|cell| state.cells[cell] != Wanted::Is(0)).unwrap_or(0.0),
        })
    }
}
