//! Lines up the prints of a search, of which only the end is the same in every right program.

use super::alignment::{Agreement, Alignment, Comparison, Difference, Doubt, is_given, value_of};
use super::tables::Print;
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{Kind, State, UNREACHED, Word};
use std::cmp::Reverse;

pub fn align<'a>(
    prints: &[Print],
    states: &'a [State],
    is_cut_short: bool,
) -> Option<Alignment<'a>> {
    let ends = states.iter().filter(|state| state.view.kind != Kind::Given).collect_vec();
    let nearest = |print: &Print| {
        let comparisons =
            ends.iter().filter_map(|state| Comparison::of(print, state, is_cut_short));
        comparisons.min_by_key(|comparison| (comparison.differing.len(), Reverse(comparison.alike)))
    };
    let own = (1..).zip(prints).filter(|(_, print)| !is_given(print, states)).collect_vec();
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
    let mut doubt = (!comparison.is_near()).then_some(Doubt::Unlike);
    let goal = state.cells.bottom_right();
    if comparison.differing.is_empty()
        && !is_cut_short
        && value_of(state.cells[goal]).is_some_and(|right| right != comparison.read[goal])
    {
        (comparison.differing, doubt) = (vec![goal], Some(Doubt::Unstored));
    }
    let (agreed, difference) = match comparison.differing.is_empty() {
        true => (Some(Agreement { print: print.unwrap_or(prints.len()), state }), None),
        false => (None, Some(Difference { print, comparison, doubt })),
    };
    Some(Alignment { agreed, difference, next: None, others: 0, support })
}

/// For each cell, the least distance that any layer has shown at any time.
fn least(layers: &[(usize, &Print)]) -> Print {
    let first = layers[0].1;
    let table = Grid::from_fn(first.table.rows(), first.table.cols(), |cell| {
        let shown = layers.iter().map(|(_, layer)| layer.table[cell].distance());
        let least = shown.filter(|distance| (1..UNREACHED).contains(distance)).min();
        least.map_or(Word::Symbol('.'), Word::Number)
    });
    Print { table, label: String::new(), ..*first }
}
