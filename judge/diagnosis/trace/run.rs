//! The tables that were printed in one run, by the place that they came from.

use super::ours::Ours;
use super::reading::{Reading, least};
use super::text;
use shared::grid::Grid;
use shared::kit::view::{Kind, Shape, Table};
use std::collections::BTreeMap;

/// All the prints on one stream, or those with one label.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    stream: usize,
    pub label: Option<String>,
}

/// One table.
pub struct Sight {
    /// Among the prints, counted from 1.
    pub number: usize,
    pub label: String,
    pub forms: Vec<(Reading, Table)>,
}

pub struct Run {
    pub ours: Ours,
    pub sights: Vec<Sight>,
    /// Indices of sights.
    pub series: BTreeMap<Place, Vec<usize>>,
    /// It came to its end, and all that it showed was read.
    pub is_whole: bool,
}

impl Sight {
    pub fn is_given(&self, ours: &Ours) -> bool {
        self.forms.iter().any(|(_, table)| ours.is_given(table))
    }

    pub fn form(&self, reading: Reading) -> Option<&Table> {
        self.forms.iter().find(|(own, _)| *own == reading).map(|(_, table)| table)
    }
}

impl Run {
    /// `streams` are standard output, less the answers, and standard error.
    pub fn of_prints(ours: Ours, streams: [&str; 2], has_ended: bool) -> Self {
        let (mut sights, mut series, mut is_whole) =
            (Vec::new(), BTreeMap::<_, Vec<_>>::new(), has_ended);
        let models = ours.models();
        let board =
            models.iter().any(|model| model.view.shape == Shape::Board).then(|| ours.size());
        for (stream, output) in streams.into_iter().enumerate() {
            let (prints, is_all) = text::prints(output, board);
            is_whole &= is_all;
            let tables = prints
                .into_iter()
                .map(|print| (Reading::all(&print.item, &models, true), print.label));
            for (number, (forms, label)) in (1..).zip(tables.filter(|(forms, _)| !forms.is_empty()))
            {
                for label in [None, Some(label.clone())] {
                    series.entry(Place { stream, label }).or_default().push(sights.len());
                }
                sights.push(Sight { number, label, forms });
            }
        }
        let mut run = Run { ours, sights, series, is_whole };
        if run.ours.is_a_search() {
            run.keep_the_ends();
        }
        run
    }

    pub fn at(&self, place: &Place) -> &[usize] {
        self.series.get(place).map_or(&[], Vec::as_slice)
    }

    /// A search's middle states depend on its order, so each place keeps only its last table.
    fn keep_the_ends(&mut self) {
        let Run { ours, sights, series, .. } = self;
        let [before, after] = ours.lookalikes;
        let has_layers = ours.states.iter().any(|state| state.view.kind == Kind::Least);
        for indices in series.values_mut() {
            indices.retain(|&index| !sights[index].is_given(ours));
            let last = match after {
                0 => indices.last(),
                _ => indices.get(before).filter(|_| indices.len() == before + 1 + after),
            };
            let Some(last) = last.map(|&index| &sights[index]) else {
                indices.clear();
                continue;
            };
            let merged = |(reading, table): &(Reading, Table)| {
                let layers: Vec<_> =
                    indices.iter().filter_map(|&index| sights[index].form(*reading)).collect();
                let cell = |cell| {
                    if has_layers {
                        least(layers.iter().map(|layer| layer[cell]))
                    } else {
                        table[cell]
                    }
                };
                (*reading, Grid::from_fn(table.rows(), table.cols(), cell))
            };
            let end = Sight {
                number: last.number,
                label: last.label.clone(),
                forms: last.forms.iter().map(merged).collect(),
            };
            *indices = vec![sights.len()];
            sights.push(end);
        }
    }
}
