//! Wrong methods: the textbook's spells, with phases that can be swapped.

use crate::solution::{Direction, EMPTY, Game, MAX_NUMBER, Spell, read};
use crate::textbook::{self, EXPLODING_RUN, Run, lay, runs, spiral};
use itertools::Itertools;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::Point;

/// What a phase does to the board, given the spiral. `None` is a crash.
type Phase = fn(&mut Grid<u8>, &[Point]) -> Option<()>;
/// Puts the new line on the board.
type Lay = fn(&mut Grid<u8>, &[Point], &[u8]) -> Option<()>;

/// A 0 that a list keeps as a marble. On a board it needs a number of its own, not to be a gap.
pub const KEPT_ZERO: u8 = MAX_NUMBER + 1;

#[derive(Clone, Copy)]
pub enum Moment {
    Start,
    Hit,
    Pull,
}

#[derive(Clone, Copy)]
pub struct Wizard {
    /// The game as it is read, or `None` for a crash.
    pub reads: fn(Game) -> Option<Game>,
    /// How many cells at the end of the spiral are forgotten.
    pub cells_lost: usize,
    pub hit: fn(&mut Grid<u8>, &[Point], Spell),
    pub scores_hits: bool,
    pub pull_after_hit: Phase,
    pub pull_after_explosion: Phase,
    /// From all the runs, those that explode in one round.
    pub exploding: fn(Vec<Run>) -> Vec<Run>,
    pub repeats: bool,
    pub points: fn(Run) -> usize,
    /// From the runs, the marbles of the new line.
    pub pairs: fn(&[Run]) -> Option<Vec<u8>>,
    pub lay: Lay,
    /// The board that stays when a spell leaves no marble.
    pub keeps: Option<Moment>,
}

pub const SPELLS: Wizard = Wizard {
    reads: Some,
    cells_lost: 0,
    hit: |board, _, spell| textbook::hit(board, spell),
    scores_hits: false,
    pull_after_hit: pull,
    pull_after_explosion: pull,
    exploding: long,
    repeats: true,
    points: |run| run.length * usize::from(run.marble),
    pairs: |runs| Some(pairs(runs)),
    lay: |board, spiral, marbles| lay_within(board, spiral, marbles, 0),
    keeps: None,
};

impl Wizard {
    pub fn run(&self, input: &str) -> Option<String> {
        let game = (self.reads)(read(&mut Scanner::new(&mut input.as_bytes())).ok()?)?;
        let (mut spiral, mut board) = (spiral(&game.board), game.board);
        spiral.truncate(spiral.len() - self.cells_lost);
        let sum = |board: &Grid<u8>| board.cells().iter().map(|&it| usize::from(it)).sum::<usize>();
        let mut score = 0;
        for spell in game.spells {
            let at_start = board.clone();
            (self.hit)(&mut board, &spiral, spell);
            score += if self.scores_hits { sum(&at_start) - sum(&board) } else { 0 };
            let after_hit = board.clone();
            (self.pull_after_hit)(&mut board, &spiral)?;
            let kept = self.keeps.map(|moment| match moment {
                Moment::Start => at_start,
                Moment::Hit => after_hit,
                Moment::Pull => board.clone(),
            });
            score += self.explode(&mut board, &spiral)?;
            let marbles = (self.pairs)(&runs(&board, &spiral))?;
            match kept {
                Some(kept) if marbles.is_empty() => board = kept,
                _ => (self.lay)(&mut board, &spiral, &marbles)?,
            }
        }
        Some(format!("{score}\n"))
    }

    /// `None` also if it would never end, as when old marbles keep coming back.
    fn explode(&self, board: &mut Grid<u8>, spiral: &[Point]) -> Option<usize> {
        let mut score = 0;
        for round in 0..spiral.len() {
            let exploding = (self.exploding)(runs(board, spiral));
            if exploding.is_empty() || (round > 0 && !self.repeats) {
                return Some(score);
            }
            for run in exploding {
                score += (self.points)(run);
                spiral[run.start..][..run.length].iter().for_each(|&cell| board[cell] = EMPTY);
            }
            (self.pull_after_explosion)(board, spiral)?;
        }
        None
    }
}

