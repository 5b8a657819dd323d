//! The generators and the shrinking steps.

use crate::solution::{self, MAX_BUDGET, MAX_FEE, MAX_PAIRS, MAX_STUDENTS, School, Student};
use crate::textbook::{Groups, cost_of_groups};
use itertools::Itertools;
use kit::generate::{Generator, Rng, pick};
use kit::instance::Instance;
use kit::shrink::Shrinker;
use rand::{RngExt, seq::SliceRandom};
use shared::error::Result;
use shared::input::Scanner;
use std::ops::Range;

pub const GENERATORS: &[Generator] = kit::generators![
    Tiny: tiny,
    Tiny: no_pairs,
    Tiny: exact_budget,
    Tiny: budget_spent_early,
    Tiny: groups_of_groups,
    Tiny: pairs_either_way,
    Medium: medium,
    Large: dearest_strangers,
    Large: chain_backwards,
    Slowest: chain,
    Slowest: star,
    Slowest: random_pairs,
];

impl Instance for School {
    fn read(input: &mut Scanner) -> Result<Self> {
        solution::read(input)
    }

    fn drop_parts(shrinker: &mut Shrinker<Self>) {
        shrinker.blocks(
            |school| school.fees.len(),
            |school, students| school.keeping_the_margin(|school| school.remove(students)),
        );
        shrinker.blocks(
            |school| school.pairs().count(),
            |school, pairs| {
                school.keeping_the_margin(|school| {
                    drop(school.friends.drain(2 * pairs.start..2 * pairs.end))
                })
            },
        );
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        for student in 0..shrinker.best().fees.len() {
            shrinker.lower(
                |school| school.fees[student].into(),
                |school, fee| school.keeping_the_margin(|school| school.fees[student] = fee as u16),
            );
        }
        shrinker.lower(|school| school.budget, |school, budget| school.budget = budget);
    }

    fn broken_promise(&self) -> Option<String> {
        self.first_broken_promise()
    }
}

impl School {
    fn total(&self) -> usize {
        let mut groups = Groups::new(self.fees.len());
        for (first, second) in self.pairs() {
            groups.merge(first.into(), second.into());
        }
        cost_of_groups(&self.fees, &groups)
    }

    /// Moves the budget with the total, since many failures depend on the gap between the two.
    fn keeping_the_margin(&mut self, edit: impl FnOnce(&mut Self)) {
        let before = self.total();
        edit(self);
        self.budget = (self.budget + self.total()).saturating_sub(before).clamp(1, MAX_BUDGET);
    }

    /// Removes these students and their pairs, and renumbers the rest.
    fn remove(&mut self, students: Range<usize>) {
        let renumber = |student: Student| match usize::from(student) {
            index if index < students.start => Some(student),
            index if index < students.end => None,
            _ => Some(student - students.len() as Student),
        };
        let pairs =
            self.pairs().filter_map(|(first, second)| Some([renumber(first)?, renumber(second)?]));
        self.friends = pairs.flatten().collect();
        self.fees.drain(students);
    }
}

/// A school with random fees up to `dearest`, and a budget that covers them where one can.
fn school(
    rng: &mut Rng,
    students: usize,
    dearest: usize,
    pairs: impl IntoIterator<Item = [usize; 2]>,
) -> School {
    let fees = (0..students).map(|_| rng.random_range(1..=dearest) as u16).collect();
    let friends = pairs.into_iter().flatten().map(|student| student as Student).collect();
    School { budget: (students * dearest).min(MAX_BUDGET), fees, friends }
}

fn random_school(rng: &mut Rng, students: usize, dearest: usize, pair_count: usize) -> School {
    let pairs =
        (0..pair_count).map(|_| [(); 2].map(|()| rng.random_range(..students))).collect_vec();
    school(rng, students, dearest, pairs)
}

fn shuffled(rng: &mut Rng, students: usize) -> Vec<usize> {
    let mut order = (0..students).collect_vec();
    order.shuffle(rng);
    order
}

/// Self-pairs and repeats are common at this size.
fn tiny(rng: &mut Rng) -> School {
    let (students, pair_count) = (rng.random_range(1..=6), rng.random_range(0..=6));
    School { budget: rng.random_range(1..=20), ..random_school(rng, students, 9, pair_count) }
}

fn no_pairs(rng: &mut Rng) -> School {
    let students = rng.random_range(1..=4);
    let dearest = pick(rng, &[9, MAX_FEE]);
    school(rng, students, dearest, [])
}

/// The budget equals the total, or falls short by one.
fn exact_budget(rng: &mut Rng) -> School {
    let school = tiny(rng);
    School { budget: (school.total() - pick(rng, &[0, 0, 1])).max(1), ..school }
}

/// The first few students use up exactly the budget, and the rest are still to be paid.
fn budget_spent_early(rng: &mut Rng) -> School {
    let students = rng.random_range(2..=5);
    let school = school(rng, students, 9, []);
    let first_few = &school.fees[..rng.random_range(1..students)];
    School { budget: first_few.iter().map(|&fee| usize::from(fee)).sum(), ..school }
}

/// Twos merge into fours and then eights, so that a student's parent is no longer the root.
fn groups_of_groups(rng: &mut Rng) -> School {
    let students = pick(rng, &[4, 8]);
    let order = shuffled(rng, students);
    let mut pairs = Vec::new();
    for half in [1, 2, 4] {
        for group in order.chunks_exact(2 * half) {
            pairs.push([pick(rng, &group[..half]), pick(rng, &group[half..])]);
        }
    }
    school(rng, students, 20, pairs)
}

/// One group, which falls apart if a pair is followed only as it is written.
fn pairs_either_way(rng: &mut Rng) -> School {
    let students = rng.random_range(3..=7);
    let order = shuffled(rng, students);
    let mut pairs =
        (1..students).map(|next| [order[next], pick(rng, &order[..next])]).collect_vec();
    pairs.iter_mut().for_each(|pair| pair.shuffle(rng));
    pairs.shuffle(rng);
    school(rng, students, 20, pairs)
}

fn medium(rng: &mut Rng) -> School {
    let (students, pair_count) = (rng.random_range(10..=100), rng.random_range(5..=100));
    random_school(rng, students, MAX_FEE, pair_count)
}

/// The largest fee and the largest budget, met exactly.
fn dearest_strangers(_: &mut Rng) -> School {
    let fees = vec![MAX_FEE as u16; MAX_BUDGET / MAX_FEE];
    School { budget: MAX_BUDGET, fees, friends: Vec::new() }
}

/// The deepest tree for a union-find that links the first of a pair under the second.
fn chain(rng: &mut Rng) -> School {
    school(rng, MAX_STUDENTS, MAX_FEE, (1..MAX_STUDENTS).map(|next| [next - 1, next]))
}

/// The deepest tree for one that links the second under the first, or the larger under the smaller.
fn chain_backwards(rng: &mut Rng) -> School {
    school(rng, MAX_STUDENTS, MAX_FEE, (1..MAX_STUDENTS).rev().map(|next| [next - 1, next]))
}

/// One student meets ever cheaper friends, so the fast method's root changes with every pair.
fn star(rng: &mut Rng) -> School {
    let fees = (1..=MAX_FEE as u16).rev().collect();
    School { fees, ..school(rng, MAX_STUDENTS, MAX_FEE, (0..MAX_PAIRS).map(|next| [0, next])) }
}

fn random_pairs(rng: &mut Rng) -> School {
    random_school(rng, MAX_STUDENTS, MAX_FEE, MAX_PAIRS)
}
