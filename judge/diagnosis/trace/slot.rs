//! Which of our states one print statement shows, learned from what it printed on some inputs.

use super::alignment::{Comparison, same_view, state_before};
use super::rhythm::{Part, Stretch};
use super::tables::Print;
use itertools::Itertools;
use shared::kit::view::{Kind, State, View, Wanted};
use std::cmp::Reverse;

/// The score of a print that agrees. One that is near scores up to half of it.
pub const AGREES: usize = 100;
/// With no better evidence, a print is at the end of its round.
const AT_THE_END: usize = 10;

/// What a slot printed in one run, each with its stretch.
pub struct Uses<'a> {
    pub states: &'a [State],
    pub prints: Vec<(&'a Print, &'a Stretch)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// It is some other table, or a step half done.
    None,
    /// It has never been like ours.
    Far,
    Near,
    /// It has been just the same as ours.
    Proven,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub view: &'static View,
    /// Among the states of that view in a stretch, counted from the last.
    place: usize,
    pub trust: Trust,
    pub score: usize,
}

/// How a slot's prints compare with one choice of state, up to the first difference of each run.
#[derive(Default)]
struct Evidence {
    agreements: usize,
    misses: usize,
    near_misses: usize,
    likeness: usize,
}

impl Slot {
    pub fn learn(runs: &[Uses]) -> Option<Slot> {
        let (states, (first, stretch)) =
            runs.iter().find_map(|run| Some((run.states, *run.prints.first()?)))?;
        let choices = Slot::choices(states, stretch, first).into_iter().map(|mut slot| {
            let evidence = slot.evidence(runs);
            // The start is seldom wrong only at times. That is a first step which may do nothing.
            let is_fickle = stretch.part == Part::Start || slot.view.kind == Kind::Given;
            let agreements = if is_fickle && evidence.misses > 0 { 0 } else { evidence.agreements };
            slot.score = agreements * AGREES + evidence.likeness;
            slot.trust = match agreements {
                _ if slot.view.kind == Kind::Given => Trust::None,
                2.. => Trust::Proven,
                _ if 2 * evidence.near_misses > evidence.misses => Trust::Near,
                _ => Trust::Far,
            };
            (slot, agreements)
        });
        let is_short = |run: &Uses| run.prints.iter().all(|(print, _)| print.is_short_list());
        let choices = choices.collect_vec();
        let best = choices.iter().map(|&(slot, _)| slot).min_by_key(|slot| Reverse(slot.score))?;
        if runs.iter().all(is_short) {
            return Some(Slot { trust: Trust::None, score: 0, ..best });
        }
        if best.trust == Trust::Far {
            let (usual, _) = choices[0];
            let bonus = if stretch.part == Part::Closing { AT_THE_END } else { 0 };
            return Some(Slot { score: bonus, trust: Trust::Far, ..usual });
        }
        // A print that goes wrong just when a later step changes something is after that step.
        let of_view = choices.into_iter().filter(|(slot, _)| same_view(slot.view, best.view));
        let key = |&(slot, agreements): &(Slot, usize)| {
            Reverse((agreements, if slot.trust == Trust::Proven { 0 } else { slot.score }))
        };
        of_view.min_by_key(key).map(|(slot, _)| slot)
    }

    /// The likeliest first: the view that people print most, after the last step.
    fn choices(states: &[State], stretch: &Stretch, print: &Print) -> Vec<Slot> {
        let views = states.iter().map(|state| state.view).filter(|view| view.shape == print.shape);
        let views = views.unique_by(|&view| std::ptr::from_ref(view));
        let slots = views.sorted_by_key(|view| view.kind == Kind::Given).flat_map(|view| {
            let slot = move |place| Slot { view, place, trust: Trust::Far, score: 0 };
            let most =
                if stretch.part == Part::End && view.kind != Kind::Given { 1 } else { usize::MAX };
            let found =
                (0..most).map(slot).map_while(|slot| Some((slot, slot.state(states, stretch)?)));
            found.sorted_by_key(|&(_, at)| states[at].is_detour).map(|(slot, _)| slot)
        });
        slots.collect()
    }

    /// The index of the state that it shows in this stretch.
    pub fn state(self, states: &[State], stretch: &Stretch) -> Option<usize> {
        let among = match self.view.kind {
            Kind::Given => 0..states.partition_point(|state| state.round == 0),
            _ => stretch.states.clone(),
        };
        among.rev().filter(|&at| same_view(states[at].view, self.view)).nth(self.place)
    }

    fn evidence(self, runs: &[Uses]) -> Evidence {
        let mut evidence = Evidence::default();
        for run in runs {
            for (print, stretch) in &run.prints {
                let at = self.state(run.states, stretch);
                let compare = |at: usize| Comparison::of(print, &run.states[at], false);
                let comparison = at.and_then(compare);
                if let Some(same) = comparison.as_ref().filter(|it| it.differing.is_empty()) {
                    evidence.agreements += usize::from(same.alike > 0);
                    continue;
                }
                evidence.misses += 1;
                // A step that does too little leaves cells as they were.
                let before = at.and_then(|at| state_before(run.states, at));
                let lags = |it: &Comparison| {
                    before.is_some_and(|old| {
                        it.differing
                            .iter()
                            .all(|&cell| old.cells[cell] == Wanted::Is(it.read[cell]))
                    })
                };
                if let Some(near) = comparison.filter(|it| it.is_near() || lags(it)) {
                    evidence.near_misses += 1;
                    evidence.likeness += near.likeness(AGREES / 2);
                }
                break;
            }
        }
        evidence
    }
}
