//! From a source's text to a pasteable text, which ends with the modules of `shared` that it uses.

use anyhow::{Result, bail};
use itertools::Itertools;
use rustc_lexer::TokenKind::{BlockComment, LineComment, Whitespace};
use shared::kit::PASTEABLE;
use std::collections::BTreeMap;
use std::ops::Range;

pub const MARKER: &str =
    "// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----";
const ATTRIBUTES: [&str; 3] =
    ["#[cfg(not(feature = \"workspace\"))]", "#[allow(dead_code)]", "#[rustfmt::skip]"];

/// The text of each module that can be pasted, by name.
pub struct Library(pub BTreeMap<String, String>);

impl Library {
    pub fn built_in() -> Self {
        Library(PASTEABLE.iter().map(|&(name, code)| (name.into(), code.into())).collect())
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
        let mut wanted = self.modules_named(&words, "shared");
        if module_span(&words).is_some() || (wanted.is_empty() && !source.contains(MARKER)) {
            return Ok(None);
        }
        let mut modules = BTreeMap::new();
        while let Some(name) = wanted.pop() {
            let Some(text) = self.0.get(name) else {
                bail!(
                    "`shared::{name}` cannot be pasted, as there is no shared/src/{name}.rs. \
                     These can: {}",
                    self.0.keys().format(", ")
                );
            };
            let code = text.split("#[cfg(test)]").next().unwrap_or_default().trim_end();
            if modules.insert(name, code.lines().join("\n")).is_none() {
                wanted.extend(self.modules_named(&tokens(code), "super"));
            }
        }
        let mut copies =
            modules.iter().map(|(name, code)| format!("pub mod {name} {{\n{code}\n}}\n"));
        let attributes = ATTRIBUTES.join("\n");
        Ok(Some(format!("{MARKER}\n{attributes}\nmod shared {{\n{}}}\n", copies.join("\n"))))
    }

    /// The first name of every path after `root`: `a` in `root::a::B`, and `a` and `c` in
    /// `root::{a::{A, B}, c}`. A glob or an alias may stand for any module.
    fn modules_named<'a>(&'a self, tokens: &[Token<'a>], root: &str) -> Vec<&'a str> {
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
        names
    }
}

/// What lies above the marker, and any code of the user's that has slipped below it.
/// In the second, the old copy is blank lines.
fn own_code(source: &str) -> (&str, String) {
    let Some((above, below)) = source.split_once(MARKER) else { return (source, String::new()) };
    let copy = module_span(&tokens(below)).unwrap_or(below.len()..below.len());
    let before = (ATTRIBUTES.iter())
        .fold(below[..copy.start].to_string(), |text, attribute| text.replacen(attribute, "", 1));
    let blank = "\n".repeat(below[copy.clone()].matches('\n').count());
    let rest = before + &blank + &below[copy.end..];
    let is_code = rest.contains(['{', ';']) || !below[copy.end..].trim().is_empty();
    (above, if is_code { rest } else { String::new() })
}

/// Where `mod shared { … }` lies. One that is never closed runs to the end.
fn module_span(tokens: &[Token]) -> Option<Range<usize>> {
    let opens = |three: &[Token]| three.iter().map(|token| token.text).eq(["mod", "shared", "{"]);
    let first = tokens.windows(3).position(opens)?;
    let mut depth = 0;
    let last = tokens[first + 2..].iter().find_or_last(|token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        depth == 0
    })?;
    Some(tokens[first].start..last.start + last.text.len())
}

struct Token<'a> {
    start: usize,
    text: &'a str,
}

/// Without the comments and the blanks. A string is one token, so no name is found in it.
fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut end = 0;
    let kept = rustc_lexer::tokenize(source).filter_map(|token| {
        let start = end;
        end += token.len;
        let is_code = !matches!(token.kind, Whitespace | LineComment | BlockComment { .. });
        is_code.then(|| Token { start, text: &source[start..end] })
    });
    kept.collect()
}
