//! The changes that are worth trying and safe to try, in batches.

use crate::diagnosis::slow::profile::Profile;
use crate::language::file_paths::suspects;
use crate::language::outcome::Outcome;
use crate::language::probe::{batch, copy};
use crate::language::program::Program;
use crate::paste::bundle::MARKER;
use crate::suite::case::Case;
use crate::suite::site::LanguageId::*;
use crate::syntax::changes::Change;
use crate::syntax::slots::Slots;
use crate::syntax::tree::Syntax;
use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use std::ops::Range;
use std::time::Duration;

/// A change anywhere could reach such a call with other arguments, so its program is left alone.
const DANGEROUS: &str = r"\b(subprocess|shutil|multiprocessing|child_process|ProcessBuilder|ctypes|unlink\w*|rmdir\w*|rmSync|popen|fork|exec[lv]\w*|spawn[lv]\w*|system|CreateProcess\w*|DeleteFile\w*|deleteIfExists|deleteOnExit|remove_file|remove_dir\w*|rename\w*)\b *[(.,;\n]|\bos\.(remove|replace|kill|start)|from +(os|subprocess|shutil) +import|Command::new|\.exec\(|\.delete\(\)|Files\.(delete|move)|(^|[^.\w>])remove *\([^,()]*\)";
/// Many students end a program so, on Windows.
const HARMLESS: [&str; 2] = [r#"system("pause")"#, r#"system("cls")"#];
/// No change is made on a line with one of these.
const OPENING: &str = r"open *\(|File|fstream|Path|\bfs\b|\bsystem\b";
/// How many share a build. A Python host is cheap to start, and a small batch is soon over.
const BUILT_TOGETHER: usize = 350;
const HOSTED_TOGETHER: usize = 150;
const COVERING: Duration = Duration::from_millis(600);

pub fn is_safe(syntax: &Syntax) -> bool {
    let text = String::from_utf8_lossy(syntax.text);
    let text = HARMLESS.iter().fold(text.into_owned(), |text, call| text.replace(call, "0"));
    let code = Syntax::of(text.as_bytes(), syntax.language).bare();
    !Regex::new(DANGEROUS).expect("it is tested").is_match(&code) && !text.contains("child_process")
}

/// The likeliest first, and only in code that `failing` runs.
pub fn batches(
    program: &Program,
    syntax: &Syntax,
    failing: &Case,
    failure: &Outcome,
) -> Result<Vec<Vec<Change>>> {
    let Some(language) = program.source.language.filter(|_| is_safe(syntax)) else {
        return Ok(vec![]);
    };
    let (expected, output) = (failure.case.expected.text(), failure.stdout.text());
    let misprint = output
        .split_whitespace()
        .zip(expected.split_whitespace())
        .find(|(theirs, ours)| theirs != ours);
    let changes = syntax.changes(misprint.map(Into::into));
    // Where a few builds hold them all, a change that is never reached costs less than another build.
    let mut barred = match syntax.is_python() || changes.len() > 4 * BUILT_TOGETHER {
        true => unreached(program, syntax, failing)?,
        false => Vec::new(),
    };
    let paths = suspects(syntax.text, language)?.into_iter().map(|it| it.line).collect_vec();
    let (opening, mut start) = (Regex::new(OPENING)?, 0);
    for (number, line) in (1..).zip(syntax.text.split_inclusive(|&byte| byte == b'\n')) {
        let words = String::from_utf8_lossy(line).replace("open(0", "");
        if words.contains(MARKER) {
            barred.push(start..syntax.text.len());
        } else if opening.is_match(&words)
            || (paths.contains(&number) && words.contains(['/', '\\', '.']))
        {
            barred.push(start..start + line.len());
        }
        start += line.len();
    }
    let is_allowed = |change: &Change| {
        let span = &change.edits[0].span;
        !barred.iter().any(|it| {
            it.contains(&span.start)
                || (span.contains(&it.start)
                    && opening.is_match(&String::from_utf8_lossy(&syntax.text[span.clone()])))
        })
    };
    let slots = Slots::of(syntax);
    let (cheap, dear): (Vec<_>, Vec<_>) =
        changes.into_iter().filter(is_allowed).partition(|it| batch::is_cheap(syntax, &slots, it));
    let size = match syntax.language {
        Python | PyPy => HOSTED_TOGETHER,
        Java => BUILT_TOGETHER,
        _ => cheap.len().div_ceil(2).clamp(2, BUILT_TOGETHER),
    };
    // Each of the dear ones takes a build of its own, so only the widening of a `short` comes first.
    let (first, last): (Vec<_>, Vec<_>) =
        dear.into_iter().partition(|it| it.edits[0].text == "int");
    Ok(first.chunks(1).chain(cheap.chunks(size)).chain(last.chunks(1)).map(Vec::from).collect())
}

/// The statements and functions that it is seen not to enter.
fn unreached(program: &Program, syntax: &Syntax, failing: &Case) -> Result<Vec<Range<usize>>> {
    let Some((copy, pieces)) = copy::sampled(program)? else { return Ok(vec![]) };
    let profile =
        Profile::read(&pieces, &copy.try_for(COVERING + program.start(), failing)?.stderr.text());
    // The copy has no byte order mark.
    let shift = syntax.text.len()
        - syntax.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(syntax.text).len();
    let is_exact = profile.is_whole && str::from_utf8(syntax.text).is_ok();
    let unreached = pieces.iter().zip(profile.hits).filter(|(_, hits)| is_exact && *hits == 0);
    Ok(unreached.map(|(piece, _)| piece.span.start + shift..piece.span.end + shift).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_can_delete_a_file_or_start_a_process_is_left_alone() {
        for (language, source, is_changed) in [
            (Python, "import os\nos.remove(name)", false),
            (Python, "import subprocess\n", false),
            (Python, "from os import remove as tidy", false),
            (Python, "trees.remove(t) # os.system('x')", true),
            (Cpp, "int main() { remove(name); }", false),
            (Cpp, "int main() { system(line); }", false),
            (Cpp, "int main() { remove(a, b, 0); list.remove(1); system(\"pause\"); }", true),
            (Java, "class A { void f() { new File(a).delete(); } }", false),
            (Java, "class A { void f() { System.exit(0); text.delete(0, 1); } }", true),
            (Rust, "fn main() { std::fs::remove_file(a); }", false),
            (Node, "require('child_process')", false),
        ] {
            assert_eq!(is_safe(&Syntax::of(source.as_bytes(), language)), is_changed, "{source}");
        }
    }
}
