//! What a site would refuse in a source.

use super::build::Obstacle;
use crate::suite::site::Site;
use crate::syntax::tree::Syntax;
use itertools::Itertools;
use regex::Regex;

pub fn refused(syntax: &Syntax, site: &Site) -> Vec<Obstacle> {
    let (code, mut found) = (syntax.bare(), Vec::new());
    for refusal in site.refusals.iter().filter(|it| it.languages.contains(&syntax.language)) {
        let pattern = Regex::new(refusal.pattern).expect("the table is tested");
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
    use crate::language::table::Language;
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
                !refused(&Syntax::of(source.as_bytes(), language.id), site).is_empty(),
                is_refused,
                "{source}"
            );
        }
    }
}
