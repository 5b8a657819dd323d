//! Union-find gathers the students into groups; then each group's cheapest student is paid.
//!
//! Write-ups often call this Kruskal's algorithm, but no spanning tree is built: a friendship is
//! free, so all that matters is who ends up together.

use crate::frames;
use crate::solution::School;
use itertools::Itertools;
use shared::film::Film;

pub fn least_total(school: &School, film: &mut Film) -> usize {
    let mut groups = Groups::new(school.fees.len());
    film.record(|| frames::start(school, &groups));
    for (first, second) in school.pairs() {
        let (first, second) = (usize::from(first), usize::from(second));
        let merged = groups.merge(first, second);
        film.record(|| frames::pair(school, &groups, [first, second], merged));
    }
    let paid = cheapest_of_each_group(school, &groups);
    let total = paid.iter().map(|&student| usize::from(school.fees[student])).sum();
    film.record(|| frames::payment(school, &groups, &paid, total));
    total
}

/// In ascending order.
fn cheapest_of_each_group(school: &School, groups: &Groups) -> Vec<usize> {
    let by_group = (0..school.fees.len()).into_grouping_map_by(|&student| groups.root(student));
    by_group.min_by_key(|_, &student| school.fees[student]).into_values().sorted().collect()
}

/// Each group is a tree, named by its root. The smaller tree always goes under the larger, so a
/// student sinks a level only when the group doubles, and no path is longer than log₂ N.
pub struct Groups {
    parents: Vec<Option<usize>>,
    sizes: Vec<usize>,
}

impl Groups {
    fn new(students: usize) -> Self {
        Groups { parents: vec![None; students], sizes: vec![1; students] }
    }

    pub fn root(&self, mut student: usize) -> usize {
        while let Some(parent) = self.parents[student] {
            student = parent;
        }
        student
    }

    /// Joins two students' groups, and tells whether they were apart.
    fn merge(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        if first == second {
            return false;
        }
        let (larger, smaller) =
            if self.sizes[first] >= self.sizes[second] { (first, second) } else { (second, first) };
        self.parents[smaller] = Some(larger);
        self.sizes[larger] += self.sizes[smaller];
        true
    }
}
