//! Writes a new crate. Users keep these files, so what they use of `harness` has to last.

use super::name::Name;
use crate::files::read::folder_of;
use crate::files::write::cannot_write;
use crate::paste::starter::starter;
use anyhow::{Context, Result};
use harness::answers::Answers;
use harness::cases::{self, Case};
use harness::manifest::Manifest;
use itertools::Itertools;
use kit::tr;
use std::fs;
use std::path::Path;

const TEST: &str = "#[test]\nfn cases() {\n    harness::this_crate!().test();\n}\n";
const BENCH: &str = "fn main() {\n    harness::this_crate!().bench();\n}\n";

/// Whole or not at all, since half a crate would stop cargo in all the workspace. Gives `main.rs`.
pub fn create(folder: &Path, name: &Name, manifest: &Manifest, cases: &[Case]) -> Result<String> {
    let main = heading(name, &manifest.title) + &starter(None, &folder.join("src/main.rs"))?;
    let mut files = vec![
        ("Cargo.toml".to_string(), cargo_toml(name, manifest)),
        ("src/main.rs".into(), main.clone()),
        ("tests/checks.rs".into(), TEST.into()),
        ("benches/solutions.rs".into(), BENCH.into()),
    ];
    for Case { name, input, answer } in cases {
        files.push((format!("{}/{name}.in", cases::FOLDER), input.clone()));
        files
            .extend(answer.clone().map(|answer| (format!("{}/{name}.out", cases::FOLDER), answer)));
    }
    if manifest.answers == Answers::One && !cases.is_empty() {
        files.push((cases::SNAPSHOT.into(), cases::snapshot_of_answers(cases)));
    }
    let write = || {
        // Beside `crates`, where cargo does not look.
        let staging = tempfile::tempdir_in(folder_of(folder_of(folder)))?;
        let staged = staging.path().join("crate");
        fs::create_dir_all(staged.join(cases::FOLDER))?;
        for (path, text) in &files {
            fs::create_dir_all(folder_of(&staged.join(path)))?;
            fs::write(staged.join(path), text)?;
        }
        fs::rename(staged, folder)
    };
    write().with_context(|| cannot_write(folder))?;
    Ok(main)
}

fn heading(name: &Name, title: &str) -> String {
    // A line break would end the comment, and rustc refuses a change of writing direction in one.
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let (site, title) = (name.site().to_uppercase(), title.replace(is_unsafe, " "));
    let mut lines = vec![format!("{site} {} {title}", name.number())];
    lines.extend(name.boj_number().map(|it| format!("<https://www.acmicpc.net/problem/{it}>")));
    lines.push(tr!(
        "You may use `std`, `shared` (see shared/README.md), itertools and smallvec.",
        "`std`, `shared`(shared/README.md 참고), itertools, smallvec을 쓸 수 있습니다."
    ));
    lines.iter().map(|line| format!("//! {}\n", line.trim_end())).join("") + "\n"
}

fn cargo_toml(name: &Name, manifest: &Manifest) -> String {
    let title = toml::Value::from(&*manifest.title);
    let seconds = manifest.seconds.map_or("# seconds = 2".into(), |it| format!("seconds = {it}"));
    let megabytes =
        manifest.megabytes.map_or("# megabytes = 256".into(), |it| format!("megabytes = {it}"));
    let several = manifest.answers == Answers::Several;
    format!(
        r#"[package]
name = "{name}"
# The one edition in which itertools and smallvec can be pasted.
edition = "2021"
default-run = "{name}"

[package.metadata.judge]
title = {title}
{seconds}
{megabytes}
# For real numbers, the absolute or relative error that is allowed:
# tolerance = 1e-6
# If true, and with no tolerance, only the snapshot holds the outputs in `cargo test`.
several-answers = {several}

[[bin]]
name = "{name}"
bench = false

[[bench]]
name = "solutions"
harness = false

[features]
# With this, main.rs uses the real crates, and not the copy at its end.
default = ["workspace"]
workspace = []

[dependencies]
itertools.workspace = true
shared.workspace = true
smallvec.workspace = true

[dev-dependencies]
harness.workspace = true
"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text() {
        let name = Name::parse("1000").unwrap();
        for title in ["", "A+B", "\"\\\n[lib]\r\n'''\"\"\"", "a\nfn b() {}\u{202e}"] {
            for (seconds, answers) in [(None, Answers::One), (Some(0.25), Answers::Several)] {
                let manifest =
                    Manifest { title: title.into(), seconds, megabytes: Some(8), answers };
                assert_eq!(Manifest::parse(&cargo_toml(&name, &manifest)), Ok(Some(manifest)));
            }
            let heading = heading(&name, title);
            assert!(heading.trim_end().lines().all(|line| line.starts_with("//! ")), "{heading}");
            assert!(!heading.contains(['\r', '\u{202e}']));
        }
    }
}
