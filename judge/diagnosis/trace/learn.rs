//! Learns, on the sample runs, which of our steps each place shows.
//!
//! A place has so many *turns* in each part of a round: its rhythm. We try every rhythm, give each
//! turn the step that its tables fit best, and keep the rhythm that fits best in all.

use super::ours::{self, Fit, Ours, Part, Section};
use super::reading::Reading;
use super::run::{Place, Run};
use super::{ENOUGH, MOSTLY};
use itertools::{Itertools, iproduct};
use shared::kit::view::View;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ptr;

/// A print that gets this share of each step's changes right is that table, with a mistake in it.
/// It is low, since people print few tables other than the one that matters.
const CLOSE: f64 = 0.2;
/// The rhythms that come nearest to the number of tables are tried. So many hold every way of
/// sharing one count among the parts.
const MOST_RHYTHMS: usize = 30;
/// A print with this label is the one that we ask for: it comes at the end of each round.
pub const ASKED_FOR: &str = "trace";

/// How many turns each [`Part`] has.
type Counts = [usize; 5];
const ONCE_A_ROUND: Counts = [0, 0, 0, 1, 0];
const AT_THE_END: Counts = [0, 0, 0, 0, 1];

pub struct Rhythm {
    pub place: Place,
    counts: Counts,
    pub turns: BTreeMap<(Part, usize), Turn>,
    /// The samples bear out that the tables come when it says.
    pub is_steady: bool,
    score: f64,
}

pub struct Turn {
    pub reading: Reading,
    view: &'static View,
    /// Among the steps of its part.
    pub step: usize,
    /// Later steps that it may as well show, since the samples cannot tell them apart.
    pub rivals: Vec<usize>,
    pub label: String,
    pub tally: Tally,
    /// It is surely one of our tables.
    pub is_known: bool,
}

/// How a turn's tables fit a step, up to the first in each sample that does not.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Agreed, where that cannot be chance.
    pub exact: usize,
    /// Agreed, and the next round was ours too. Only these tell which step a table shows: a step
    /// that was left out also looks like the one before it, but the run goes wrong from there.
    pub confirmed: usize,
    pub closeness: f64,
    compared: usize,
    /// Agreed, and had the goal's value stored.
    pub with_the_goal: usize,
}

/// A sample run, and the fits that were worked out for it.
pub struct Sample {
    pub run: Run,
    fits: RefCell<BTreeMap<(usize, Reading, usize), Fit>>,
    is_telling: Vec<bool>,
}

/// One table of a sample, and the section that its turn is in.
type Instance<'a> = (usize, &'a Section);

impl Tally {
    fn is_close(&self, share: f64) -> bool {
        self.compared >= ENOUGH && self.closeness >= share * self.compared as f64
    }
}

impl Sample {
    pub fn new(run: Run) -> Self {
        Sample {
            is_telling: run.ours.states.iter().map(ours::is_telling).collect(),
            run,
            fits: RefCell::default(),
        }
    }

    fn fit(&self, sight: usize, reading: Reading, state: usize) -> Option<Fit> {
        let (table, ours) = (self.run.sights[sight].form(reading)?, &self.run.ours);
        let mut fits = self.fits.borrow_mut();
        Some(*fits.entry((sight, reading, state)).or_insert_with(|| ours.fit(state, table)))
    }

    fn tally(&self, instances: &[Instance], reading: Reading, step: usize, tally: &mut Tally) {
        let states = &self.run.ours.states;
        for (index, &(sight, section)) in instances.iter().enumerate() {
            let state = section.steps[step];
            let Some(Fit { agrees, closeness }) = self.fit(sight, reading, state) else { continue };
            if self.is_telling[state]
                && let Some(closeness) = closeness
            {
                tally.exact += usize::from(agrees);
                tally.closeness += closeness;
                tally.compared += 1;
            }
            if !agrees {
                return;
            }
            let table = self.run.sights[sight].form(reading);
            tally.with_the_goal += usize::from(
                table.is_some_and(|table| !ours::lacks_the_goal(&states[state], table))
                    && self.is_telling[state],
            );
            let is_ours = |&(sight, section): &Instance| {
                let is_it = |&next: &usize| {
                    next > state
                        && ptr::eq(states[next].view, states[state].view)
                        && self.fit(sight, reading, next).is_some_and(|fit| fit.agrees)
                };
                section.steps.iter().any(is_it)
            };
            tally.confirmed += usize::from(instances.get(index + 1).is_some_and(is_ours));
        }
    }
}

