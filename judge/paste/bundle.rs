//! From a source's text to a pasteable text, which ends with the modules of `shared` that it uses.
//! An outside crate becomes one more of those modules, and is imported under its own name.

use super::crates::{self, Pasteable};
use super::stamp;
use super::tokens::{Token, closing, find, tokens};
use crate::files::checkout::Checkout;
use crate::files::read::{entries, source_text};
use anyhow::{Result, bail};
use itertools::Itertools;
use kit::tr;
use shared::PASTEABLE;
use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub const MARKER: &str =
    "// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----";
/// Cargo turns this feature on, and uses the real crates.
const ONLY_ALONE: &str = "#[cfg(not(feature = \"workspace\"))]";
const ATTRIBUTES: [&str; 3] = [ONLY_ALONE, "#[allow(dead_code)]", "#[rustfmt::skip]"];
/// The outside crates name `alloc`, which only the file's root can bring in for them.
const ALLOC: &str = "extern crate alloc;";

pub struct Library {
    /// The text of each module that can be pasted, by name.
    modules: BTreeMap<String, String>,
    /// The checkout's `Cargo.lock`.
    lock: Option<PathBuf>,
}

impl Library {
    /// Inside a checkout, the checkout's modules, which may be newer than the built-in ones.
    pub fn for_file(path: &Path) -> Result<Self> {
        let Some(checkout) = Checkout::around(path) else {
            let modules = PASTEABLE.iter().map(|&(name, code)| (name.into(), code.into()));
            return Ok(Library { modules: modules.collect(), lock: None });
        };
        let mut modules = BTreeMap::new();
        for path in entries(&checkout.library())? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if let Some(name) = name.strip_suffix(".rs").filter(|&name| name != "lib") {
                modules.insert(name.to_string(), source_text(&path)?);
            }
        }
        Ok(Library { modules, lock: Some(checkout.lock()) })
    }

    /// The line from which the source's copy holds something that we did not write.
    pub fn edit_in_copy(&self, source: &str) -> Option<usize> {
        let marker = source.find(MARKER)?;
        let copy = module_span(&source[marker..])?;
        let edit = stamp::first_edit(&source[marker..][copy.clone()], |name| self.code(name))?;
        Some(1 + source[..marker + copy.start + edit].matches('\n').count())
    }

    /// A module, less its tests.
    fn code(&self, name: &str) -> Option<String> {
        Some(self.modules.get(name)?.split("#[cfg(test)]").next()?.trim_end().lines().join("\n"))
    }

    /// `source` with a fresh copy at its end, in its own line ends.
    pub fn bundled(&self, source: &str) -> Result<String> {
        let (above, below) = own_code(source);
        let below = below.trim_start_matches(['\r', '\n']).trim_end();
        let mut own = above.to_string();
        let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
        if !below.is_empty() {
            own += &format!("{below}{line_end}{line_end}");
        }
        let Some(copy) = self.copy_for(&own, source)? else { return Ok(source.to_string()) };
        if !source.contains(MARKER) {
            own += &line_end.repeat(if own.ends_with('\n') { 1 } else { 2 });
        }
        Ok(own + &copy.replace('\n', line_end))
    }

    /// The same, but each of the user's lines keeps its number, even below an old copy.
    pub fn to_compile(&self, source: &str) -> Result<String> {
        let (above, below) = own_code(source);
        let own = format!("{above}{below}");
        Ok(self.copy_for(&own, source)?.map_or(source.to_string(), |copy| format!("{own}\n{copy}")))
    }

    /// `None` if the source needs no copy and has none.
    fn copy_for(&self, own: &str, source: &str) -> Result<Option<String>> {
        let words = tokens(own);
        let (mut wanted, outside) = (self.modules_named(&words, "shared"), crates_named(&words));
        let needs_none = wanted.is_empty() && outside.is_empty() && !source.contains(MARKER);
        if needs_none || module_span(own).is_some() {
            return Ok(None);
        }
        let mut may_need_board = has_pair_index(&words) && self.modules.contains_key("board");
        let mut modules = BTreeMap::new();
        while let Some(name) = wanted.pop() {
            let Some(code) = self.code(&name) else {
                bail!(tr!(
                    "`shared::{name}` cannot be pasted, as there is no shared/src/{name}.rs. These can: {all}",
                    "shared/src/{name}.rs 파일이 없어서 `shared::{name}` 모듈은 붙여 넣을 수 없습니다. 쓸 수 있는 모듈: {all}",
                    all = self.modules.keys().format(", ")
                ));
            };
            if modules.insert(name.clone(), stamp::stamped(&name, &code)).is_none() {
                wanted.extend(self.modules_named(&tokens(&code), "super"));
            }
            // Under cargo, `grid[(row, col)]` works without naming the module that allows it.
            if name == "grid" && mem::take(&mut may_need_board) {
                wanted.push("board".into());
            }
        }
        let mut imports = String::new();
        if !outside.is_empty() && find(&words, &["extern", "crate", "alloc"]).is_none() {
            imports += &format!("{ONLY_ALONE}\n{ALLOC}\n");
        }
        for named in outside {
            imports += &format!("{ONLY_ALONE}\n{}\n", import(named));
            for pasted in named.dependencies.iter().chain([&named]) {
                let code = pasted.code(self.lock.as_deref())?;
                modules.insert(pasted.name.into(), stamp::stamped(pasted.name, &code));
            }
        }
        let (attributes, copies) = (ATTRIBUTES.join("\n"), modules.values().join("\n"));
        Ok(Some(format!("{MARKER}\n{imports}{attributes}\nmod shared {{\n{copies}}}\n")))
    }

    /// The first name of every path after `root`: `a` in `root::a::B`, and `a` and `c` in
    /// `root::{a::{A, B}, c}`. A glob or an alias may stand for any module.
    fn modules_named(&self, tokens: &[Token], root: &str) -> Vec<String> {
        let words = tokens.iter().map(|token| token.text).collect_vec();
        let mut names = Vec::new();
        for start in words.iter().positions(|&word| word == root) {
            match (words[..start].last(), &words[start + 1..]) {
                (Some(&"use"), ["as", ..]) => names.push("*"),
                (_, [":", ":", group @ ..]) if group.first() == Some(&"{") => {
                    let mut depth = 0;
                    for (&word, &next) in group.iter().tuple_windows() {
                        depth += i32::from(word == "{") - i32::from(word == "}");
                        match (depth, word) {
                            (..=0, _) => break,
                            (1, "{" | ",") if next != "}" => names.push(next),
                            _ => {}
                        }
                    }
                }
                (_, [":", ":", name, ..]) => names.push(name),
                _ => {}
            }
        }
        if names.iter().any(|&name| name == "*" || name == "self") {
            names.extend(self.modules.keys().map(String::as_str));
        }
        // Anything but a name is the compiler's to complain of.
        names.retain(|&name| name != "self" && name.starts_with(char::is_alphabetic));
        names.into_iter().map(String::from).collect()
    }
}

