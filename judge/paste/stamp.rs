//! Tells a copy of `shared` that is only stale from one that the user has edited.
//!
//! A copied module is unedited if its fingerprint is a released one, or is stamped on its first line.

use super::tokens::{Token, closing, tokens};
use uuid::Uuid;

/// The modules of the releases that had no stamps. Users have stored copies of these.
const UNSTAMPED: [&str; 9] = [
    "fb2a76c4", "8591f0fb", "5d0da413", "ae0bd94a", "8967a038", "b9c71ac2", "f448810a", "eaf7fac4",
    "f80361dd",
];
const STAMP: &str = " // copy ";

fn letters(code: &str) -> String {
    code.split_whitespace().collect()
}

fn fingerprint(code: &str) -> String {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, letters(code).as_bytes()).to_string()[..8].to_string()
}

pub fn stamped(name: &str, code: &str) -> String {
    format!("pub mod {name} {{{STAMP}{}\n{code}\n}}\n", fingerprint(code))
}

/// Where the first edit begins in `copy`, the text of `mod shared { … }`. `current` gives the code
/// of a module as it is today.
pub fn first_edit(copy: &str, current: impl Fn(&str) -> Option<String>) -> Option<usize> {
    let words = tokens(copy);
    let mut at = 3;
    loop {
        let from = words.get(at - 1)?.end();
        let next = words.get(at).map_or(copy.len(), |token| token.start);
        if let Some(comment) = copy[from..next].find('/') {
            return Some(from + comment);
        }
        match words[at..] {
            [] | [Token { text: "}", .. }] => return None,
            [Token { text: "pub", .. }, Token { text: "mod", .. }, name, open, ..]
                if open.text == "{" =>
            {
                let close = closing(&words, at + 3);
                let body = &copy[open.end()..close.map_or(copy.len(), |close| words[close].start)];
                if !is_ours(body, current(name.text)) {
                    return Some(next);
                }
                at = close? + 1;
            }
            _ => return Some(next),
        }
    }
}

fn is_ours(body: &str, current: Option<String>) -> bool {
    let stamp = body.strip_prefix(STAMP).and_then(|rest| rest.split_at_checked(8));
    let code = stamp.map_or(body, |(_, code)| code);
    let print = fingerprint(code);
    UNSTAMPED.contains(&&*print)
        || stamp.is_some_and(|(stamp, _)| stamp == print)
        // One that was cut short holds nothing of the user's.
        || current.is_some_and(|current| letters(&current).starts_with(&letters(code)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anything_added_or_changed_is_an_edit_and_age_is_not() {
        let old = format!("mod shared {{\n{}}}", stamped("a", "pub fn old() {}"));
        for (copy, is_edited) in [
            (old.clone(), false),
            (old.replace('\n', "\r\n    "), false),
            ("mod shared { pub mod a { pub fn ne".into(), false),
            (old.replace("old() {}", "old() {}\npub fn mine() {}"), true),
            (old.replace("old() {}", "old() {} // mine"), true),
            (old.replace("pub mod", "// mine\npub mod"), true),
            (old.replace("pub mod", "pub fn mine() {}\npub mod"), true),
            (old.replace("pub mod", "pub mod mine { fn f() {} }\npub mod"), true),
        ] {
            let current = |name: &str| (name == "a").then(|| "pub fn new() {}".to_string());
            assert_eq!(first_edit(&copy, current).is_some(), is_edited, "{copy}");
        }
    }
}
