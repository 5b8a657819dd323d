//! A file to begin with: all of a solution but its solver.

use super::bundle::{Library, MARKER};
use super::originals::Original;
use super::sections;
use crate::language::table::{LANGUAGES, Language, RUST, Starter};
use anyhow::{Context, Result};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::text::Text;
use kit::tr;
use std::path::Path;

/// Every starter has these words where the solver goes.
pub const PLACE: &str = "write the solver here";
const METHOD: &str = "---- Method ----\n";
const INPUT: &str = "---- Input and output ----\n";

/// The comments that belong to no one problem. A lesson has the rest.
const COMMENTS: &[Text] = &[
    Text::new("---- Method ----", "---- 풀이 ----"),
    Text::new("---- Input and output ----", "---- 입력과 출력 ----"),
    Text::new("---- Output ----", "---- 출력 ----"),
    Text::new(
        "Write the solver, under \"Method\" below. You may use `std`, and these:",
        "아래의 \"풀이\" 부분을 작성하세요. `std`와 함께 다음을 쓸 수 있습니다.",
    ),
    Text::new(
        "- `shared::point`: `Point { row, col }`, `TOP_LEFT`, and the moves `SIDES` and `AROUND`",
        "- `shared::point`: `Point { row, col }`, `TOP_LEFT`, 네 방향 `SIDES`, 여덟 방향 `AROUND`",
    ),
    Text::new(
        "Your solver need not use all that is read.",
        "읽은 값을 다 쓰지 않아도 경고가 나지 않게 합니다.",
    ),
    Text::new("Several times as fast as the built-in one.", "기본 input()보다 몇 배 빠릅니다."),
    Text::new(
        "`input.next::<i64>()` reads a number or a word, and `input.line()` a whole line.",
        "수나 단어 하나는 `input.next::<i64>()`처럼, 한 줄 전체는 `input.line()`으로 읽습니다.",
    ),
];

/// In the language of `path`.
pub fn starter(lesson: Option<&Lesson>, path: &Path) -> Result<String> {
    let wrong_name = || {
        let with_starters = LANGUAGES.iter().filter(|language| language.starter.is_some());
        let ends = with_starters.filter_map(|language| language.extensions.first()).join(", .");
        tr!(
            "a starter's name has to end in .{ends}",
            "파일 이름은 다음 중 하나로 끝나야 합니다: .{ends}"
        )
    };
    let language = Language::of(path).with_context(wrong_name)?;
    let model = language.starter.as_ref().with_context(wrong_name)?;
    let text = match (lesson, language == &RUST) {
        (None, true) => Library::for_file(path)?.bundled(model.any_problem)?,
        (Some(lesson), true) => sections::starter(lesson, model.unwritten)?,
        (Some(lesson), false)
            if let Some(solution) = Original::in_language(lesson, language, true)? =>
        {
            emptied(&solution, model)?
        }
        _ => model.any_problem.to_string(),
    };
    let text =
        if model.is_ascii { text } else { translated(&text, lesson.map_or(&[], |it| it.comments)) };
    // A public class has to have the name of its file.
    let own_class =
        format!("public class {} ", path.file_stem().unwrap_or_default().to_string_lossy());
    Ok(if text.contains(&own_class) { text } else { text.replace("public class ", "class ") })
}

/// With its comments in the chosen language. The copy of `shared` has to stay as it was stamped.
fn translated(text: &str, comments: &[Text]) -> String {
    let (own, copy) = text.split_at(text.find(MARKER).unwrap_or(text.len()));
    let line = |line: &str| {
        let words = line.trim_start_matches([' ', '/', '!', '#']).trim_end();
        let comment = COMMENTS.iter().chain(comments).find(|comment| comment.en == words);
        comment.map_or(line.to_string(), |comment| line.replace(words, comment.get()))
    };
    own.split_inclusive('\n').map(line).join("") + copy
}

/// The method's first paragraph, or its last, opens with the solver's comment and signature. The
/// opening comment tells the idea, so only its first line is kept.
fn emptied(solution: &Original, model: &Starter) -> Result<String> {
    let (opening, rest) = solution.split(&solution.text, METHOD)?;
    let (method, input) = solution.split(rest, INPUT)?;
    let (title, imports) =
        (opening.lines().next().unwrap_or_default(), solution.split(opening, "\n\n")?.1);
    let gap = &method[..method.len() - method.trim_start_matches('\n').len()];
    let (code, comment_sign) = method.rsplit_once('\n').unwrap_or_default();
    let mut paragraphs = code.trim_matches('\n').split("\n\n");
    let solver = if model.is_solver_last { paragraphs.last() } else { paragraphs.next() };
    let solver = solver.unwrap_or_default().lines().take(2).join("\n");
    let (imports, unwritten) = (format!("{}{imports}", model.imports), model.unwritten);
    Ok(format!(
        "{title}\n\n{imports}{METHOD}{gap}{solver}\n{unwritten}\n{gap}{comment_sign}{INPUT}{input}"
    ))
}
