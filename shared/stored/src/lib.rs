//! `kit::stored!`, which is a crate of its own because only a procedural macro can list a folder.
#![allow(clippy::incompatible_msrv, reason = "it is never pasted")]

use proc_macro::TokenStream;
use std::path::Path;
use std::{env, fs};

/// Compiles in the calling crate's `tests/cases/example.in`, and then each
/// `tests/cases/lesson/NN-NAME.in` in order, with their answers. The other pairs in `tests/cases`
/// are the user's, and a slip in one of those must not reach the judge.
#[proc_macro]
pub fn stored(_: TokenStream) -> TokenStream {
    let folder = env::var_os("CARGO_MANIFEST_DIR").expect("cargo names the crate's folder");
    let files = fs::read_dir(Path::new(&folder).join("tests/cases/lesson")).into_iter().flatten();
    let mut stems: Vec<String> = files
        .filter_map(|file| Some(file.ok()?.file_name().to_str()?.strip_suffix(".in")?.into()))
        .filter(|stem: &String| !stem.starts_with('.'))
        .collect();
    stems.sort();
    let mut cases = case("example", "example");
    for stem in stems {
        let name = stem.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches('-');
        cases += &case(name, &format!("lesson/{stem}"));
    }
    format!("&[{cases}]").parse().expect("every name is quoted")
}

fn case(name: &str, path: &str) -> String {
    let [input, output] = ["in", "out"].map(|end| format!("../tests/cases/{path}.{end}"));
    format!(
        "kit::lesson::Stored {{ name: {name:?}, input: include_str!({input:?}), output: include_str!({output:?}) }},"
    )
}