fn import(pasteable: &Pasteable) -> String {
    format!("use shared::{};", pasteable.name)
}

/// Those that begin a path, unless the file has a module of its own by that name.
fn crates_named(words: &[Token]) -> Vec<&'static Pasteable> {
    let is_named = |pasteable: &&Pasteable| {
        let has = |before: &str, after: &[&str]| {
            find(words, &[&[before, pasteable.name], after].concat()).is_some()
        };
        let begins_a_path = find(words, &[pasteable.name, ":", ":"]).is_some();
        (begins_a_path || has("use", &["as"])) && !has("mod", &[])
    };
    crates::PASTEABLE.into_iter().filter(is_named).collect()
}

/// Whether a value is indexed as in `grid[(row, col)]`.
fn has_pair_index(words: &[Token]) -> bool {
    (1..words.len().saturating_sub(1)).any(|at| {
        let [before, open, next] = [at - 1, at, at + 1].map(|at| words[at].text);
        let ends_a_value = before.ends_with(|c: char| c.is_alphanumeric() || "_)]?".contains(c));
        let is_a_pair = || {
            let close =
                closing(words, at + 1).filter(|&close| Some(close + 1) == closing(words, at));
            close.is_some_and(|close| words[at..close].iter().any(|word| word.text == ","))
        };
        [open, next] == ["[", "("] && ends_a_value && before != "in" && is_a_pair()
    })
}

