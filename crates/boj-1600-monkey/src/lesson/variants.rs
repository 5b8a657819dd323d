//! Wrong methods: the textbook's search, with rules that can be swapped.

use crate::solution::{BLOCKED, Board, read};
use crate::textbook::{self, KNIGHT};
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{DOWN, LEFT, Offset, Point, RIGHT, SIDES, UP};
use smallvec::SmallVec;
use std::collections::VecDeque;

/// A cell that the program believes in, but never read. Looking at it is a crash.
const MISSING: u8 = 2;
/// No search that marks its states queues this many, and no judge has the memory for far more.
const LONGEST_QUEUE: usize = 500_000;

fn parse(input: &str) -> Option<Board> {
    read(&mut Scanner::new(&mut input.as_bytes())).ok()
}

/// The textbook's answer, or -1, as `spell` prints it.
pub fn spelled(input: &str, spell: fn(i64) -> String) -> Option<String> {
    let moves = textbook::fewest_moves(&parse(input)?, |_| {});
    Some(spell(moves.map_or(-1, i64::from)) + "\n")
}

/// The right answer, but `text` in place of -1.
pub fn no_way_is(input: &str, text: &str) -> Option<String> {
    Some(spelled(input, |moves| moves.to_string())?.replace("-1", text))
}

/// The same numbers, cut into W rows of H.
pub fn swapped_by_tokens(board: Board) -> Option<Board> {
    let mut cells = Grid::filled(board.cells.cols(), board.cells.rows(), 0);
    cells.cells_mut().copy_from_slice(board.cells.cells());
    Some(Board { cells, ..board })
}

/// Each line is kept as it is, and the search believes in W rows of H.
pub fn swapped_by_lines(board: Board) -> Option<Board> {
    let (rows, cols) = (board.cells.rows(), board.cells.cols());
    let was_read = |cell: Point| cell.row < rows && cell.col < cols;
    let cells =
        Grid::from_fn(cols, rows, |cell| if was_read(cell) { board.cells[cell] } else { MISSING });
    Some(Board { cells, ..board })
}

/// As [`swapped_by_lines`], where reading past the last line is a crash.
pub fn swapped_by_strict_lines(board: Board) -> Option<Board> {
    swapped_by_lines(Some(board).filter(|board| board.cells.cols() <= board.cells.rows())?)
}

/// Any other shape runs out of lines, or of numbers on a line.
pub fn only_square(board: Board) -> Option<Board> {
    Some(board).filter(|board| board.cells.rows() == board.cells.cols())
}

/// From the moves to the goal for each number of jumps used, the one to print.
type Choice = fn(&[Option<i32>]) -> Option<i32>;

#[derive(Clone, Copy)]
pub enum AtGoal {
    Stop,
    /// The search runs to its end, but makes no move from the goal.
    Rest(Choice),
    GoOn(Choice),
}

/// Which number of jumps indexes the table when a jump lands: the one before it, or after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Count {
    Before,
    After,
}

/// The order in which moves are tried. It shows wherever two states share a mark.
#[derive(Clone, Copy)]
pub struct Order {
    steps: [Offset; 4],
    jumps_reversed: bool,
    jumps_first: bool,
}

/// Nearly every other order gives the same answers as one of these.
pub const ORDERS: [Order; 7] = [
    Order { steps: SIDES, jumps_reversed: false, jumps_first: false },
    Order { steps: SIDES, jumps_reversed: false, jumps_first: true },
    Order { steps: SIDES, jumps_reversed: true, jumps_first: false },
    Order { steps: SIDES, jumps_reversed: true, jumps_first: true },
    Order { steps: [LEFT, DOWN, RIGHT, UP], jumps_reversed: true, jumps_first: false },
    Order { steps: [RIGHT, DOWN, LEFT, UP], jumps_reversed: false, jumps_first: false },
    Order { steps: [RIGHT, DOWN, LEFT, UP], jumps_reversed: true, jumps_first: false },
];

#[derive(Clone, Copy)]
pub struct Search {
    /// The board as it is read, or `None` for a crash.
    pub reads: fn(Board) -> Option<Board>,
    pub order: Order,
    pub makes_move: fn(Offset) -> bool,
    /// From K, how many jumps are allowed.
    pub allowed: fn(usize) -> usize,
    pub is_counted: fn(Offset) -> bool,
    /// Whether a jump is refused once the allowed number is used. Every counted one has to be.
    pub is_limited: fn(Offset) -> bool,
    pub lands_on_blocks: bool,
    pub queues_jumps_in_front: bool,
    /// From K, how many layers the table of visits has.
    pub layers: fn(usize) -> usize,
    /// From the jumps used and K, the layer of a state.
    pub layer: fn(usize, usize) -> usize,
    pub checks: Count,
    pub marks: Count,
    /// If the moves are read back from the table, what an entry holds before it is written.
    pub unwritten: Option<i32>,
    /// Whether a negative row counts from the end, as in Python.
    pub rows_wrap: bool,
    pub cols_wrap: bool,
    pub at_goal: AtGoal,
}

