//! A library crate as the body of one module: its files inlined, its features settled, and its
//! comments and spare blanks dropped.

use super::tokens::{Token, closing, tokens};
use anyhow::Result;
use itertools::Itertools;
use regex::{Captures, Regex};

/// Attributes that mean nothing, or are refused, in a module of someone else's file.
const DROPPED: [&str; 10] = [
    "allow",
    "crate_name",
    "deny",
    "deprecated",
    "doc",
    "forbid",
    "macro_export",
    "must_use",
    "no_std",
    "warn",
];
/// What these begin ends at a `;` or a `}`. Anything else that is switched off is left to rustc.
const ITEMS: [&str; 8] = ["enum", "extern", "fn", "impl", "macro_rules", "mod", "struct", "use"];
/// A judge's editor is slow on long lines, and each line end costs a byte.
const LINE_WIDTH: usize = 200;

pub struct Inlining<'a> {
    /// The path of the module that holds every inlined crate, such as `shared`.
    pub home: &'a str,
    pub name: &'a str,
    pub features: &'a [&'a str],
    pub dependencies: &'a [&'a str],
    /// Gives a file by its path from `src`.
    pub read: &'a dyn Fn(&str) -> Result<String>,
}

/// A token, and whether a blank came before it.
type Word = (String, bool);

impl Inlining<'_> {
    pub fn code(&self) -> Result<String> {
        let (mut words, mut macros) = (Vec::new(), Vec::new());
        self.add_file(&(self.read)("lib.rs")?, "", &mut words, &mut macros)?;
        // An exported macro would land at the file's root. So each is kept private under another
        // name, and then imported under its own, which a function may share.
        for at in 1..words.len().saturating_sub(2) {
            let [before, name, next, after] = [at - 1, at, at + 1, at + 2].map(|at| &*words[at].0);
            let is_call = next == "!" && after != "=" && (before != ":" || words[at - 2].0 != ":");
            if macros.iter().any(|it| it == name)
                && (is_call || (before == "!" && words[at - 2].0 == "macro_rules"))
            {
                words[at].0.insert_str(0, "__");
            }
        }
        let imports = macros.iter().map(|name| format!("pub(crate) use __{name} as {name};"));
        Ok(format!("#![allow(warnings)]\n{}\n{}", joined(&words), imports.format(""))
            .trim_end()
            .into())
    }

    /// `folder` holds the file's own modules.
    fn add_file(
        &self,
        text: &str,
        folder: &str,
        words: &mut Vec<Word>,
        macros: &mut Vec<String>,
    ) -> Result<()> {
        // In the text, since a condition may also be a macro's argument.
        let feature = Regex::new(r#"\bfeature\s*=\s*"([\w-]+)""#).expect("it is tested");
        let text = feature.replace_all(text, |found: &Captures| {
            if self.features.contains(&&found[1]) { "all()" } else { "any()" }
        });
        let all = tokens(&text);
        let texts = all.iter().map(|token| token.text).collect_vec();
        let word =
            |at: usize| (texts[at].to_string(), at == 0 || all[at - 1].end() < all[at].start);
        let (mut at, mut item_start, mut is_exported) = (0, words.len(), false);
        while at < all.len() {
            let (start, before) = (at, texts[..at].last().copied());
            at += 1;
            match texts[start..] {
                ["#", "[", ..] | ["#", "!", "[", ..] => {
                    let open = start + if texts[at] == "!" { 2 } else { 1 };
                    at = closing(&all, open).map_or(all.len(), |close| close + 1);
                    let (is_inner, inside) = (open > start + 1, &texts[open + 1..at]);
                    is_exported |= inside.first() == Some(&"macro_export");
                    match (inside, holds(&mut inside.get(2..).unwrap_or_default())) {
                        (["cfg", ..], Some(true)) | (["cfg_attr", ..], Some(false)) => {}
                        (["cfg", ..], Some(false)) if !is_inner => {
                            at = switch_off(&all, at, words, item_start)
                        }
                        (["test", ..], _) => at = switch_off(&all, at, words, item_start),
                        ([name, ..], _) if DROPPED.contains(name) => {}
                        _ => words.extend((start..at).map(word)),
                    }
                    if !is_inner && texts[at - 1] == "]" {
                        continue;
                    }
                }
                ["mod", name, ";", ..] => {
                    let own = (self.read)(&format!("{folder}{name}.rs"))
                        .or_else(|_| (self.read)(&format!("{folder}{name}/mod.rs")))?;
                    words.extend([word(start), word(start + 1), ("{".into(), false)]);
                    self.add_file(&own, &format!("{folder}{name}/"), words, macros)?;
                    words.push(("}".into(), false));
                    at += 2;
                }
                ["macro_rules", "!", name, ..] if is_exported => {
                    macros.push(name.into());
                    words.push(word(start));
                }
                ["crate", ":", ":", ..] => {
                    words.push((format!("crate::{}::{}", self.home, self.name), word(start).1));
                }
                [name, ":", ":", ..]
                    if self.dependencies.contains(&name) && before != Some(":") =>
                {
                    words.push((format!("crate::{}::{name}", self.home), word(start).1));
                }
                _ => words.push(word(start)),
            }
            (item_start, is_exported) = (words.len(), false);
        }
        Ok(())
    }
}

