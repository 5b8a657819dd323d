//! How the textbook run is drawn.

use crate::solution::{Direction, EMPTY, Spell};
use crate::textbook::{self, Phase, Step, centre, spiral};
use itertools::Itertools;
use kit::film::Colour::*;
use kit::film::{Cell, Film, Frame};
use kit::text::Text;
use kit::tr;
use shared::error::Result;
use shared::input::Scanner;
use shared::{grid::Grid, point::Point};
use std::io::Write;

pub const LEGEND: Text = Text::new(
    "S the shark   . empty   2x hit by the spell   2* exploding",
    "S 상어   . 빈칸   2x 마법으로 파괴되는 구슬   2* 폭발하는 구슬",
);

/// The marbles in one row of the line's panel.
const LINE_WIDTH: usize = 12;

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |game| {
        film.record(|| start(&game.board));
        let (mut number, mut before) = (0, game.board.clone());
        textbook::score(game, |Step { after, board, score }| {
            number += usize::from(matches!(after, Phase::Hit));
            film.record(|| {
                let caption = caption(&after, number, game.spells[number - 1], score);
                match after {
                    Phase::Hit => draw(caption, &before, board, 'x'),
                    Phase::Explode => draw(caption, &before, board, '*'),
                    Phase::Pull | Phase::Transform => draw(caption, board, board, ' '),
                }
            });
            before.cells_mut().copy_from_slice(board.cells());
        })
    })
}

fn caption(after: &Phase, number: usize, spell: Spell, score: usize) -> String {
    match after {
        Phase::Hit => tr!(
            "Spell {number}: it hits {reach} {direction}; score {score}",
            "{number}번째 마법: {direction} {reach}칸의 구슬을 파괴합니다 (점수 {score})",
            reach = spell.reach,
            direction = name(spell.direction)
        ),
        Phase::Pull => tr!(
            "Spell {number}: the gaps close; score {score}",
            "{number}번째 마법: 구슬을 당겨 빈칸을 채웁니다 (점수 {score})"
        ),
        Phase::Explode => tr!(
            "Spell {number}: runs of four or more explode; score {score}",
            "{number}번째 마법: 4개 이상 연속한 구슬이 폭발합니다 (점수 {score})"
        ),
        Phase::Transform => tr!(
            "Spell {number}: each run becomes its length and number; score {score}",
            "{number}번째 마법: 각 그룹이 개수와 번호로 변합니다 (점수 {score})"
        ),
    }
}

fn name(direction: Direction) -> Text {
    match direction {
        Direction::Up => Text::new("up", "위쪽"),
        Direction::Down => Text::new("down", "아래쪽"),
        Direction::Left => Text::new("left", "왼쪽"),
        Direction::Right => Text::new("right", "오른쪽"),
    }
}

fn start(board: &Grid<u8>) -> Frame {
    let mut places = board.map(|_| 0);
    (1..).zip(spiral(board)).for_each(|(place, cell)| places[cell] = place);
    let title = Text::new("spiral", "칸 번호").get();
    let caption =
        tr!("The marbles form a line along the spiral", "구슬은 나선을 따라 한 줄로 놓여 있습니다");
    draw(caption, board, board, ' ').board(title, board, |cell| match places[cell] {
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
    let frame = Frame::new(caption).board(Text::new("board", "격자").get(), board, marble);
    frame.table(Text::new("line", "한 줄로 편 구슬").get(), size, |Point { row, col }| {
        cells[..length].get(row * width + col).map_or(Plain.cell(' '), |&cell| marble(cell))
    })
}
