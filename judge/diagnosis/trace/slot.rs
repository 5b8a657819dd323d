//! Which of our states one print statement shows, learned from what it printed on some inputs.

use super::alignment::{Comparison, begins_stage, next_change, same_view, state_before};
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
    /// Whether prints that look the same are made in each round.
    pub looks_like_rounds: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// It is some other table, or a step half done.
    None,
    /// It has always been a part of the input.
    Echo,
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
    shuffles: usize,
    /// The misses that came right after a detour agreed.
    detours: usize,
    likeness: usize,
}

impl Slot {
    pub fn learn(runs: &[Uses]) -> Option<Slot> {
        let (states, (first, stretch)) =
            runs.iter().find_map(|run| Some((run.states, *run.prints.first()?)))?;
        let choices = Slot::choices(states, stretch, first).into_iter();
        let choices = choices.map(|slot| slot.weighed(runs, stretch.part)).collect_vec();
        let &(usual, _) = choices.first()?;
        let best = choices.iter().map(|&(slot, _)| slot).min_by_key(|slot| Reverse(slot.score))?;
        let is_short = |run: &Uses| run.prints.iter().all(|(print, _)| print.is_short_list());
        if runs.iter().all(is_short) {
            return Some(Slot { trust: Trust::None, score: 0, ..usual });
        } else if best.view.kind == Kind::Given {
            return Some(Slot { trust: Trust::Echo, score: best.score, ..usual });
        } else if best.trust == Trust::Far {
            let score = if stretch.part == Part::Closing { AT_THE_END } else { 0 };
            return Some(Slot { trust: Trust::Far, score, ..usual });
        }
        // A print that goes wrong just when a later step changes something is after that step.
        let of_view = choices.into_iter().filter(|(slot, _)| same_view(slot.view, best.view));
        let key = |&(slot, agreements): &(Slot, usize)| {
            Reverse((agreements, if slot.trust == Trust::Proven { 0 } else { slot.score }))
        };
        of_view.min_by_key(key).map(|(slot, _)| slot)
    }

    /// With its trust and its score, and the agreements that count for it.
    fn weighed(self, runs: &[Uses], part: Part) -> (Slot, usize) {
        let Evidence { agreements, misses, near_misses, shuffles, detours, likeness } =
            self.evidence(runs);
        let (agreements, likeness) = match part {
            _ if self.view.kind == Kind::Given => (if misses == 0 { agreements } else { 0 }, 0),
            // A start is seldom wrong, except that its values are in the wrong cells.
            Part::Start if misses == shuffles => (agreements + shuffles, 0),
            Part::Start => (0, likeness),
            // A step that does nothing looks like a detour, for one round.
            _ => (agreements - detours, likeness),
        };
        let trust = match agreements {
            2.. => Trust::Proven,
            _ if 2 * near_misses > misses => Trust::Near,
            _ => Trust::Far,
        };
        (Slot { trust, score: agreements * AGREES + likeness, ..self }, agreements)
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
            let mut was_detour = false;
            for (print, stretch) in &run.prints {
                let at = self.state(run.states, stretch);
                let Some((at, comparison)) =
                    at.and_then(|at| Some((at, Comparison::of(print, &run.states[at], false)?)))
                else {
                    evidence.misses += 1;
                    break;
                };
                let state = comparison.state;
                if comparison.differing.is_empty() {
                    evidence.agreements += usize::from(comparison.alike > 0);
                    was_detour =
                        comparison.alike > 0 && state.is_detour && !begins_stage(run.states, at);
                    continue;
                }
                evidence.misses += 1;
                evidence.detours += usize::from(was_detour);
                evidence.shuffles += usize::from(comparison.is_shuffle());
                if is_meant(&comparison, run, at) {
                    evidence.near_misses += 1;
                    evidence.likeness += comparison.likeness(AGREES / 2);
                }
                break;
            }
        }
        evidence
    }
}

/// Whether a differing print may well be meant as this state.
fn is_meant(comparison: &Comparison, run: &Uses, at: usize) -> bool {
    let differs_as = |other: &State| {
        let mut cells = comparison.differing.iter();
        cells.all(|&cell| other.cells[cell] == Wanted::Is(comparison.read[cell]))
    };
    // A step that does too little leaves a table between the one before and its own.
    match state_before(run.states, at) {
        Some(before) => comparison.is_near() || differs_as(before),
        None => {
            comparison.is_near()
                && !(run.looks_like_rounds && next_change(run.states, at).is_some_and(differs_as))
        }
    }
}
