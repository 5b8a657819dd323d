//! Learns, on the samples, which of our steps each place shows.
//!
//! It tries each rhythm that a place may have, gives each turn the step that its tables fit best,
//! and keeps the rhythm that fits best in all.

use super::ENOUGH;
use super::ours::Part;
use super::reading::Reading;
use super::rhythm::{Rhythm, Turn, is_asked_for};
use super::run::{Place, Showing};
use super::tally::{Tables, Tallier, Tally};
use itertools::{Itertools, iproduct};
use kit::view::{Shape, View};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ptr;

/// A print that gets this share of each round's changes right is our table, with a mistake in it.
/// It is low, since people print few tables other than the one that matters.
const CLOSE: f64 = 0.2;
/// The same for a variable, of which a program has many.
const MOSTLY: f64 = 0.5;
/// A step may change one cell, and get that wrong. Then the print is known by the other cells.
const ALIKE: f64 = 2.0 / 3.0;

/// What one place shows, and when.
pub struct Plan {
    pub place: Place,
    pub rhythm: Rhythm,
    pub turns: BTreeMap<Turn, Meaning>,
    /// The samples bear out that the tables come when it says.
    pub is_steady: bool,
    score: f64,
}

/// What the tables of one turn show.
pub struct Meaning {
    pub reading: Reading,
    /// Others that do about as well on the samples.
    pub rival_readings: Vec<Reading>,
    pub view: &'static View,
    /// Among the steps of its part.
    pub step: usize,
    /// Later steps that it may as well show, since the samples cannot tell them apart.
    pub rivals: Vec<usize>,
    pub label: String,
    pub tally: Tally,
    /// It is surely one of our tables.
    pub is_known: bool,
}

/// A plan for each place that shows something in enough of the samples. Of the variables, only
/// the best for each of our tables is kept.
pub fn learn(samples: &[Showing]) -> Vec<Plan> {
    let (mut tallier, mut plans) = (Tallier::new(samples), Vec::<Plan>::new());
    // In the order of the run, so that of lines that fit alike, the top of the loop is kept.
    for place in samples.iter().flat_map(|run| run.places.keys()).unique() {
        // A line has to be reached twice before the end. From one before the loop, the program's
        // end would pass for the end of round 1.
        let fewest = if matches!(place, Place::Variable { line: Some(_), .. }) { 3 } else { 1 };
        if samples.iter().filter(|run| run.at(place).len() >= fewest).count() < ENOUGH {
            continue;
        }
        for rhythm in Rhythm::candidates(place, samples) {
            let plan = Plan::of(place, rhythm, &mut tallier);
            if plan.turns.is_empty() || (place.variable().is_some() && !plan.is_known()) {
                continue;
            }
            match plans.iter_mut().find(|old| old.competes_with(&plan)) {
                Some(old) if plan.merit() > old.merit() => *old = plan,
                Some(_) => {}
                None => plans.push(plan),
            }
        }
    }
    plans
}

impl Plan {
    pub fn is_known(&self) -> bool {
        self.turns.values().any(|meaning| meaning.is_known)
    }

    /// The views that give the answer are one table in several shapes.
    pub fn shows(&self, view: &View) -> bool {
        let mut views = self.turns.values().map(|meaning| meaning.view);
        views.any(|own| ptr::eq(own, view) || !(own.is_partial || view.is_partial))
    }

    fn competes_with(&self, other: &Plan) -> bool {
        match self.place {
            Place::Prints { .. } => self.place == other.place,
            Place::Variable { .. } => other.turns.values().any(|meaning| self.shows(meaning.view)),
        }
    }

    /// Where the rhythm is fixed, it only remains to choose the view.
    fn merit(&self) -> (bool, f64) {
        (matches!(self.rhythm, Rhythm::RoundEnds(..)) && self.is_known(), self.score)
    }

    fn of(place: &Place, rhythm: Rhythm, tallier: &mut Tallier) -> Self {
        let (samples, mut tables) = (tallier.samples, BTreeMap::<Turn, Vec<_>>::new());
        for (sample, run) in samples.iter().enumerate() {
            let shown = rhythm.schedule(&run.ours).zip(run.at(place));
            let by_turn = shown.map(|((turn, steps), &shown)| (turn, (shown, steps)));
            for (turn, own) in by_turn.into_group_map() {
                tables.entry(turn).or_default().push((sample, own));
            }
        }
        let mut turns = BTreeMap::<Turn, Meaning>::new();
        for (&(part, index), own) in &tables {
            let earlier = turns.range_mut((part, 0)..).map(|(_, meaning)| meaning);
            let mut earlier = earlier.filter(|meaning| meaning.is_known).collect_vec();
            let is_last = part == Part::Closing && !tables.contains_key(&(part, index + 1));
            let Some(meaning) = Meaning::of(place, own, &earlier, is_last, tallier) else {
                continue;
            };
            // A step that a later turn shows is no rival, nor is any after it.
            for old in earlier.iter_mut().filter(|old| ptr::eq(old.view, meaning.view)) {
                old.rivals.retain(|&rival| rival < meaning.step || !meaning.is_known);
            }
            turns.insert((part, index), meaning);
        }
        let misses = samples.iter().map(|run| rhythm.miss(place, run)).collect_vec();
        let on_time = misses.iter().filter(|&&miss| miss == 0).count();
        let crashed = samples.iter().filter(|run| !run.is_whole && run.at(place).is_empty());
        // A wrong program may take more or fewer rounds than ours on most inputs.
        let is_about_once_a_round = matches!(rhythm, Rhythm::Counts([0, 0, 0, 1, 0]))
            && misses.iter().sum::<usize>() <= samples.iter().map(|run| run.at(place).len()).sum();
        let is_steady = matches!(rhythm, Rhythm::RoundEnds(..))
            || on_time * ENOUGH >= samples.len() - crashed.count()
            || turns.values().any(|meaning| meaning.tally.confirmed >= ENOUGH)
            || is_about_once_a_round;
        let steps = turns.iter().unique_by(|((part, _), meaning)| (*part, meaning.step));
        let mut score = steps.map(|(_, meaning)| meaning.tally.closeness).sum::<f64>();
        if let Rhythm::Counts(_) = rhythm {
            // A turn that shows nothing of ours can soak up any count, so it has to earn its place.
            let strangers = turns.values().filter(|meaning| !meaning.is_known).count();
            score += on_time as f64 - (ENOUGH * strangers) as f64;
        }
        Plan { place: place.clone(), rhythm, turns, is_steady, score }
    }
}

