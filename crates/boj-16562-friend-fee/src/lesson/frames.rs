//! How the textbook run is drawn.

use crate::solution::School;
use crate::textbook::{self, Groups, Step};
use itertools::Itertools;
use kit::film::Colour::*;
use kit::film::{Cell, Colour, Film, Frame};
use kit::text::Text;
use kit::tr;
use shared::error::Result;
use shared::input::Scanner;
use shared::point::Point;
use std::io::Write;

pub const LEGEND: Text = Text::new(
    "A group is named after its root.   2* the group of this pair   $ paid",
    "그룹의 이름은 루트의 번호입니다.   2* 이 두 친구의 그룹   $ 낸 친구비",
);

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
    table(
        tr!("Everyone starts alone", "처음에는 모두 혼자입니다"),
        school,
        groups,
        |_, _, cell| cell,
    )
}

fn pair(school: &School, groups: &Groups, [first, second]: [usize; 2], merged: bool) -> Frame {
    let (v, w) = (first + 1, second + 1);
    let caption = match merged {
        true => tr!("Pair {v} {w}: their groups merge", "친구 {v}번과 {w}번: 두 그룹을 합칩니다"),
        false => {
            tr!("Pair {v} {w}: already in one group", "친구 {v}번과 {w}번: 이미 같은 그룹입니다")
        }
    };
    table(caption, school, groups, |line, student, cell| match line {
        Line::Group if groups.root(student) == groups.root(first) => cell.marked('*'),
        _ => cell,
    })
}

fn payment(school: &School, groups: &Groups, total: usize) -> Frame {
    let by_group = (0..school.fees.len()).into_grouping_map_by(|&student| groups.root(student));
    let paid = by_group.min_by_key(|_, &student| school.fees[student]);
    let budget = school.budget;
    let caption = match total <= budget {
        true => tr!(
            "Each group's cheapest is paid: {total} in all, within the budget of {budget}",
            "그룹마다 가장 싼 친구비를 내면 {total}원입니다. 가진 돈 {budget}원으로 충분합니다"
        ),
        false => tr!(
            "Each group's cheapest is paid: {total} in all, over the budget of {budget}",
            "그룹마다 가장 싼 친구비를 내면 {total}원입니다. 가진 돈 {budget}원으로는 모자랍니다"
        ),
    };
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
    // The Korean labels are equally long, so the rows line up in any font.
    const LINES: [(Line, Text); 3] = [
        (Line::Student, Text::new("student", "학생")),
        (Line::Fee, Text::new("fee", "비용")),
        (Line::Group, Text::new("group", "그룹")),
    ];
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
