//! Checks a report against the twins' own tables, with none of the tracer's ways of comparing.

use super::super::found::Difference;
use super::super::reading::Item;
use super::super::text::nested;
use itertools::Itertools;
use kit::view::Word;
use std::iter;

#[derive(Clone, Copy)]
pub struct Truth<'a> {
    pub number: &'a str,
    pub input: &'a str,
    pub is_a_search: bool,
}

/// `None` for a cell that holds no number.
type Rows = Vec<Vec<Option<i64>>>;

fn rows(item: &Item) -> Rows {
    let value = |item: &Item| if let Item::Word(word) = item { word.value() } else { None };
    let items = item.list().unwrap();
    match items.first().and_then(Item::list) {
        None => vec![items.iter().map(value).collect()],
        Some([Item::List(_), ..]) => {
            let layers = items.iter().map(rows).collect_vec();
            let least = |row: usize, col: usize| {
                layers
                    .iter()
                    .map(|it| it[row][col])
                    .min_by_key(|it| it.filter(|&it| it > 0).unwrap_or(i64::MAX))?
            };
            (0..layers[0].len())
                .map(|row| (0..layers[0][0].len()).map(|col| least(row, col)).collect())
                .collect()
        }
        Some(_) => {
            items.iter().map(|row| row.list().unwrap().iter().map(value).collect()).collect()
        }
    }
}

fn read(table: &str) -> Rows {
    rows(&nested(table).unwrap()[0])
}

/// Of each student in a list of parents, the lowest one with the same root.
fn groups(parents: &[Option<i64>]) -> Vec<usize> {
    let up = |&student: &usize| parents.get(student)?.map(|parent| parent as usize);
    let roots = (0..parents.len())
        .map(|it| iter::successors(Some(it), up).take(parents.len() + 1).last())
        .collect_vec();
    roots.iter().map(|root| roots.iter().position(|other| other == root).unwrap()).collect()
}

impl Truth<'_> {
    /// The reported cell holds the reported value in the wrong twin, and another in the right one.
    pub fn bears_out(
        self,
        Difference { shown, theirs, cells, .. }: &Difference,
        tables: [&str; 2],
    ) -> bool {
        let (cell, [right, wrong]) = (cells[0], tables.map(read));
        if self.number == "16562" {
            let [right, wrong] = [right, wrong].map(|rows| groups(&rows[0])[cell.col]);
            return theirs[cell] == wrong as i64 + 1 && right != wrong;
        }
        // A line of marbles leaves out the empty places at its end.
        let at = |rows: &Rows| {
            rows.get(cell.row).map(|row| row.get(cell.col).copied().unwrap_or(Some(0)))
        };
        let value = if let Word::Name(_) = shown[cell] { None } else { shown[cell].value() };
        at(&wrong) == Some(value) && (right == [[]] || at(&right) != at(&wrong))
    }

    /// In every cell that any right search settles, as one of the ways of counting has it.
    pub fn searches_agree(self, tables: [&str; 2]) -> bool {
        let [right, wrong] = tables.map(|table| read(table).concat());
        if self.number == "16562" {
            return groups(&right) == groups(&wrong);
        }
        let goal = right[right.len() - 1].filter(|&goal| goal > 0 && self.number != "10966");
        let is_settled = |&cell: &usize| {
            right[cell].is_some_and(|it| it > 0 && goal.is_none_or(|goal| it < goal))
        };
        let cost = |cell: usize| {
            self.input.split_whitespace().nth(1 + cell).and_then(|it| it.parse().ok()).unwrap_or(0)
        };
        let offsets: [&dyn Fn(usize) -> i64; 4] =
            [&|_| 0, &|_| 1, &|_| -cost(0), &|cell| -cost(cell)];
        let first = usize::from(self.number != "10966");
        let fits = |offset: &&dyn Fn(usize) -> i64| {
            (first..right.len())
                .filter(is_settled)
                .all(|it| wrong.get(it) == Some(&right[it].map(|own| own + offset(it))))
        };
        offsets[..if self.number == "4485" { 4 } else { 2 }].iter().any(fits)
    }
}
