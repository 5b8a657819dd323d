//! `judge bundle`: copies into a Rust file the modules of `shared` and the crates that it uses.

use crate::cli::{self, Bundle};
use crate::files::checkout::Checkout;
use crate::files::read::source_text;
use crate::files::write;
use crate::language::build::{CompileError, Hint, Obstacle};
use crate::language::file_paths::{Suspect, suspects};
use crate::language::program::{Options, Program};
use crate::language::source::Source;
use crate::language::table::{Language, RUST};
use crate::output::page::Page;
use crate::output::terminal::{self, argument, printable_name};
use crate::output::{compiler, obstacle};
use crate::own_crate::find::OwnCrate;
use crate::paste::bundle::{Library, MARKER, unwritten};
use crate::process::interrupt::Interrupted;
use crate::process::pool;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use kit::tr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The most kilobytes of source that each judge takes. The first is the most generous.
const LARGEST_SOURCES: [(&str, usize); 2] = [("BOJ", 512), ("DOMjudge", 256)];

/// What a file is like when pasted.
struct Trial {
    words: String,
    /// No judge would take the file.
    is_refused: bool,
    error: Option<CompileError>,
}

pub fn bundle(args: Bundle) -> Result<ExitCode> {
    let files = if args.files.is_empty() { files_of_checkout()? } else { args.files.clone() };
    // Everything is worked out first, so that an error leaves every file as it was.
    let mut stale = Vec::new();
    for path in &files {
        stale.extend(refreshed(path, &args)?.map(|text| (path.clone(), text)));
    }
    if !args.check {
        write::replace_all(&stale)?;
    }
    Page::with(|page| {
        for (path, _) in &stale {
            let name = printable_name(&path.to_string_lossy());
            page.line(match args.check {
                true => tr!("stale: {name}", "사본이 오래됨: {name}"),
                false => tr!("refreshed: {name}", "사본을 새로 넣음: {name}"),
            });
        }
        if args.check && !stale.is_empty() {
            let command = terminal::command(&[
                "bundle",
                &args.files.iter().map(|path| argument(path)).join(" "),
            ]);
            page.line(tr!(
                "To refresh the copies, run: {command}",
                "사본을 새로 넣으려면 실행하세요: {command}"
            ));
            return Ok(ExitCode::FAILURE);
        }
        cli::begin(None)?;
        let trials = pool::map(&files, |path| try_as_pasted(path))?;
        for (path, Trial { words, is_refused, error }) in files.iter().zip(&trials) {
            let is_a_lesson = || path.ends_with("src/main.rs") && own_crate(path).is_none();
            if args.files.is_empty() && !is_refused && is_a_lesson() {
                continue;
            }
            error.iter().for_each(|error| compiler::show(page, error, path));
            page.line(match args.files.len() {
                1 => words.clone(),
                _ => format!("{}: {words}", printable_name(&path.to_string_lossy())),
            });
        }
        if trials.iter().any(|trial| trial.is_refused) {
            return Ok(ExitCode::FAILURE);
        }
        if args.files.is_empty() {
            page.line(tr!("Every copy is fresh.", "사본이 모두 최신입니다."));
        }
        Ok(ExitCode::SUCCESS)
    })
}

/// The user's crate whose `main.rs` this is.
fn own_crate(main: &Path) -> Option<OwnCrate> {
    OwnCrate::read(main.parent()?.parent()?).ok()?
}

fn files_of_checkout() -> Result<Vec<PathBuf>> {
    let checkout = Checkout::here().with_context(|| {
        tr!(
            "name the file to bundle, or run this inside a checkout of gridjudge",
            "파일을 지정하거나, gridjudge 저장소 안에서 실행하세요"
        )
    })?;
    let ours = checkout.submissions()?;
    // The user's own crate may do without `shared`.
    for path in ours.iter().filter(|path| own_crate(path).is_none()) {
        let name = path.display();
        ensure!(
            source_text(path)?.contains(MARKER),
            tr!(
                "{name}: the copy of `shared` has to begin with this line: {MARKER}",
                "{name}: `shared` 사본은 이 줄로 시작해야 합니다: {MARKER}"
            )
        );
    }
    Ok([ours, checkout.own_solutions()?].concat())
}

