//! A lesson's fixed suite of inputs.

use super::case::Case;
use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use kit::generate::Scale;
use kit::lesson::{Lesson, Method, Recipe};
use kit::tr;

pub fn case(lesson: &Lesson, recipe: Recipe) -> Result<Case> {
    let answer = if let Recipe::Stored(case) = recipe { Some(case.output) } else { None };
    let name = recipe.name();
    Case::of_lesson(lesson, &name, recipe.input().as_bytes(), answer)?.map_err(|reason| {
        anyhow!(tr!(
            "the generated input `{name}` is illegal: {reason}",
            "내장 입력 `{name}`에 오류가 있습니다: {reason}"
        ))
    })
}

/// The worked example, as a case.
pub fn example(lesson: &Lesson) -> Result<Case> {
    case(lesson, Recipe::Stored(&lesson.stored[0]))
}

/// Each with its number and name, small cases first.
pub fn suite(lesson: &Lesson) -> Vec<(String, Recipe)> {
    let generated = lesson.generators.iter().flat_map(|generator| {
        let seeds = if generator.scale <= Scale::Medium { 1..=3 } else { 1..=1 };
        seeds.map(move |seed| Recipe::Generated(generator, seed))
    });
    let all =
        lesson.stored.iter().map(Recipe::Stored).chain(generated).sorted_by_key(|it| it.scale());
    (1..)
        .zip(all)
        .map(|(number, recipe)| (format!("{number:02}-{}", recipe.name()), recipe))
        .collect()
}

/// The case of the suite with this name. Without its number, the first of that name.
pub fn named(lesson: &Lesson, word: &str) -> Option<(String, Recipe)> {
    let word = word.replace('_', "-");
    suite(lesson).into_iter().find(|(name, recipe)| *name == word || recipe.name() == word)
}

/// An edit to a parser or a textbook method must not make us blame a right program.
pub fn check_oracle(lesson: &Lesson) -> Result<()> {
    for example in lesson.stored {
        let answer = lesson.answer(Method::Textbook, example.input.as_bytes());
        ensure!(
            answer.is_ok_and(|answer| answer == example.output),
            tr!(
                "the textbook method is wrong on the stored case `{case}`, so it cannot judge; \
                 mend that method, or the parser, in crates/{package}",
                "정석 풀이가 `{case}` 케이스에서 틀려 채점할 수 없습니다. \
                 crates/{package} 폴더의 정석 풀이나 입력 코드를 고쳐 주세요",
                case = example.name,
                package = lesson.package
            )
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A trap and a generator of 10966 share this name.
    #[test]
    fn a_number_tells_namesakes_apart() {
        let water = &crate::problems::LESSONS[0];
        let scale = |word| named(water, word).unwrap().1.scale();
        let numbered = suite(water).into_iter().filter(|(name, _)| name.ends_with("far-corner"));
        let (small, large) = numbered.map(|(name, _)| name).collect_tuple().unwrap();
        assert!(scale("far-corner").is_none() && scale(&small).is_none());
        assert!(scale(&large) == Some(Scale::Slowest) && named(water, "99-far-corner").is_none());
    }

    /// As after an edit to code that both methods share.
    #[test]
    fn a_wrong_oracle_is_refused_and_changes_no_stored_answer() {
        let lesson = Lesson {
            textbook: |_, output, _| Ok(writeln!(output, "Oh no")?),
            ..boj_16562_friend_fee::LESSON
        };
        assert!(check_oracle(&lesson).unwrap_err().to_string().contains("`example`"));
        let (_, recipe) = named(&lesson, "exact-budget").unwrap();
        assert_eq!(case(&lesson, recipe).unwrap().expected.text(), "7\n");
    }
}
