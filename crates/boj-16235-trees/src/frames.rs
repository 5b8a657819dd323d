//! How the textbook run is drawn.

use crate::solution::SEEDING_PERIOD;
use crate::textbook::{Cohort, Plot, count_living};
use itertools::Itertools;
use shared::film::{Cell, Colour::*, Frame};
use shared::grid::Grid;

pub const LEGEND: &str = "1x3,5 three trees of age 1 and one of age 5   (4) just died   5* seeding";

pub fn start(plots: &Grid<Plot>) -> Frame {
    draw("The trees are planted".to_string(), plots, false)
}

pub fn spring(year: usize, plots: &Grid<Plot>) -> Frame {
    draw(format!("Year {year}, spring: trees eat and age, or die"), plots, false)
}

pub fn summer(year: usize, plots: &Grid<Plot>) -> Frame {
    draw(format!("Year {year}, summer: the dead become food"), plots, false)
}

pub fn autumn(year: usize, plots: &Grid<Plot>) -> Frame {
    draw(format!("Year {year}, autumn: ages divisible by 5 seed"), plots, true)
}

pub fn winter(year: usize, plots: &Grid<Plot>) -> Frame {
    draw(format!("Year {year}, winter: the supply is added"), plots, false)
}

fn draw(event: String, plots: &Grid<Plot>, is_autumn: bool) -> Frame {
    Frame::new(format!("{event}; {} alive", count_living(plots)))
        .board("food", plots, |cell| Yellow.cell(plots[cell].food))
        .board("trees", plots, |cell| trees(&plots[cell], is_autumn))
}

fn trees(plot: &Plot, is_autumn: bool) -> Cell {
    let spell = |&Cohort { age, count }: &Cohort| match count {
        1 => age.to_string(),
        _ => format!("{age}x{count}"),
    };
    let is_seeding = |cohort: &Cohort| is_autumn && cohort.age % SEEDING_PERIOD == 0;
    let living =
        plot.living.iter().map(|cohort| spell(cohort) + if is_seeding(cohort) { "*" } else { "" });
    let dead = plot.dead.iter().map(|cohort| format!("({})", spell(cohort)));
    let cohorts = living.chain(dead).collect_vec();
    // Two cohorts a line keep ten columns within a terminal's width.
    let text = cohorts.chunks(2).map(|line| line.join(",")).join(",\n");
    if text.is_empty() {
        Grey.cell('.')
    } else if !plot.dead.is_empty() {
        Red.cell(text)
    } else if plot.living.iter().any(is_seeding) {
        Magenta.cell(text)
    } else {
        Green.cell(text)
    }
}
