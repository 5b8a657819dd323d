use crate::support::{ROOT, Scratch, run};

const MARKER: &str =
    "// ---- Copied from shared/src by `cargo judge bundle`. Edit it there. ----\n";
const MAIN: &str = "crates/one/src/main.rs";
const OWN: &str = "use shared::{\n    outer::{A, B},\n};\n// shared::unused\nfn main() {  shared::inline::run()  }\n";

fn checkout() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("shared/src/lib.rs", "");
    scratch.write("shared/src/outer.rs", "use super::inner::C;\n\n#[cfg(test)]\nmod tests {}\n");
    scratch.write("shared/src/inner.rs", "pub struct C;\n");
    scratch.write("shared/src/inline.rs", "pub fn run() {}\n");
    scratch.write("shared/src/unused.rs", "");
    scratch.write(MAIN, format!("{OWN}{MARKER}stale"));
    scratch
}

#[test]
fn every_copy_is_fresh() {
    // On failure, the judge's output names the files and the command that mends them.
    run(Scratch::new().judge_command(&["bundle", "--check"]).current_dir(ROOT), "").expect(0, &[]);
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
