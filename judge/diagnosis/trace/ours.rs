//! The textbook method's states on one input, and how a table stands beside one of them.

use super::reading::MOST_PADDING;
use anyhow::Result;
use itertools::Itertools;
use kit::view::{Kind, Recorder, Shape, Stage, State, Table, UNREACHED, Wanted, Word};
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::Point;
use std::ptr;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Start,
    Opening,
    Repeat,
    Closing,
    End,
}

pub struct Ours {
    pub states: Vec<State>,
    /// Each pass through a part, with its steps as indices of states. Every pass through one part
    /// has the same steps. A round opens with those that the round before has left.
    pub passes: Vec<(Part, Vec<usize>)>,
    /// The last state of each view in each round.
    pub round_ends: Vec<usize>,
    /// What a program may print of its input.
    given: Vec<State>,
    /// A search is compared in one case. So many before it and after it have tables large enough
    /// to be taken for its own.
    pub lookalikes: [usize; 2],
}

/// A table beside a state.
pub struct Comparison {
    /// The table in our terms.
    pub theirs: Grid<i64>,
    pub wrong: Vec<Point>,
    /// A search may end as it comes to the last cell, and never store its value.
    pub lacks_the_goal: bool,
}

impl Ours {
    /// `case` is counted from 1.
    pub fn record(recorder: Recorder, input: &str, case: usize) -> Result<Self> {
        let (mut states, mut given, mut others) = (Vec::new(), Vec::new(), Vec::new());
        recorder(&mut Scanner::new(&mut input.as_bytes()), &mut |state| match state.view.kind {
            Kind::Given if state.round == 0 || state.round == case => given.push(state),
            Kind::Steps => states.push(state),
            _ if state.round == case => states.push(state),
            _ => others.push((state.round, size(&state))),
        })?;
        // A problem with one case may have an answer of several lines.
        if states.is_empty() && case > 1 {
            return Ours::record(recorder, input, 1);
        }
        let (rows, cols) = states.first().map_or((0, 0), size);
        others.retain(|(_, size)| size.0 + MOST_PADDING >= rows && size.1 + MOST_PADDING >= cols);
        others.dedup();
        let before = others.partition_point(|&(round, _)| round < case);
        let round_ends = (0..states.len())
            .rev()
            .filter(|&index| !states[index].is_detour)
            .unique_by(|&index| (states[index].round, ptr::from_ref(states[index].view)));
        Ok(Ours {
            passes: passes(&states),
            round_ends: round_ends.sorted().collect(),
            states,
            given,
            lookalikes: [before, others.len() - before],
        })
    }

    pub fn is_a_search(&self) -> bool {
        self.states.iter().all(|state| state.view.kind != Kind::Steps)
    }

    pub fn last_round(&self) -> usize {
        self.states.last().map_or(0, |state| state.round)
    }

    pub fn has_layers(&self) -> bool {
        self.states.iter().any(|state| state.view.kind == Kind::Least)
    }

    pub fn times_through(&self, part: Part) -> usize {
        self.passes.iter().filter(|(own, _)| *own == part).count()
    }

    /// A state of each shape.
    pub fn models(&self) -> Vec<&State> {
        self.states.iter().unique_by(|state| state.view.shape).collect()
    }

    /// Of the board, or else of the list.
    pub fn size(&self) -> (usize, usize) {
        self.states.first().map_or((1, 1), size)
    }

    /// The same view, as the round before left it.
    pub fn before(&self, index: usize) -> Option<&State> {
        let State { view, round, .. } = self.states[index];
        self.states[..index].iter().rfind(|other| ptr::eq(other.view, view) && other.round < round)
    }

    /// The table is this view at some step of this round, or just before it.
    pub fn is_nearby(&self, index: usize, table: &Table) -> bool {
        let State { view, round, .. } = self.states[index];
        let same = self.states.iter().filter(|it| ptr::eq(it.view, view) && it.round == round);
        same.chain(self.before(index)).any(|state| agrees(state, table))
    }

    /// No later step that the answer needs changes this view.
    pub fn is_final(&self, index: usize) -> bool {
        let State { view, cells, .. } = &self.states[index];
        let last = self.states.iter().rfind(|it| ptr::eq(it.view, *view) && !it.is_detour);
        last.is_some_and(|last| last.is_needless || last.cells.cells() == cells.cells())
    }

    /// It only repeats the input.
    pub fn is_given(&self, table: &Table) -> bool {
        let can_tell = |state: &&State| is_telling(state) || !self.is_a_search();
        self.given.iter().filter(can_tell).any(|state| agrees(state, table))
    }
}

fn size(state: &State) -> (usize, usize) {
    (state.cells.rows(), state.cells.cols())
}

