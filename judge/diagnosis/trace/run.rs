//! The tables of one run, by the place that they came from.

use super::ours::Ours;
use super::reading::{Reading, least};
use indexmap::IndexMap;
use kit::view::Table;
use shared::grid::Grid;
use std::collections::BTreeMap;

/// A line that is about to run. With none, the program's end.
pub type Line = Option<usize>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Place {
    /// All the prints on one stream, or those with one label.
    Prints { stream: usize, label: Option<String> },
    /// What a variable holds each time at a line, and then at the program's end.
    Variable { name: String, line: Line },
}

/// One value that the program showed.
#[derive(Default)]
pub struct Shown {
    /// Among the prints, counted from 1.
    pub number: usize,
    pub label: String,
    pub has_lists_in_cells: bool,
    /// Each table that it may be.
    pub tables: BTreeMap<Reading, Table>,
}

pub struct Showing {
    pub ours: Ours,
    pub shown: Vec<Shown>,
    /// Indices of `shown`. The places are in the order of the run.
    pub places: IndexMap<Place, Vec<usize>>,
    /// It came to its end, and all that it showed was read.
    pub is_whole: bool,
    /// Its answer was right. That is known only of a sample.
    pub has_passed: bool,
}

impl Place {
    pub fn is_every_print(&self) -> bool {
        matches!(self, Place::Prints { label: None, .. })
    }

    pub fn variable(&self) -> Option<&str> {
        if let Place::Variable { name, .. } = self { Some(name) } else { None }
    }
}

impl Shown {
    pub fn is_given(&self, ours: &Ours) -> bool {
        self.tables.values().any(|table| ours.is_given(table))
    }
}

impl Showing {
    pub fn at(&self, place: &Place) -> &[usize] {
        self.places.get(place).map_or(&[], Vec::as_slice)
    }

    /// A search's middle states depend on its order, so each place keeps only its last table.
    pub fn with_only_the_ends_of_a_search(mut self) -> Self {
        let Showing { ours, shown, places, .. } = &mut self;
        let [before, after] = ours.lookalikes;
        for indices in places.values_mut().filter(|_| ours.is_a_search()) {
            indices.retain(|&index| !shown[index].is_given(ours));
            let mut last = match after {
                0 => indices.last().copied(),
                _ => indices.get(before).copied().filter(|_| indices.len() == before + 1 + after),
            };
            if let Some(last) = last.as_mut().filter(|_| ours.has_layers()) {
                let merged = |(&reading, table): (&Reading, &Table)| {
                    let layers = indices.iter().filter_map(|&it| shown[it].tables.get(&reading));
                    let cell = |cell| least(layers.clone().map(|layer| layer[cell]));
                    (reading, Grid::from_fn(table.rows(), table.cols(), cell))
                };
                let Shown { number, label, tables, has_lists_in_cells } = &shown[*last];
                let tables = tables.iter().map(merged).collect();
                shown.push(Shown {
                    number: *number,
                    label: label.clone(),
                    has_lists_in_cells: *has_lists_in_cells || indices.len() > 1,
                    tables,
                });
                *last = shown.len() - 1;
            }
            *indices = Vec::from_iter(last);
        }
        self
    }
}
