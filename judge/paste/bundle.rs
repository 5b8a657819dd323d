//! From a source's text to a pasteable text, which ends with the modules of `shared` that it uses.

use super::stamp;
use super::tokens::{Token, closing, find, tokens};
use crate::files::checkout::Checkout;
use crate::files::read::{entries, source_text};
use anyhow::{Result, bail};
use itertools::Itertools;
use kit::tr;
use shared::PASTEABLE;
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

pub const MARKER: &str =
    "// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----";
const ATTRIBUTES: [&str; 3] =
    ["#[cfg(not(feature = \"workspace\"))]", "#[allow(dead_code)]", "#[rustfmt::skip]"];

/// The text of each module that can be pasted, by name.
pub struct Library(BTreeMap<String, String>);

impl Library {
    /// Inside a checkout, its own modules, which may be newer than ours.
    pub fn for_file(path: &Path) -> Result<Self> {
        let Some(checkout) = Checkout::around(path) else {
            return Ok(Library(
                PASTEABLE.iter().map(|&(name, code)| (name.into(), code.into())).collect(),
            ));
        };
        let mut modules = BTreeMap::new();
        for path in entries(&checkout.library())? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if let Some(name) = name.strip_suffix(".rs").filter(|&name| name != "lib") {
                modules.insert(name.to_string(), source_text(&path)?);
            }
        }
        Ok(Library(modules))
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
        Some(self.0.get(name)?.split("#[cfg(test)]").next()?.trim_end().lines().join("\n"))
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
        let mut wanted = self.modules_named(&tokens(own), "shared");
        if module_span(own).is_some() || (wanted.is_empty() && !source.contains(MARKER)) {
            return Ok(None);
        }
        let mut modules = BTreeMap::new();
        while let Some(name) = wanted.pop() {
            let Some(code) = self.code(&name) else {
                bail!(tr!(
                    "`shared::{name}` cannot be pasted, as there is no shared/src/{name}.rs. These can: {all}",
                    "shared/src/{name}.rs 파일이 없어서 `shared::{name}` 모듈은 붙여 넣을 수 없습니다. 쓸 수 있는 모듈: {all}",
                    all = self.0.keys().format(", ")
                ));
            };
            if modules.insert(name.clone(), stamp::stamped(&name, &code)).is_none() {
                wanted.extend(self.modules_named(&tokens(&code), "super"));
            }
        }
        let (attributes, copies) = (ATTRIBUTES.join("\n"), modules.values().join("\n"));
        Ok(Some(format!("{MARKER}\n{attributes}\nmod shared {{\n{copies}}}\n")))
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
            names.extend(self.0.keys().map(String::as_str));
        }
        // Anything but a name is the compiler's to complain of.
        names.retain(|&name| name != "self" && name.starts_with(char::is_alphabetic));
        names.into_iter().map(String::from).collect()
    }
}

/// What lies above the marker, and any code or comment of the user's that has slipped below it.
/// In the second, the old copy is blank lines.
fn own_code(source: &str) -> (&str, String) {
    let Some((above, below)) = source.split_once(MARKER) else { return (source, String::new()) };
    let copy = module_span(below).unwrap_or(below.len()..below.len());
    let before = (ATTRIBUTES.iter())
        .fold(below[..copy.start].to_string(), |text, attribute| text.replacen(attribute, "", 1));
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
