//! How the textbook run is drawn.

use crate::solution::School;
use crate::textbook::{self, Groups, Step};
use itertools::Itertools;
use shared::film::{Cell, Colour, Colour::*, Film, Frame};
use shared::point::Point;
use shared::{error::Result, input::Scanner};
use std::io::Write;

pub const LEGEND: &str = "A group is named after its root.   2* the group of this pair   $ paid";

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |school| {
        film.record(|| start(school, &Groups::new(school.fees.len())));
        textbook::least_total(school, |step| {
            film.record(|| match step {
                Step::Pair { groups, pair: friends, merged } => {
                    pair(school, groups, friends, merged)
                }
                Step::Paid { groups, total } => payment(school, groups, total),
            })
        })
    })
}

fn start(school: &School, groups: &Groups) -> Frame {
    table("Everyone starts alone".to_string(), school, groups, |_, _, cell| cell)
}

fn pair(school: &School, groups: &Groups, [first, second]: [usize; 2], merged: bool) -> Frame {
    let outcome = if merged { "their groups merge" } else { "already in one group" };
    let caption = format!("Pair {} {}: {outcome}", first + 1, second + 1);
    table(caption, school, groups, |line, student, cell| match line {
        Line::Group if groups.root(student) == groups.root(first) => cell.marked('*'),
        _ => cell,
    })
}

fn payment(school: &School, groups: &Groups, total: usize) -> Frame {
    let by_group = (0..school.fees.len()).into_grouping_map_by(|&student| groups.root(student));
    let paid = by_group.min_by_key(|_, &student| school.fees[student]);
    let verdict = if total <= school.budget { "within" } else { "over" };
    let caption = format!(
        "Each group's cheapest is paid: {total} in all, {verdict} the budget of {}",
        school.budget
    );
    table(caption, school, groups, |line, student, cell| match line {
        Line::Fee if paid[&groups.root(student)] == student => Green.cell(cell.text).marked('$'),
        _ => cell,
    })
}

#[derive(Clone, Copy)]
enum Line {
    Student,
    Fee,
    Group,
}

/// A column for each student, whose cells `highlight` may change.
fn table(
    caption: String,
    school: &School,
    groups: &Groups,
    highlight: impl Fn(Line, usize, Cell) -> Cell,
) -> Frame {
    const LINES: [(Line, &str); 3] =
        [(Line::Student, "student"), (Line::Fee, "fee"), (Line::Group, "group")];
    const COLOURS: [Colour; 4] = [Cyan, Yellow, Magenta, Red];
    Frame::new(caption).table("", (LINES.len(), school.fees.len() + 1), |Point { row, col }| {
        let (line, label) = LINES[row];
        let Some(student) = col.checked_sub(1) else { return Grey.cell(label) };
        let root = groups.root(student);
        let cell = match line {
            Line::Student => Grey.cell(student + 1),
            Line::Fee => Plain.cell(school.fees[student]),
            Line::Group => COLOURS[root % COLOURS.len()].cell(root + 1),
        };
        highlight(line, student, cell)
    })
}
