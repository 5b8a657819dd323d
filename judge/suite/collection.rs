//! Finds problems in the clone of testcase-ac that `JUDGE_PROBLEMS` names.

use super::naming::letters;
use super::settings::Settings;
use crate::files::read::entries;
use anyhow::{Context, Result};
use kit::tr;
use std::env;
use std::path::{Path, PathBuf};

/// The variable may name the clone, or a folder within it.
const PLACES: [&str; 3] = ["testcase/boj", "boj", ""];

pub fn top() -> Option<PathBuf> {
    env::var_os("JUDGE_PROBLEMS").filter(|it| !it.is_empty()).map(PathBuf::from)
}

pub fn how_to_get() -> String {
    tr!(
        "For 7,000 more: git clone https://github.com/testcase-ac/testcase-ac\n\
         Then set the environment variable JUDGE_PROBLEMS to that folder.",
        "7,000문제 더 받기: git clone https://github.com/testcase-ac/testcase-ac\n\
         받은 폴더를 환경 변수 JUDGE_PROBLEMS에 지정하세요."
    )
}

/// The error says how to get the collection.
pub fn folder_of_number(number: &str) -> Result<PathBuf> {
    let top = top().with_context(|| {
        let how = how_to_get();
        tr!("{number} is not one of the seven. {how}", "{number}번은 내장된 문제가 아닙니다. {how}")
    })?;
    PLACES.iter().map(|it| top.join(it).join(number)).find(|place| place.is_dir()).with_context(
        || {
            tr!(
                "there is no problem {number} in {top}, which JUDGE_PROBLEMS names.\n\
             With samples of your own: judge test FILE --cases FOLDER",
                "JUDGE_PROBLEMS로 지정한 {top} 폴더에 {number}번 문제가 없습니다.\n\
             예제를 직접 넣어 채점하려면: judge test 파일 --cases 폴더",
                top = top.display()
            )
        },
    )
}

fn title_in(folder: &Path) -> Option<String> {
    Settings::read(&folder.join("metadata.yaml")).ok()?.text("title")
}

pub fn title(number: u32) -> Option<String> {
    title_in(&folder_of_number(&number.to_string()).ok()?)
}

/// Whether `words` are the number, or a part of the title. Blanks and case don't matter.
pub fn is_found_by(words: &str, number: &str, title: &str) -> bool {
    let wanted = letters(words);
    number == words
        || if wanted.is_empty() { title.contains(words) } else { letters(title).contains(&wanted) }
}

/// The folders of the problems that these words find.
pub fn search(words: &str) -> Result<Vec<PathBuf>> {
    let Some(top) = top() else { return Ok(vec![]) };
    let place = PLACES.iter().map(|it| top.join(it)).find(|it| it.is_dir()).unwrap_or(top);
    let is_found = |folder: &PathBuf| {
        let number = folder.file_name().unwrap_or_default().to_string_lossy();
        title_in(folder).is_some_and(|title| is_found_by(words, &number, &title))
    };
    Ok(entries(&place)?.into_iter().filter(is_found).collect())
}
