//! The order in which `stress` tries inputs. A slow language may get only the first fifty.

use itertools::Itertools;
use kit::generate::{Generator, Rng, Scale};
use kit::lesson::Lesson;
use kit::lesson::Recipe;
use rand::{RngExt, SeedableRng};

/// A small failure shrinks best, so larger inputs wait for some rounds.
const FIRST_MEDIUM_ROUND: usize = 3;
const FIRST_LARGE_ROUND: usize = 8;
/// One large input costs as much as dozens of tiny ones, so after their first turn they are rare.
const ROUNDS_BETWEEN_LARGE: usize = 16;

/// The stored cases, then endless rounds: every tiny generator, one medium, and at times one large.
pub fn schedule(lesson: &'static Lesson, seed: u64) -> impl Iterator<Item = Recipe> {
    let of_scale = |scales: &[Scale]| -> Vec<&Generator> {
        lesson.generators.iter().filter(|generator| scales.contains(&generator.scale)).collect()
    };
    let tiny = of_scale(&[Scale::Tiny]);
    let mut medium = of_scale(&[Scale::Medium]).into_iter().cycle();
    let large = of_scale(&[Scale::Large, Scale::Slowest]);
    let first_turn = FIRST_LARGE_ROUND..FIRST_LARGE_ROUND + large.len();
    let mut large = large.into_iter().cycle();

    let mut seeds = Rng::seed_from_u64(seed);
    let rounds = (0..).flat_map(move |round| {
        let mut generators = tiny.clone();
        if round >= FIRST_MEDIUM_ROUND {
            generators.extend(medium.next());
        }
        if first_turn.contains(&round)
            || (round >= first_turn.end && round % ROUNDS_BETWEEN_LARGE == 0)
        {
            generators.extend(large.next());
        }
        generators
            .into_iter()
            .map(|generator| Recipe::Generated(generator, seeds.random()))
            .collect_vec()
    });
    lesson.stored.iter().map(Recipe::Stored).chain(rounds)
}
