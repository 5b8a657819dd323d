//! How a program prints, as learned from samples, and what that makes of one run.

use super::alignment::{Alignment, Conclusion, Doubt};
use super::sample::{Sample, is_tiny, opening};
use super::script::Script;
use super::search::Convention;
use super::tables::Prints;
use super::way::{Streams, Way};
use super::{loose, steps};
use shared::kit::view::{Kind, State};
use std::cmp::{Ordering, Reverse};

#[derive(Default)]
pub struct Habit {
    /// Of a simulation.
    script: Option<Script>,
    /// Of a search.
    convention: Convention,
    /// Whether no sample had a table, though each had other prints.
    shows_no_table: bool,
}

impl Habit {
    pub fn learn(samples: &[Sample]) -> Self {
        let shows_no_table = samples.iter().all(|Sample { streams, states, .. }| {
            let mut ways = Way::all(&[streams], states).into_iter().peekable();
            ways.peek().is_some()
                && ways.all(|way| Prints::find(streams, way, states).list.is_empty())
        });
        let habit = Habit { shows_no_table, ..Habit::default() };
        match samples.iter().any(|sample| has_steps(&sample.states)) {
            true => Habit { script: Script::learn(samples), ..habit },
            false => Habit { convention: Convention::learn(samples), ..habit },
        }
    }

    /// `None` if there is no table.
    pub fn align<'a>(
        &self,
        streams: &Streams,
        states: &'a [State],
        is_cut_short: bool,
    ) -> Option<Alignment<'a>> {
        if self.shows_no_table && is_tiny(states) {
            return None;
        } else if !has_steps(states) {
            return self.convention.align(streams, states, is_cut_short);
        }
        let (mut scripted, mut may_be_out_of_step) = (None, false);
        if let Some(script) = &self.script {
            let prints = Prints::find(streams, script.way, states).list;
            scripted = steps::align(script, &prints, states);
            // A large table may be wrapped, or its numbers run together, so that it is not read.
            let mut has_lost = script.is_off(&prints, states, Ordering::Less);
            if let Some(Alignment { conclusion: Conclusion::Differs(difference), .. }) =
                &mut scripted
            {
                has_lost &= !difference.comparison.is_near();
                if has_lost && difference.comparison.state.round > 1 {
                    difference.doubt.get_or_insert(Doubt::NoRhythm);
                }
            }
            may_be_out_of_step =
                has_lost || is_tiny(states) && script.is_off(&prints, states, Ordering::Greater);
        }
        let reach = |alignment: &Alignment| alignment.agreed.map_or(0, |agreed| agreed.state.round);
        let is_firm = |alignment: &Alignment| match &alignment.conclusion {
            Conclusion::Differs(difference) => !matches!(difference.doubt, Some(Doubt::Unlike)),
            _ => reach(alignment) > 0,
        };
        if !may_be_out_of_step && scripted.as_ref().is_some_and(is_firm) {
            return scripted;
        }
        // The prints that keep a rhythm may not be the ones that matter, or may have lost it here.
        let both = scripted.into_iter().chain(loosely(streams, states));
        both.min_by_key(|alignment| {
            let print = match &alignment.conclusion {
                Conclusion::LeavesOut(_) => Some(0),
                Conclusion::Differs(difference) => difference.print,
                _ => None,
            };
            (Reverse(reach(alignment)), print.unwrap_or(usize::MAX))
        })
    }
}

fn has_steps(states: &[State]) -> bool {
    states.iter().any(|state| state.view.kind == Kind::Steps)
}

fn loosely<'a>(streams: &Streams, states: &'a [State]) -> Option<Alignment<'a>> {
    let align = |streams, way| loose::align(&Prints::find(streams, way, states).list, states);
    let opening = opening(streams);
    let ways = Way::all(&[streams], states).into_iter();
    let (way, _) = ways
        .map(|way| (way, align(&opening, way)))
        .min_by_key(|(_, found)| Reverse(found.as_ref().map(|alignment| alignment.support)))?;
    align(streams, way)
}

