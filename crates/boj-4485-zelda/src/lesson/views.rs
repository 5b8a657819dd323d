//! What people print of their state, and what it should hold.

use crate::textbook::{self, Step, UNREACHED};
use kit::text::Text;
use kit::tr;
use kit::view::{Kind, State, View, Wanted, distances};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Point, TOP_LEFT};
use std::io;

static COSTS: View = View::GIVEN;
static TOTAL: View = View {
    name: Text::new("total", "누적 금액"),
    subject: Text::new("your table of totals", "최소 비용 배열"),
    left_out: Text::new(
        "the start, the cells that cost more than the goal, and what you print",
        "시작 칸, 도착 칸보다 비싼 칸, 마지막에 출력하는 값",
    ),
    kind: Kind::Last,
    read: distances,
    ..View::GIVEN
};
static LESS_THE_START: View = View {
    name: Text::new("total without the start's cost", "누적 금액(시작 칸 제외)"),
    ..TOTAL
};
static LESS_THE_CELL: View =
    View { name: Text::new("total before the cell", "누적 금액(그 칸 제외)"), ..TOTAL };

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    let mut case = 0;
    textbook::answer(input, &mut io::sink(), |cave| {
        case += 1;
        let step = tr!("the end of case {case}", "{case}번 케이스가 끝났을 때");
        let costs = cave.costs.map(|&cost| i64::from(cost));
        keep(State::new(&COSTS, case, &step, costs.map(|&cost| Wanted::Is(cost))));
        textbook::cheapest_path(cave, |Step { best, settled }| {
            if settled != best.bottom_right() {
                return;
            }
            // A cell costs the same from every side, so even a queued total is final.
            let totals = |left_out: &dyn Fn(Point) -> i64| {
                Grid::from_fn(best.rows(), best.cols(), |cell| match best[cell] {
                    _ if cell == TOP_LEFT => Wanted::Any,
                    UNREACHED => Wanted::Any,
                    total if total < best[settled] => Wanted::Is(total as i64 - left_out(cell)),
                    total => Wanted::IfStored(total as i64 - left_out(cell)),
                })
            };
            keep(State::new(&TOTAL, case, &step, totals(&|_| 0)));
            keep(State::new(&LESS_THE_START, case, &step, totals(&|_| costs[TOP_LEFT])));
            keep(State::new(&LESS_THE_CELL, case, &step, totals(&|cell| costs[cell])));
        })
    })
}
