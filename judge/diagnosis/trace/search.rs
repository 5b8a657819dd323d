//! Lines up the prints of a search, of which only the end is the same in every right program.

use super::alignment::{
    Agreement, Alignment, Comparison, Conclusion, Difference, Doubt, is_given, same_view, value_of,
};
use super::rows::least_distance;
use super::sample::{FEWEST_RUNS, Sample};
use super::tables::{Print, Prints};
use super::way::{Streams, Way};
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{Kind, State, View};
use std::cmp::Reverse;
use std::ptr;

/// What the program's table holds, such as the totals with or without the start's cost. A wrong
/// table may by chance be nearer to another view.
#[derive(Default)]
pub struct Convention {
    /// Any, if there is none.
    views: Vec<&'static View>,
    /// It had right answers, and seldom a table like ours.
    is_foreign: bool,
}

impl Convention {
    pub fn learn(samples: &[Sample]) -> Self {
        let states = samples.iter().flat_map(|sample| &sample.states);
        let views = states.map(|state| state.view).filter(|view| view.kind != Kind::Given);
        let agreements = |view: &'static View| {
            let only = Convention { views: vec![view], is_foreign: false };
            let aligned = samples.iter().filter_map(|sample| {
                only.align(&sample.streams, &sample.states, sample.is_right.is_none())
            });
            aligned.filter(|alignment| alignment.agreed.is_some() && alignment.support > 1).count()
        };
        let counted =
            views.unique_by(|&view| ptr::from_ref(view)).map(|view| (view, agreements(view)));
        let best = counted.filter(|&(_, count)| count > 0).max_set_by_key(|&(_, count)| count);
        let right = samples.iter().filter(|sample| sample.is_right == Some(true)).count();
        let is_foreign = right >= FEWEST_RUNS && best.iter().all(|&(_, count)| 3 * count < right);
        let views = best.into_iter().filter(|&(_, count)| count > 1).map(|(view, _)| view);
        Convention { views: views.collect(), is_foreign }
    }

    /// By whichever way makes most sense of the prints.
    pub fn align<'a>(
        &self,
        streams: &Streams,
        states: &'a [State],
        is_cut_short: bool,
    ) -> Option<Alignment<'a>> {
        let alignments = Way::all(&[streams], states).into_iter().filter_map(|way| {
            let prints = Prints::find(streams, way, states);
            align(self, &prints.list, states, is_cut_short || prints.is_full())
        });
        alignments.min_by_key(|alignment| Reverse(alignment.support))
    }

    fn allows(&self, view: &View) -> bool {
        view.kind != Kind::Given
            && (self.views.is_empty() || self.views.iter().any(|own| same_view(own, view)))
    }
}

fn align<'a>(
    convention: &Convention,
    prints: &[Print],
    states: &'a [State],
    is_cut_short: bool,
) -> Option<Alignment<'a>> {
    let all = states.iter().filter(|state| convention.allows(state.view)).collect_vec();
    let case = all.first()?.round;
    let (ends, other_cases): (Vec<&State>, Vec<_>) =
        all.into_iter().partition(|end| end.round == case);
    let nearest_of = |ends: &[&'a State], print: &Print, is_cut_short| {
        let comparisons =
            ends.iter().filter_map(|state| Comparison::of(print, state, is_cut_short));
        comparisons.min_by_key(|comparison| (comparison.differing.len(), Reverse(comparison.alike)))
    };
    let nearest = |print: &Print| nearest_of(&ends, print, is_cut_short);
    // Another case may have the same size. Its prints are right, if unfinished.
    let is_of_another_case = |print: &Print| {
        let fits = |ends| nearest_of(ends, print, true).is_some_and(|it| it.differing.is_empty());
        fits(&other_cases) && nearest(print).is_none_or(|own| !own.differing.is_empty())
    };
    let own = (1..)
        .zip(prints)
        .filter(|(_, print)| !is_given(print, states) && !is_of_another_case(print));
    let own = own.collect_vec();
    let (print, mut comparison) = match &own[..] {
        [_, _, ..] if ends.first()?.view.kind == Kind::Least => (None, nearest(&least(&own))?),
        [(number, _)] if ends.first()?.view.kind == Kind::Least => {
            (Some(*number), nearest(&least(&own))?)
        }
        _ => {
            // A statement's earlier prints are unfinished. One that is not near is another table.
            let lasts = own
                .iter()
                .rev()
                .unique_by(|(_, print)| &print.label)
                .map(|&(number, _)| number)
                .collect_vec();
            let rank = |(number, comparison): &(usize, Comparison)| {
                let (is_near, is_last) = (comparison.is_near(), lasts.contains(number));
                let agrees = is_last && comparison.differing.is_empty();
                (
                    is_near,
                    is_near && is_last,
                    agrees,
                    if is_near { 0 } else { comparison.alike },
                    *number,
                )
            };
            let compared =
                own.iter().filter_map(|&(number, print)| Some((number, nearest(print)?)));
            compared.max_by_key(rank).map(|(number, comparison)| (Some(number), comparison))?
        }
    };

    let (support, state) = (comparison.alike, comparison.state);
    let mut doubt = (convention.is_foreign || !comparison.is_near()).then_some(Doubt::Unlike);
    let goal = state.cells.bottom_right();
    if comparison.differing.is_empty()
        && !is_cut_short
        && value_of(state.cells[goal]).is_some_and(|right| right != comparison.read[goal])
    {
        (comparison.differing, doubt) = (vec![goal], Some(Doubt::Unstored));
    }
    let (agreed, conclusion) = match comparison.differing.is_empty() {
        true => {
            (Some(Agreement { print: print.unwrap_or(prints.len()), state }), Conclusion::Agrees)
        }
        false => (
            None,
            Conclusion::Differs(Difference {
                print,
                comparison,
                doubt,
                follows_unseen_steps: false,
            }),
        ),
    };
    Some(Alignment { agreed, conclusion, has_others: false, support })
}

/// For each cell, the least distance that any layer has shown at any time.
fn least(layers: &[(usize, &Print)]) -> Print {
    let first = layers[0].1;
    let table = Grid::from_fn(first.table.rows(), first.table.cols(), |cell| {
        least_distance(layers.iter().map(|(_, layer)| layer.table[cell]))
    });
    Print { table, label: String::new(), ..*first }
}
