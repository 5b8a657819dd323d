//! The textbook method's states on one input, in the parts of its rounds.

use super::reading::MOST_PADDING;
use anyhow::Result;
use itertools::Itertools;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::kit::view::{Kind, Recorder, Shape, Stage, State, Table, UNREACHED, Wanted, Word};
use shared::point::Point;
use std::ptr;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Start,
    Opening,
    Repeat,
    Closing,
    End,
}

/// One pass through a part. Every pass through it has the same steps.
pub struct Section {
    pub part: Part,
    /// Indices of states. A round opens with those that the round before has left.
    pub steps: Vec<usize>,
}

pub struct Ours {
    pub states: Vec<State>,
    pub sections: Vec<Section>,
    /// What a program may print of its input.
    pub given: Vec<State>,
    /// A search is compared in one case. So many before it and after it have tables large enough
    /// to be taken for its own.
    pub lookalikes: [usize; 2],
}

/// How near a table is to a state.
#[derive(Clone, Copy)]
pub struct Fit {
    pub agrees: bool,
    /// The share of right cells, among those that this round changed or that are wrong.
    pub closeness: Option<f64>,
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
        others
            .retain(|&(_, other)| other.0 + MOST_PADDING >= rows && other.1 + MOST_PADDING >= cols);
        let (before, after): (Vec<_>, Vec<_>) =
            others.into_iter().dedup().partition(|&(round, _)| round < case);
        Ok(Ours {
            sections: sections(&states),
            states,
            given,
            lookalikes: [before.len(), after.len()],
        })
    }

    pub fn is_a_search(&self) -> bool {
        self.states.iter().all(|state| state.view.kind != Kind::Steps)
    }

    pub fn rounds(&self) -> usize {
        self.sections.iter().filter(|section| section.part == Part::Closing).count()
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

    /// The same view, in this round and just before it.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = &State> {
        let State { view, round, .. } = self.states[index];
        let same_round = self
            .states
            .iter()
            .filter(move |other| ptr::eq(other.view, view) && other.round == round);
        same_round.chain(self.before(index))
    }

    /// It only repeats the input.
    pub fn is_given(&self, table: &Table) -> bool {
        let can_tell = |state: &&State| is_telling(state) || !self.is_a_search();
        self.given.iter().filter(can_tell).any(|state| agrees(state, table))
    }

    pub fn fit(&self, index: usize, table: &Table) -> Fit {
        let (state, before) = (&self.states[index], self.before(index));
        let Some((_, wrong)) = wrong_cells(state, table) else {
            return Fit { agrees: false, closeness: Some(0.0) };
        };
        let is_right_change = |cell: &Point| {
            matches!(state.cells[*cell], Wanted::Is(_))
                && before.is_none_or(|before| before.cells[*cell] != state.cells[*cell])
                && !wrong.contains(cell)
        };
        let right = state.cells.points().filter(is_right_change).count();
        // Much is near to the input, and marks of 0 and 1 are near to the start of any search.
        let has_only_marks = before.is_none()
            && table.cells().iter().all(|word| word.value().is_none_or(|value| value <= 1));
        let is_chance = !wrong.is_empty() && (state.round == 0 || has_only_marks);
        let all = right + wrong.len();
        let closeness = (all > 0).then(|| if is_chance { 0.0 } else { right as f64 / all as f64 });
        Fit { agrees: wrong.is_empty(), closeness }
    }

    pub fn ends_its_round(&self, index: usize) -> bool {
        let state = &self.states[index];
        let mut rest =
            self.states[index + 1..].iter().take_while(|other| other.round == state.round);
        !state.is_detour && rest.all(|other| other.is_detour || !ptr::eq(other.view, state.view))
    }
}

fn size(state: &State) -> (usize, usize) {
    (state.cells.rows(), state.cells.cols())
}