/// What lies above the marker, and any code or comment of the user's that has slipped below it.
/// In the second, the old copy is blank lines.
fn own_code(source: &str) -> (&str, String) {
    let Some((above, below)) = source.split_once(MARKER) else { return (source, String::new()) };
    let copy = module_span(below).unwrap_or(below.len()..below.len());
    let imports = crates::PASTEABLE.map(import);
    let before = (ATTRIBUTES.into_iter().chain([ALLOC]).chain(imports.iter().map(String::as_str)))
        .fold(below[..copy.start].to_string(), |text, written| text.replace(written, ""));
    let blank = "\n".repeat(below[copy.clone()].matches('\n').count());
    let rest = before + &blank + &below[copy.end..];
    let is_code = rest.contains(['{', ';', '/']) || !below[copy.end..].trim().is_empty();
    (above, if is_code { rest } else { String::new() })
}

/// Where `mod shared { … }` lies. One that is never closed runs to the end.
fn module_span(source: &str) -> Option<Range<usize>> {
    let words = tokens(source);
    let first = find(&words, &["mod", "shared", "{"])?;
    Some(
        words[first].start
            ..closing(&words, first + 2).map_or(source.len(), |last| words[last].end()),
    )
}

/// The line of a `main` that does nothing, or of a `todo!` that every call of a used function reaches.
pub fn unwritten(source: &str) -> Option<usize> {
    let words = tokens(source);
    let is_used =
        |name: &str| name == "main" || words.iter().filter(|it| it.text == name).count() > 1;
    let (mut depth, mut is_reached) = (0, false);
    let todo = words.iter().tuple_windows().find(|(word, next)| {
        depth += i32::from(word.text == "{") - i32::from(word.text == "}");
        match word.text {
            "fn" if depth == 0 => is_reached = is_used(next.text),
            "return" | "exit" => is_reached = false,
            _ => {}
        }
        // One in a branch, or after a way out, may stand for a case that cannot happen.
        is_reached
            && depth == 1
            && ["todo", "unimplemented"].contains(&word.text)
            && next.text == "!"
    });
    let empty = || find(&words, &["fn", "main", "(", ")", "{", "}"]).map(|at| words[at].start);
    let start = todo.map(|(word, _)| word.start).or_else(empty)?;
    Some(1 + source[..start].matches('\n').count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_names_a_crate() {
        for (code, names) in [
            ("use itertools::Itertools; smallvec::smallvec![1]", "itertools smallvec"),
            ("use smallvec as small;", "smallvec"),
            ("let itertools = \"smallvec::\"; // itertools::", ""),
            ("use itertools::a; mod itertools {}", ""),
        ] {
            assert_eq!(crates_named(&tokens(code)).iter().map(|it| it.name).join(" "), names);
        }
    }

    #[test]
    fn an_array_of_pairs_is_no_index() {
        for code in ["grid[(row, col)]", "grids[0][(f(1), 2)]"] {
            assert!(has_pair_index(&tokens(code)), "{code}");
        }
        for code in
            ["a = [(0, 1)]", "for a in [(0, 1)]", "vec![(0, 1)]", "a[(b.f(0, 1)) % 2]", "a[("]
        {
            assert!(!has_pair_index(&tokens(code)), "{code}");
        }
    }
}
