//! `judge bundle`: copies into a Rust file the modules of `shared` that it uses.

use crate::cli::Bundle;
use crate::language::source::Source;
use crate::language::table::{Language, RUST};
use crate::output::terminal::{self, argument, printable_name};
use crate::paste::bundle::{Library, MARKER};
use crate::suite::folder;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};
use tempfile::NamedTempFile;

pub fn bundle(args: Bundle) -> Result<ExitCode> {
    let (root, library, files) = if args.files.is_empty() {
        let root = find_checkout()?;
        let (library, files) = (library_of(&root)?, submissions(&root)?);
        (root, library, files)
    } else {
        (PathBuf::new(), Library::built_in(), args.files.clone())
    };
    // Everything is worked out first, so that an error leaves every file as it was.
    let mut stale = Vec::new();
    for path in files {
        ensure!(Language::of(&path) == Some(&RUST), "{} is not a .rs file", path.display());
        let old = read(&path)?;
        ensure!(
            old.contains(MARKER) || !args.files.is_empty(),
            "{}: the copy of `shared` has to begin with this line: {MARKER}",
            path.display()
        );
        let new = library.bundled(&old).with_context(|| path.display().to_string())?;
        if !old.lines().eq(new.lines()) {
            stale.push((path, new));
        }
    }
    let mut out = anstream::stdout();
    for (path, new) in &stale {
        if !args.check {
            replace(path, new).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let state = if args.check { "stale" } else { "refreshed" };
        writeln!(out, "{state}: {}", printable_name(&path.strip_prefix(&root)?.to_string_lossy()))?;
    }
    if args.check && !stale.is_empty() {
        let files = args.files.iter().map(|path| argument(path)).collect_vec();
        let words = ["bundle"].into_iter().chain(files.iter().map(String::as_str)).collect_vec();
        writeln!(out, "To refresh the copies, run: {}", terminal::command(&words))?;
        return Ok(ExitCode::FAILURE);
    }
    let news = if args.files.is_empty() {
        "Every copy is fresh."
    } else {
        "Ready to paste: copy the whole file."
    };
    writeln!(out, "{news}")?;
    Ok(ExitCode::SUCCESS)
}

fn find_checkout() -> Result<PathBuf> {
    let here = env::current_dir()?;
    let is_root = |folder: &&Path| {
        folder.join("shared/src/lib.rs").is_file() && folder.join("crates").is_dir()
    };
    let root = here.ancestors().find(is_root).map(Path::to_path_buf);
    root.context("name the file to bundle, or run this inside a checkout of gridjudge")
}

fn submissions(root: &Path) -> Result<Vec<PathBuf>> {
    let crates: Vec<_> = fs::read_dir(root.join("crates"))?.try_collect()?;
    let paths = crates.iter().map(|entry| entry.path().join("src/main.rs"));
    Ok(paths.filter(|path| path.is_file()).sorted().collect())
}

/// The checkout's own modules, which may be newer than ours.
fn library_of(root: &Path) -> Result<Library> {
    let mut files = folder::entries(&root.join("shared/src"))?;
    files.retain(|path| Language::of(path) == Some(&RUST) && !path.ends_with("lib.rs"));
    let module = |path: &PathBuf| {
        Ok((path.file_stem().unwrap_or_default().to_string_lossy().into(), read(path)?))
    };
    files.iter().map(module).collect::<Result<_>>().map(Library)
}

fn read(path: &Path) -> Result<String> {
    let text =
        String::from_utf8(Source::read(path, None)?.text).ok().filter(|text| !text.contains('\0'));
    text.with_context(|| format!("{} is not UTF-8; save it as UTF-8", path.display()))
}

/// Writes beside the file and renames, so that it is never half written.
fn replace(path: &Path, text: &str) -> Result<()> {
    // A link has to stay a link.
    let path = &fs::canonicalize(path)?;
    let mut file = NamedTempFile::new_in(path.parent().context("no folder")?)?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(fs::metadata(path)?.permissions())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
