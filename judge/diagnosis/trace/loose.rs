//! Lines up the prints of a simulation that keep no rhythm, such as one for each cell.
//!
//! A print agrees if it is the state last matched or a later one. Any other is a stray. If the run
//! then goes on as ours does, the stray was another table or a step half done.

use super::alignment::{
    Agreement, Alignment, Comparison, Conclusion, Difference, Doubt, fits, is_change, is_given,
    next_change, reading, same_view,
};
use super::tables::Print;
use itertools::Itertools;
use shared::kit::view::{Kind, State};
use std::ptr;

/// Later ones only follow from these.
const MOST_STRAYS: usize = 4;

/// A print to blame, and the last before it that agreed.
type Suspect<'a> = (Option<Agreement<'a>>, Difference<'a>);

#[derive(Default)]
struct Walk<'a> {
    states: &'a [State],
    /// The first state of each view.
    views: Vec<&'a State>,
    /// The number of the last print that agreed, and the index of its state.
    reach: Option<(usize, usize)>,
    strays: Vec<Suspect<'a>>,
    leap: Option<Suspect<'a>>,
    has_others: bool,
    has_half_steps: bool,
    support: usize,
}

pub fn align<'a>(prints: &[Print], states: &'a [State]) -> Option<Alignment<'a>> {
    let steps = || states.iter().filter(|state| state.view.kind == Kind::Steps);
    let views = steps().unique_by(|state| ptr::from_ref(state.view)).collect();
    // With more prints than we have states, a stray is likely a step half done.
    let has_half_steps = prints.len() > steps().count();
    let mut walk = Walk { states, views, has_half_steps, ..Walk::default() };
    let mut number = 0;
    for print in prints {
        let found = walk.find(print);
        if print.is_short_list() && found.is_none_or(|at| states[at].round > walk.round() + 1) {
            continue;
        }
        number += 1;
        match found {
            Some(at) => walk.agree(number, print, at),
            None if walk.strays.len() == MOST_STRAYS || is_given(print, states) => {}
            None => walk.stray(number, print),
        }
    }

    let has_strays = !walk.strays.is_empty();
    let next = walk.next().filter(|_| walk.reach.is_some() || has_strays);
    let stray = walk.strays.drain(..).find(|(_, difference)| {
        !walk.has_half_steps && (!walk.has_others || difference.comparison.is_near())
    });
    let suspect = stray.or(walk.leap.take());
    let (agreed, conclusion) = match (suspect, next) {
        (Some((agreed, difference)), _) => {
            walk.support += difference.comparison.alike;
            (agreed, Conclusion::Differs(difference))
        }
        (None, Some(next)) => (walk.agreed(), Conclusion::StopsBefore(next)),
        (None, None) => (Some(walk.agreed()?), Conclusion::Agrees),
    };
    let has_others = walk.has_others || has_strays;
    Some(Alignment { agreed, conclusion, has_others, support: walk.support })
}

impl<'a> Walk<'a> {
    fn agreed(&self) -> Option<Agreement<'a>> {
        self.reach.map(|(print, at)| Agreement { print, state: &self.states[at] })
    }

    fn round(&self) -> usize {
        self.agreed().map_or(0, |agreed| agreed.state.round)
    }

    /// Our next change.
    fn next(&self) -> Option<&'a State> {
        let first = self.views.first()?.view;
        let start = || self.states.iter().position(|state| same_view(state.view, first));
        next_change(self.states, self.reach.map(|(_, at)| at).or_else(start)?)
    }

    fn first_unseen(&self) -> usize {
        self.reach.map_or(0, |(_, at)| at + 1)
    }

    /// The first state that the print is, from this round on.
    fn find(&self, print: &Print) -> Option<usize> {
        let from = self.states.partition_point(|state| state.round < self.round());
        let found = self.views.iter().filter_map(|first| {
            let read = reading(print, first)?;
            let is_it = |state: &State| same_view(state.view, first.view) && fits(&read, state);
            Some(from + self.states[from..].iter().position(is_it)?)
        });
        found.min_by_key(|&at| self.states[at].round)
    }

    fn agree(&mut self, number: usize, print: &Print, at: usize) {
        let (states, state) = (self.states, &self.states[at]);
        let alike = Comparison::of(print, state, false).map_or(0, |same| same.alike);
        // A wrong run, too, may end with an empty table.
        let proves_nothing = alike == 0 && !self.strays.is_empty() && !self.has_half_steps;
        if at < self.first_unseen() || proves_nothing {
            return;
        }
        let skipped = (self.first_unseen()..at).find(|&step| {
            same_view(states[step].view, state.view)
                && (self.round() + 1..state.round).contains(&states[step].round)
                && is_change(states, step)
        });
        if self.leap.is_none() {
            let comparison = skipped.and_then(|step| Comparison::of(print, &states[step], false));
            self.leap = comparison.map(|it| self.suspect(number, it, Doubt::Later(state)));
        }
        let is_excused = |(_, stray): &mut Suspect| {
            !stray.comparison.is_near() || stray.comparison.state.view.name == state.view.name
        };
        for (_, stray) in self.strays.extract_if(.., is_excused) {
            self.has_others = true;
            self.has_half_steps |= stray.comparison.is_near();
        }
        self.support += alike;
        self.reach = Some((number, at));
    }

    /// Sets it beside the nearest of our states, up to the end of the round of our next change.
    fn stray(&mut self, number: usize, print: &Print) {
        let Some(next) = self.next() else {
            self.has_others = true;
            return;
        };
        let due =
            self.states[self.first_unseen()..].iter().take_while(|state| state.round <= next.round);
        let due = due.filter(|state| state.round > 0 && !state.is_detour).collect_vec();
        let compared =
            due.into_iter().rev().filter_map(|state| Comparison::of(print, state, false));
        let nearest = compared.min_by_key(|comparison| {
            let is_usual = same_view(comparison.state.view, next.view);
            (!comparison.is_near(), !is_usual, comparison.differing.len())
        });
        self.strays.extend(nearest.map(|nearest| self.suspect(number, nearest, Doubt::NoRhythm)));
    }

    fn suspect(&self, number: usize, comparison: Comparison<'a>, doubt: Doubt<'a>) -> Suspect<'a> {
        let (print, doubt) = (Some(number), Some(doubt));
        (self.agreed(), Difference { print, comparison, doubt, follows_unseen_steps: false })
    }
}
