//! A file to begin with: all of a solution but its solver.

use super::bundle::Library;
use super::originals::Original;
use super::sections;
use crate::language::table::{LANGUAGES, Language, RUST, Starter};
use crate::problems::Exercise;
use anyhow::{Context, Result};
use itertools::Itertools;
use shared::tr;
use std::path::Path;

/// Every starter has these words where the solver goes.
pub const PLACE: &str = "write the solver here";
const METHOD: &str = "---- Method ----\n";
const INPUT: &str = "---- Input and output ----\n";

/// In the language of `path`.
pub fn starter(exercise: &Exercise, path: &Path) -> Result<String> {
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
    let text = match (exercise.is_own(), language == &RUST) {
        (true, true) => Library::for_file(path)?.bundled(model.any_problem)?,
        (false, true) => sections::starter(exercise, model.unwritten)?,
        (false, false) if let Some(solution) = Original::in_language(exercise, language, true)? => {
            emptied(&solution, model)?
        }
        _ => model.any_problem.to_string(),
    };
    // A public class has to have the name of its file.
    let own_class =
        format!("public class {} ", path.file_stem().unwrap_or_default().to_string_lossy());
    Ok(if text.contains(&own_class) { text } else { text.replace("public class ", "class ") })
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