fn sections(states: &[State]) -> Vec<Section> {
    let (mut sections, mut left, mut last_round) = (Vec::new(), Vec::<usize>::new(), 0);
    for ((round, stage), steps) in
        &(0..states.len()).chunk_by(|&index| (states[index].round, states[index].stage))
    {
        let steps = steps.collect_vec();
        let part = match stage {
            _ if round == 0 => Some(Part::Start),
            _ if states[steps[0]].view.kind != Kind::Steps => None,
            Stage::Opening => Some(Part::Opening),
            Stage::Repeat(_) => Some(Part::Repeat),
            _ => Some(Part::Closing),
        };
        let carried = if round > last_round { &left[..] } else { &[] };
        sections.extend(part.map(|part| Section { part, steps: [carried, &steps].concat() }));
        for index in steps {
            match left.iter().position(|&old| ptr::eq(states[old].view, states[index].view)) {
                Some(place) => left[place] = index,
                None => left.push(index),
            }
        }
        last_round = round;
    }
    sections.push(Section { part: Part::End, steps: left });
    sections
}

/// A table in our terms, and the cells where it is not the state. `None` if it is no such view.
pub fn wrong_cells(state: &State, table: &Table) -> Option<(Grid<i64>, Vec<Point>)> {
    if (table.rows(), table.cols()) != size(state) {
        return None;
    }
    let read = (state.view.read)(table)?;
    // A long way may have as many steps as others write for "unreached".
    let is_huge = |wanted| Word::Number(wanted).distance() == UNREACHED;
    let theirs =
        Grid::from_fn(read.rows(), read.cols(), |cell| match (state.cells[cell], table[cell]) {
            _ if read[cell] != UNREACHED => read[cell],
            (Wanted::Is(wanted), Word::Number(own)) if is_huge(wanted) && own >= 0 => own,
            (Wanted::IfStored(wanted), Word::Number(own)) if own == wanted => own,
            _ => UNREACHED,
        });
    let is_wrong = |&cell: &Point| match state.cells[cell] {
        Wanted::Is(wanted) => theirs[cell] != wanted,
        Wanted::IfStored(wanted) => ![wanted, 0, UNREACHED].contains(&theirs[cell]),
        _ => false,
    };
    let wrong = theirs.points().filter(is_wrong).collect();
    Some((theirs, wrong))
}

/// A search may end as it comes to the last cell, and never store its value.
pub fn lacks_the_goal(state: &State, table: &Table) -> bool {
    let goal = state.cells.bottom_right();
    let is_lacking = |theirs: Grid<i64>| matches!(state.cells[goal], Wanted::IfStored(wanted) if theirs[goal] != wanted);
    wrong_cells(state, table).is_some_and(|(theirs, _)| is_lacking(theirs))
}

pub fn agrees(state: &State, table: &Table) -> bool {
    wrong_cells(state, table).is_some_and(|(_, wrong)| wrong.is_empty())
}

/// Whether an unrelated table is unlikely to agree with it: not an empty board, nor 1, 2, 3.
pub fn is_telling(state: &State) -> bool {
    let values = state
        .cells
        .cells()
        .iter()
        .filter_map(|cell| if let Wanted::Is(value) = cell { Some(value) } else { None });
    let kinds = values.unique().count();
    kinds > 1 && (kinds < state.cells.cols() || !matches!(state.view.shape, Shape::List(_)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use shared::kit::view::{View, distances};

    #[test]
    fn a_larger_table_of_a_later_case_may_be_taken_for_a_padded_one() {
        let input = "3\n1 5\nWLLLL\n1 6\nWLLLLL\n1 2\nWL\n";
        let water = crate::problems::PROBLEMS.iter().find(|exercise| exercise.number() == "10966");
        let ours = Ours::record(water.unwrap().lesson.recorder.unwrap(), input, 1).unwrap();
        assert_eq!(ours.lookalikes, [0, 1]);
    }

    #[test]
    fn a_huge_number_is_a_distance_where_ours_is_as_huge() {
        static MOVES: View = View::new("moves", Kind::Last).read(distances);
        let wanted = Grid::from_fn(1, 3, |cell| Wanted::Is([5, 9_999, 10_000][cell.col]));
        let table = Grid::from_fn(1, 3, |_| Word::Number(9_999));
        let (theirs, wrong) = wrong_cells(&State::new(&MOVES, 1, "", wanted), &table).unwrap();
        assert_eq!(theirs.cells(), [UNREACHED, 9_999, 9_999]);
        assert_eq!(wrong.iter().map(|cell| cell.col).collect_vec(), [0, 2]);
    }
}
