//! Reads the words of the command line.

use crate::files::read;
use crate::language::table::{LANGUAGES, Language};
use crate::own_crate::find::OwnCrate;
use crate::problems::LESSONS;
use crate::suite::collection::{self, folder_of_number};
use crate::suite::naming::{Naming, Site, letters, problem_in};
use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::tr;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

pub fn problem(word: &str) -> Result<&'static Lesson, String> {
    let is_called = |problem: &&Lesson| {
        [problem.number(), problem.name(), problem.package]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(word))
    };
    // A title has spaces, so any part of it that no other title has will do.
    let titled = LESSONS.iter().filter(|problem| letters(problem.title).contains(&letters(word)));
    LESSONS.iter().find(is_called).or_else(|| titled.exactly_one().ok()).ok_or_else(the_problems)
}

/// For a command that works only on the seven.
pub fn lesson(word: &str) -> Result<&'static Lesson, String> {
    problem(word)
        .map_err(|choices| if word.parse::<u32>().is_ok() { needs_a_lesson(word) } else { choices })
}

pub fn needs_a_lesson(problem: &str) -> String {
    let numbers = LESSONS.iter().map(Lesson::number).join(", ");
    tr!(
        "this needs a lesson, which {problem} lacks; only {numbers} have one",
        "해설이 있어야 하는 기능인데 {problem}번에는 없습니다. 해설이 있는 문제: {numbers}"
    )
}

/// One of the seven, a crate of the user's, or a number of the collection.
pub fn any_problem(word: &str) -> Result<Named> {
    match problem(word) {
        Ok(lesson) => Ok(Named::Lesson(lesson)),
        Err(_) if let Some(own) = OwnCrate::named(word)? => Ok(Named::Crate(own)),
        Err(_) if word.parse::<u32>().is_ok() => {
            Ok(Named::Folder(folder_of_number(word)?, Some(word.into())))
        }
        Err(choices) => bail!(tr!(
            "there is no problem {word}; {choices}",
            "없는 문제입니다: {word}\n{choices}"
        )),
    }
}

/// The problem that a solution's path names, with its number. The error says why there is none.
pub fn problem_of(path: &Path) -> Result<(u32, Named)> {
    let (number, site) = match problem_in(&path::absolute(path)?, &collection::title) {
        Naming::Problem(number, site) => (number, site),
        Naming::Nothing => {
            bail!(tr!("the path has no problem number", "경로에 문제 번호가 없습니다"))
        }
        Naming::Ambiguous(numbers) if let [number] = numbers[..] => {
            bail!(tr!(
                "{number} may be a problem or a date",
                "{number}: 문제 번호인지 날짜인지 알 수 없습니다"
            ))
        }
        Naming::Ambiguous(numbers) => {
            let numbers = numbers.iter().join(", ");
            bail!(tr!(
                "the path has several numbers: {numbers}",
                "경로에 번호가 여러 개 있습니다: {numbers}"
            ))
        }
    };
    let word = format!("{}-{number}", if site == Some(Site::Swea) { "swea" } else { "boj" });
    let is_it = |it: &&Lesson| {
        it.package.starts_with(&format!("{word}-"))
            || (it.number() == number.to_string()
                && site != Some(Site::Boj)
                && it.package.starts_with("swea"))
    };
    let named = match (LESSONS.iter().find(is_it), site) {
        (Some(lesson), _) if site != Some(Site::Other) || lesson.package.starts_with("swea") => {
            Named::Lesson(lesson)
        }
        _ if site != Some(Site::Other)
            && let Some(own) = OwnCrate::named(&word)? =>
        {
            Named::Crate(own)
        }
        (_, None | Some(Site::Boj)) => {
            Named::Folder(folder_of_number(&number.to_string())?, Some(number.to_string()))
        }
        _ => bail!(tr!(
            "{number} seems to be another site's problem",
            "{number}번은 다른 사이트의 문제로 보입니다"
        )),
    };
    Ok((number, named))
}

/// The same for the one file of a command that names no problem.
pub fn only_problem_of(path: &Path) -> Result<Named> {
    let advice = tr!(
        "Name the problem first, or give the cases of your own problem with --cases",
        "문제 번호를 먼저 적으세요. 목록에 없는 문제라면 --cases로 케이스를 지정하세요"
    );
    problem_of(path).map(|(_, named)| named).map_err(|error| anyhow!("{error:#}\n{advice}"))
}

fn the_problems() -> String {
    let choices = LESSONS
        .iter()
        .map(|problem| format!("{} ({})", problem.number(), problem.name()))
        .join(", ");
    tr!("the problems are {choices}", "문제 목록: {choices}")
}

/// The problem that a command line names.
#[derive(Clone)]
pub enum Named {
    Lesson(&'static Lesson),
    /// With its number, if it was found by that.
    Folder(PathBuf, Option<String>),
    Crate(OwnCrate),
    None,
}

impl Named {
    pub fn lesson(&self) -> Option<&'static Lesson> {
        if let Named::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    /// The problem's folder in a collection or a package.
    pub fn folder(&self) -> Option<PathBuf> {
        match self {
            Named::Crate(own) => own.collected(),
            Named::Folder(folder, _) => Some(folder.clone()),
            _ => None,
        }
    }