pub const BFS: Search = Search {
    reads: Some,
    order: ORDERS[0],
    makes_move: |_| true,
    allowed: |jumps| jumps,
    is_counted: |_| true,
    is_limited: |_| true,
    lands_on_blocks: false,
    queues_jumps_in_front: false,
    layers: |jumps| jumps + 2,
    layer: |used, _| used,
    checks: Count::After,
    marks: Count::After,
    unwritten: None,
    rows_wrap: false,
    cols_wrap: false,
    at_goal: AtGoal::Stop,
};

impl Search {
    pub fn run(&self, input: &str) -> Option<String> {
        Some(format!("{}\n", self.fewest_moves(&(self.reads)(parse(input)?)?)?))
    }

    /// Each move, in the order tried, with whether it is a jump.
    fn moves(&self) -> SmallVec<[(Offset, bool); 12]> {
        let Order { steps, jumps_reversed, jumps_first } = self.order;
        let mut moves: SmallVec<_> = KNIGHT.iter().map(|&jump| (jump, true)).collect();
        if jumps_reversed {
            moves.reverse();
        }
        let place = if jumps_first { moves.len() } else { 0 };
        moves.insert_from_slice(place, &steps.map(|step| (step, false)));
        moves.retain(|&mut (offset, _)| (self.makes_move)(offset));
        moves
    }

    fn fewest_moves(&self, board: &Board) -> Option<i32> {
        let (rows, cols) = (board.cells.rows() as isize, board.cells.cols() as isize);
        let (moves, allowed) = (self.moves(), (self.allowed)(board.jumps));
        let layer: SmallVec<[usize; 32]> =
            (0..=allowed).map(|used| (self.layer)(used, board.jumps)).collect();
        let mut table = vec![vec![None; board.cells.cells().len()]; (self.layers)(board.jumps)];
        table.get_mut(layer[0])?[0] = Some(0);
        let mut arrivals = vec![None; allowed + 1];
        let mut queue = VecDeque::from([((0, 0), 0, 0, 0)]);
        while let Some(((row, col), place, used, carried)) = queue.pop_front() {
            let so_far = match self.unwritten {
                Some(unwritten) => table[layer[used]][place].unwrap_or(unwritten),
                None => carried,
            };
            if (row, col) == (rows - 1, cols - 1) {
                arrivals[used] = Some(so_far);
                match self.at_goal {
                    AtGoal::Stop => return Some(so_far),
                    AtGoal::Rest(_) => continue,
                    AtGoal::GoOn(_) => {}
                }
            }
            for &((down, right), is_jump) in &moves {
                let (row, col) = (row + down, col + right);
                let is_outside = row >= rows
                    || col >= cols
                    || (row < 0 && !self.rows_wrap)
                    || (col < 0 && !self.cols_wrap);
                if is_outside || (is_jump && used == allowed && (self.is_limited)((down, right))) {
                    continue;
                }
                let place = python_index(row, rows)? * cols as usize + python_index(col, cols)?;
                match board.cells.cells()[place] {
                    MISSING => return None,
                    BLOCKED if !(is_jump && self.lands_on_blocks) => continue,
                    _ => {}
                }
                let after = used + usize::from(is_jump && (self.is_counted)((down, right)));
                let layer_by = |count| layer[if count == Count::Before { used } else { after }];
                if table.get(layer_by(self.checks))?[place].is_none() {
                    table[layer_by(self.marks)][place] = Some(so_far + 1);
                    let state = ((row, col), place, after, so_far + 1);
                    if is_jump && self.queues_jumps_in_front {
                        queue.push_front(state);
                    } else {
                        queue.push_back(state);
                    }
                }
            }
            if queue.len() > LONGEST_QUEUE {
                return None;
            }
        }
        match self.at_goal {
            AtGoal::Stop => Some(-1),
            AtGoal::Rest(choose) | AtGoal::GoOn(choose) => Some(choose(&arrivals).unwrap_or(-1)),
        }
    }
}

fn python_index(index: isize, length: isize) -> Option<usize> {
    usize::try_from(if index < 0 { index + length } else { index }).ok()
}

pub fn latest(arrivals: &[Option<i32>]) -> Option<i32> {
    arrivals.iter().flatten().copied().max()
}

pub fn with_fewest_jumps(arrivals: &[Option<i32>]) -> Option<i32> {
    arrivals.iter().flatten().copied().next()
}

pub fn with_most_jumps(arrivals: &[Option<i32>]) -> Option<i32> {
    arrivals.iter().flatten().copied().next_back()
}

pub fn with_every_jump(arrivals: &[Option<i32>]) -> Option<i32> {
    *arrivals.last()?
}
