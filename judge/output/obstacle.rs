//! What would stop a submission, in words.

use super::terminal::{self, argument, cut};
use crate::language::build::Obstacle;
use crate::language::program::Program;
use kit::tr;

/// For a report, and for the row of a table.
pub fn words(program: &Program, obstacle: &Obstacle) -> (String, String) {
    let brief = match obstacle {
        Obstacle::JavaPackage => tr!("has a package", "package 줄이 있음"),
        Obstacle::NeedsPyPy => tr!("submit it as PyPy3", "PyPy3로 제출해야 함"),
        Obstacle::JavaClass(_) => tr!("rename the class", "클래스 이름을 바꿔야 함"),
        Obstacle::NewerJava => tr!("needs a newer Java", "더 새로운 Java가 필요함"),
        Obstacle::NewerCpp(standard) => tr!("needs C++{standard}", "C++{standard} 필요"),
        Obstacle::Edition(edition) => tr!("needs Rust {edition}", "Rust {edition} 필요"),
        Obstacle::StaleCopy => tr!("bundle it", "bundle이 필요함"),
        Obstacle::NotCpp | Obstacle::NoSuchLanguage => {
            tr!("the site lacks its language", "낼 수 없는 언어")
        }
        Obstacle::Refused { name, .. } => {
            tr!("the site refuses {name}", "채점 서버에서 쓸 수 없음: {name}")
        }
    };
    let remedy = remedy(program, obstacle);
    (tr!("Before you submit: {remedy}", "제출하기 전에: {remedy}"), brief)
}

pub fn remedy(program: &Program, obstacle: &Obstacle) -> String {
    let facts = program.site();
    let site = facts.name;
    match obstacle {
        Obstacle::JavaPackage => tr!("remove the `package` line.", "`package` 줄을 지우세요."),
        Obstacle::NeedsPyPy => tr!("choose PyPy3.", "제출 언어로 PyPy3를 고르세요."),
        Obstacle::JavaClass(class) => tr!(
            "the judge needs the class `{needed}`, not `{class}`.",
            "클래스 이름을 `{class}` 대신 `{needed}`으로 해야 합니다.",
            needed = facts.java_classes.join(&tr!("` or `", "` 또는 `")),
            class = cut(class)
        ),
        Obstacle::NewerJava => tr!(
            "it does not compile as Java {release}, the usual Java of {site}. Use older features.",
            "{site}의 기본 Java(버전 {release})에서는 컴파일되지 않습니다. 예전 문법으로 바꾸세요.",
            release = facts.java_release
        ),
        Obstacle::NewerCpp(needed) if facts.cpp_standards.contains(needed) => tr!(
            "it does not compile as C++{usual}. Choose C++{needed}.",
            "C++{usual}에서는 컴파일되지 않습니다. 제출 언어: C++{needed}",
            usual = facts.cpp_standards[0]
        ),
        Obstacle::NewerCpp(needed) => tr!(
            "it needs C++{needed}, and {site} has only C++{usual}.",
            "C++{needed} 문법을 쓰는데, {site}에는 C++{usual}만 있습니다.",
            usual = facts.cpp_standards[0]
        ),
        Obstacle::NotCpp => tr!(
            "{site} has no C, and this does not compile as C++.",
            "{site}에는 C가 없는데, 이 코드는 C++로는 컴파일되지 않습니다."
        ),
        Obstacle::Edition(edition) => {
            tr!(
                "choose Rust {edition}: it needs that edition.",
                "이 코드에 맞는 에디션으로 제출하세요: Rust {edition}"
            )
        }
        Obstacle::StaleCopy => tr!(
            "add a fresh copy of the libraries that your file uses with {command}",
            "파일이 쓰는 라이브러리의 최신 사본을 넣으세요: {command}",
            command = terminal::command(&["bundle", &argument(&program.source.path)])
        ),
        Obstacle::NoSuchLanguage => {
            tr!(
                "{site} takes only {menu}.",
                "{site}에 낼 수 있는 언어는 다음뿐입니다: {menu}",
                menu = facts.menu
            )
        }
        Obstacle::Refused { advice, .. } => advice.clone(),
    }
}
