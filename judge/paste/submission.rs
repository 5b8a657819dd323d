//! One of our own solutions, as a whole file.

use super::originals::{FAST, Original, TEXTBOOK};
use super::sections;
use crate::language::source::Source;
use crate::language::table::{Language, RUST};
use anyhow::{Context, Result};
use kit::lesson::Lesson;
use kit::tr;

/// Only Rust has both methods of every problem.
pub fn submission(
    lesson: &Lesson,
    language: &'static Language,
    is_textbook: bool,
) -> Result<Source> {
    let Original { path, text } = match (language == &RUST, is_textbook) {
        (true, false) => Original::of(lesson, FAST)?,
        (true, true) => {
            let Original { path, text } = Original::of(lesson, TEXTBOOK)?;
            Original { path, text: sections::textbook(lesson, &text)? }
        }
        (false, _) => Original::in_language(lesson, language, is_textbook)?.with_context(|| {
            let (number, name) = (lesson.number(), language.name);
            tr!(
                "there is no built-in solution of {number} in {name}",
                "{number}번의 {name} 풀이는 없습니다"
            )
        })?,
    };
    Ok(Source {
        is_chosen: Language::of(&path) != Some(language),
        ..Source::ours(&path, language, &text)
    })
}
