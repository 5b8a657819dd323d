use crate::problems::LESSONS;
use crate::support::{ROOT, Scratch, run};
use std::env;

const MARKER: &str =
    "// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----\n";
const MAIN: &str = "crates/one/src/main.rs";
const OWN: &str = "use shared::{\n    outer::{A, B},\n};\n// shared::unused\nfn main() {  shared::inline::run()  }\n";

fn checkout() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("shared/src/lib.rs", "");
    scratch.write(
        "shared/src/outer.rs",
        "pub use super::inner::{C as A, C as B};\n\n#[cfg(test)]\nmod tests {}\n",
    );
    scratch.write("shared/src/inner.rs", "pub struct C;\n");
    scratch.write("shared/src/inline.rs", "pub fn run() {}\n");
    scratch.write("shared/src/unused.rs", "");
    scratch.write(MAIN, format!("{OWN}{MARKER}stale"));
    scratch
}

#[test]
fn every_copy_is_fresh() {
    // On failure, the judge's output names the files and the command that mends them.
    let files = LESSONS.iter().map(|lesson| format!("crates/{}/src/main.rs", lesson.package));
    let scratch = Scratch::new();
    let mut command = scratch.judge_command(&["bundle", "--check"]);
    // With no `rustc`, since `submissions.rs` builds each file.
    run(command.args(files).current_dir(ROOT).env("PATH", scratch.path("none")), "").expect(0, &[]);
}

#[test]
fn copies_what_is_used_and_touches_nothing_above_the_marker() {
    let scratch = checkout();
    scratch.judge(&["bundle", "--check"]).expect(1, &["stale", "cargo judge bundle"]);
    assert!(scratch.read(MAIN).ends_with("stale"));
    scratch.judge(&["bundle"]).expect(0, &["refreshed"]);
    insta::assert_snapshot!(scratch.read(MAIN).strip_prefix(OWN).unwrap());
    scratch.write(MAIN, scratch.read(MAIN).replace('\n', "\r\n"));
    scratch.judge(&["bundle", "--check"]).expect(0, &[]);
}

#[test]
fn an_error_changes_no_file() {
    let scratch = checkout();
    scratch.write("crates/two/src/main.rs", "fn main() {}\n");
    scratch.judge(&["bundle"]).expect(2, &["two", MARKER]);
    scratch.write("crates/two/src/main.rs", format!("use shared::missing;\n{MARKER}"));
    scratch.judge(&["bundle"]).expect(2, &["missing.rs"]);
    assert!(scratch.read(MAIN).ends_with("stale"));
}

#[test]
fn needs_a_checkout() {
    Scratch::new().judge(&["bundle"]).expect(2, &["inside a checkout"]);
}

const WITH_CRATES: &str = r#"use itertools::{Either, Itertools, chain, iproduct};
use smallvec::{SmallVec, smallvec};

mod inner {
    use super::*;
    pub fn pairs(items: &[u8]) -> usize {
        itertools::Itertools::combinations(items.iter(), 2).count()
    }
}

fn main() {
    let items: SmallVec<[u8; 2]> = smallvec![1, 2, 3, 4];
    let mut grid = shared::grid::Grid::filled(2, 3, 0);
    iproduct!(0..2, 0..3, 0..4).for_each(|(row, col, _)| grid[(row, col)] += 1);
    let all = chain!(items.clone(), chain([5], [6]));
    let sum = all.map(|it| Either::<u8, u8>::Left(it).into_inner()).sum::<u8>();
    println!("{} {} {}", inner::pairs(&items), grid.cells().iter().join(""), sum);
}
"#;

fn check_pasted_crates(rustc: &str) {
    let scratch = Scratch::new();
    scratch.write("a.rs", WITH_CRATES.replace('\n', "\r\n"));
    scratch.judge_with_no_tools(&["bundle", "a.rs"]).expect(0, &["refreshed"]);
    scratch.judge_with_no_tools(&["bundle", "a.rs", "--check"]).expect(0, &[]);
    let pasted = scratch.read("a.rs");
    assert_eq!(pasted.matches("// Permission is hereby granted").count(), 3);
    assert!(pasted.len() < 256_000 && !pasted.replace("\r\n", "").contains('\n'));
    let built = run(&mut scratch.command(rustc, &["a.rs", "--edition=2021", "-o", "a.exe"]), "");
    assert_eq!(built.expect(0, &[]).stderr, "");
    run(&mut scratch.command(scratch.path("a.exe"), &[]), "").expect(0, &["6 444444 21"]);
}

