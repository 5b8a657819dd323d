//! Turns the judge's cases into a crate's.

use crate::files::read::source_text;
use crate::files::write;
use crate::output::terminal::argument;
use crate::suite::case::Case;
use crate::suite::folder::CaseFiles;
use crate::suite::problem::Problem;
use anyhow::{Context, Result};
use harness::cases::{self, plain};
use itertools::Itertools;
use kit::tr;
use std::fs;
use std::path::{Path, PathBuf};

const MOST_SMALL_CASES: usize = 4;
/// A small input can be read in a snapshot.
const SMALL_BYTES: usize = 2 << 10;
/// Where no input is small, one up to this size is better than none.
const MOST_BYTES: usize = 64 << 10;

pub fn of_case(case: &Case) -> Result<cases::Case> {
    let answer = if case.is_judged() { Some(case.expected.read()?.into()) } else { None };
    Ok(cases::Case { name: file_stem(&case.name), input: case.text()?, answer })
}

pub fn of_files(files: &CaseFiles) -> Result<cases::Case> {
    let answer = files.answers()?.first().map(|answer| plain(answer));
    Ok(cases::Case {
        name: file_stem(&files.name),
        input: plain(&source_text(&files.input)?),
        answer,
    })
}

fn file_stem(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && c != '_', "-")
}

/// Of a problem's answered cases: the samples, and a few small ones whose answers differ.
pub fn first_cases(all: Vec<cases::Case>) -> Vec<cases::Case> {
    let size = |case: &cases::Case| case.input.len() + case.answer.as_ref().map_or(0, String::len);
    let usable = all.into_iter().filter(|case| case.answer.is_some() && size(case) <= MOST_BYTES);
    let (mut chosen, others): (Vec<_>, Vec<_>) = usable
        .unique_by(|case| case.input.trim_end().to_string())
        .unique_by(|case| case.name.clone())
        .partition(|case| case.name.starts_with("sample"));
    let mut others =
        others.into_iter().sorted_by_key(size).unique_by(|case| case.answer.clone()).collect_vec();
    let small = others.partition_point(|case| size(case) <= SMALL_BYTES);
    others.truncate(small.max(usize::from(chosen.is_empty())));
    // The shortest are easy to check by eye, and the longest catches the most.
    if others.len() > MOST_SMALL_CASES {
        others.drain(MOST_SMALL_CASES - 1..others.len() - 1);
    }
    let named = |(number, case)| cases::Case { name: format!("small_{number}"), ..case };
    chosen.extend((1..).zip(others).map(named));
    chosen
}

/// Saves cases in the problem's crate, and gives a sentence for each.
pub fn keep_all(problem: &Problem, cases: &[Case]) -> Result<Vec<String>> {
    let folder = problem.crate_folder.as_ref().with_context(|| {
        tr!(
            "--keep needs the problem's crate. In a checkout, make one with: judge new PROBLEM --in-crate",
            "--keep을 쓰려면 문제의 크레이트가 있어야 합니다. 저장소 안에서 만들기: judge new PROBLEM --in-crate"
        )
    })?;
    let kept = |case: &Case| {
        let path = argument(&keep(folder, &of_case(case)?)?);
        Ok(match case.is_judged() {
            true => tr!("Kept {path}, with its answer.", "정답과 함께 저장했습니다: {path}"),
            false => tr!(
                "Kept {path}. The right answer is not known, so only the snapshot checks this case.",
                "저장했습니다: {path} (정답을 알 수 없어서 스냅샷으로만 검사합니다)"
            ),
        })
    };
    cases.iter().map(kept).collect()
}

/// Saves a case under a name that is free, unless the crate has that case already. Gives its input.
fn keep(crate_folder: &Path, case: &cases::Case) -> Result<PathBuf> {
    let folder = crate_folder.join("tests").join("cases");
    fs::create_dir_all(&folder).with_context(|| write::cannot_write(&folder))?;
    let mut stem = case.name.clone();
    for count in 2.. {
        let [input, answer] = ["in", "out"].map(|end| folder.join(format!("{stem}.{end}")));
        let text = |path: &Path| source_text(path).ok().map(|text| plain(&text));
        if text(&input).as_ref() == Some(&case.input) && text(&answer) == case.answer {
            break;
        }
        if answer.symlink_metadata().is_err() && write::create(&input, &case.input)? {
            case.answer.as_ref().map(|text| write::create(&answer, text)).transpose()?;
            break;
        }
        stem = format!("{}-{count}", case.name);
    }
    Ok(folder.join(format!("{stem}.in")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(name: &str, input: &str, answer: &str) -> cases::Case {
        cases::Case { name: name.into(), input: input.into(), answer: Some(answer.into()) }
    }

    #[test]
    fn the_first_cases_are_the_samples_and_small_ones_that_differ() {
        let large = "9".repeat(SMALL_BYTES + 1);
        let chosen = |all: Vec<_>| {
            first_cases(all).iter().map(|it| format!("{}:{}", it.name, it.input.len())).join(" ")
        };
        let all = vec![
            case("sample_1", "1", "a"),
            case("same-input", "1\n", "a"),
            case("large", &large, "b"),
            case("same-answer", "333", "c"),
            case("short", "22", "c"),
            cases::Case { answer: None, ..case("unanswered", "4", "") },
        ];
        assert_eq!(chosen(all), "sample_1:1 small_1:2");
        let many = (1..=6).map(|length| "7".repeat(length)).map(|it| case(&it, &it, &it));
        assert_eq!(chosen(many.collect()), "small_1:1 small_2:2 small_3:3 small_4:6");
        assert_eq!(chosen(vec![case("large", &large, "b")]), format!("small_1:{}", large.len()));
    }

    #[test]
    fn keeping_replaces_no_file_and_repeats_no_case() {
        let folder = tempfile::tempdir().unwrap();
        let kept = |input, answer| keep(folder.path(), &case("a", input, answer)).unwrap();
        let first = kept("1\n", "2\n");
        fs::write(first.with_file_name("a-2.out"), "mine").unwrap();
        assert_eq!(kept("3\n", "4\n"), first.with_file_name("a-3.in"));
        assert_eq!(kept("1\n", "2\n"), first);
        let text = |name| fs::read_to_string(first.with_file_name(name)).unwrap();
        assert_eq!(["a.out", "a-2.out", "a-3.out"].map(text), ["2\n", "mine", "4\n"]);
    }
}
