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
            let print = alignment.difference().and_then(|difference| difference.print);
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
