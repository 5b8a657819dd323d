//! How the textbook run is drawn.

use crate::textbook::{self, Cohort, Plot, SEEDING_PERIOD, Season, Step, count_living};
use kit::film::Colour::*;
use kit::film::{Cell, Film, Frame};
use kit::text::Text;
use kit::tr;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use std::io::Write;

pub const LEGEND: Text = Text::new(
    "1x3 three trees of age 1   5 one of age 5   (4) just died   5* seeding",
    "1x3 나이 1인 나무 세 그루   5 나이 5인 한 그루   (4) 방금 죽음   5* 번식 중",
);

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |land| {
        film.record(|| start(&textbook::plant(land)));
        textbook::trees_alive(land, |step| film.record(|| season(&step)))
    })
}

fn start(plots: &Grid<Plot>) -> Frame {
    let alive = count_living(plots);
    let caption = tr!("The trees are planted; {alive} alive", "나무 {alive}그루를 심었습니다");
    draw(caption, plots, false)
}

fn season(&Step { year, after, plots }: &Step) -> Frame {
    let alive = count_living(plots);
    let caption = match after {
        Season::Spring => tr!(
            "Year {year}, spring: trees eat and age, or die; {alive} alive",
            "{year}년째 봄: 양분을 먹고 자라거나 죽습니다 (살아 있는 나무 {alive}그루)"
        ),
        Season::Summer => tr!(
            "Year {year}, summer: the dead become food; {alive} alive",
            "{year}년째 여름: 죽은 나무가 양분이 됩니다 (살아 있는 나무 {alive}그루)"
        ),
        Season::Autumn => tr!(
            "Year {year}, autumn: ages divisible by 5 seed; {alive} alive",
            "{year}년째 가을: 나이가 5의 배수면 번식합니다 (살아 있는 나무 {alive}그루)"
        ),
        Season::Winter => tr!(
            "Year {year}, winter: the supply is added; {alive} alive",
            "{year}년째 겨울: 양분을 더해 줍니다 (살아 있는 나무 {alive}그루)"
        ),
    };
    draw(caption, plots, matches!(after, Season::Autumn))
}

fn draw(caption: String, plots: &Grid<Plot>, is_autumn: bool) -> Frame {
    Frame::new(caption)
        .board(Text::new("food", "양분").get(), plots, |cell| Yellow.cell(plots[cell].food))
        .board(Text::new("trees", "나무").get(), plots, |cell| trees(&plots[cell], is_autumn))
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
