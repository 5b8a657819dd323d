//! When the tables of one place come, in terms of our steps.

use super::ours::{Ours, Part};
use super::run::{Place, Showing};
use itertools::{Either, Itertools, iproduct};
use kit::view::View;
use std::{ptr, slice};

/// A print with this label is the one that we ask for.
pub const ASKED_FOR: &str = "trace";
/// The counts that come nearest to the number of tables are tried. So many hold every way of
/// sharing one number among the parts.
const MOST_TRIED: usize = 30;

#[derive(Clone, Copy)]
pub enum Rhythm {
    /// One view, at the end of each round from this one on. Round 0 is the start.
    RoundEnds(&'static View, usize),
    /// So many tables in each [`Part`].
    Counts([usize; 5]),
}

/// A part, and which of the tables in it.
pub type Turn = (Part, usize);

impl Rhythm {
    /// Those that `place` may have, the likeliest first.
    pub fn candidates(place: &Place, samples: &[Showing]) -> Vec<Rhythm> {
        let ours = &samples[0].ours;
        let first_round = match place {
            // A search has only its last table. Other variables are known by their start.
            Place::Variable { line, .. } if line.is_none() != ours.is_a_search() => return vec![],
            _ if ours.is_a_search() || is_asked_for(place) => 1,
            Place::Variable { .. } => 0,
            Place::Prints { .. } => return Rhythm::by_count(place, samples),
        };
        let ends = ours.round_ends.iter().map(|&index| &ours.states[index]);
        let firsts = ends.filter(|state| state.round == first_round);
        firsts.map(|state| Rhythm::RoundEnds(state.view, first_round)).collect()
    }

    fn by_count(place: &Place, samples: &[Showing]) -> Vec<Rhythm> {
        let has = |part| usize::from(samples.iter().any(|run| run.ours.times_through(part) > 0));
        // Nobody prints more than before and after each step of a part.
        let all =
            iproduct!(0..=3, 0..=4 * has(Part::Opening), 0..=2 * has(Part::Repeat), 0..=8, 0..=2);
        let unlikeliness = |&counts: &[usize; 5]| {
            let misses = samples.iter().map(|run| Rhythm::Counts(counts).miss(place, run));
            let misses = misses.filter(|&miss| miss > 0).collect_vec();
            (misses.len(), misses.iter().sum::<usize>(), counts.iter().sum::<usize>())
        };
        let sorted = all.map(Into::into).sorted_by_cached_key(unlikeliness);
        sorted.take(MOST_TRIED).map(Rhythm::Counts).collect()
    }

    /// The turn of each table, and the steps that it may show.
    pub fn schedule(self, ours: &Ours) -> impl Iterator<Item = (Turn, &[usize])> {
        match self {
            Rhythm::RoundEnds(view, first) => Either::Left(
                (ours.round_ends.iter())
                    .filter(move |&&index| ptr::eq(ours.states[index].view, view))
                    .filter(move |&&index| ours.states[index].round >= first)
                    .map(|index| ((Part::Closing, 0), slice::from_ref(index))),
            ),
            Rhythm::Counts(counts) => {
                Either::Right(ours.passes.iter().flat_map(move |(part, steps)| {
                    (0..counts[*part as usize]).map(move |turn| ((*part, turn), &steps[..]))
                }))
            }
        }
    }

    /// How far the number of tables is from what it foretells.
    pub fn miss(self, place: &Place, run: &Showing) -> usize {
        self.schedule(&run.ours).count().abs_diff(run.at(place).len())
    }
}

pub fn is_asked_for(place: &Place) -> bool {
    matches!(place, Place::Prints { label: Some(label), .. } if label == ASKED_FOR)
}
