//! What people print of their state, and what it should hold.

use crate::textbook::{self, Plot, Season, Step};
use shared::kit::view::{Kind, State, View, Wanted};
use shared::{error::Result, grid::Grid, input::Scanner};
use std::io;

static SUPPLY: View = View::new("supply", Kind::Given);
static FOOD: View = View::new("food", Kind::Steps).subject("your table of food");
static TREES: View =
    View::new("number of trees", Kind::Steps).subject("your count of trees in each cell");

fn food(plots: &Grid<Plot>) -> Grid<i64> {
    plots.map(|plot| plot.food as i64)
}

fn trees(plots: &Grid<Plot>) -> Grid<i64> {
    plots.map(|plot| plot.living.iter().map(|cohort| cohort.count as i64).sum())
}

fn state(view: &'static View, year: usize, season: &str, cells: &Grid<i64>) -> State {
    let step = if year == 0 { "the start".to_string() } else { format!("year {year}, {season}") };
    State::new(view, year, &step, cells.map(|&cell| Wanted::Is(cell)))
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |land| {
        let (supply, first) = (land.supply.map(|&amount| i64::from(amount)), textbook::plant(land));
        keep(state(&SUPPLY, 0, "", &supply));
        keep(state(&FOOD, 0, "", &food(&first)));
        keep(state(&TREES, 0, "", &trees(&first)));
        let mut after_spring = food(&first);
        textbook::trees_alive(land, |Step { year, after, plots }| match after {
            Season::Spring => {
                after_spring = food(plots);
                keep(state(&FOOD, year, "spring", &after_spring));
                keep(state(&TREES, year, "spring", &trees(plots)));
            }
            Season::Summer => {
                keep(state(&FOOD, year, "summer", &food(plots)));
                // The supply may as well be added before the dead rot.
                supply.points().for_each(|cell| after_spring[cell] += supply[cell]);
                keep(state(&FOOD, year, "spring and the supply", &after_spring).detour());
            }
            Season::Autumn => keep(state(&TREES, year, "autumn", &trees(plots))),
            Season::Winter => keep(state(&FOOD, year, "winter", &food(plots))),
        })
    })
}
