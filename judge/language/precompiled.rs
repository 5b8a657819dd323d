//! Keeps `bits/stdc++.h` and `testlib.h` precompiled, since reading one takes most of a C++ build.

use super::build::{Job, Probe};
use crate::files::cache::{Key, fingerprint};
use anyhow::Result;
use regex::bytes::Regex;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const HEADER: &str = "precompiled.h";
const UNUSABLE: &[u8] = b"unusable";
const LIBRARY: &str = "<bits/stdc++.h>";
const TESTLIB: &str = "\"testlib.h\"";

/// Nothing but comments comes before the header, so to include it earlier changes no meaning.
fn opens_with(header: &str, source: &[u8]) -> bool {
    let header = regex::escape(header);
    let comment = r"//[^\n\\]*\n|/\*(?:[^*]|\*+[^*/])*\*+/";
    let opening = format!(r"(?-u)\A(?:\xEF\xBB\xBF)?(?:\s|{comment})*#\s*include\s*{header}");
    Regex::new(&opening).expect("the pattern is tested").is_match(source)
}

/// The result of `compile` with the header's path for `-include`. After `None`, build as usual:
/// only that build may say that the source is at fault.
pub fn with_the_header<T>(
    job: &Job,
    compiler: &Path,
    words: &[&str],
    flags: &[&str],
    compile: impl FnOnce(&str) -> Result<T>,
) -> Option<T> {
    let is_wanted = job.is_cached && matches!(job.probe, None | Some(Probe::Sanitizers));
    let text = match is_wanted {
        true if opens_with(LIBRARY, job.source) => format!("#include {LIBRARY}\n").into_bytes(),
        // Only a helper has that file beside it.
        true if opens_with(TESTLIB, job.source) => fs::read(job.folder.join("testlib.h")).ok()?,
        _ => return None,
    };
    let args = [words, &["-x", "c++-header"], flags].concat();
    let key = job.compiler_key(compiler, words, &args).ok()?.and(&text);
    let header = header(job, key, |output| {
        job.write(HEADER, [b"#include <stdint.h>\n", &text[..]].concat())?;
        let built = job.run_afresh(compiler, &[&args[..], &[HEADER, "-o", output]].concat());
        fs::remove_file(job.folder.join(HEADER))?;
        built.map(drop)
    })?;
    // The compiler adds `.gch` itself.
    compile(header.with_extension("").to_str()?).ok()
}

/// The header takes seconds to build and up to 100 MB, so it is built only for a second source.
fn header(job: &Job, key: Key, build: impl FnOnce(&str) -> Result<()>) -> Option<PathBuf> {
    static BUILDING: Mutex<()> = Mutex::new(());
    let _only = BUILDING.lock().expect("no holder panics");
    let source = fingerprint(job.source).to_le_bytes();
    key.file("gch", |path| match key.get() {
        Some(first) if first != source && first != UNUSABLE => {
            let built = path.to_str().is_some_and(|path| build(path).is_ok());
            if !built && crate::process::interrupt::check().is_ok() {
                key.put(UNUSABLE);
            }
            built
        }
        Some(_) => false,
        None => {
            key.put(&source);
            false
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_may_come_before_the_header() {
        for (before, is_used) in [
            ("", true),
            ("\u{feff}// 치즈\r\n/* a * b */\n", true),
            ("#define _GLIBCXX_DEBUG\n", false),
            ("#pragma GCC optimize(\"O3\")\n", false),
            ("// ", false),
            ("// \\\n", false),
            ("/* a */ int a; /* b */\n", false),
        ] {
            let source = format!("{before}#include<bits/stdc++.h>\n");
            assert_eq!(super::opens_with(super::LIBRARY, source.as_bytes()), is_used, "{before}");
        }
    }
}