fn passes(states: &[State]) -> Vec<(Part, Vec<usize>)> {
    let (mut passes, mut left, mut last_round) = (Vec::new(), Vec::<usize>::new(), 0);
    let chunks = (0..states.len()).chunk_by(|&index| (states[index].round, states[index].stage));
    for ((round, stage), steps) in &chunks {
        let steps = steps.collect_vec();
        let part = match stage {
            _ if round == 0 => Part::Start,
            Stage::Opening => Part::Opening,
            Stage::Repeat(_) => Part::Repeat,
            _ => Part::Closing,
        };
        let carried = if round > last_round { &left[..] } else { &[] };
        passes.push((part, [carried, &steps].concat()));
        for index in steps {
            match left.iter().position(|&old| ptr::eq(states[old].view, states[index].view)) {
                Some(place) => left[place] = index,
                None => left.push(index),
            }
        }
        last_round = round;
    }
    passes.push((Part::End, left));
    passes
}

impl Comparison {
    /// `None` if the table is no such view.
    pub fn of(state: &State, table: &Table) -> Option<Self> {
        let is_too_long = matches!(state.view.shape, Shape::Line(_))
            && table.rows() == 1
            && table.cols() > state.cells.cols();
        let is_same_size = is_too_long || (table.rows(), table.cols()) == size(state);
        let read = is_same_size.then(|| (state.view.read)(table))??;
        // A long way may have as many steps as others write for "unreached".
        let is_huge = |wanted| Word::Number(wanted).distance() == UNREACHED;
        let value = |cell| match (wanted(state, cell), table[cell]) {
            _ if read[cell] != UNREACHED => read[cell],
            (Wanted::Is(wanted), Word::Number(own)) if is_huge(wanted) && own > 0 => own,
            (Wanted::IfStored(wanted), Word::Number(own)) if own == wanted => own,
            _ => UNREACHED,
        };
        let theirs = Grid::from_fn(read.rows(), read.cols(), value);
        let is_wrong = |&cell: &Point| match wanted(state, cell) {
            Wanted::Is(wanted) => theirs[cell] != wanted,
            Wanted::IfStored(wanted) => ![wanted, 0, UNREACHED].contains(&theirs[cell]),
            _ => false,
        };
        let (wrong, goal) = (theirs.points().filter(is_wrong).collect(), theirs.bottom_right());
        let lacks_the_goal =
            matches!(wanted(state, goal), Wanted::IfStored(wanted) if theirs[goal] != wanted);
        Some(Comparison { theirs, wrong, lacks_the_goal })
    }
}

/// Past the end of a line, there is nothing.
pub fn wanted(state: &State, cell: Point) -> Wanted {
    if cell.col < state.cells.cols() { state.cells[cell] } else { Wanted::Is(0) }
}

pub fn padded(state: &State, table: &Table) -> Grid<Wanted> {
    Grid::from_fn(table.rows(), table.cols(), |cell| wanted(state, cell))
}

pub fn agrees(state: &State, table: &Table) -> bool {
    Comparison::of(state, table).is_some_and(|comparison| comparison.wrong.is_empty())
}

/// Whether an unrelated table is unlikely to agree with it: not an empty board, nor 1, 2, 3.
pub fn is_telling(state: &State) -> bool {
    let cells = state.cells.cells().iter();
    let values = cells.filter_map(|cell| if let Wanted::Is(it) = cell { Some(it) } else { None });
    let is_a_list = matches!(state.view.shape, Shape::List(_));
    !(values.clone().all_equal() || is_a_list && values.clone().all_unique())
}

#[cfg(test)]
mod tests {
    use super::*;
    use kit::view::{View, distances};

    #[test]
    fn a_larger_table_of_a_later_case_may_be_taken_for_a_padded_one() {
        let input = "3\n1 5\nWLLLL\n1 6\nWLLLLL\n1 2\nWL\n";
        let water = crate::problems::LESSONS.iter().find(|lesson| lesson.number() == "10966");
        let ours = Ours::record(water.unwrap().recorder.unwrap(), input, 1).unwrap();
        assert_eq!(ours.lookalikes, [0, 1]);
    }

    #[test]
    fn a_huge_number_is_a_distance_where_ours_is_as_huge() {
        static MOVES: View = View { read: distances, ..View::GIVEN };
        let wanted = Grid::from_fn(1, 3, |cell| Wanted::Is([5, 9_999, 10_000][cell.col]));
        let table = Grid::from_fn(1, 3, |_| Word::Number(9_999));
        let Comparison { theirs, wrong, .. } =
            Comparison::of(&State::new(&MOVES, 1, "", wanted), &table).unwrap();
        assert_eq!(theirs.cells(), [UNREACHED, 9_999, 9_999]);
        assert_eq!(wrong.iter().map(|cell| cell.col).collect_vec(), [0, 2]);
    }
}
