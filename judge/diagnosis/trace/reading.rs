//! The ways in which people lay a table out, each as a way of reading a value.

use itertools::{Itertools, iproduct};
use kit::view::{Kind, Shape, State, Table, Word};
use shared::grid::Grid;
use std::collections::BTreeMap;

/// An array counted from 1 has one unused row and column, and one with a border has two.
pub const MOST_PADDING: usize = 2;

/// An object for a cell seldom holds more than its place, its food, its supply and its trees.
const MOST_FIELDS: usize = 5;

/// What was printed, or what a variable held.
#[derive(Clone, PartialEq)]
pub enum Item {
    Word(Word),
    List(Vec<Item>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reading {
    layout: Layout,
    /// 1 if row 0 and column 0 are unused.
    first: usize,
    summary: Summary,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Layout {
    Rows,
    List,
    /// One table for each number of jumps.
    Layers,
    /// The rows end to end.
    Flat,
    /// One list of all the trees, or of all the cheese. Each has its row in this field, and its column in the next.
    Records(usize),
}

/// What a list in one cell stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Summary {
    Length,
    /// Of its numbers, or of each age times its count.
    Sum,
    /// Of the last number in each pair or record.
    SumOfLast,
    /// The cell is an object. This field of it is the number, or a list of that length.
    Field(usize),
}

impl Item {
    pub fn list(&self) -> Option<&[Item]> {
        if let Item::List(items) = self { Some(items) } else { None }
    }

    pub fn words(&self) -> usize {
        self.list().map_or(1, |items| items.iter().map(Item::words).sum())
    }

    pub fn has_lists_in_cells(&self) -> bool {
        self.list()
            .into_iter()
            .flatten()
            .filter_map(Item::list)
            .flatten()
            .any(|cell| cell.list().is_some())
    }

    fn word(&self) -> Option<Word> {
        if let Item::Word(word) = self { Some(*word) } else { None }
    }

    fn number(&self) -> Option<i64> {
        self.word()?.value()
    }

    /// The row and column in a record, from this field on.
    fn place(&self, field: usize) -> Option<[i64; 2]> {
        let (row, col) = self.list()?.get(field..)?.iter().map(Item::number).next_tuple()?;
        Some([row?, col?])
    }
}

impl Reading {
    pub fn is_of_records(self) -> bool {
        matches!(self.layout, Layout::Records(_))
    }

    /// Each table that `item` may be, of the size of one of the `models`. A print is taken only
    /// for what it looks like, or any line of numbers would be a table.
    pub fn all(item: &Item, models: &[&State], is_a_print: bool) -> BTreeMap<Reading, Table> {
        let mut found = BTreeMap::new();
        let has_lists_in_cells = item.has_lists_in_cells();
        for model in models {
            let layouts: &[Layout] = match (model.view.shape, model.view.kind) {
                (Shape::List(_) | Shape::Line(_), _) => &[Layout::List],
                (_, Kind::Least) => &[Layout::Rows, Layout::Layers],
                _ if is_a_print => &[Layout::Rows],
                _ => &[Layout::Rows, Layout::Flat, Layout::Records(0), Layout::Records(1)],
            };
            for (&layout, first) in iproduct!(layouts, 0..=1) {
                let has_lists = (has_lists_in_cells
                    || matches!(layout, Layout::Flat | Layout::Records(_)))
                    && model.view.kind == Kind::Steps;
                let mut summaries = vec![Summary::Length];
                if has_lists {
                    summaries.extend([Summary::Sum, Summary::SumOfLast]);
                }
                if has_lists && !is_a_print && !matches!(layout, Layout::Records(_)) {
                    summaries.extend((0..MOST_FIELDS).map(Summary::Field));
                }
                let readings =
                    summaries.into_iter().map(|summary| Reading { layout, first, summary });
                found
                    .extend(readings.filter_map(|reading| {
                        Some((reading, reading.table(item.list()?, model)?))
                    }));
            }
        }
        found
    }

    fn table(self, items: &[Item], model: &State) -> Option<Table> {
        let (rows, mut cols, first) = (model.cells.rows(), model.cells.cols(), self.first);
        let at = |table: &'_ [Item], row: usize, col: usize| -> Option<Word> {
            self.cell(table.get(first + row)?.list()?.get(first + col)?, model.view.kind)
        };
        // What lies off the board would be in no cell, and so be passed over.
        let is_within = |index: i64, side| (first as i64..(first + side) as i64).contains(&index);
        let is_on_board =
            |[row, col]: [i64; 2]| is_within(row, rows) && is_within(col, model.cells.cols());
        let is_whole = match (self.layout, model.view.shape) {
            (Layout::Records(field), _) => {
                items.iter().all(|record| record.place(field).is_some_and(is_on_board))
            }
            (_, Shape::Line(_)) => {
                // A line that was not cut to the board may be twice as long. Spare room holds no marble.
                let is_spare =
                    items.last().is_none_or(|last| last.number().is_none_or(|last| last <= 0));
                let places = cols;
                cols = if is_spare { cols } else { cols.max(items.len().saturating_sub(first)) };
                cols <= 2 * places
            }
            _ => true,
        };
        is_whole.then_some(())?;
        let cell = |(row, col): (usize, usize)| match self.layout {
            Layout::Rows => at(items, row, col),
            Layout::List => match items.get(first + col) {
                None if matches!(model.view.shape, Shape::Line(_)) => Some(Word::Number(0)),
                item => item?.word(),
            },
            Layout::Layers => {
                let layers = items.iter().map(|layer| at(layer.list()?, row, col));
                layers.collect::<Option<Vec<_>>>().filter(|words| !words.is_empty()).map(least)
            }
            Layout::Flat => self.cell(
                items.get((first + row) * (cols + 2 * first) + first + col)?,
                model.view.kind,
            ),
            Layout::Records(field) => self.of_records(items, field, [row + first, col + first]),
        };
        let cells = iproduct!(0..rows, 0..cols).map(cell).collect::<Option<Vec<_>>>()?;
        Some(Grid::from_fn(rows, cols, |cell| cells[cell.row * cols + cell.col]))
    }

    fn cell(self, item: &Item, kind: Kind) -> Option<Word> {
        let Item::List(list) = item else {
            return item.word().filter(|_| self.summary == Summary::Length);
        };
        let product = |item: &Item| {
            item.list().map_or(item.number(), |pair| {
                pair.iter().try_fold(1i64, |all, one| all.checked_mul(one.number()?))
            })
        };
        let sum = |value: &dyn Fn(&Item) -> Option<i64>| {
            list.iter().try_fold(0i64, |sum, item| sum.checked_add(value(item)?))
        };
        match (kind, self.summary) {
            (Kind::Least, _) => list.iter().map(Item::word).collect::<Option<Vec<_>>>().map(least),
            (Kind::Steps, Summary::Length) => Some(Word::Number(list.len() as i64)),
            (Kind::Steps, Summary::Sum) => sum(&product).map(Word::Number),
            (Kind::Steps, Summary::SumOfLast) => {
                sum(&|item| item.list()?.last()?.number()).map(Word::Number)
            }
            (Kind::Steps, Summary::Field(field)) => match list.get(field)? {
                Item::List(items) => Some(Word::Number(items.len() as i64)),
                Item::Word(word) => Some(*word),
            },
            _ => None,
        }
    }

    /// Those at one place. Of three fields, the one that is left is the age.
    fn of_records(self, records: &[Item], field: usize, place: [usize; 2]) -> Option<Word> {
        let here = records
            .iter()
            .filter(|record| record.place(field) == Some(place.map(|index| index as i64)))
            .map(|record| Some(record.list()?.get((field + 2) % 3).unwrap_or(record).clone()));
        self.cell(&Item::List(here.collect::<Option<_>>()?), Kind::Steps)
    }
}

/// Of a cell's distances in the layers of a search. An unreached cell may hold 0.
pub fn least(layers: impl IntoIterator<Item = Word>) -> Word {
    let distance = |word: &Word| word.value().filter(|&distance| distance > 0).unwrap_or(i64::MAX);
    layers.into_iter().min_by_key(distance).unwrap_or(Word::Number(0))
}

#[cfg(test)]
mod tests {
    use super::super::text::nested;
    use super::*;
    use kit::view::{View, Wanted};

