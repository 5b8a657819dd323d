//! A source's text, told apart into code, comments and strings.

use super::build::Obstacle;
use super::table::Language;
use crate::suite::site::Site;
use itertools::Itertools;
use regex::bytes::{Match, Regex};
use std::ops::Range;

const STRING: &str = r#""((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`\n]*)`"#;

/// Matches a comment, or else a string, whose contents are then its only group.
fn piece(language: &Language) -> Regex {
    Regex::new(&format!("(?-u){}|{STRING}", language.comment)).expect("the table is tested")
}

/// The contents of each string that is not within a comment.
pub fn strings<'a>(text: &'a [u8], language: &Language) -> Vec<Match<'a>> {
    let piece = piece(language);
    piece.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next()).collect()
}

/// The text with blanks for its comments and strings, so that each line keeps its number.
pub fn bare(text: &[u8], language: &Language) -> String {
    let mut bare = text.to_vec();
    for found in piece(language).find_iter(text) {
        blank(&mut bare, found.range());
    }
    String::from_utf8_lossy(&bare).into_owned()
}

pub fn blank(text: &mut [u8], span: Range<usize>) {
    text[span].iter_mut().filter(|byte| !b"\r\n".contains(byte)).for_each(|byte| *byte = b' ');
}

/// What the site would refuse in this source.
pub fn refused(text: &[u8], language: &Language, site: &Site) -> Vec<Obstacle> {
    let code = bare(text, language);
    let refusals = site.refusals.iter().filter(|refusal| refusal.languages.contains(&language.id));
    let mut found = Vec::new();
    for refusal in refusals {
        let pattern = regex::Regex::new(refusal.pattern).expect("the table is tested");
        for name in pattern.captures_iter(&code).map(|found| found[1].to_string()).unique() {
            let definitions =
                [format!("function {name}"), format!("def {name}("), format!("{name} =")];
            if !definitions.iter().any(|it| code.contains(it)) {
                found.push(Obstacle::Refused { advice: (refusal.advice)(&name), name });
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::site::{BOJ, SWEA};
    use std::path::Path;

    #[test]
    fn a_site_refuses_code_and_not_comments_or_lookalikes() {
        for (site, file, source, is_refused) in [
            (&SWEA, "a.py", "import sys", true),
            (&SWEA, "a.py", "import os, sys", true),
            (&SWEA, "a.py", "n = 4 // 2; from sys import stdin", true),
            (&SWEA, "a.py", "# import sys\n'''\nimport sys\n'''\nimport system", false),
            (&SWEA, "a.py", "import os", true),
            (&SWEA, "a.py", "text = open(0).read()", true),
            (&SWEA, "a.py", "print(eval('1'))", true),
            (&SWEA, "a.py", "def eval(x): door.open(); reopen()\neval(1)", false),
            (&BOJ, "a.py", "import sys", false),
            (&BOJ, "a.py", "import numpy as np", true),
            (&BOJ, "a.js", "const b = structuredClone(a);", true),
            (&BOJ, "a.js", "const structuredClone = (a) => a; structuredClone(1);", false),
            (&BOJ, "a.mjs", "import fs from 'fs';", true),
            (&BOJ, "a.java", "class Main { public void main(String[] args) {} }", true),
            (&BOJ, "a.java", "class Main { static public void main(String[] args) {} }", false),
        ] {
            let language = Language::of(Path::new(file)).unwrap();
            assert_eq!(
                !refused(source.as_bytes(), language, site).is_empty(),
                is_refused,
                "{source}"
            );
        }
    }
}
