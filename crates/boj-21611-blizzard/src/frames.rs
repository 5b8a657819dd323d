//! How the textbook run is drawn.

use crate::solution::{Direction, EMPTY, Spell};
use crate::textbook::centre;
use shared::film::{Colour::*, Frame};
use shared::{grid::Grid, point::Point};

pub const LEGEND: &str = "S the shark   . empty   2x hit by the spell   2* exploding";

pub fn hit(number: usize, spell: Spell, board: &Grid<u8>, hit: &[Point], score: usize) -> Frame {
    let direction = match spell.direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    };
    draw(format!("Spell {number} hits {} {direction}; score {score}", spell.reach), board, hit, 'x')
}

pub fn exploding(number: usize, board: &Grid<u8>, exploding: &[Point], score: usize) -> Frame {
    let event = match exploding.len() {
        0 => "nothing explodes".to_string(),
        count => format!("{count} marbles explode"),
    };
    draw(
        format!("Spell {number}: the gaps close and {event}; score {score}"),
        board,
        exploding,
        '*',
    )
}

pub fn transformed(number: usize, board: &Grid<u8>, score: usize) -> Frame {
    draw(
        format!("Spell {number}: each run becomes its length and number; score {score}"),
        board,
        &[],
        ' ',
    )
}

fn draw(caption: String, board: &Grid<u8>, marked: &[Point], mark: char) -> Frame {
    Frame::new(caption).board("", board, |cell| match board[cell] {
        _ if cell == centre(board) => Plain.cell('S'),
        EMPTY if marked.contains(&cell) => Red.cell('.').marked(mark),
        EMPTY => Grey.cell('.'),
        marble if marked.contains(&cell) => Red.cell(marble).marked(mark),
        marble => [Cyan, Yellow, Green][usize::from(marble) - 1].cell(marble),
    })
}