#[test]
fn itertools_and_smallvec_are_pasted() {
    check_pasted_crates("rustc");
}

#[test]
#[ignore = "needs Rust 1.63: set RUSTC_1_63 to its rustc"]
fn itertools_and_smallvec_build_on_rust_1_63() {
    check_pasted_crates(&env::var("RUSTC_1_63").expect("RUSTC_1_63 names the compiler"));
}

#[test]
fn a_pasted_crate_comes_and_goes_and_keeps_an_edit() {
    let (scratch, user) = (Scratch::new(), "use smallvec::SmallVec;\n");
    let bundle = || scratch.judge_with_no_tools(&["bundle", "a.rs"]);
    scratch.write("a.rs", format!("{user}fn main() {{}}\n"));
    bundle().expect(0, &[]);
    let pasted = scratch.read("a.rs");
    assert!(pasted.contains("pub mod smallvec") && !pasted.contains("itertools"));
    let unused = pasted.replacen(user, "", 1);
    scratch
        .write("a.rs", unused.replacen("pub struct SmallVec", "fn mine(){}pub struct SmallVec", 1));
    bundle().expect(2, &["was edited"]);
    scratch.write("a.rs", unused);
    bundle().expect(0, &[]);
    assert!(!scratch.read("a.rs").contains("smallvec") && !scratch.read("a.rs").contains("alloc"));
}

#[test]
fn a_crate_that_cargo_lacks_is_not_the_programs_fault() {
    let scratch = Scratch::new();
    scratch.write("a.rs", "fn main() { print!(\"{}\", itertools::max([7]).unwrap()) }");
    scratch.write("cases/1.in", "");
    scratch.write("cases/1.out", "7");
    let test = ["test", "a.rs", "--cases", "cases"];
    scratch.judge_calmly(&test).expect(0, &["judge bundle a.rs"]);
    for args in [&test[..], &["bundle", "a.rs"]] {
        let reply = run(scratch.judge_command(args).env("CARGO_HOME", scratch.path("none")), "");
        reply.expect(2, &["has not downloaded `either`", "cargo fetch"]);
    }
}

#[test]
fn another_crate_is_refused_in_one_sentence_by_check_too() {
    let scratch = checkout();
    scratch.write(MAIN, format!("use regex::Regex;\nfn main() {{}}\n{MARKER}"));
    for args in [&["bundle"][..], &["bundle", "--check"]] {
        let reply = scratch.judge(args).expect(1, &["no `regex`"]).without(&["is fresh", "error"]);
        assert!(reply.stdout.lines().count() <= 2, "{}", reply.stdout);
    }
}

#[test]
fn a_size_is_given_where_a_judge_would_refuse_it() {
    let scratch = Scratch::new();
    for (kilobytes, status, words) in [
        (256, 0, "Rust 2021.\n"),
        (257, 0, "Rust 2021. The file has 257 KB, and DOMjudge takes 256 KB."),
        (513, 1, "Not ready. The file has 513 KB, and BOJ takes 512 KB."),
    ] {
        let code = "fn main() { print!(\"7\") } //";
        scratch.write("a.rs", code.to_string() + &"-".repeat(kilobytes * 1024 - code.len()));
        scratch.judge_line("bundle a.rs").expect(status, &[words]);
    }
}

#[test]
fn all_of_the_library_builds_alone_in_every_edition() {
    let (scratch, rustc) = (Scratch::new(), env::var("RUSTC_1_63"));
    scratch.write("a.rs", "#[allow(unused_imports)]\nuse shared::*;\nfn main() {}\n");
    scratch.judge_with_no_tools(&["bundle", "a.rs"]).expect(0, &[]);
    let old = rustc.iter().flat_map(|rustc| [(&**rustc, "2015"), (rustc, "2021")]);
    for (rustc, edition) in
        ["2015", "2018", "2021", "2024"].map(|it| ("rustc", it)).into_iter().chain(old)
    {
        let mut command =
            scratch.command(rustc, &["a.rs", "--emit=metadata", "--edition", edition]);
        assert_eq!(run(&mut command, "").expect(0, &[]).stderr, "");
    }
}