    #[test]
    fn each_layout_can_be_read_as_the_trees_in_a_cell() {
        static TREES: View = View { kind: Kind::Steps, ..View::GIVEN };
        let model = State::new(&TREES, 0, "", Grid::from_fn(2, 2, |_| Wanted::Any));
        for text in [
            "[[2 0] [0 1]]",
            "[[9 9 9] [9 2 0] [9 0 1]]",
            "[2 0 0 1]",
            "[[[4 7] []] [[] [3]]]",
            "[[[[4 2]] []] [[] [[3 1]]]]",
            "[[[5 [4 7]] [5 []]] [[5 []] [5 [3]]]]",
            "[[1 1 4] [2 2 3] [1 1 7]]",
            "[[4 0 0] [3 1 1] [7 0 0]]",
            "[[0 0] [1 1] [0 0]]",
        ] {
            let tables = Reading::all(&nested(text).unwrap()[0], &[&model], false);
            assert!(
                tables.iter().any(|(_, table)| table.cells() == [2, 0, 0, 1].map(Word::Number)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_list_with_a_tree_off_the_board_is_not_the_board() {
        static TREES: View = View { kind: Kind::Steps, ..View::GIVEN };
        let model = State::new(&TREES, 0, "", Grid::from_fn(2, 2, |_| Wanted::Any));
        let trees = &nested("[[1 1 4] [2 2 3] [1 1 7] [2 3 1]]").unwrap()[0];
        let tables = Reading::all(trees, &[&model], false);
        assert!(tables.iter().all(|(_, table)| table.cells() != [2, 0, 0, 1].map(Word::Number)));
    }
}