#[cfg(test)]
mod tests {
    use super::super::alignment::{phase, same_view, value_of};
    use super::super::sample::recipes;
    use super::*;
    use crate::problems::PROBLEMS;
    use itertools::Itertools;
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};
    use shared::generate::Rng;
    use shared::input::Scanner;

    fn runs(number: &str) -> Vec<Vec<State>> {
        let exercise = PROBLEMS.iter().find(|exercise| exercise.number() == number).unwrap();
        let recorder = exercise.lesson.recorder.unwrap();
        let record = |input: String| {
            let mut states = Vec::new();
            recorder(&mut Scanner::new(&mut input.as_bytes()), &mut |it| states.push(it)).unwrap();
            states
        };
        recipes(exercise, recorder).into_iter().map(|recipe| record(recipe.input())).collect()
    }

    fn first_view(states: &[State]) -> impl Iterator<Item = &State> {
        let view = states.iter().find(|state| state.view.kind == Kind::Steps).unwrap().view;
        states.iter().filter(move |state| same_view(state.view, view) && !state.is_detour)
    }

    /// The spoilt print has a wrong cell in row 2, column 3.
    fn output(shown: &[&State], has_labels: bool, spoilt: Option<usize>) -> Streams {
        let table = |(index, state): (usize, &&State)| {
            let mut cells = state.cells.map(|&cell| value_of(cell).unwrap_or(0));
            if spoilt == Some(index) {
                cells.row_mut(1)[2] = i64::from(cells.row(1)[2] == 0);
            }
            let rows = (0..cells.rows()).map(|row| cells.row(row).iter().join(" ")).join("\n");
            format!("{}\n{rows}\n", if has_labels { &state.step } else { "" })
        };
        [shown.iter().enumerate().map(table).collect(), String::new()]
    }

    #[test]
    fn whichever_steps_are_printed_the_spoilt_print_is_found() {
        let mut rng = Rng::seed_from_u64(1);
        for number in ["2636", "16235", "21611"].into_iter().cycle().take(36) {
            let all = runs(number);
            let phases = all.iter().flat_map(|states| first_view(states)).map(phase).unique();
            let phases = phases.filter(|_| rng.random_bool(0.7)).collect_vec();
            let has_labels = rng.random_bool(0.5);
            let shown =
                |states| first_view(states).filter(|it| phases.contains(&phase(it))).collect_vec();
            let samples = all.iter().zip(runs(number)).map(|(states, own)| {
                Sample::new(&output(&shown(states), has_labels, None), own, Some(true))
            });
            let habit = Habit::learn(&samples.collect_vec());
            for states in &all {
                let shown = shown(states);
                let filled = shown.iter().positions(|state| {
                    state.cells.cells().iter().filter(|&&cell| value_of(cell) > Some(0)).count() > 2
                });
                let Some(&spoilt) = filled.collect_vec().choose(&mut rng) else { continue };
                let streams = output(&shown, has_labels, Some(spoilt));
                let alignment = habit.align(&streams, states, false);
                let difference = alignment.as_ref().and_then(Alignment::difference);
                let found = difference
                    .map(|it| (it.print, it.comparison.state.cells == shown[spoilt].cells));
                assert_eq!(
                    found,
                    Some((Some(spoilt + 1), true)),
                    "{number} {phases:?}\n{}",
                    streams[0]
                );
            }
        }
    }

    #[test]
    fn noise_is_blamed_only_with_a_doubt() {
        let pieces =
            ["0 ", "1 ", "2 ", "37 ", "-1 ", "[", "]", "[[", "]]", "\n", "\n", "| ", "a:", "true "];
        let mut rng = Rng::seed_from_u64(1);
        let mut noise =
            || [(0..600).map(|_| *pieces.choose(&mut rng).unwrap()).collect(), String::new()];
        for number in ["2636", "16235", "21611", "1600", "4485", "10966", "16562"] {
            let samples =
                runs(number).into_iter().map(|run| Sample::new(&noise(), run, Some(true)));
            let habit = Habit::learn(&samples.collect_vec());
            for states in runs(number) {
                let alignment = habit.align(&noise(), &states, false);
                let difference = alignment.as_ref().and_then(Alignment::difference);
                assert!(difference.is_none_or(|difference| difference.doubt.is_some()), "{number}");
            }
        }
    }
}