impl Meaning {
    /// `earlier` are the known turns before it in its part, and `is_last` if it ends the round.
    fn of(
        place: &Place,
        tables: &Tables,
        earlier: &[&mut Meaning],
        is_last: bool,
        tallier: &mut Tallier,
    ) -> Option<Self> {
        let (samples, (sample, own)) = (tallier.samples, tables.first()?);
        let (ours, steps) = (&samples[*sample].ours, own.last()?.1);
        let state = |step: usize| &ours.states[steps[step]];
        let shown = tables
            .iter()
            .flat_map(|(sample, own)| own.iter().map(|&(shown, _)| &samples[*sample].shown[shown]));
        let readings = shown.clone().flat_map(|shown| shown.tables.keys()).sorted().dedup();
        let is_known = |step: usize, tally: &Tally| {
            let (view, closeness) = (state(step).view, tally.mean(tally.closeness));
            // Any list of unlike numbers is close to a list of groups.
            let is_mostly_right = closeness >= MOSTLY && !matches!(view.shape, Shape::List(_));
            let is_clear = tally.exact >= ENOUGH || is_mostly_right;
            let starts_right = tally.right_starts >= ENOUGH.max(samples.len() / 2);
            match place {
                Place::Variable { .. } => is_clear && (starts_right || ours.is_a_search()),
                // In doubt, it is the table that we ask for.
                _ if is_asked_for(place) => is_clear || ptr::eq(view, ours.states[0].view),
                _ if state(steps.len() - 1).round == 0 => tally.right_starts >= ENOUGH,
                _ => is_clear || closeness >= CLOSE || tally.mean(tally.likeness) >= ALIKE,
            }
        };
        let tallies = iproduct!(readings, 0..steps.len())
            .map(|(&reading, step)| (reading, step, tallier.tally(tables, reading, step)))
            .collect_vec();

        // First which table it is, and then which step of that.
        let &(reading, likely, _) = tallies.iter().min_by_key(|(_, step, tally)| {
            let nearness = hundredths(tally.closeness + tally.likeness);
            Reverse((is_known(*step, tally), tally.hits(), nearness, tally.right_starts))
        })?;
        let view = state(likely).view;
        let of_view =
            tallies.iter().filter(|it| it.0 == reading && ptr::eq(state(it.1).view, view));
        let most_confirmed = of_view.clone().map(|(.., tally)| tally.confirmed).max()?;
        let possible = of_view.filter(|(.., tally)| tally.confirmed + ENOUGH > most_confirmed);
        let &(_, step, tally) = possible.clone().min_by_key(|&&(_, step, tally)| {
            let is_of_this_round = state(step).round == state(steps.len() - 1).round;
            let is_new = earlier
                .iter()
                .all(|taken| taken.step < step || (!ptr::eq(taken.view, view) && is_of_this_round));
            let exact = tally.hits();
            // With little to go by, the likeliest place for the last print is the end of the round.
            let ends_the_round = is_last && exact == 0 && ours.round_ends.contains(&steps[step]);
            let evidence = (tally.confirmed, exact, is_of_this_round, ends_the_round);
            Reverse((is_new, !state(step).is_detour, evidence, hundredths(tally.closeness)))
        })?;
        let rivals = possible.map(|&(_, rival, _)| rival).filter(|&rival| rival > step).collect();
        let does_as_well = |&&(other, own, its): &&(Reading, usize, Tally)| {
            other != reading
                && own == step
                && is_known(step, &its)
                && its.exact + ENOUGH > tally.exact
        };
        let rival_readings = tallies.iter().filter(does_as_well).map(|it| it.0).collect();
        let label = shown.map(|shown| &shown.label).sorted().dedup_with_count().max()?.1.clone();
        // A turn that only nears a step that is taken may be there to soak up an extra table.
        let is_spare = tally.hits() == 0 && earlier.iter().any(|taken| taken.step == step);
        let is_known = is_known(step, &tally) && !is_spare;
        Some(Meaning { reading, rival_readings, view, step, rivals, label, tally, is_known })
    }
}

/// As a key to sort by.
fn hundredths(sum: f64) -> u64 {
    (sum * 100.0) as u64
}
