//! What people print of their state, and what it should hold.

use crate::textbook::{self, Phase, Step, centre, spiral};
use kit::text::Text;
use kit::tr;
use kit::view::{Kind, START, Shape, Stage, State, Table, View, Wanted, numbers};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use std::io;

/// 9 and above are marks.
const LONGEST_RUN: i64 = 8;

static BOARD: View = View {
    left_out: Text::new("the score", "점수"),
    kind: Kind::Steps,
    read: marbles,
    say: marble,
    end_of: |spell| tr!("the end of spell {spell}", "{spell}번째 마법 직후"),
    ..View::GIVEN
};
static LINE: View = View { shape: Shape::Line(Text::new("place", "번째 구슬")), ..BOARD };
static PLACES: View = View::GIVEN;

/// People mark an empty cell in many ways. A little above 3, it is the length of a run.
fn marbles(table: &Table) -> Option<Grid<i64>> {
    let is_marble = |value: &i64| (1..=LONGEST_RUN).contains(value);
    Some(numbers(table)?.map(|value| if is_marble(value) { *value } else { 0 }))
}

fn marble(value: i64) -> String {
    if value == 0 { tr!("empty", "빈칸") } else { value.to_string() }
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |game| {
        let cells = spiral(&game.board);
        for first in 0..=2 {
            let mut places = game.board.map(|_| Wanted::Any);
            (first..).zip(&cells).for_each(|(place, &cell)| places[cell] = Wanted::Is(place));
            keep(State::new(&PLACES, 0, START.get(), places));
        }
        let states = |spell, step: &str, board: &Grid<u8>| {
            let mut marbles = board.map(|&marble| Wanted::Is(marble.into()));
            marbles[centre(board)] = Wanted::Any;
            let line = Grid::from_fn(1, cells.len(), |place| marbles[cells[place.col]]);
            [State::new(&BOARD, spell, step, marbles), State::new(&LINE, spell, step, line)]
        };
        states(0, START.get(), &game.board).into_iter().for_each(&mut *keep);
        let (mut spell, mut explosions, mut before) = (0, 0, game.board.clone());
        textbook::score(game, |Step { after, board, .. }| {
            let step = match after {
                Phase::Hit => {
                    (spell, explosions) = (spell + 1, 0);
                    tr!("the hit of spell {spell}", "{spell}번째 마법의 구슬 파괴 직후")
                }
                Phase::Pull => {
                    tr!(
                        "the closing of the gaps in spell {spell}",
                        "{spell}번째 마법의 빈칸 채우기 직후"
                    )
                }
                Phase::Explode => {
                    explosions += 1;
                    tr!(
                        "explosion {explosions} of spell {spell}",
                        "{spell}번째 마법의 {explosions}번째 폭발 직후"
                    )
                }
                Phase::Transform => {
                    let settled = states(
                        spell,
                        &tr!(
                            "the end of the explosions of spell {spell}",
                            "{spell}번째 마법의 폭발이 끝났을 때"
                        ),
                        &before,
                    );
                    settled.into_iter().for_each(|state| keep(State { is_detour: true, ..state }));
                    tr!("the transform of spell {spell}", "{spell}번째 마법의 구슬 변화 직후")
                }
            };
            let stage = match after {
                Phase::Transform => Stage::Closing,
                _ if explosions == 0 => Stage::Opening,
                _ => Stage::Repeat(explosions),
            };
            let is_needless = stage == Stage::Closing && spell == game.spells.len();
            for state in states(spell, &step, board) {
                keep(State { stage, is_needless, ..state });
            }
            before = board.clone();
        })
    })
}
