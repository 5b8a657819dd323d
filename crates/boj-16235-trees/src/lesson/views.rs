//! What people print of their state, and what it should hold.

use crate::textbook::{self, Plot, Season, Step};
use kit::text::Text;
use kit::tr;
use kit::view::{Kind, START, State, View, Wanted};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use std::io;

static SUPPLY: View = View::GIVEN;
static TREES: View = View {
    name: Text::new("number of trees", "나무 수"),
    subject: Text::new("your count of trees in each cell", "칸마다의 나무 수"),
    left_out: Text::new(
        "the ages of the trees, and the total that you print",
        "나무의 나이, 마지막에 출력하는 합",
    ),
    kind: Kind::Steps,
    end_of,
    ..View::GIVEN
};
static FOOD: View = View {
    name: Text::new("food", "양분"),
    subject: Text::new("your table of food", "양분 배열"),
    left_out: Text::new("the number of trees", "나무 수"),
    is_partial: true,
    ..TREES
};
static AGES: View = View {
    name: Text::new("sum of the ages", "나무 나이의 합"),
    subject: Text::new("your ages of the trees in each cell", "칸마다의 나무 나이"),
    ..FOOD
};

fn end_of(year: usize) -> String {
    tr!("the end of year {year}", "{year}년째")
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
            let is_needless = year == land.years && !matches!(after, Season::Spring);
            keep(State { is_needless, ..state(&FOOD, year, &step, &food(plots)) });
            match after {
                Season::Spring => after_spring = food(plots),
                Season::Summer => {
                    // The supply may as well be added before the dead rot.
                    supply.points().for_each(|cell| after_spring[cell] += supply[cell]);
                    let step = tr!(
                        "year {year}, spring and the supply",
                        "{year}년째 봄에 양분까지 더한 직후"
                    );
                    keep(State { is_detour: true, ..state(&FOOD, year, &step, &after_spring) });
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
