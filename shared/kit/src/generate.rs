//! Seeded generators of inputs.

use crate::reshape::Reshape;
use rand::{RngExt, SeedableRng};
use shared::grid::Grid;

/// A fixed algorithm, unlike `StdRng`, so that a seed keeps its meaning.
pub type Rng = rand_pcg::Pcg64;

/// How large a generator's inputs are, which decides when and how often they are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// Fits on a screen.
    Tiny,
    Medium,
    /// At an upper bound of the statement.
    Large,
    /// At the upper bounds, and built to be slow. These are the benchmark inputs.
    Slowest,
}

pub struct Generator {
    pub name: &'static str,
    pub scale: Scale,
    build: fn(&mut Rng) -> String,
}

impl Generator {
    pub const fn new(name: &'static str, scale: Scale, build: fn(&mut Rng) -> String) -> Self {
        Generator { name, scale, build }
    }

    pub fn input(&self, seed: u64) -> String {
        (self.build)(&mut Rng::seed_from_u64(seed))
    }
}

/// Lists generators as `Scale: function`, each named after its function.
#[macro_export]
macro_rules! generators {
    ($($scale:ident: $build:ident),* $(,)?) => {
        &[$($crate::generate::Generator::new(
            stringify!($build),
            $crate::generate::Scale::$scale,
            |rng| $build(rng).to_string(),
        )),*]
    };
}

/// One of `choices`, each as likely as another.
pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.random_range(..choices.len())]
}

/// The grid, or half of the time its transpose.
pub fn maybe_transposed<T: Copy>(rng: &mut Rng, grid: Grid<T>) -> Grid<T> {
    if rng.random() { grid.transposed() } else { grid }
}
