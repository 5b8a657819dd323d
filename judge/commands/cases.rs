//! `judge cases`: the suite as files, for other tools and for a judge server.

use super::common;
use crate::cli::{self, Answers, Cases, Named};
use crate::files::read::{entries, folder_of};
use crate::files::write;
use crate::output::page::Page;
use crate::output::report;
use crate::output::terminal::argument;
use crate::paste::package;
use crate::suite::recipe::{self, check_oracle, suite};
use crate::suite::selection::Selection;
use crate::suite::verdict::Verdict;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use kit::lesson::Lesson;
use kit::tr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Each file's path within the folder, and its text.
type Texts = Vec<(String, String)>;

fn of_lesson(lesson: &Lesson, is_a_package: bool) -> Result<Texts> {
    check_oracle(lesson)?;
    let (mut suite, mut texts) = (suite(lesson), Vec::new());
    if is_a_package {
        // A generator may happen on a trap, and the format wants no input twice.
        suite = suite.into_iter().unique_by(|(_, recipe)| recipe.input()).collect();
    }
    for (index, (name, recipe)) in suite.iter().enumerate() {
        let case = recipe::case(lesson, *recipe)?;
        let (stem, extension) = match is_a_package {
            true => (format!("{}/{name}", package::data_folder(index)), "ans"),
            false => (name.clone(), "out"),
        };
        texts.push((format!("{stem}.in"), case.text()?));
        texts.push((format!("{stem}.{extension}"), case.expected.read()?.into()));
    }
    if is_a_package {
        texts.extend(package::files(lesson)?.into_iter().map(|(path, text)| (path.into(), text)));
    }
    Ok(texts)
}

/// Another tool would hold any failure against a program, so a case that cannot blame is left out.
fn of_collection(page: &mut Page, named: &Named) -> Result<Texts> {
    cli::begin(None)?;
    let (problem, mut texts) =
        (common::problem(page, named, &Answers::default(), None)?, Vec::new());
    let selection = Selection::of(&problem, None)?.and(&Selection::late(&problem)?);
    report::left_out(page, &selection);
    for case in selection.cases.iter().unique_by(|it| &it.name) {
        if case.can_blame(Verdict::TimeLimit)? {
            texts.push((format!("{}.in", case.name), case.text()?));
            texts.extend(
                case.is_judged()
                    .then_some((format!("{}.out", case.name), case.expected.read()?.into())),
            );
        }
    }
    Ok(texts)
}

pub fn cases(args: Cases) -> Result<ExitCode> {
    let named = cli::any_problem(&args.problem)?;
    ensure!(!args.icpc || named.lesson().is_some(), cli::needs_a_lesson(&args.problem));
    let texts = match named.lesson() {
        Some(lesson) => of_lesson(lesson, args.icpc)?,
        None => Page::with(|page| of_collection(page, &named))?,
    };
    let count = texts.iter().filter(|(path, _)| path.ends_with(".in")).count();
    let (mut files, mut strays) = (Vec::new(), Vec::new());
    if args.icpc {
        files.push((beside(&args.out, ".zip")?, package::zip(&texts)?));
    }
    files.extend(texts.into_iter().map(|(path, text)| (args.out.join(path), text.into_bytes())));
    if args.icpc {
        strays = of_older_exports(&args.out, &files);
    }
    files.retain(|(path, bytes)| !fs::read(path).is_ok_and(|old| old == *bytes));
    if !args.force {
        refuse_to_overwrite(&files, &strays)?;
    }
    files.iter().try_for_each(|(path, _)| make_folder(folder_of(path)))?;
    write::replace_all(&files)?;

    let (mut out, folder) = (io::stdout(), argument(&args.out));
    if !args.icpc {
        writeln!(
            out,
            "{}",
            tr!("{count} cases in {folder}", "케이스 {count}개를 저장했습니다: {folder}")
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    let zip = argument(&beside(&args.out, ".zip")?);
    writeln!(
        out,
        "{}",
        tr!(
            "A package of {count} cases in {folder}, and as {zip}",
            "케이스 {count}개의 패키지를 저장했습니다: {folder}, {zip}"
        )
    )?;
    if !strays.is_empty() {
        let folder = argument(&set_aside(&args.out, &strays)?);
        writeln!(
            out,
            "{}",
            tr!(
                "The cases of an older export were moved to {folder}",
                "예전에 내보낸 케이스는 옮겨 두었습니다: {folder}"
            )
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

fn refuse_to_overwrite(files: &[(PathBuf, Vec<u8>)], strays: &[PathBuf]) -> Result<()> {
    if let Some(path) = files.iter().map(|(path, _)| path).find(|path| path.exists()) {
        let path = path.display();
        bail!(tr!(
            "{path} exists and differs, so nothing was written; --force overwrites it",
            "내용이 다른 {path} 파일이 이미 있어서 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요"
        ));
    }
    if let Some(path) = strays.first().map(|path| path.display()) {
        bail!(tr!(
            "{path} is from an older export, so nothing was written; --force moves it out of the package",
            "예전에 내보낸 {path} 파일이 있어서 아무것도 쓰지 않았습니다. 패키지 밖으로 옮기려면 --force를 붙이세요"
        ));
    }
    Ok(())
}

/// The files that are named as our cases are, and are none of today's.
fn of_older_exports(out: &Path, files: &[(PathBuf, Vec<u8>)]) -> Vec<PathBuf> {
    let ours = regex::Regex::new(r"^\d\d-[a-z0-9-]+\.(in|ans)$").expect("it is tested");
    let present = package::DATA_FOLDERS
        .iter()
        .flat_map(|folder| entries(&out.join(folder)).unwrap_or_default());
    let is_stray = |path: &PathBuf| {
        ours.is_match(&path.file_name().unwrap_or_default().to_string_lossy())
            && files.iter().all(|(new, _)| new != path)
    };
    present.filter(is_stray).collect()
}

/// Moves them to a new folder, since the user may have written one of them.
fn set_aside(out: &Path, strays: &[PathBuf]) -> Result<PathBuf> {
    let mut aside = beside(out, "-old")?;
    while aside.symlink_metadata().is_ok() {
        aside = beside(&aside, "-old")?;
    }
    for path in strays {
        let target = aside.join(path.strip_prefix(out)?);
        make_folder(folder_of(&target))?;
        fs::rename(path, &target).with_context(|| write::cannot_write(&target))?;
    }
    Ok(aside)
}

/// The folder's own name, with an ending.
fn beside(folder: &Path, ending: &str) -> Result<PathBuf> {
    let named = if folder.file_name().is_some() { folder.into() } else { folder.canonicalize()? };
    let mut name = named.file_name().unwrap_or_default().to_os_string();
    name.push(ending);
    Ok(named.with_file_name(name))
}

fn make_folder(folder: &Path) -> Result<()> {
    let name = folder.display();
    fs::create_dir_all(folder)
        .with_context(|| tr!("cannot make the folder {name}", "폴더를 만들 수 없습니다: {name}"))
}
