//! How a printed table compares with one of our states, and what comes of comparing them all.

use super::tables::Print;
use shared::grid::Grid;
use shared::kit::view::{Kind, State, Table, UNREACHED, View, Wanted};
use shared::point::Point;

/// One of their prints, counted from 1, that is one of our states.
#[derive(Clone, Copy)]
pub struct Agreement<'a> {
    pub print: usize,
    pub state: &'a State,
}

pub struct Alignment<'a> {
    /// The last one before the difference, if there is a difference.
    pub agreed: Option<Agreement<'a>>,
    pub difference: Option<Difference<'a>>,
    /// The state after the last that agreed, unless the prints reach our end.
    pub next: Option<&'a State>,
    /// Tables that are none of ours, while the run went on as ours does.
    pub others: usize,
    /// The cells that support this way of reading the output.
    pub(super) support: usize,
}

pub struct Difference<'a> {
    /// `None` for the least of each cell over all the prints.
    pub print: Option<usize>,
    pub comparison: Comparison<'a>,
    pub doubt: Option<Doubt<'a>>,
}

#[derive(Clone, Copy)]
pub enum Doubt<'a> {
    /// It is so unlike ours that it may be some other table.
    Unlike,
    /// It is this later state. The program may not print in every round.
    Later(&'a State),
    /// It is the same as the print before. The program may print twice in a step.
    Unchanged,
    /// It lacks only the goal, where a right search may stop without storing it.
    Unstored,
}

pub struct Comparison<'a> {
    pub state: &'a State,
    pub printed: Table,
    /// The same, in our terms.
    pub read: Grid<i64>,
    pub differing: Vec<Point>,
    /// The cells that agree, other than by being empty.
    pub(super) alike: usize,
    pub(super) distance: u64,
}

impl<'a> Comparison<'a> {
    /// If the run was cut short, any cell may be still to come.
    pub(super) fn of(print: &Print, state: &'a State, is_cut_short: bool) -> Option<Self> {
        let read = reading(print, state.view)?;
        let (mut differing, mut alike, mut distance) = (Vec::new(), 0, 0_u64);
        for cell in read.points() {
            let (value, wanted) = (read[cell], state.cells[cell]);
            let Some(right) = value_of(wanted) else { continue };
            if allows(wanted, value) || (is_cut_short && allows(Wanted::IfStored(right), value)) {
                alike +=
                    usize::from(value == right && (value != 0 || state.view.kind != Kind::Steps));
            } else {
                differing.push(cell);
                distance = distance.saturating_add(value.abs_diff(right));
            }
        }
        Some(Comparison { state, printed: print.table.clone(), read, differing, alike, distance })
    }

    pub(super) fn is_near(&self) -> bool {
        self.differing.len() <= self.alike.max(self.read.cells().len() / 16)
    }

    /// In a search, the nearest wrong cell is the cause of the others.
    pub fn first_cell(&self) -> Option<Point> {
        let is_search = self.state.view.kind != Kind::Steps;
        let order = |cell: &Point| value_of(self.state.cells[*cell]).filter(|_| is_search);
        self.differing.iter().copied().min_by_key(order)
    }
}

pub fn value_of(wanted: Wanted) -> Option<i64> {
    match wanted {
        Wanted::Is(value) | Wanted::IfStored(value) => Some(value),
        _ => None,
    }
}

fn allows(wanted: Wanted, value: i64) -> bool {
    match wanted {
        Wanted::Is(right) => value == right,
        Wanted::IfStored(right) => [right, 0, UNREACHED].contains(&value),
        _ => true,
    }
}

pub(super) fn fits(read: &Grid<i64>, state: &State) -> bool {
    read.cells().iter().zip(state.cells.cells()).all(|(&value, &wanted)| allows(wanted, value))
}

pub(super) fn reading(print: &Print, view: &View) -> Option<Grid<i64>> {
    let may_be = print.shape == view.shape && !(print.is_padded && view.counts_from_zero);
    may_be.then(|| (view.read)(&print.table)).flatten()
}

/// Whether it only repeats the input, or a fixed table.
pub(super) fn is_given(print: &Print, states: &[State]) -> bool {
    let mut given = states.iter().filter(|state| state.view.kind == Kind::Given);
    given.any(|state| reading(print, state.view).is_some_and(|read| fits(&read, state)))
}