/// The rhythm of every place that shows a table in enough of the samples.
pub fn learn(samples: &[Sample]) -> Vec<Rhythm> {
    let places =
        samples.iter().flat_map(|sample| sample.run.series.keys()).sorted().dedup_with_count();
    let best = |place: &Place| {
        let tried =
            candidates(place, samples).into_iter().map(|counts| Rhythm::of(place, counts, samples));
        tried.reduce(|best, next| if next.score > best.score { next } else { best })
    };
    places.filter(|&(count, _)| count >= ENOUGH).filter_map(|(_, place)| best(place)).collect()
}

/// The likeliest first.
fn candidates(place: &Place, samples: &[Sample]) -> Vec<Counts> {
    let most = |part, most| {
        if samples
            .iter()
            .flat_map(|sample| &sample.run.ours.sections)
            .any(|section| section.part == part)
        {
            most
        } else {
            0
        }
    };
    if most(Part::Closing, 1) == 0 {
        return vec![AT_THE_END];
    } else if is_asked_for(place) {
        return vec![ONCE_A_ROUND];
    }
    let all = iproduct!(0..=3, 0..=most(Part::Opening, 4), 0..=most(Part::Repeat, 2), 0..=8, 0..=2);
    let misses = |counts: &Counts| {
        let misses = samples.iter().map(|sample| miss(place, counts, sample)).collect_vec();
        (
            misses.iter().filter(|&&miss| miss > 0).count(),
            misses.iter().sum::<usize>(),
            counts.iter().sum::<usize>(),
        )
    };
    all.map(Counts::from).sorted_by_cached_key(misses).take(MOST_RHYTHMS).collect()
}

fn is_asked_for(place: &Place) -> bool {
    place.label.as_deref() == Some(ASKED_FOR)
}

/// How far the number of tables is from what these counts foretell.
fn miss(place: &Place, counts: &Counts, sample: &Sample) -> usize {
    schedule(*counts, &sample.run.ours).count().abs_diff(sample.run.at(place).len())
}

/// The turn of each table, and its section.
fn schedule(counts: Counts, ours: &Ours) -> impl Iterator<Item = ((Part, usize), &Section)> {
    ours.sections.iter().flat_map(move |section| {
        (0..counts[section.part as usize]).map(move |turn| ((section.part, turn), section))
    })
}

impl Rhythm {
    pub fn schedule<'a>(
        &self,
        ours: &'a Ours,
    ) -> impl Iterator<Item = (Option<&Turn>, &'a Section)> {
        schedule(self.counts, ours).map(|(turn, section)| (self.turns.get(&turn), section))
    }

    pub fn has_turns_in(&self, part: Part) -> bool {
        self.counts[part as usize] > 0
    }

    fn of(place: &Place, counts: Counts, samples: &[Sample]) -> Self {
        let mut instances = BTreeMap::<_, Vec<Vec<Instance>>>::new();
        for (index, Sample { run, .. }) in samples.iter().enumerate() {
            for ((turn, section), &sight) in schedule(counts, &run.ours).zip(run.at(place)) {
                instances.entry(turn).or_insert_with(|| vec![Vec::new(); samples.len()])[index]
                    .push((sight, section));
            }
        }
        let mut turns = BTreeMap::<(Part, usize), Turn>::new();
        for (&(part, index), instances) in &instances {
            let earlier = turns
                .range((part, 0)..)
                .filter(|(_, turn)| turn.is_known)
                .map(|(_, turn)| turn.step)
                .collect_vec();
            turns.extend(
                Turn::of(
                    place,
                    samples,
                    instances,
                    &earlier,
                    part == Part::Closing && index + 1 == counts[part as usize],
                )
                .map(|turn| ((part, index), turn)),
            );
        }
        // A step that a later turn shows is no rival, nor is any after it.
        let shown = turns
            .iter()
            .filter(|(_, turn)| turn.is_known)
            .map(|(&key, turn)| (key, turn.view, turn.step))
            .collect_vec();
        for (&(part, index), turn) in &mut turns {
            let is_later = |&&((own, later), view, _): &&((Part, usize), &View, usize)| {
                own == part && later > index && ptr::eq(view, turn.view)
            };
            let limit = shown.iter().filter(is_later).map(|&(.., step)| step).min();
            turn.rivals.retain(|&rival| limit.is_none_or(|limit| rival < limit));
        }
        let on_time = samples.iter().filter(|sample| miss(place, &counts, sample) == 0).count();
        let is_borne_out = turns.values().any(|turn| turn.tally.confirmed >= ENOUGH);
        // A wrong program may take more or fewer rounds than ours on most inputs.
        let (missed, all) = samples.iter().fold((0, 0), |(missed, all), sample| {
            (missed + miss(place, &counts, sample), all + sample.run.at(place).len())
        });
        let is_about_right = counts == ONCE_A_ROUND && missed <= all;
        let is_steady = on_time * ENOUGH >= samples.len()
            || is_borne_out
            || is_about_right
            || is_asked_for(place);
        // A turn that shows nothing of ours can soak up any count, so it has to earn its place.
        let strangers = turns.values().filter(|turn| !turn.is_known).count();
        let score = on_time as f64 - (ENOUGH * strangers) as f64
            + turns
                .range((Part::Opening, 0)..)
                .unique_by(|((part, _), turn)| (*part as usize, turn.step))
                .map(|(_, turn)| turn.tally.closeness)
                .sum::<f64>();
        Rhythm { place: place.clone(), counts, turns, is_steady, score }
    }
}