/// Takes one condition of a `cfg` from `words`. `None` if only the compiler can tell.
fn holds(words: &mut &[&str]) -> Option<bool> {
    match **words {
        ["test" | "doc" | "docsrs", ..] => {
            *words = &words[1..];
            Some(false)
        }
        [kind @ ("all" | "any" | "not"), "(", ..] => {
            *words = &words[2..];
            let mut parts = Vec::new();
            while *words.first()? != ")" {
                parts.push(holds(words)?);
                *words = words.strip_prefix(&[","]).unwrap_or(words);
            }
            *words = &words[1..];
            Some(match kind {
                "all" => !parts.contains(&false),
                "any" => parts.contains(&true),
                _ => !parts.contains(&true),
            })
        }
        _ => None,
    }
}

/// Drops the item at `from`, whose earlier attributes are the `words` from `item_start` on. Gives
/// the token to go on with.
fn switch_off(all: &[Token], from: usize, words: &mut Vec<Word>, item_start: usize) -> usize {
    let (mut at, mut is_an_item) = (from, false);
    while let Some(token) = all.get(at) {
        let close = || closing(all, at).unwrap_or(all.len() - 1);
        match token.text {
            ";" | "{" if is_an_item => {
                let end = 1 + if token.text == "{" { close() } else { at };
                words.truncate(item_start);
                return end + usize::from(all.get(end).is_some_and(|next| next.text == ";"));
            }
            "(" | "[" => at = close(),
            "#" | "pub" | "unsafe" | "const" => {}
            word if ITEMS.contains(&word) => is_an_item = true,
            _ if is_an_item => {}
            _ => break,
        }
        at += 1;
    }
    words.push(("#[cfg(any())]".into(), false));
    from
}

/// With a blank only where two words would otherwise become one.
fn joined(words: &[Word]) -> String {
    let kind = |c: char| match c {
        '(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' => None,
        _ => Some(c.is_alphanumeric() || "_'\"#".contains(c)),
    };
    let (mut text, mut line_start) = (String::new(), 0);
    for (word, has_blank) in words {
        let sides = [text.chars().last(), word.chars().next()].map(|c| c.and_then(kind));
        if text.len() - line_start > LINE_WIDTH && text.ends_with([';', '{', '}', ',']) {
            text.push('\n');
            line_start = text.len();
        } else if *has_blank && sides[0].is_some() && sides[0] == sides[1] {
            text.push(' ');
        }
        text += word;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::Context;

    fn inlined(lib: &str) -> String {
        let files = [("lib.rs", lib), ("a/mod.rs", "mod b;"), ("a/b.rs", "//! B.\nuse crate::C;")];
        let read = |path: &str| Ok(files.iter().find(|it| it.0 == path).context("none")?.1.into());
        let inlining =
            Inlining { home: "h", name: "n", features: &["on"], dependencies: &["d"], read: &read };
        inlining.code().unwrap().lines().skip(1).join("")
    }

    #[test]
    fn files_are_inlined_and_paths_moved() {
        assert_eq!(
            inlined("#![no_std]\npub(crate) mod a; use d::E; use x::d::F;"),
            "pub(crate)mod a{mod b{use crate::h::n::C;}}use crate::h::d::E;use x::d::F;"
        );
    }

    #[test]
    fn features_are_settled() {
        for (code, left) in [
            (r#"#[cfg(any(test, feature = "on"))] fn a() {}"#, "fn a(){}"),
            (r#"#[inline] #[cfg(not(feature = "on"))] pub fn a<A, B>(_: [u8; 1]) {} b"#, "b"),
            (r#"#[cfg(all(feature = "on", feature = "off"))] use a::{b, c}; d"#, "d"),
            ("#[cfg(test)] mod missing; #[test] fn a() {} #[inline] b", "#[inline]b"),
            ("{ #[cfg(doc)] pub a: u8, b: u8 }", "{#[cfg(any())]pub a:u8,b:u8}"),
            (r#"m!(cfg(feature = "on"));"#, "m!(cfg(all()));"),
            ("#[cfg(unix)] fn a() {}", "#[cfg(unix)]fn a(){}"),
        ] {
            assert_eq!(inlined(code), left);
        }
    }

    #[test]
    fn an_exported_macro_stays_in_its_module() {
        assert_eq!(
            inlined("#[macro_export] macro_rules! m { () => { $crate::m!(m != m!()) } } fn m() {}"),
            "macro_rules!__m{()=>{$crate::h::n::m!(m!=__m!())}}fn m(){}pub(crate) use __m as m;"
        );
    }

    #[test]
    fn strings_and_neighbouring_signs_keep_their_blanks() {
        assert_eq!(inlined("f(a < -b, & &c, \" // x \") // y"), "f(a< -b,& &c,\" // x \")");
    }
}
