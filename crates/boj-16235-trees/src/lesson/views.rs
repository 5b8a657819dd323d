//! What people print of their state, and what it should hold.

use crate::textbook::{self, Plot, Season, Step};
use shared::kit::view::{Kind, START, State, View, Wanted};
use shared::{error::Result, grid::Grid, input::Scanner, tr};
use std::io;

static SUPPLY: View = View::new("supply", Kind::Given);
static FOOD: View = View::new("food", Kind::Steps)
    .end_of(end_of)
    .subject("your table of food")
    .korean("양분", "양분 배열", "")
    .partial();
static TREES: View = View::new("number of trees", Kind::Steps)
    .end_of(end_of)
    .subject("your count of trees in each cell")
    .korean("나무 수", "칸마다의 나무 수", "");
static AGES: View = View::new("sum of the ages", Kind::Steps)
    .end_of(end_of)
    .subject("your ages of the trees in each cell")
    .korean("나무 나이의 합", "칸마다의 나무 나이", "")
    .partial();

fn end_of(year: usize) -> String {
    tr!("the end of year {year}", "{year}년이 지났을 때")
}

fn food(plots: &Grid<Plot>) -> Grid<i64> {
    plots.map(|plot| plot.food as i64)
}

fn trees(plots: &Grid<Plot>) -> Grid<i64> {
    plots.map(|plot| plot.living.iter().map(|cohort| cohort.count as i64).sum())
}

fn ages(plots: &Grid<Plot>) -> Grid<i64> {
    plots.map(|plot| plot.living.iter().map(|cohort| cohort.count as i64 * cohort.age as i64).sum())
}

fn state(view: &'static View, year: usize, step: &str, cells: &Grid<i64>) -> State {
    State::new(view, year, step, cells.map(|&cell| Wanted::Is(cell)))
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |land| {
        let (supply, first) = (land.supply.map(|&amount| i64::from(amount)), textbook::plant(land));
        keep(state(&SUPPLY, 0, START.get(), &supply));
        for (view, cells) in [(&FOOD, food(&first)), (&TREES, trees(&first)), (&AGES, ages(&first))]
        {
            keep(state(view, 0, START.get(), &cells));
        }
        let mut after_spring = food(&first);
        textbook::trees_alive(land, |Step { year, after, plots }| {
            let step = match after {
                Season::Spring => tr!("year {year}, spring", "{year}년째 봄"),
                Season::Summer => tr!("year {year}, summer", "{year}년째 여름"),
                Season::Autumn => tr!("year {year}, autumn", "{year}년째 가을"),
                Season::Winter => tr!("year {year}, winter", "{year}년째 겨울"),
            };
            let is_last = year == land.years;
            keep(
                state(&FOOD, year, &step, &food(plots))
                    .needless_if(is_last && !matches!(after, Season::Spring)),
            );
            match after {
                Season::Spring => after_spring = food(plots),
                Season::Summer => {
                    // The supply may as well be added before the dead rot.
                    supply.points().for_each(|cell| after_spring[cell] += supply[cell]);
                    let step =
                        tr!("year {year}, spring and the supply", "{year}년째 봄과 양분 추가");
                    keep(state(&FOOD, year, &step, &after_spring).detour());
                }
                _ => {}
            }
            if matches!(after, Season::Spring | Season::Autumn) {
                keep(state(&TREES, year, &step, &trees(plots)));
                keep(state(&AGES, year, &step, &ages(plots)));
            }
        })
    })
}
