//! Lines up the prints of a search, of which only the end is the same in every right program.

use super::alignment::{Agreement, Alignment, Comparison, Difference, Doubt, is_given};
use super::tables::Print;
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{Kind, State, UNREACHED, Word};

pub fn align<'a>(
    prints: &[Print],
    states: &[&'a State],
    is_cut_short: bool,
) -> Option<Alignment<'a>> {
    let ends = states.iter().copied().filter(|state| state.view.kind != Kind::Given).collect_vec();
    let nearest = |print: &Print| {
        let comparisons =
            ends.iter().filter_map(|state| Comparison::of(print, state, is_cut_short));
        comparisons.min_by_key(|comparison| comparison.differing.len())
    };
    let (print, comparison) = if ends.first()?.view.kind == Kind::Least {
        let layers = prints.iter().filter(|print| !is_given(print, states)).collect_vec();
        ((layers.len() == 1).then_some(prints.len()), nearest(&least(&layers)?)?)
    } else {
        // The last that agrees; or else the last that is near, since the earlier are unfinished.
        let rank = |(number, comparison): &(usize, Comparison)| {
            let (agrees, is_near) = (comparison.differing.is_empty(), comparison.is_near());
            (agrees, is_near, if is_near { 0 } else { comparison.alike }, *number)
        };
        let compared = (1..).zip(prints).filter_map(|(number, print)| {
            let comparison = nearest(print)?;
            (comparison.differing.is_empty() || !is_given(print, states))
                .then_some((number, comparison))
        });
        compared.max_by_key(rank).map(|(number, comparison)| (Some(number), comparison))?
    };

    let (support, state) = (comparison.alike, comparison.state);
    let (agreed, difference) = if comparison.differing.is_empty() {
        (Some(Agreement { print: print.unwrap_or(prints.len()), state }), None)
    } else {
        let doubt = (!comparison.is_near()).then_some(Doubt::Unlike);
        (None, Some(Difference { print, comparison, doubt }))
    };
    Some(Alignment { agreed, difference, next: None, others: 0, support })
}

/// For each cell, the least distance that any layer has shown at any time.
fn least(layers: &[&Print]) -> Option<Print> {
    let first = layers.first()?;
    let crop = |index: usize| {
        Grid::from_fn(first.crops[0].rows(), first.crops[0].cols(), |cell| {
            let shown =
                layers.iter().filter_map(|layer| Some(layer.crops.get(index)?[cell].distance()));
            let least = shown.filter(|distance| (1..UNREACHED).contains(distance)).min();
            least.map_or(Word::Symbol('.'), Word::Number)
        })
    };
    Some(Print { crops: (0..first.crops.len()).map(crop).collect(), width: first.width })
}
