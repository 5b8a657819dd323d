//! How our own inputs are made, and each problem's fixed suite of them.

use super::case::Case;
use crate::problems::Exercise;
use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use shared::generate::{Generator, Scale};
use shared::kit::mistake::{Sign, Trap};
use shared::problem::{Example, Method};
use shared::tr;

#[derive(Clone, Copy)]
pub enum Recipe {
    Stored(&'static Example),
    Generated(&'static Generator, u64),
}

impl Recipe {
    pub fn of(exercise: &Exercise, trap: &Trap) -> Option<Self> {
        match *trap {
            Trap::Stored(example) => Some(Recipe::Stored(example)),
            Trap::Generated(name) => {
                let generator = exercise.generators.iter().find(|generator| generator.name == name);
                generator.map(|generator| Recipe::Generated(generator, 1))
            }
            _ => None,
        }
    }

    pub fn name(self) -> String {
        match self {
            Recipe::Stored(example) => example.name.to_string(),
            Recipe::Generated(generator, _) => generator.name.replace('_', "-"),
        }
    }

    /// A stored input comes before any generated one.
    pub fn scale(self) -> Option<Scale> {
        match self {
            Recipe::Stored(_) => None,
            Recipe::Generated(generator, _) => Some(generator.scale),
        }
    }

    pub fn input(self) -> String {
        match self {
            Recipe::Stored(example) => example.input.to_string(),
            Recipe::Generated(generator, seed) => generator.input(seed),
        }
    }

    pub fn case(self, problem: &Exercise, name: &str) -> Result<Case> {
        match self {
            Recipe::Stored(example) => Case::stored(problem, name, example.input, example.output),
            Recipe::Generated(..) => {
                Case::new(problem, name, self.input().as_bytes())?.map_err(|reason| {
                    anyhow!(tr!(
                        "our own input `{name}` is illegal: {reason}",
                        "내장 입력 `{name}`에 오류가 있습니다: {reason}"
                    ))
                })
            }
        }
    }
}

/// The example, and every trap that is kept in a file.
pub fn stored(exercise: &Exercise) -> Vec<Recipe> {
    let traps = exercise.lesson.mistakes.iter().flat_map(|mistake| match &mistake.sign {
        Sign::Stalls { control } => vec![control, &mistake.trap],
        _ => vec![&mistake.trap],
    });
    let traps = traps.filter_map(|trap| Recipe::of(exercise, trap));
    let all = exercise.examples.iter().map(Recipe::Stored).chain(traps);
    all.filter(|recipe| recipe.scale().is_none()).unique_by(|recipe| recipe.name()).collect()
}

/// The worked example, as a case.
pub fn example(exercise: &Exercise) -> Result<Case> {
    Recipe::Stored(&exercise.examples[0]).case(exercise, exercise.examples[0].name)
}

/// The problem's suite, small cases first. The catalogue's own traps are numbered last, so that
/// adding one renames no other case.
pub fn suite(exercise: &Exercise) -> Vec<(String, Recipe)> {
    let generators = exercise.generators.iter();
    let generated = generators.flat_map(|generator| {
        let seeds = if generator.scale <= Scale::Medium { 1..=3 } else { 1..=1 };
        seeds.map(move |seed| Recipe::Generated(generator, seed))
    });
    let mut examples = stored(exercise);
    let traps = examples.split_off(exercise.examples.len());
    (1..)
        .zip(examples.into_iter().chain(generated).chain(traps))
        .map(|(number, recipe)| (format!("{number:02}-{}", recipe.name()), recipe))
        .sorted_by_key(|(_, recipe)| recipe.scale())
        .collect()
}

/// The case of the suite with this name. Its number may be left out, or be out of date.
pub fn named(exercise: &Exercise, word: &str) -> Option<(String, Recipe)> {
    let bare = word.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches('-');
    let namesakes =
        suite(exercise).into_iter().filter(|(_, recipe)| recipe.name() == bare.replace('_', "-"));
    namesakes.find_or_first(|(name, _)| name == word)
}

/// An edit to a parser or a textbook method must not make us blame a right program.
pub fn check_oracle(exercise: &Exercise) -> Result<()> {
    for recipe in stored(exercise) {
        let Recipe::Stored(example) = recipe else { continue };
        let answer = exercise.answer(Method::Textbook, example.input.as_bytes());
        ensure!(
            answer.is_ok_and(|answer| answer == example.output),
            tr!(
                "our textbook method is wrong on the stored case `{case}`, so it cannot judge; \
                 mend it, or the parser, in crates/{package}",
                "정석 풀이가 `{case}` 케이스에서 틀려 채점할 수 없습니다. \
                 crates/{package} 폴더의 정석 풀이나 입력 코드를 고쳐 주세요",
                case = example.name,
                package = exercise.package
            )
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use shared::problem::Problem;

    /// A trap and a generator of 10966 were both released under this name.
    #[test]
    fn a_number_tells_namesakes_apart() {
        let water = &crate::problems::PROBLEMS[0];
        let scale = |word| named(water, word).unwrap().1.scale();
        let numbered = suite(water).into_iter().filter(|(name, _)| name.ends_with("far-corner"));
        let (small, large) = numbered.map(|(name, _)| name).collect_tuple().unwrap();
        assert!(scale("far-corner").is_none() && scale(&small).is_none());
        assert!(scale(&large) == Some(Scale::Slowest));
    }

    /// As after an edit to code that both methods share.
    #[test]
    fn a_wrong_oracle_is_refused_and_changes_no_stored_answer() {
        let problem = Problem {
            textbook: |_, output, _| Ok(writeln!(output, "Oh no")?),
            ..boj_16562_friend_fee::PROBLEM
        };
        let exercise = Exercise { problem, lesson: boj_16562_friend_fee::LESSON };
        assert!(check_oracle(&exercise).unwrap_err().to_string().contains("`example`"));
        let (name, recipe) = named(&exercise, "exact-budget").unwrap();
        assert_eq!(recipe.case(&exercise, &name).unwrap().expected.text(), "7\n");
    }
}
