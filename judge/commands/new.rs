//! `judge new`: a file that lacks only its solver.

use crate::cli::{self, Named, New};
use crate::files::checkout::Checkout;
use crate::files::write;
use crate::language::table::Language;
use crate::output::page::Page;
use crate::output::terminal::{self, argument};
use crate::paste::starter::{PLACE, starter};
use anyhow::{Context, Result, bail, ensure};
use kit::lesson::Lesson;
use kit::text::is_korean;
use kit::tr;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

pub fn new(args: New) -> Result<ExitCode> {
    let (named, paths) = cli::split_problem(&args.first, args.file.as_slice(), None)?;
    let lesson = named.lesson();
    let path = match &paths[..] {
        [] if let Some(lesson) = lesson => match args.in_crate {
            true => home_in_crate(lesson)?,
            false => format!("{}.rs", lesson.name()).into(),
        },
        [] if !args.in_crate => args.first.with_extension("rs"),
        [path] if !args.in_crate => path.clone(),
        _ => bail!(tr!(
            "name the problem first: judge new PROBLEM",
            "문제 번호를 먼저 적으세요: judge new PROBLEM"
        )),
    };
    let (starter, file) = (starter(lesson, &path)?, argument(&path));
    ensure!(
        write::create(&path, &starter)?,
        tr!(
            "{file} exists already, and was left as it is",
            "{file} 파일이 이미 있어서 그대로 두었습니다"
        )
    );
    let line = 1 + starter.lines().position(|line| line.contains(PLACE)).unwrap_or(0);
    Page::with(|page| {
        page.line(tr!(
            "Created {file}. Write your solver at line {line}.",
            "{file} 파일을 만들었습니다. {line}번째 줄에 풀이를 작성하세요."
        ));
        let model = Language::of(&path).and_then(|language| language.starter.as_ref());
        if is_korean() && model.is_some_and(|model| model.is_ascii) {
            lesson.iter().for_each(|lesson| page.line(lesson.solver_in_korean));
        }
        let number = if let Named::Folder(_, number) = &named {
            number.as_deref()
        } else {
            lesson.map(Lesson::number)
        };
        let cases = if number.is_none() { "--cases samples" } else { "" };
        let command = terminal::command(&["test", number.unwrap_or(""), &file, cases]);
        if number.is_none() {
            page.line(tr!(
                "Save the problem's example as samples/1.in and samples/1.out.",
                "문제의 예제를 samples/1.in과 samples/1.out으로 저장하세요."
            ));
        }
        page.line(tr!("Then run: {command}", "그다음 채점하기: {command}"));
        if let Some(lesson) = lesson.filter(|_| args.in_crate) {
            let (package, name) = (lesson.package, lesson.name());
            page.line(tr!(
                "Run it: cargo run -p {package} --bin my-{name}",
                "실행하기: cargo run -p {package} --bin my-{name}"
            ));
            page.line(tr!(
                "Check its snapshots: cargo test -p {package}",
                "스냅샷 검사하기: cargo test -p {package}"
            ));
        }
        Ok(ExitCode::SUCCESS)
    })
}

/// Cargo takes each file in `src/bin` for a binary.
fn home_in_crate(lesson: &Lesson) -> Result<PathBuf> {
    let sources =
        Checkout::here().and_then(|checkout| checkout.folder_of(lesson)).with_context(|| {
            tr!(
                "--in-crate works only inside a checkout of gridjudge",
                "--in-crate는 gridjudge 저장소 안에서만 쓸 수 있습니다"
            )
        })?;
    let folder = sources.join("src").join("bin");
    fs::create_dir_all(&folder).with_context(|| write::cannot_write(&folder))?;
    Ok(folder.join(format!("my-{}.rs", lesson.name())))
}