impl Turn {
    /// `instances` are by sample. `earlier` are the turns before it in its part.
    fn of(
        place: &Place,
        samples: &[Sample],
        instances: &[Vec<Instance>],
        earlier: &[usize],
        is_last: bool,
    ) -> Option<Self> {
        let sights = || {
            samples
                .iter()
                .zip(instances)
                .flat_map(|(sample, own)| own.iter().map(|&(sight, _)| &sample.run.sights[sight]))
        };
        let readings =
            sights().flat_map(|sight| &sight.forms).map(|&(reading, _)| reading).sorted().dedup();
        let (ours, section) = samples
            .iter()
            .zip(instances)
            .find_map(|(sample, own)| Some((&sample.run.ours, own.last()?.1)))?;
        let state = |step: usize| &ours.states[section.steps[step]];

        let ends_the_round = |step: usize| ours.ends_its_round(section.steps[step]);
        let is_of_this_round =
            |step: usize| state(step).round == state(section.steps.len() - 1).round;
        let steps = (0..section.steps.len()).filter(|&step| {
            !is_asked_for(place) || (ends_the_round(step) && is_of_this_round(step))
        });
        let tallies = iproduct!(readings, steps.collect_vec()).map(|(reading, step)| {
            let mut tally = Tally::default();
            samples
                .iter()
                .zip(instances)
                .for_each(|(sample, own)| sample.tally(own, reading, step, &mut tally));
            (reading, step, tally)
        });
        let tallies = tallies.collect_vec();

        // First which table it is, and then which step of that. In doubt, it is the one we ask for.
        let is_plausible = |&&(_, step, tally): &&(Reading, usize, Tally)| {
            !is_asked_for(place)
                || tally.exact >= ENOUGH
                || tally.is_close(MOSTLY)
                || ptr::eq(state(step).view, ours.states[0].view)
        };
        let plausible = tallies.iter().rev().filter(is_plausible);
        let &(reading, likely, _) =
            plausible.max_by(|one, other| one.2.closeness.total_cmp(&other.2.closeness))?;
        let of_view = tallies.iter().filter(|&&(own, step, _)| {
            own == reading && ptr::eq(state(step).view, state(likely).view)
        });
        let most_confirmed = of_view.clone().map(|(_, _, tally)| tally.confirmed).max()?;
        let possible =
            of_view.filter(|(_, _, tally)| tally.confirmed + ENOUGH > most_confirmed).collect_vec();
        let is_new = |step: usize| {
            earlier.iter().all(|&taken| {
                taken < step
                    || (!ptr::eq(state(taken).view, state(step).view) && is_of_this_round(step))
            })
        };
        // With little to go by, the likeliest place for the last print is the end of the round.
        let rank = |step: usize, tally: &Tally| {
            let is_the_usual =
                (is_of_this_round(step), is_last && tally.exact < ENOUGH && ends_the_round(step));
            let exact = if tally.exact < ENOUGH { 0 } else { tally.exact };
            (
                is_new(step),
                !state(step).is_detour,
                tally.confirmed,
                exact,
                is_the_usual,
                (tally.closeness * 100.0) as u64,
                Reverse(step),
            )
        };
        let &&(_, step, tally) =
            possible.iter().max_by_key(|(_, step, tally)| rank(*step, tally))?;
        let rivals =
            possible.iter().map(|&&(_, other, _)| other).filter(|&other| other > step).collect();

        let is_known = tally.exact >= ENOUGH || is_asked_for(place) || tally.is_close(CLOSE);
        let label = sights().map(|sight| &sight.label).sorted().dedup_with_count().max()?.1.clone();
        Some(Turn { reading, view: state(step).view, step, rivals, label, tally, is_known })
    }
}
