//! No files of the judge import each other, however long the circle.

use crate::support::ROOT;
use itertools::Itertools;
use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;

fn modules(folder: &Path, module: Module, found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own =
            [&module[..], &[name.into()][..usize::from(name != "mod" && name != "lib")]].concat();
        if path.is_dir() {
            modules(&path, own, found);
        } else if path.extension().is_some_and(|end| end == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod").next().unwrap().lines();
            found.insert(own, code.filter(|line| !line.trim().starts_with("//")).join("\n"));
        }
    }
}

/// Every path in the code, with `a::{b, c}` as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let (group, mut code) = (Regex::new(r"((?:\w+::)+)\{([^{}]*)\}").unwrap(), code.to_string());
    while group.is_match(&code) {
        let spread = |found: &regex::Captures| {
            found[2].split(',').map(|it| format!("{}{}", &found[1], it.trim())).join(", ")
        };
        code = group.replace_all(&code, spread).into();
    }
    Regex::new(r"\w+(::\w+)+").unwrap().find_iter(&code).map(|path| path.as_str().into()).collect()
}

/// What is left once every file that imports none of the rest has been taken away.
fn circles(modules: &BTreeMap<Module, String>) -> BTreeMap<&Module, BTreeSet<&Module>> {
    let imports = |own: &Module, code| {
        let file = |path: String| {
            let mut at = own.clone();
            for part in path.split("::") {
                match part {
                    "crate" => at.clear(),
                    "super" => drop(at.pop()),
                    "os" if at == ["process"] => at.push("unix".into()),
                    name => at.push(name.into()),
                }
            }
            (1..=at.len()).rev().find_map(|length| Some(modules.get_key_value(&at[..length])?.0))
        };
        paths(code).into_iter().filter_map(file).filter(|&other| other != own).collect()
    };
    let mut left: BTreeMap<_, BTreeSet<_>> =
        modules.iter().map(|(own, code)| (own, imports(own, code))).collect();
    while let Some(&free) =
        left.keys().find(|own| left[*own].iter().all(|other| !left.contains_key(other)))
    {
        left.remove(free);
    }
    left
}

#[test]
fn a_circle_is_found() {
    let files = [
        ("a", "use super::{b::B};"),
        ("b", "use crate::c::{self, C};"),
        ("c", "fn f() { super::a::g() }"),
    ];
    assert_eq!(
        circles(&files.map(|(name, code)| (vec![name.into()], code.into())).into()).len(),
        3
    );
}

#[test]
fn no_files_import_each_other_and_no_command_another() {
    for folder in ["judge", "shared/src", "shared/kit/src"] {
        let mut found = BTreeMap::new();
        modules(&Path::new(ROOT).join(folder), Vec::new(), &mut found);
        let left = circles(&found);
        assert!(
            left.is_empty(),
            "{}",
            left.iter().map(|(own, others)| format!("{own:?}: {others:?}")).join("\n")
        );
        let commands =
            found.iter().filter(|(own, _)| own.first().is_some_and(|it| it == "commands"));
        for path in commands.flat_map(|(_, code)| paths(code)) {
            assert!(!path.starts_with("super::") || path.starts_with("super::common"), "{path}");
        }
    }
}
