//! The prints that look alike, and the rhythm that explains them best.

use super::rhythm::{Count, Part, Rhythm, Stretch};
use super::sample::{FEWEST_RUNS, Sample};
use super::slot::{AGREES, Slot, Trust, Uses};
use super::tables::{Print, Prints};
use super::way::Way;
use itertools::Itertools;
use shared::kit::view::Shape;
use std::cmp::Reverse;

/// A sample, read in one way.
pub struct Reading<'a> {
    pub sample: &'a Sample,
    stretches: Vec<Stretch>,
    pub prints: Vec<Print>,
}

impl<'a> Reading<'a> {
    pub fn new(sample: &'a Sample, way: Way) -> Self {
        let prints = Prints::find(&sample.streams, way, &sample.states).list;
        Reading { sample, stretches: Stretch::all(&sample.states), prints }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Look {
    shape: Shape,
    has_brackets: bool,
    /// `None` where the labels change from round to round, and so tell nothing.
    pub label: Option<String>,
}

impl Look {
    pub fn of(print: &Print, by_label: bool) -> Self {
        let label = by_label.then(|| print.label.clone());
        Look { shape: print.shape, has_brackets: print.has_brackets, label }
    }

    /// The indices of the prints that have it.
    pub fn among(&self, prints: &[Print]) -> impl Iterator<Item = usize> {
        prints.iter().positions(|print| Look::of(print, self.label.is_some()) == *self)
    }
}

pub struct Voice {
    pub look: Look,
    pub rhythm: Rhythm,
    pub slots: Vec<Option<Slot>>,
    pub score: usize,
}

impl Voice {
    /// `None` if the prints of this look keep no rhythm.
    pub fn learn(look: &Look, readings: &[Reading]) -> Option<Voice> {
        let counts = readings.iter().filter_map(|Reading { sample, stretches, prints }| {
            Some(Count::new(stretches, look.among(prints).count(), sample.is_right?))
        });
        let candidates = Rhythm::candidates(&counts.collect_vec()).into_iter();
        let voices =
            candidates.map(|(rhythm, fitted)| (Voice::new(look, rhythm, readings), fitted));
        let plausible = voices.filter(|(voice, _)| voice.is_plausible(readings));
        let best = plausible.min_by_key(|(voice, fitted)| Reverse(voice.score + fitted * AGREES));
        best.map(|(voice, _)| voice).or_else(|| {
            // If a loop's condition is wrong, so is the count of the prints inside it.
            let voice = Voice::new(look, Rhythm::EACH_REPEAT, readings);
            voice.slots[0].is_some_and(|slot| slot.trust == Trust::Proven).then_some(voice)
        })
    }

    fn new(look: &Look, rhythm: Rhythm, readings: &[Reading]) -> Self {
        let slot = |slot| {
            let runs = readings.iter().map(|reading| uses(look, rhythm, slot, reading));
            Slot::learn(&runs.collect_vec())
        };
        let slots = (0..rhythm.slots()).map(slot).collect_vec();
        let score = slots.iter().flatten().map(|slot| slot.score).sum();
        Voice { look: look.clone(), rhythm, slots, score }
    }

    /// A cut lets many rhythms fit by chance, so it needs more to go by.
    fn is_plausible(&self, readings: &[Reading]) -> bool {
        let trust = |slot: usize| self.slots[slot].map(|slot| slot.trust);
        // What is printed at the top of a round is, the first time, the start.
        let starts_oddly =
            self.rhythm.slots_of(Part::Start).any(|slot| trust(slot) == Some(Trust::Far));
        // A program that takes two rounds for our one seems to print twice in a round.
        let right = readings.iter().filter(|reading| reading.sample.is_right == Some(true));
        let is_unseen = |slot| {
            trust(slot) != Some(Trust::Proven)
                && right
                    .clone()
                    .all(|run| uses(&self.look, self.rhythm, slot, run).prints.is_empty())
        };
        let mut round = self.rhythm.slots_of(Part::Closing);
        let is_doubled =
            round.len() > 1 && right.clone().count() >= FEWEST_RUNS && round.any(is_unseen);
        self.rhythm.cut == 0 || !(starts_oddly || is_doubled)
    }
}

fn uses<'a>(look: &Look, rhythm: Rhythm, slot: usize, reading: &'a Reading) -> Uses<'a> {
    let beats = look.among(&reading.prints).zip(rhythm.beats(&reading.stretches));
    let own = beats.filter(|&(_, (own, _))| own == slot);
    let prints = own.map(|(print, (_, stretch))| (&reading.prints[print], stretch)).collect();
    Uses { states: &reading.sample.states, prints, looks_like_rounds: rhythm.has_rounds() }
}
