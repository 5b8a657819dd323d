//! What people print of their state, and what it should hold.

use crate::textbook::{self, Groups, Step};
use kit::text::Text;
use kit::tr;
use kit::view::{Kind, START, Shape, State, Table, View, Wanted, numbers};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use std::collections::BTreeMap;
use std::io;

static FEES: View = View { shape: Shape::List(Text::new("student", "번 학생")), ..View::GIVEN };
static PARENTS_FROM_ONE: View = View {
    name: Text::new("lowest group member", "그룹에서 가장 작은 번호"),
    subject: Text::new("your list of parents", "부모 배열"),
    left_out: Text::new(
        "the fees, which students your loops reach, and the total that you print",
        "친구비, 반복문이 빠짐없이 학생을 도는지, 마지막에 출력하는 합",
    ),
    kind: Kind::Last,
    read: |table| parents(table, 1),
    ..FEES
};
static PARENTS_FROM_ZERO: View = View { read: |table| parents(table, 0), ..PARENTS_FROM_ONE };
static GROUP_NUMBERS: View = View {
    read: |table| numbers(table).map(|it| lowest_members(it.cols(), |student| it.cells()[student])),
    ..PARENTS_FROM_ONE
};

/// A parent below `first`, such as -1, marks a root.
fn parents(table: &Table, first: i64) -> Option<Grid<i64>> {
    let mut groups = Groups::new(table.cols());
    for (student, parent) in numbers(table)?.cells().iter().enumerate() {
        if let Ok(parent) = usize::try_from(parent.saturating_sub(first)) {
            // Parents that are out of range, or go round in a circle, are something else.
            if parent >= table.cols() || (parent != student && !groups.merge(student, parent)) {
                return None;
            }
        }
    }
    Some(lowest_members(table.cols(), |student| groups.root(student)))
}

/// Programs choose different roots, so a group is named by its lowest member, counted from 1.
fn lowest_members<T: Ord>(students: usize, group: impl Fn(usize) -> T) -> Grid<i64> {
    let mut lowest = BTreeMap::new();
    Grid::from_fn(1, students, |cell| *lowest.entry(group(cell.col)).or_insert(cell.col as i64 + 1))
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |school| {
        let students = school.fees.len();
        let fees = Grid::from_fn(1, students, |cell| Wanted::Is(school.fees[cell.col].into()));
        keep(State::new(&FEES, 0, START.get(), fees));
        textbook::least_total(school, |step| {
            if let Step::Paid { groups, .. } = step {
                let lowest = lowest_members(students, |student| groups.root(student));
                for view in [&PARENTS_FROM_ONE, &PARENTS_FROM_ZERO, &GROUP_NUMBERS] {
                    let cells = lowest.map(|&member| Wanted::Is(member));
                    keep(State::new(
                        view,
                        1,
                        &tr!("the end of the pairs", "친구 관계를 모두 합쳤을 때"),
                        cells,
                    ));
                }
            }
        })
    })
}
