//! `judge new`: a file or a crate that lacks only its solver.

use super::common;
use crate::cli::{self, Answers, Named, New};
use crate::files::checkout::Checkout;
use crate::files::write;
use crate::language::table::Language;
use crate::output::page::Page;
use crate::output::terminal::{self, NOTE, argument, plural, printable, styled};
use crate::own_crate::{create::create, find::OwnCrate, keep, name::Name};
use crate::paste::starter::{PLACE, starter};
use crate::problems::LESSONS;
use crate::process::interrupt::{self, Interrupted};
use crate::suite::selection::Selection;
use crate::suite::{collection::folder_of_number, layout::Layout};
use anyhow::{Context, Result, bail, ensure};
use harness::answers::Answers::{One, Several};
use harness::cases::Case;
use harness::manifest::Manifest;
use kit::lesson::Lesson;
use kit::text::is_korean;
use kit::tr;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

pub fn new(args: New) -> Result<ExitCode> {
    let mut first = args.first.clone();
    if args.in_crate {
        let lesson =
            cli::split_problem(&first, &[], None).ok().and_then(|(named, _)| named.lesson());
        first = match (lesson, first.to_str().and_then(Name::parse)) {
            (Some(lesson), _) => lesson.package.into(),
            (None, Some(name)) if let Some(lesson) = lesson_of(&name) => lesson.package.into(),
            (None, Some(name)) => return Page::with(|page| new_crate(page, &name)),
            (None, None) => bail!(tr!(
                "name the problem by its number on BOJ, or as in swea-1954-snail: a site, a number, and any words in a-z",
                "백준 문제 번호를 적거나, swea-1954-snail처럼 사이트, 번호, 영문 이름을 이어서 적으세요"
            )),
        };
    }
    let (named, paths) = cli::split_problem(&first, args.file.as_slice(), None)?;
    let lesson = named.lesson();
    let path = match &paths[..] {
        [] if let Some(lesson) = lesson => match args.in_crate {
            true => home_in_crate(lesson)?,
            false => format!("{}.rs", lesson.name()).into(),
        },
        [] => args.first.with_extension("rs"),
        [path] => path.clone(),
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
    Page::with(|page| {
        page.line(created(&file, &starter));
        let model = Language::of(&path).and_then(|language| language.starter.as_ref());
        if is_korean() && model.is_some_and(|model| model.is_ascii) {
            lesson.iter().for_each(|lesson| page.line(lesson.solver_in_korean));
        }
        let number = match &named {
            Named::Folder(_, number) => number.clone(),
            Named::Crate(own) => Some(own.word()),
            _ => lesson.map(|lesson| lesson.number().into()),
        };
        let cases = if number.is_none() { "--cases samples" } else { "" };
        let command = terminal::command(&["test", number.as_deref().unwrap_or(""), &file, cases]);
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

fn created(file: &str, starter: &str) -> String {
    let line = 1 + starter.lines().position(|line| line.contains(PLACE)).unwrap_or(0);
    tr!(
        "Created {file}. Write your solver at line {line}.",
        "{file} 파일을 만들었습니다. {line}번째 줄에 풀이를 작성하세요."
    )
}

fn lesson_of(name: &Name) -> Option<&'static Lesson> {
    LESSONS.iter().find(|it| Name::parse(it.package).is_some_and(|own| own.is_same_problem(name)))
}

fn needs_a_checkout() -> String {
    tr!(
        "--in-crate works only inside a checkout of gridjudge",
        "--in-crate는 gridjudge 저장소 안에서만 쓸 수 있습니다"
    )
}

fn new_crate(page: &mut Page, name: &Name) -> Result<ExitCode> {
    let folder = Checkout::here().with_context(needs_a_checkout)?.crates().join(name.to_string());
    let twin = OwnCrate::all_where(|own| own.is_same_problem(name))?.pop();
    let taken = twin.map_or(folder.clone(), |twin| twin.folder);
    ensure!(
        taken.symlink_metadata().is_err(),
        tr!(
            "{taken} exists already, and was left as it is",
            "{taken} 폴더가 이미 있어서 그대로 두었습니다",
            taken = argument(&taken)
        )
    );
    let (mut manifest, mut cases) = (Manifest::default(), Vec::new());
    if let Some(number) = name.boj_number() {
        cli::begin(None)?;
        // The crate is of use without the collection.
        match ask_the_collection(page, number, &mut manifest, &mut cases) {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => page.line(styled(NOTE, printable(&format!("{error:#}")))),
            Ok(()) => interrupt::check()?,
        }
    }
    let cases = keep::first_cases(cases);
    let main = create(&folder, name, &manifest, &cases)?;
    let own = OwnCrate { name: name.clone(), folder, manifest };
    page.line(created(&argument(&own.main()), &main));
    let folder = argument(&own.folder.join("tests").join("cases"));
    let s = plural(cases.len());
    page.line(match cases.len() {
        0 => tr!(
            "Save the problem's example as 1.in and 1.out in {folder}",
            "문제의 예제를 1.in과 1.out으로 저장하세요. 저장할 폴더: {folder}"
        ),
        count => tr!(
            "Saved {count} case{s} from the collection in {folder}",
            "문제 모음에서 가져온 케이스 {count}개를 저장했습니다: {folder}"
        ),
    });
    if own.manifest.answers == Several {
        page.line(tr!(
            "Several answers are right, so `cargo test` has only the snapshot. For real numbers, set `tolerance` in Cargo.toml.",
            "답이 여러 개인 문제라서 `cargo test`는 스냅샷만 비교합니다. 답이 실수라면 Cargo.toml에 `tolerance`를 적으세요."
        ));
    }
    page.line(tr!(
        "Check its cases: cargo test -p {name}",
        "케이스 검사하기: cargo test -p {name}"
    ));
    let command = terminal::command(&["test", &own.word()]);
    page.line(tr!("Then run: {command}", "그다음 채점하기: {command}"));
    Ok(ExitCode::SUCCESS)
}

/// What was learnt before an error is kept: the title and the samples need no compiler.
fn ask_the_collection(
    page: &mut Page,
    number: &str,
    manifest: &mut Manifest,
    cases: &mut Vec<Case>,
) -> Result<()> {
    let folder = folder_of_number(number).ok().with_context(|| {
        tr!(
            "JUDGE_PROBLEMS names no collection that has {number}, so the crate has no title and no cases.",
            "JUDGE_PROBLEMS에 {number}번이 든 문제 모음이 없어서 제목과 케이스는 비워 둡니다."
        )
    })?;
    let layout = Layout::read(&folder)?;
    let limits = Some(layout.limits).filter(|limits| !limits.assumed);
    *manifest = Manifest {
        title: layout.title.clone(),
        seconds: limits.map(|limits| limits.time.as_secs_f64()),
        megabytes: limits.map(|limits| limits.megabytes),
        answers: if layout.has_several_answers || !layout.checkers.is_empty() {
            Several
        } else {
            One
        },
    };
    *cases = layout.cases.iter().filter_map(|files| keep::of_files(files).ok()).collect();
    let named = Named::Folder(folder, Some(number.into()));
    let problem = common::problem(page, &named, &Answers::default(), None)?;
    common::progress(page, tr!("Making the cases", "케이스 준비 중"), 1);
    let selection = Selection::of(&problem, None)?;
    *cases = selection.cases.iter().map(keep::of_case).collect::<Result<_>>()?;
    Ok(())
}

/// Cargo takes each file in `src/bin` for a binary.
fn home_in_crate(lesson: &Lesson) -> Result<PathBuf> {
    let sources =
        Checkout::here().and_then(|it| it.folder_of(lesson)).with_context(needs_a_checkout)?;
    let folder = sources.join("src").join("bin");
    fs::create_dir_all(&folder).with_context(|| write::cannot_write(&folder))?;
    Ok(folder.join(format!("my-{}.rs", lesson.name())))
}
