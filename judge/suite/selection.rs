//! The cases of one `judge test`: the suite, or the user's own.

use super::case::{Case, Illegal};
use super::folder::{self, Listing, Pair};
use super::recipe::{self, Recipe};
use crate::problems::Exercise;
use crate::process::{interrupt, pool};
use anyhow::Result;
use std::path::{Path, PathBuf};

pub enum Origin {
    Suite(Recipe),
    File(Pair),
}

#[derive(Default)]
pub struct Selection {
    pub cases: Vec<Case>,
    /// One for each of the cases.
    pub origins: Vec<Origin>,
    pub illegal: Vec<(String, Illegal)>,
    pub left_out: Vec<PathBuf>,
}

impl Selection {
    /// All are made before any is run, so that our own work adds to no program's time or memory.
    pub fn of(exercise: &Exercise, own: Option<&Path>) -> Result<Self> {
        let named =
            own.filter(|word| !word.exists()).and_then(|word| folder::case_named(exercise, word));
        match (own, named) {
            (None, _) => Selection::of_recipes(exercise, &recipe::suite(exercise)),
            (_, Some(named)) => Selection::of_recipes(exercise, &[named]),
            (Some(path), None) => Selection::of_files(exercise, folder::list(path)?),
        }
    }

    pub fn of_recipes(exercise: &Exercise, recipes: &[(String, Recipe)]) -> Result<Self> {
        Ok(Selection {
            cases: pool::map(recipes, |(name, recipe)| recipe.case(exercise, name))?,
            origins: recipes.iter().map(|&(_, recipe)| Origin::Suite(recipe)).collect(),
            ..Selection::default()
        })
    }

    fn of_files(exercise: &Exercise, Listing { pairs, left_out }: Listing) -> Result<Self> {
        let mut selection = Selection { left_out, ..Selection::default() };
        for pair in pairs {
            interrupt::check()?;
            match pair.load(exercise)? {
                Ok(case) => {
                    selection.cases.push(case);
                    selection.origins.push(Origin::File(pair));
                }
                Err(reason) => selection.illegal.push((pair.name(), reason)),
            }
        }
        Ok(selection)
    }
}
