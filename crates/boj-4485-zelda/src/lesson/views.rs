//! What people print of their state, and what it should hold.

use crate::textbook::{self, Step, UNREACHED};
use shared::kit::view::{Kind, State, View, Wanted, distances};
use shared::point::{Point, TOP_LEFT};
use shared::{error::Result, grid::Grid, input::Scanner, tr};
use std::io;

static COSTS: View = View::new("cost", Kind::Given);
static TOTAL: View = totals("total", "누적 금액");
static LESS_THE_START: View = totals("total without the start's cost", "누적 금액(시작 칸 제외)");
static LESS_THE_CELL: View = totals("total before the cell", "누적 금액(그 칸 제외)");

const fn totals(name: &'static str, korean: &'static str) -> View {
    let view = View::new(name, Kind::Last).subject("your table of totals");
    view.korean(korean, "최소 비용 배열", "").read(distances)
}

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
