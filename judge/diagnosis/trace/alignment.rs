//! How a printed table compares with one of our states, and what comes of comparing them all.

use super::tables::Print;
use itertools::Itertools;
use shared::grid::Grid;
use shared::kit::view::{Kind, Shape, State, Table, UNREACHED, View, Wanted};
use shared::point::Point;
use std::ptr;

/// One of their prints, counted from 1, that is one of our states.
#[derive(Clone, Copy)]
pub struct Agreement<'a> {
    pub print: usize,
    pub state: &'a State,
}

pub struct Alignment<'a> {
    /// The last one before the difference, if there is a difference.
    pub agreed: Option<Agreement<'a>>,
    pub conclusion: Conclusion<'a>,
    /// Whether some tables were passed over as none of ours.
    pub has_others: bool,
    /// The cells that support this way of reading the output.
    pub(super) support: usize,
}

pub enum Conclusion<'a> {
    Differs(Difference<'a>),
    /// The prints agree as far as they go.
    StopsBefore(&'a State),
    /// The program prints this step in other runs or rounds, but goes past it here.
    LeavesOut(&'a State),
    /// The prints agree to our end, and do not end there.
    GoesOn,
    Agrees,
}

impl<'a> Alignment<'a> {
    pub fn difference(&self) -> Option<&Difference<'a>> {
        match &self.conclusion {
            Conclusion::Differs(difference) => Some(difference),
            _ => None,
        }
    }
}

pub struct Difference<'a> {
    /// `None` for the least of each cell over all the prints.
    pub print: Option<usize>,
    pub comparison: Comparison<'a>,
    pub doubt: Option<Doubt<'a>>,
    /// There are steps since the last that agreed, which were not compared.
    pub follows_unseen_steps: bool,
}

#[derive(Clone, Copy)]
pub enum Doubt<'a> {
    /// It is so unlike ours that it may be some other table.
    Unlike,
    /// Its turn does not tell its step, so this is only the nearest.
    NoRhythm,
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
}

impl<'a> Comparison<'a> {
    /// If the run was cut short, any cell may be still to come.
    pub(super) fn of(print: &Print, state: &'a State, is_cut_short: bool) -> Option<Self> {
        let read = reading(print, state)?;
        let (mut differing, mut alike) = (Vec::new(), 0);
        for cell in read.points() {
            let (value, wanted) = (read[cell], state.cells[cell]);
            let Some(right) = value_of(wanted) else { continue };
            if allows(wanted, value) || (is_cut_short && allows(Wanted::IfStored(right), value)) {
                alike +=
                    usize::from(value == right && (value != 0 || state.view.kind != Kind::Steps));
            } else {
                differing.push(cell);
            }
        }
        Some(Comparison { state, printed: print.table.clone(), read, differing, alike })
    }

    pub(super) fn is_near(&self) -> bool {
        self.differing.len() <= self.alike.max(self.read.cells().len() / 16)
    }

    /// Whether it has our values, in other cells.
    pub(super) fn is_shuffle(&self) -> bool {
        let cells = || self.differing.iter().copied();
        let ours = cells().filter_map(|cell| value_of(self.state.cells[cell]));
        ours.sorted().eq(cells().map(|cell| self.read[cell]).sorted())
    }

    /// From 0 to `most`.
    pub(super) fn likeness(&self, most: usize) -> usize {
        most * self.alike / (self.alike + self.differing.len()).max(1)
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

pub(super) fn reading(print: &Print, state: &State) -> Option<Grid<i64>> {
    let (view, table) = (state.view, &print.table);
    let may_be = print.shape == view.shape
        && (table.rows(), table.cols()) == (state.cells.rows(), state.cells.cols())
        && !(print.is_padded && view.counts_from_zero);
    may_be.then(|| (view.read)(&print.table)).flatten()
}

pub(super) fn same_view(one: &View, other: &View) -> bool {
    ptr::eq(one, other)
}

/// The step, whatever its round.
pub(super) fn phase(state: &State) -> String {
    state.step.replace(|c: char| c.is_ascii_digit(), "")
}

/// The step before this one that has its view.
pub(super) fn state_before(states: &[State], at: usize) -> Option<&State> {
    states[..at].iter().rfind(|old| same_view(old.view, states[at].view) && !old.is_detour)
}

pub(super) fn begins_stage(states: &[State], at: usize) -> bool {
    state_before(states, at).is_some_and(|before| before.stage != states[at].stage)
}

/// Whether the textbook method changes the table in coming to this state.
pub(super) fn is_change(states: &[State], at: usize) -> bool {
    !states[at].is_detour
        && state_before(states, at).is_some_and(|old| old.cells != states[at].cells)
}

/// The next state in which this one's table has changed. An empty line may print as nothing.
pub(super) fn next_change(states: &[State], at: usize) -> Option<&State> {
    let old = &states[at];
    let mut later =
        states[at..].iter().filter(|new| same_view(new.view, old.view) && !new.is_detour);
    later.find(|new| new.cells != old.cells).filter(|new| {
        new.view.shape == Shape::Board
            || new.cells.cells().iter().any(|&cell| cell != Wanted::Is(0))
    })
}

/// Whether it only repeats the input, or a fixed table.
pub(super) fn is_given(print: &Print, states: &[State]) -> bool {
    let mut given = states.iter().filter(|state| state.view.kind == Kind::Given);
    given.any(|state| reading(print, state).is_some_and(|read| fits(&read, state)))
}
