//! Shows why a source does not compile.

use super::page::Page;
use super::terminal::{BAD, BOLD, NOTE, cut, styled};
use crate::language::build::{CompileError, Hint};
use crate::paste::crates::PASTEABLE;
use kit::tr;
use std::path::Path;

const MOST_LINES: usize = 40;
/// In more than this, the first error is easily missed.
const FEW_LINES: usize = 8;

pub fn show(page: &mut Page, error: &CompileError, path: &Path) {
    let words = error.words_for(path);
    page.line(tr!("{BAD}CE{BAD:#}: the source does not compile", "{BAD}CE{BAD:#}: 컴파일 에러"));
    page.excerpt(&words, MOST_LINES);
    if words.lines().count() > FEW_LINES {
        let first = cut(&first_error(&words));
        page.line(tr!("{BOLD}First error{BOLD:#}: {first}", "{BOLD}첫 번째 오류{BOLD:#}: {first}"));
    }
    if let Some(hint) = &error.hint {
        page.line(styled(NOTE, advice(hint)));
    }
}

/// With its place, which rustc puts on the next line.
pub fn first_error(words: &str) -> String {
    let mut lines =
        words.lines().skip_while(|line| !line.contains("error") && !line.contains("Error"));
    let first = lines.next().or_else(|| words.lines().next()).unwrap_or_default().trim();
    match lines.next().and_then(|line| line.trim().strip_prefix("--> ")) {
        Some(place) => format!("{place}: {first}"),
        None => first.to_string(),
    }
}

pub fn advice(hint: &Hint) -> String {
    match hint {
        Hint::NotUtf8 => tr!(
            "The file is not UTF-8 (it may be CP949 or UTF-16). Save it as UTF-8.",
            "파일이 UTF-8이 아닙니다(CP949나 UTF-16일 수 있습니다). UTF-8로 저장하세요."
        ),
        Hint::OldCompiler => tr!(
            "This compiler is older than the judge's, which has C++17 and C++20.",
            "이 컴퓨터의 컴파일러가 채점 서버의 것(C++17, C++20)보다 오래되었습니다."
        ),
        Hint::SecondFile(name) => tr!(
            "A judge takes one file. Copy what you need of `{name}` into the source.",
            "채점 서버에는 파일을 하나만 낼 수 있습니다. `{name}`에서 필요한 부분을 소스에 옮겨 적으세요.",
            name = cut(name)
        ),
        Hint::Crate(name) if PASTEABLE.iter().any(|it| it.name == name) => tr!(
            "To paste `{name}`, write no `extern crate`, and put `use super::*;` in any module that uses it.",
            "`{name}` 크레이트를 붙여 넣으려면 `extern crate`는 지우고, 그것을 쓰는 모듈에는 `use super::*;`를 적으세요."
        ),
        Hint::Crate(name) => tr!(
            "A judge has only the standard library, and no `{name}`: only itertools and smallvec can be pasted.",
            "채점 서버에는 `{name}` 크레이트가 없고, 붙여 넣을 수 있는 것은 itertools와 smallvec뿐입니다.",
            name = cut(name)
        ),
        Hint::HugeArrays => tr!(
            "The arrays are too large to build, far over the memory limit. Check their sizes.",
            "배열이 너무 커서 빌드할 수 없습니다. 메모리 제한을 훨씬 넘으니 크기를 확인하세요."
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_placed_in_the_users_file_and_not_in_a_librarys() {
        let words = "error: no\n --> main.rs:3:1\n /lib/main.rs:9 /tmp/gridjudge-1/main.rs:4";
        let shown = CompileError::new(words).words_for(Path::new("a/cheese.rs"));
        assert!(shown.ends_with(" /lib/main.rs:9 cheese.rs:4"), "{shown}");
        assert_eq!(first_error(&shown), "cheese.rs:3:1: error: no");
    }
}
