//! The textbook run as tables of numbers, for `judge trace` to set beside a program's own prints.

use crate::text::Text;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;

/// Runs the textbook method on an input, and hands over its states in order.
pub type Recorder = fn(&mut Scanner, &mut dyn FnMut(State)) -> Result<()>;

/// A table as a program printed it.
pub type Table = Grid<Word>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Word {
    Number(i64),
    Flag(bool),
    Symbol(char),
    /// Such as `inf` or `None`.
    Name(&'static str),
}

impl Word {
    /// `true` counts as 1, and `false` as 0.
    pub fn value(self) -> Option<i64> {
        match self {
            Word::Number(number) => Some(number),
            Word::Flag(flag) => Some(flag.into()),
            Word::Symbol(_) | Word::Name(_) => None,
        }
    }

    /// A symbol, a negative number or a huge one is [`UNREACHED`].
    pub fn distance(self) -> i64 {
        const HUGE: i64 = 9_999;
        self.value().filter(|value| (0..HUGE).contains(value)).unwrap_or(UNREACHED)
    }
}

/// One of the things that people print, such as the food.
pub struct View {
    /// Fits in "the NAME at row 2, column 1 is".
    pub name: Text,
    /// Fits in "print SUBJECT".
    pub subject: Text,
    /// Fits in "Not compared: LEFT_OUT": what else the answer depends on.
    pub left_out: Text,
    pub kind: Kind,
    pub shape: Shape,
    /// A printed table in our terms, unless it cannot be this view.
    pub read: fn(&Table) -> Option<Grid<i64>>,
    /// A value in our terms, as a word or a number.
    pub say: fn(i64) -> String,
    /// A program may have it right to the end, and still go wrong before it works out the answer.
    pub is_partial: bool,
    /// Names the end of a round, such as a year.
    pub end_of: fn(usize) -> String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Every right program passes through these states, in this order.
    Steps,
    /// A search's middle states depend on its order, so only its last print is compared.
    Last,
    /// The same, but it may be printed in layers: a cell is the least that any print shows there.
    Least,
    /// Part of the input, or a fixed table. A print of it is passed over.
    Given,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Board,
    /// One row, of these things. It may be printed with one unused place first.
    List(Text),
    /// A list whose zeros at the end may be left out.
    Line(Text),
}

/// In our terms: a cell that a search has not reached.
pub const UNREACHED: i64 = i64::MAX;

impl View {
    /// A part of the input, and what any other view starts from: a board of plain numbers.
    pub const GIVEN: View = View {
        name: Text::new("cell", "값"),
        left_out: Text::new("anything else", "그 밖의 값"),
        subject: Text::new("your board", "보드"),
        kind: Kind::Given,
        shape: Shape::Board,
        read: numbers,
        say: number,
        is_partial: false,
        end_of: |round| crate::tr!("the end of round {round}", "{round}번째 반복 직후"),
    };
}

pub fn numbers(table: &Table) -> Option<Grid<i64>> {
    (!has_flags(table)).then(|| table.map(|word| word.value().unwrap_or(0)))
}

/// Reads a table of distances.
pub fn distances(table: &Table) -> Option<Grid<i64>> {
    (!has_flags(table)).then(|| table.map(|word| word.distance()))
}

fn has_flags(table: &Table) -> bool {
    table.cells().iter().any(|word| matches!(word, Word::Flag(_)))
}

fn number(value: i64) -> String {
    if value == UNREACHED { crate::tr!("missing", "없음") } else { value.to_string() }
}

/// The step of every state before the first round.
pub const START: Text = Text::new("the start", "입력 직후");

/// What a right program holds in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Is(i64),
    /// A search may end before it stores this, and leave 0 or [`UNREACHED`].
    IfStored(i64),
    /// Right programs differ here.
    Any,
}

/// A part of a round. Each time that it comes, it has the same states in the same order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Opening,
    /// One pass of a loop inside the round, by its number.
    Repeat(usize),
    /// The rest of the round, which is all of it if there is no such loop.
    Closing,
}

pub struct State {
    pub view: &'static View,
    /// The hour, year, spell or case, counted from 1. Before the first it is 0.
    pub round: usize,
    pub stage: Stage,
    /// In the problem's words, such as "year 3, winter".
    pub step: String,
    pub cells: Grid<Wanted>,
    /// It is no step of the textbook method, but a right program may print it.
    pub is_detour: bool,
    /// The answer is known before it, so a right program may not take this step.
    pub is_needless: bool,
}

impl State {
    pub fn new(view: &'static View, round: usize, step: &str, cells: Grid<Wanted>) -> Self {
        State {
            view,
            round,
            stage: Stage::Closing,
            step: step.to_string(),
            cells,
            is_detour: false,
            is_needless: false,
        }
    }
}