fn line(board: &Grid<u8>, spiral: &[Point]) -> Vec<u8> {
    spiral.iter().map(|&cell| board[cell]).filter(|&marble| marble != EMPTY).collect()
}

pub fn only_with_marbles(game: Game) -> Option<Game> {
    Some(game).filter(|game| game.board.cells().iter().any(|&marble| marble != EMPTY))
}

/// As good as a line with no end: no spell or explosion reaches this far.
pub fn on_a_larger_board(game: Game) -> Option<Game> {
    let mut board = Grid::filled(3 * game.board.rows(), 3 * game.board.cols(), EMPTY);
    let cells = spiral(&board);
    lay(&mut board, &cells, &line(&game.board, &spiral(&game.board)));
    Some(Game { board, ..game })
}

/// A hit for which d from 1 to 4 means these `directions`.
pub fn turned(board: &mut Grid<u8>, spell: Spell, directions: [Direction; 4]) {
    textbook::hit(board, Spell { direction: directions[spell.direction as usize], ..spell });
}

pub fn one_cell_short(board: &mut Grid<u8>, _: &[Point], spell: Spell) {
    textbook::hit(board, Spell { reach: spell.reach - 1, ..spell });
}

pub fn sparing_the_last(board: &mut Grid<u8>, spiral: &[Point], spell: Spell) {
    let last = spiral.iter().rfind(|&&cell| board[cell] != EMPTY).map(|&cell| (cell, board[cell]));
    textbook::hit(board, spell);
    if let Some((cell, marble)) = last {
        board[cell] = marble;
    }
}

fn pull(board: &mut Grid<u8>, spiral: &[Point]) -> Option<()> {
    textbook::pull(board, spiral);
    Some(())
}

pub fn pull_at_least_one(board: &mut Grid<u8>, spiral: &[Point]) -> Option<()> {
    pull(board, spiral).filter(|()| board[spiral[0]] != EMPTY)
}

pub fn pull_without_clearing(board: &mut Grid<u8>, spiral: &[Point]) -> Option<()> {
    lay_without_clearing(board, spiral, &line(board, spiral))
}

pub fn at_least(runs: Vec<Run>, length: usize) -> Vec<Run> {
    runs.into_iter().filter(|run| run.length >= length).collect()
}

pub fn long(runs: Vec<Run>) -> Vec<Run> {
    at_least(runs, EXPLODING_RUN)
}

pub fn long_but_the_last(runs: Vec<Run>) -> Vec<Run> {
    long(runs.into_iter().dropping_back(1).collect())
}

pub fn pairs(runs: &[Run]) -> Vec<u8> {
    runs.iter().flat_map(|run| [run.length as u8, run.marble]).collect()
}

pub fn pairs_but_the_last(runs: &[Run]) -> Option<Vec<u8>> {
    Some(pairs(&runs[..runs.len().saturating_sub(1)]))
}

pub fn number_then_length(runs: &[Run]) -> Option<Vec<u8>> {
    Some(runs.iter().flat_map(|run| [run.marble, run.length as u8]).collect())
}

/// Lays marbles on all but the last `unused` cells.
pub fn lay_within(
    board: &mut Grid<u8>,
    spiral: &[Point],
    marbles: &[u8],
    unused: usize,
) -> Option<()> {
    lay(board, spiral, &marbles[..marbles.len().min(spiral.len() - unused)]);
    Some(())
}

pub fn lay_unchecked(board: &mut Grid<u8>, spiral: &[Point], marbles: &[u8]) -> Option<()> {
    (marbles.len() <= spiral.len()).then(|| lay(board, spiral, marbles))
}

pub fn lay_without_clearing(board: &mut Grid<u8>, spiral: &[Point], marbles: &[u8]) -> Option<()> {
    spiral.iter().zip(marbles).for_each(|(&cell, &marble)| board[cell] = marble);
    Some(())
}
