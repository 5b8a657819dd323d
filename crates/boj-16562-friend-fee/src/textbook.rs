//! BOJ 16562: union-find gathers the students into groups; then each group's cheapest is paid.
//!
//! Write-ups often call this Kruskal's algorithm, but no spanning tree is built: a friendship is
//! free, so all that matters is who ends up together.
//!
//! O((N + M) log N) time, and O(N) memory.

use crate::solution::{School, read};
use shared::error::Result;
use shared::input::Scanner;
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

/// What `report` is told as the method runs. A submission ignores it.
#[allow(dead_code)]
pub enum Step<'a> {
    Pair { groups: &'a Groups, pair: [usize; 2], merged: bool },
    Paid { groups: &'a Groups, total: usize },
}

fn main() -> ExitCode {
    stdio::run(|input, output| answer(input, output, |school| least_total(school, |_| {})))
}

pub fn answer(
    input: &mut Scanner,
    output: &mut dyn Write,
    solve: impl FnOnce(&School) -> Option<usize>,
) -> Result<()> {
    match solve(&read(input)?) {
        Some(total) => writeln!(output, "{total}")?,
        None => writeln!(output, "Oh no")?,
    }
    Ok(())
}

/// `None` if it is over the budget.
pub fn least_total(school: &School, mut report: impl FnMut(Step)) -> Option<usize> {
    let mut groups = Groups::new(school.fees.len());
    for (first, second) in school.pairs() {
        let (first, second) = (usize::from(first), usize::from(second));
        let merged = groups.merge(first, second);
        report(Step::Pair { groups: &groups, pair: [first, second], merged });
    }
    let total = cost_of_groups(&school.fees, &groups);
    report(Step::Paid { groups: &groups, total });
    if total <= school.budget { Some(total) } else { None }
}

/// The sum of each group's cheapest fee.
pub fn cost_of_groups(fees: &[u16], groups: &Groups) -> usize {
    // Only a root's entry is used. It starts as the root's own fee.
    let mut cheapest = fees.to_vec();
    for (student, &fee) in fees.iter().enumerate() {
        let root = groups.root(student);
        cheapest[root] = cheapest[root].min(fee);
    }
    let mut total = 0;
    for (student, &fee) in cheapest.iter().enumerate() {
        if groups.root(student) == student {
            total += usize::from(fee);
        }
    }
    total
}

/// Each group is a tree, named by its root. The smaller tree always goes under the larger, so a
/// student sinks a level only when the group doubles, and no path is longer than log₂ N.
pub struct Groups {
    /// A root is its own parent.
    parents: Vec<usize>,
    sizes: Vec<usize>,
}

impl Groups {
    pub fn new(students: usize) -> Self {
        Groups { parents: (0..students).collect(), sizes: vec![1; students] }
    }

    pub fn root(&self, mut student: usize) -> usize {
        while self.parents[student] != student {
            student = self.parents[student];
        }
        student
    }

    /// Joins two students' groups, and tells whether they were apart.
    pub fn merge(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        if first == second {
            return false;
        }
        let (larger, smaller) =
            if self.sizes[first] >= self.sizes[second] { (first, second) } else { (second, first) };
        self.parents[smaller] = larger;
        self.sizes[larger] += self.sizes[smaller];
        true
    }
}
