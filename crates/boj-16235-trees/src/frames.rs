//! How the textbook run is drawn.

use crate::textbook::{self, Cohort, Plot, SEEDING_PERIOD, Season, Step, count_living};
use shared::film::{Cell, Colour::*, Film, Frame};
use shared::grid::Grid;
use shared::{error::Result, input::Scanner};
use std::io::Write;

pub const LEGEND: &str = "1x3 three trees of age 1   5 one of age 5   (4) just died   5* seeding";

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |land| {
        film.record(|| draw("The trees are planted", &textbook::plant(land), false));
        textbook::trees_alive(land, |step| film.record(|| season(&step)))
    })
}

fn season(&Step { year, after, plots }: &Step) -> Frame {
    let event = match after {
        Season::Spring => "spring: trees eat and age, or die",
        Season::Summer => "summer: the dead become food",
        Season::Autumn => "autumn: ages divisible by 5 seed",
        Season::Winter => "winter: the supply is added",
    };
    draw(&format!("Year {year}, {event}"), plots, matches!(after, Season::Autumn))
}

fn draw(event: &str, plots: &Grid<Plot>, is_autumn: bool) -> Frame {
    Frame::new(format!("{event}; {} alive", count_living(plots)))
        .board("food", plots, |cell| Yellow.cell(plots[cell].food))
        .board("trees", plots, |cell| trees(&plots[cell], is_autumn))
}

/// A line for each cohort. The line break at the end asks for rules between the cells.
fn trees(plot: &Plot, is_autumn: bool) -> Cell {
    let spell = |&Cohort { age, count }: &Cohort| match count {
        1 => age.to_string(),
        _ => format!("{age}x{count}"),
    };
    let is_seeding = |cohort: &Cohort| is_autumn && cohort.age % SEEDING_PERIOD == 0;
    let living = (plot.living.iter())
        .map(|cohort| spell(cohort) + if is_seeding(cohort) { "*\n" } else { "\n" });
    let dead = plot.dead.iter().map(|cohort| format!("({})\n", spell(cohort)));
    let text: String = living.chain(dead).collect();
    if text.is_empty() {
        Grey.cell(".\n")
    } else if !plot.dead.is_empty() {
        Red.cell(text)
    } else if plot.living.iter().any(is_seeding) {
        Magenta.cell(text)
    } else {
        Green.cell(text)
    }
}