/// The file's new text, unless its copy is fresh.
fn refreshed(path: &Path, args: &Bundle) -> Result<Option<String>> {
    let name = path.display();
    ensure!(
        Language::of(path) == Some(&RUST),
        tr!("{name} is not a .rs file", ".rs 파일이 아닙니다: {name}")
    );
    let (old, library) = (source_text(path)?, Library::for_file(path)?);
    let new = library.bundled(&old).with_context(|| name.to_string())?;
    if old.lines().eq(new.lines()) {
        return Ok(None);
    }
    if let Some(line) = library.edit_in_copy(&old).filter(|_| !args.force && !args.check) {
        bail!(tr!(
            "{name}: the copy of `shared` was edited, at line {line} or below, so nothing was written. \
             Move your code above the copy, or add --force to lose it",
            "{name}: `shared` 사본({line}번째 줄이나 그 아래)에 직접 고친 부분이 있어서 그대로 두었습니다. \
             고친 코드를 사본 위로 옮기세요. 지워도 된다면 --force를 붙이세요"
        ));
    }
    Ok(Some(new))
}

fn try_as_pasted(path: &Path) -> Result<Trial> {
    let source = Source::read(path, None)?;
    let (unwritten, bytes) = (unwritten(&String::from_utf8_lossy(&source.text)), source.text.len());
    let file = suspects(&source.text, &RUST)?.into_iter().next();
    let refused = |words, error| Ok(Trial { words, is_refused: true, error });
    let program = match Program::build(source, Options::default()) {
        Ok(program) => Some(program),
        Err(error) if error.is::<Interrupted>() => return Err(error),
        Err(error) => match error.downcast::<CompileError>() {
            Ok(CompileError { hint: Some(hint @ Hint::Crate(_)), .. }) => {
                return refused(compiler::advice(&hint), None);
            }
            Ok(error) => {
                let words = tr!(
                    "Not ready: `rustc` alone does not build it.",
                    "아직 제출할 수 없습니다. `rustc`만으로는 빌드되지 않습니다."
                );
                return refused(words, Some(error));
            }
            Err(_) => None,
        },
    };
    let (is_too_large_for_all, size) = too_large(bytes).unzip();
    if let (Some(true), Some(size)) = (is_too_large_for_all, &size) {
        return refused(tr!("Not ready. {size}", "아직 제출할 수 없습니다. {size}"), None);
    }
    let words = match (program, unwritten, file) {
        (_, Some(line), _) => tr!(
            "Not ready: write your solver at line {line}.",
            "아직 제출할 수 없습니다. {line}번째 줄에 풀이를 작성하세요."
        ),
        (None, ..) => tr!(
            "The copy is fresh. There is no working `rustc` here to check that the file builds.",
            "사본은 최신입니다. 쓸 수 있는 `rustc`가 없어서 빌드되는지는 확인하지 못했습니다."
        ),
        (_, _, Some(Suspect { line, path, .. })) => tr!(
            "The file builds, but line {line} names the file {path}. A judge has only standard input and output.",
            "빌드는 되지만 {line}번째 줄에 {path} 파일이 나옵니다. 채점 서버에서는 표준 입출력만 쓸 수 있습니다.",
            path = terminal::cut(&path)
        ),
        _ if own_crate(path).is_some_and(|own| own.name.site() == "swea") => tr!(
            "The file builds alone as Rust 2021, but SWEA takes no Rust.",
            "Rust 2021에서 빌드되지만, SWEA는 Rust를 받지 않습니다."
        ),
        (Some(program), ..) => {
            match program.obstacles().into_iter().find(|it| matches!(it, Obstacle::Edition(_))) {
                Some(edition) => {
                    let remedy = obstacle::remedy(&program, &edition);
                    tr!("Copy the whole file, and {remedy}", "파일 전체를 복사한 뒤, {remedy}")
                }
                None => tr!(
                    "Ready to paste: copy the whole file, and choose Rust 2021.",
                    "제출할 준비가 되었습니다. 파일 전체를 복사하고, 언어는 Rust 2021을 고르세요."
                ),
            }
        }
    };
    Ok(Trial { words: [words].into_iter().chain(size).join(" "), is_refused: false, error: None })
}

/// Whether every judge would refuse so many bytes, and a sentence on the first that would.
fn too_large(bytes: usize) -> Option<(bool, String)> {
    let size = bytes.div_ceil(1024);
    let (index, (judge, most)) = LARGEST_SOURCES.into_iter().find_position(|it| size > it.1)?;
    let words = tr!(
        "The file has {size} KB, and {judge} takes {most} KB.",
        "파일이 {size} KB인데, {judge}에는 {most} KB까지만 낼 수 있습니다."
    );
    Some((index == 0, words))
}
