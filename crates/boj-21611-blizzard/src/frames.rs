//! How the textbook run is drawn.

use crate::solution::{Direction, EMPTY, Spell};
use crate::textbook::{self, Phase, Step, centre, spiral};
use itertools::Itertools;
use shared::film::{Cell, Colour::*, Film, Frame};
use shared::{error::Result, input::Scanner};
use shared::{grid::Grid, point::Point};
use std::io::Write;

pub const LEGEND: &str = "S the shark   . empty   2x hit by the spell   2* exploding";

/// The marbles in one row of the line's panel.
const LINE_WIDTH: usize = 12;

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |game| {
        film.record(|| start(&game.board));
        let (mut number, mut before) = (0, game.board.clone());
        textbook::score(game, |Step { after, board, score }| {
            number += usize::from(matches!(after, Phase::Hit));
            let caption = |event: &str| format!("Spell {number}: {event}; score {score}");
            match after {
                Phase::Hit => film.record(|| {
                    draw(caption(&describe(game.spells[number - 1])), &before, board, 'x')
                }),
                Phase::Pull => film.record(|| draw(caption("the gaps close"), board, board, ' ')),
                Phase::Explode => film
                    .record(|| draw(caption("runs of four or more explode"), &before, board, '*')),
                Phase::Transform => film.record(|| {
                    draw(caption("each run becomes its length and number"), board, board, ' ')
                }),
            }
            before.cells_mut().copy_from_slice(board.cells());
        })
    })
}

fn describe(spell: Spell) -> String {
    let direction = match spell.direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    };
    format!("it hits {} {direction}", spell.reach)
}

fn start(board: &Grid<u8>) -> Frame {
    let mut places = board.map(|_| 0);
    (1..).zip(spiral(board)).for_each(|(place, cell)| places[cell] = place);
    let frame = draw("The marbles form a line along the spiral".to_string(), board, board, ' ');
    frame.board("spiral", board, |cell| match places[cell] {
        0 => Plain.cell('S'),
        place => Grey.cell(place),
    })
}

/// The board and its line, with `mark` on each marble that is gone `after` the phase.
fn draw(caption: String, board: &Grid<u8>, after: &Grid<u8>, mark: char) -> Frame {
    let marble = |cell: Point| -> Cell {
        match board[cell] {
            _ if cell == centre(board) => Plain.cell('S'),
            EMPTY => Grey.cell('.'),
            marble if after[cell] == EMPTY => Red.cell(marble).marked(mark),
            marble => [Cyan, Yellow, Green][usize::from(marble) - 1].cell(marble),
        }
    };
    let cells = spiral(board);
    let length = cells.iter().positions(|&cell| board[cell] != EMPTY).next_back().unwrap_or(0) + 1;
    let width = LINE_WIDTH.max(board.cols());
    let size = (length.div_ceil(width), length.min(width));
    Frame::new(caption).board("board", board, marble).table("line", size, |Point { row, col }| {
        cells[..length].get(row * width + col).map_or(Plain.cell(' '), |&cell| marble(cell))
    })
}