    /// With no `files`, the `main.rs` of the user's crate.
    pub fn or_main(&self, files: Vec<PathBuf>) -> Vec<PathBuf> {
        match self {
            Named::Crate(own) if files.is_empty() => vec![own.main()],
            _ => files,
        }
    }
}

/// The problem and the files. With no problem, or with its `folder`, the `first` word is a file too.
pub fn split_problem(
    first: &Path,
    rest: &[PathBuf],
    folder: Option<&Path>,
) -> Result<(Named, Vec<PathBuf>)> {
    let all = [&[first.to_path_buf()], rest].concat();
    if let Some(folder) = folder {
        return Ok((Named::Folder(folder.into(), None), all));
    }
    if let Some(Ok(lesson)) = first.to_str().map(problem) {
        return Ok((Named::Lesson(lesson), rest.to_vec()));
    }
    if let Some(own) = OwnCrate::named(&first.to_string_lossy())?
        && (!rest.is_empty() || !first.exists() || first.join("Cargo.toml").is_file())
    {
        return Ok((Named::Crate(own), rest.to_vec()));
    }
    if let Some(number) = first.to_str().filter(|it| it.parse::<u32>().is_ok()) {
        // People name their own folders so, too.
        match folder_of_number(number) {
            Ok(folder) if !rest.is_empty() || !first.exists() => {
                return Ok((Named::Folder(folder, Some(number.into())), rest.to_vec()));
            }
            Err(advice) if !first.exists() => return Err(advice),
            _ => {}
        }
    }
    let is_a_path =
        first.exists() || first.extension().is_some() || read::folder_of(first) != Path::new(".");
    if !is_a_path {
        let (word, problems) = (first.display(), the_problems());
        bail!(tr!(
            "{word} is neither a problem nor a file; {problems}\n\
             For any other problem, leave the number out: judge test FILE --cases FOLDER",
            "문제나 파일을 찾을 수 없습니다: {word}\n{problems}\n\
             목록에 없는 문제라면 번호를 빼세요: judge test 파일 --cases 폴더"
        ));
    }
    let is_a_problem =
        |word: &PathBuf| !word.exists() && word.to_str().is_some_and(|word| problem(word).is_ok());
    ensure!(
        !rest.iter().any(is_a_problem),
        tr!(
            "name the problem first, and then the file",
            "문제를 먼저 적고 그 뒤에 파일을 적으세요"
        )
    );
    Ok((Named::None, all))
}

pub fn language(word: &str) -> Result<&'static Language, String> {
    let is_called =
        |language: &&Language| language.words.iter().any(|name| name.eq_ignore_ascii_case(word));
    LANGUAGES.into_iter().find(is_called).ok_or_else(|| {
        let choices = LANGUAGES.iter().map(|language| language.words[0]).join(", ");
        tr!("the languages are {choices}", "언어 목록: {choices}")
    })
}

/// clap's own parser explains itself only in English.
pub fn whole<T: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |word| {
        let (least, most) = (range.start(), range.end());
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            tr!(
                "expected a whole number from {least} to {most}",
                "{least}에서 {most} 사이의 정수를 적으세요"
            )
        })
    }
}

pub fn seconds(word: &str) -> Result<Duration, String> {
    let seconds = word.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    let wrong =
        || tr!("expected seconds, from 0.001 to 1000000", "0.001에서 1000000 사이의 초를 적으세요");
    seconds.map(Duration::from_secs_f64).ok_or_else(wrong)
}

pub fn seconds_or_none(word: &str) -> Result<Duration, String> {
    if word.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { seconds(word) }
}

pub fn tolerance(word: &str) -> Result<f64, String> {
    let error = word.parse().ok().filter(|error| (0.0..=1.0).contains(error));
    error.ok_or_else(|| {
        tr!("expected a number from 0 to 1, such as 1e-6", "0에서 1 사이의 수를 적으세요(예: 1e-6)")
    })
}

pub fn steps(word: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = word.split_once("..").unwrap_or((word, word));
    let number = |text: &str, default| if text.is_empty() { Ok(default) } else { text.parse() };
    match (number(first, 1), number(last, usize::MAX)) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err(tr!(
            "expected frames such as 3..8, 3.., ..8 or 3, counted from 1",
            "장면 번호를 1부터 세어 적으세요(예: 3..8, 3.., ..8, 3)"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_word_is_a_problem_a_file_or_a_slip() {
        let split = |word: &str| split_problem(Path::new(word), &["a.py".into()], None);
        for word in ["2636", "CHEESE", "치즈"] {
            assert!(
                matches!(split(word), Ok((Named::Lesson(it), files)) if it.number() == "2636" && files.len() == 1)
            );
        }
        for word in ["2636.py", "치즈.py", "bin/maze"] {
            assert!(matches!(split(word), Ok((Named::None, files)) if files.len() == 2));
        }
        assert!(split("chese").is_err_and(|error| error.to_string().contains("the problems are")));
    }
}
