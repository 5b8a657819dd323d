//! How many tables a program prints in each part of a run, learned by counting them.
//!
//! The count does not depend on what the tables hold, so it places even a print that is always wrong.

use super::sample::FEWEST_RUNS;
use itertools::{Itertools, iproduct};
use shared::kit::view::{Stage, State};
use std::cmp::Reverse;
use std::ops::Range;

const MOST_AT_THE_START: usize = 4;
const MOST_IN_A_STAGE: usize = 8;
const MOST_AT_THE_END: usize = 3;
const MOST_CANDIDATES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Start,
    Opening,
    Repeat,
    Closing,
    End,
}

impl Part {
    pub const ALL: [Part; 5] = [Part::Start, Part::Opening, Part::Repeat, Part::Closing, Part::End];
}

/// One pass of our run through a part.
pub struct Stretch {
    pub part: Part,
    pub states: Range<usize>,
}

impl Stretch {
    pub fn all(states: &[State]) -> Vec<Stretch> {
        let mut end = 0;
        let chunks =
            states.chunk_by(|one, next| (one.round, one.stage) == (next.round, next.stage));
        let stretches = chunks.map(|chunk| {
            end += chunk.len();
            let part = match chunk[0].stage {
                _ if chunk[0].round == 0 => Part::Start,
                Stage::Opening => Part::Opening,
                Stage::Repeat(_) => Part::Repeat,
                _ => Part::Closing,
            };
            Stretch { part, states: end - chunk.len()..end }
        });
        stretches.chain([Stretch { part: Part::End, states: 0..states.len() }]).collect()
    }
}

/// What one run that ended with an answer tells of the rhythm.
pub struct Count {
    passes: [usize; 5],
    prints: usize,
    /// A run with a wrong answer may have gone through other stretches than ours.
    is_right: bool,
}

impl Count {
    pub fn new(stretches: &[Stretch], prints: usize, is_right: bool) -> Self {
        let passes = |part| stretches.iter().filter(|stretch| stretch.part == part).count();
        Count { passes: Part::ALL.map(passes), prints, is_right }
    }
}

#[derive(Clone, Copy)]
pub struct Rhythm {
    prints: [usize; 5],
    /// The last round lacks so many: it is left out, or the next round's top would have shown it.
    pub cut: usize,
}

impl Rhythm {
    pub const EACH_REPEAT: Rhythm = Rhythm { prints: [0, 0, 1, 0, 0], cut: 0 };

    /// Those that explain the counts, each with the number of runs that it fits.
    pub fn candidates(counts: &[Count]) -> Vec<(Rhythm, usize)> {
        let up_to = |part: Part| {
            let occurs = counts.iter().any(|count| count.passes[part as usize] > 0);
            0..=if occurs { MOST_IN_A_STAGE } else { 0 }
        };
        let (opening, repeat, closing) =
            (up_to(Part::Opening), up_to(Part::Repeat), up_to(Part::Closing));
        let all = iproduct!(0..=MOST_AT_THE_START, opening, repeat, closing).flat_map(
            |(start, opening, repeat, closing)| {
                let ends = (0..=MOST_AT_THE_END).map(|end| (end, 0));
                let cuts = (1..=opening + closing)
                    .filter(move |&cut| cut <= start || cut == opening + closing);
                ends.chain(cuts.map(|cut| (0, cut))).map(move |(end, cut)| Rhythm {
                    prints: [start, opening, repeat, closing, end],
                    cut,
                })
            },
        );
        let right = counts.iter().filter(|count| count.is_right).count();
        let believable = all.filter_map(|rhythm| {
            let fitted = counts.iter().filter(|count| rhythm.fits(count)).collect_vec();
            let fitted_right = fitted.iter().filter(|count| count.is_right).count();
            let is_common = 2 * fitted.len() >= counts.len()
                || (rhythm.has_rounds() && fitted_right >= FEWEST_RUNS);
            (fitted.len() >= FEWEST_RUNS && is_common && 5 * fitted_right >= 4 * right)
                .then_some((rhythm, fitted.len()))
        });
        believable
            .sorted_by_key(|&(rhythm, fitted)| {
                // Who prints each round adds the start, and who prints once shows the end.
                let unusual = if rhythm.has_rounds() { Part::End } else { Part::Start };
                (Reverse(fitted), rhythm.slots(), rhythm.cut, rhythm.slots_of(unusual).len())
            })
            .take(MOST_CANDIDATES)
            .collect()
    }

    fn fits(self, count: &Count) -> bool {
        let all = self.prints.iter().zip(count.passes).map(|(prints, passes)| prints * passes);
        all.sum::<usize>() == count.prints + self.cut
    }

    /// Its print statements, in order.
    pub fn slots(self) -> usize {
        self.prints.iter().sum()
    }

    pub fn has_rounds(self) -> bool {
        self.slots_of(Part::Start).end < self.slots_of(Part::End).start
    }

    pub fn slots_of(self, part: Part) -> Range<usize> {
        let first = self.prints[..part as usize].iter().sum();
        first..first + self.prints[part as usize]
    }

    /// For each print that is due, its slot and its stretch.
    pub fn beats(self, stretches: &[Stretch]) -> impl Iterator<Item = (usize, &Stretch)> {
        stretches
            .iter()
            .flat_map(move |stretch| self.slots_of(stretch.part).map(move |slot| (slot, stretch)))
    }
}
