//! `judge bundle`: copies into each `main.rs` the modules of `shared` that it uses.

use crate::cli::Bundle;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::btree_map::{BTreeMap, Entry};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};
use tempfile::NamedTempFile;

const MARKER: &str = "// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----";
const ATTRIBUTES: &str =
    "#[cfg(not(feature = \"workspace\"))]\n#[allow(dead_code)]\n#[rustfmt::skip]";

pub fn bundle(args: Bundle) -> Result<ExitCode> {
    let root = find_checkout()?;
    // Everything is worked out first, so that an error leaves every file as it was.
    let mut stale = Vec::new();
    for path in submissions(&root)? {
        let old = read(&path)?;
        let new = refreshed(&old, &root.join("shared/src"))
            .with_context(|| path.display().to_string())?;
        if !old.lines().eq(new.lines()) {
            stale.push((path, new));
        }
    }
    let mut out = io::stdout();
    for (path, new) in &stale {
        if !args.check {
            replace(path, new).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let state = if args.check { "stale" } else { "refreshed" };
        writeln!(out, "{state}: {}", path.strip_prefix(&root)?.display())?;
    }
    if args.check && !stale.is_empty() {
        writeln!(out, "Run `cargo judge bundle` to refresh the copies.")?;
        return Ok(ExitCode::FAILURE);
    }
    writeln!(out, "Every copy is fresh.")?;
    Ok(ExitCode::SUCCESS)
}

fn find_checkout() -> Result<PathBuf> {
    let here = env::current_dir()?;
    let is_root = |folder: &&Path| {
        folder.join("shared/src/lib.rs").is_file() && folder.join("crates").is_dir()
    };
    let root = here.ancestors().find(is_root).map(Path::to_path_buf);
    root.context("`bundle` edits the sources, so it has to run inside a checkout of gridjudge")
}

fn submissions(root: &Path) -> Result<Vec<PathBuf>> {
    let crates: Vec<_> = fs::read_dir(root.join("crates"))?.try_collect()?;
    let paths = crates.iter().map(|entry| entry.path().join("src/main.rs"));
    Ok(paths.filter(|path| path.is_file()).sorted().collect())
}

fn refreshed(submission: &str, shared: &Path) -> Result<String> {
    let (own, _) = submission
        .split_once(MARKER)
        .with_context(|| format!("the copy of `shared` has to begin with this line: {MARKER}"))?;
    let mut modules = BTreeMap::new();
    let mut wanted = modules_named(own, "shared::");
    while let Some(name) = wanted.pop() {
        if let Entry::Vacant(entry) = modules.entry(name) {
            let text = read(&shared.join(format!("{}.rs", entry.key())))?;
            let code = text.split("#[cfg(test)]").next().unwrap_or_default().trim_end();
            wanted.extend(modules_named(code, "super::"));
            entry.insert(code.lines().join("\n"));
        }
    }
    let copies =
        modules.iter().map(|(name, code)| format!("pub mod {name} {{\n{code}\n}}\n")).join("\n");
    Ok(format!("{own}{MARKER}\n{ATTRIBUTES}\nmod shared {{\n{copies}}}\n"))
}

/// The first name of every path after `prefix`: `a` in `prefix::a::B`, and `a` and `c` in
/// `prefix::{a::{A, B}, c}`.
fn modules_named(source: &str, prefix: &str) -> Vec<String> {
    let code = source.lines().filter_map(|line| line.split("//").next()).join("\n");
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let first_name =
        |text: &str| text.trim_start().chars().take_while(|&c| is_name(c)).collect::<String>();
    let mut names = Vec::new();
    for (start, _) in
        code.match_indices(prefix).filter(|&(start, _)| !code[..start].ends_with(is_name))
    {
        let path = &code[start + prefix.len()..];
        names.push(first_name(path));
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(first_name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty() && name != "self");
    names
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes beside the file and renames, so that it is never half written.
fn replace(path: &Path, text: &str) -> Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().context("no folder")?)?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(fs::metadata(path)?.permissions())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
