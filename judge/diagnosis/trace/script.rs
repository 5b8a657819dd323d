//! Which of our states each print of a program stands for, learned from its runs on some inputs.
//!
//! A wrong table cannot say which step it is. Its turn can: the prints of one kind come in a
//! rhythm, and each slot of that rhythm shows the same step in every round and every run.

use super::alignment::{Comparison, is_change, phase, same_view};
use super::rhythm::{Part, Stretch};
use super::sample::{FEWEST_RUNS, Sample};
use super::slot::{Slot, Trust};
use super::tables::Print;
use super::voice::{Look, Reading, Voice};
use super::way::Way;
use itertools::{Itertools, iproduct};
use shared::kit::view::State;
use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

pub struct Script {
    pub way: Way,
    voices: Vec<Voice>,
    /// For each phase, the runs in which it changed something and the prints then still agreed.
    working: HashMap<String, usize>,
}

/// A print that is due, or one more than is due.
#[derive(Clone, Copy)]
pub struct Cue {
    /// Its index, if the program made it.
    pub print: Option<usize>,
    /// The index of our state, unless our run has ended.
    pub state: Option<usize>,
    pub slot: Slot,
    pub part: Part,
    /// Whether prints that look the same are made in a stage that repeats.
    pub may_repeat: bool,
    id: SlotId,
}

/// A voice, and a slot of it.
type SlotId = (usize, usize);

/// A print of a sample, beside the state that it stands for.
struct Check {
    cue: Cue,
    at: usize,
    agrees: bool,
}

impl Script {
    pub fn learn(samples: &[Sample]) -> Option<Script> {
        let outputs = samples.iter().map(|sample| &sample.streams).collect_vec();
        let read = |way| {
            let reading = |sample| Reading::new(sample, way);
            samples.iter().map(reading).collect_vec()
        };
        let ways = Way::all(&outputs, &samples.first()?.states);
        let scripts = iproduct!(ways, [true, false]).map(|(way, by_label)| {
            let readings = read(way);
            let prints = readings.iter().flat_map(|reading| &reading.prints);
            let looks = prints.map(|print| Look::of(print, by_label)).unique();
            let voices = looks.filter_map(|look| Voice::learn(&look, &readings)).collect();
            Script { way, voices, working: HashMap::new() }
        });
        // Only on a board smaller than the samples' do a row's lists look like a table.
        let mut script =
            scripts.min_by_key(|script| Reverse((script.score(), script.way.lists_are_cells)))?;
        script.rehearse(&read(script.way));
        // Nobody prints only the input. It is a table that wrongly equals the input.
        let mut slots = script
            .voices
            .iter_mut()
            .flat_map(|voice| voice.slots.iter_mut().flatten())
            .collect_vec();
        if slots.iter().all(|slot| slot.trust <= Trust::Echo)
            && let Some(slot) = slots.iter_mut().rfind(|slot| slot.trust == Trust::Echo)
        {
            slot.trust = Trust::Far;
        }
        Some(script)
    }

    fn score(&self) -> usize {
        self.voices.iter().map(|voice| voice.score).sum()
    }

    /// Drops the slots whose differences the run mostly gets over, and notes the phases that work.
    fn rehearse(&mut self, readings: &[Reading]) {
        let mut first_misses = Vec::new();
        for Reading { sample: Sample { states, .. }, prints, .. } in readings {
            let checks = self.cues(prints, states).into_iter().filter_map(|cue| {
                let (print, at) = (&prints[cue.print?], cue.state?);
                let same = Comparison::of(print, &states[at], false)
                    .filter(|comparison| comparison.differing.is_empty());
                // Two empty tables prove nothing.
                let agrees = same.is_some();
                same.is_none_or(|same| same.alike > 0).then_some(Check { cue, at, agrees })
            });
            let checks = checks.collect_vec();
            first_misses.extend(recoveries(&checks));
            for phase in working_phases(&checks, states) {
                *self.working.entry(phase).or_default() += 1;
            }
        }
        for ((voice, slot), recoveries) in first_misses.into_iter().into_group_map() {
            let recovered = recoveries.iter().filter(|&&recovers| recovers).count();
            if let Some(slot) = &mut self.voices[voice].slots[slot]
                && recovered > 1
                && 2 * recovered > recoveries.len()
            {
                slot.trust = Trust::None;
            }
        }
    }

    pub fn has_worked(&self, state: &State) -> bool {
        self.working.get(&phase(state)).is_some_and(|&runs| runs >= FEWEST_RUNS)
    }

    /// Whether some voice has fewer prints than are due, or more.
    pub fn is_off(&self, prints: &[Print], states: &[State], off: Ordering) -> bool {
        let stretches = Stretch::all(states);
        self.voices.iter().filter(|voice| voice.score > 0).any(|Voice { look, rhythm, .. }| {
            (look.among(prints).count() + rhythm.cut).cmp(&rhythm.beats(&stretches).count()) == off
        })
    }

    /// In the order of the prints, and then those that were not made.
    pub fn cues(&self, prints: &[Print], states: &[State]) -> Vec<Cue> {
        let stretches = Stretch::all(states);
        let mut cues = Vec::new();
        for (index, Voice { look, rhythm, slots, .. }) in self.voices.iter().enumerate() {
            // It seemed to print only at the start or the end, as its runs were all one round.
            if !rhythm.has_rounds() && look.among(prints).count() > rhythm.slots() {
                continue;
            }
            let may_repeat = !rhythm.slots_of(Part::Repeat).is_empty();
            let mut prints = look.among(prints);
            let due =
                rhythm.beats(&stretches).map(|(slot, stretch)| (slot, stretch.part, Some(stretch)));
            let part = if may_repeat { Part::Repeat } else { Part::Closing };
            let one_more = rhythm.slots_of(part).next().map(|slot| (slot, part, None));
            for (number, part, stretch) in due.chain(one_more) {
                let print = prints.next();
                let Some(slot) = slots[number].filter(|slot| slot.trust >= Trust::Far) else {
                    continue;
                };
                let state = stretch.and_then(|stretch| slot.state(states, stretch));
                if print.is_some() || state.is_some() {
                    cues.push(Cue { print, state, slot, part, may_repeat, id: (index, number) });
                }
            }
        }
        cues.sort_by_key(|cue| (cue.print.is_none(), cue.print, cue.state));
        cues
    }
}

/// For each slot's first difference, whether the next print that could tell agrees again.
fn recoveries(checks: &[Check]) -> impl Iterator<Item = (SlotId, bool)> {
    let misses = checks.iter().enumerate().filter(|(_, check)| !check.agrees);
    misses.unique_by(|(_, check)| check.cue.id).filter_map(|(index, miss)| {
        let Cue { id, slot, .. } = miss.cue;
        let next = checks[index..].iter().find(|Check { cue, .. }| {
            cue.id != id
                && cue.slot.trust == Trust::Proven
                && (slot.trust == Trust::Far || same_view(cue.slot.view, slot.view))
        })?;
        Some((id, next.agrees))
    })
}

/// Those that changed a table before the run went wrong. A detour can pass round one.
fn working_phases(checks: &[Check], states: &[State]) -> impl Iterator<Item = String> {
    let sound =
        checks.iter().take_while(|check| check.agrees || check.cue.slot.trust != Trust::Proven);
    let shown = sound.filter(|check| check.agrees && !states[check.at].is_detour);
    let steps = shown.flat_map(|check| {
        (0..=check.at).filter(|&at| same_view(states[at].view, check.cue.slot.view))
    });
    steps.unique().filter(|&at| is_change(states, at)).map(|at| phase(&states[at])).unique()
}
