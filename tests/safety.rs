//! Nothing of the user's is lost, and what is called ready or judged is so.

#[cfg(unix)]
use crate::support::run;
use crate::support::{Scratch, edited, project_file};
use itertools::Itertools;
use std::{fs, io};

const CHEESE: &str = "crates/boj-2636-cheese/src";

/// Enough of one to be taken for a checkout.
fn checkout() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("shared/src/lib.rs", "");
    for (name, code) in shared::PASTEABLE {
        scratch.write(&format!("shared/src/{name}.rs"), code);
    }
    scratch.write(&format!("{CHEESE}/main.rs"), project_file(&format!("{CHEESE}/main.rs")));
    scratch
}

#[test]
fn inside_a_checkout_its_own_files_are_judged_and_printed() {
    let (scratch, main) = (checkout(), format!("{CHEESE}/main.rs"));
    let broken = edited(&scratch.read(&main), "{melted_last}\"", "{melted_last}0\"");
    scratch.write(&main, &broken);
    assert_eq!(scratch.judge(&["source", "2636"]).expect(0, &[]).stdout, broken);
    scratch
        .judge_calmly(&["test", "2636", "--cases", "example"])
        .expect(1, &["boj-2636-cheese", "main.rs, Rust 1.", "found \"10\""]);
    scratch.judge_line("solve 2636 example").expect(0, &["main.rs has changed"]);
}

#[test]
fn ones_own_solution_has_a_home_in_the_crate() {
    let (scratch, own) = (checkout(), format!("{CHEESE}/bin/my-cheese.rs"));
    scratch.judge_line("new 2636 --in-crate").expect(0, &["--bin my-cheese"]);
    scratch.write(&own, scratch.read(&own).replacen("\nuse ", "\nuse shared::reader;\nuse ", 1));
    scratch.judge_line("new 2636 --in-crate").expect(2, &["exists already"]);
    scratch.judge_line("bundle").expect(0, &["my-cheese.rs"]);
    assert!(scratch.read(&own).contains("pub mod reader"));
}

#[test]
fn an_edited_copy_is_kept_unless_forced() {
    let scratch = Scratch::new();
    let bundle = |more: &[&str]| scratch.judge_with_no_tools(&[&["bundle", "a.rs"], more].concat());
    scratch.write("a.rs", "use shared::{grid, reader};\nfn main() { mine() }\n");
    bundle(&[]).expect(0, &["refreshed", "no working `rustc`"]).without(&["Ready"]);
    let fresh = scratch.read("a.rs");
    // The first is in a released module, which has no stamp.
    for method in ["pub fn rows(", "pub fn at_end("] {
        let mine = fresh.replacen(method, &format!("pub fn mine() {{}}\n{method}"), 1);
        scratch.write("a.rs", &mine);
        bundle(&[]).expect(2, &["was edited", "--force"]);
        assert_eq!(scratch.read("a.rs"), mine);
        bundle(&["--force"]).expect(0, &["refreshed"]);
        assert_eq!(scratch.read("a.rs"), fresh);
    }
}

#[test]
fn ready_to_paste_is_said_only_of_a_solution_that_builds_alone() {
    let scratch = Scratch::new();
    scratch.write("helper.rs", "");
    for (source, status, words) in [
        ("use proconio::input; fn main() { input! {} }", 1, "and no `proconio`"),
        ("fn main() { itertools::max([1]); }", 0, "Ready to paste"),
        ("extern crate smallvec; fn main() { print!(\"7\") }", 1, "write no `extern crate`"),
        ("mod helper; fn main() { print!(\"7\") }", 1, "A judge takes one file"),
        ("fn main() {}", 0, "Not ready: write your solver at line 1"),
        ("fn main() {\n    for _ in 0..2 {}\n    todo!()\n}", 0, "solver at line 3"),
        ("fn main() { match 7 { 7 => print!(\"7\"), _ => todo!() } }", 0, "Ready to paste"),
        ("fn main() { print!(\"7\") }\nfn spare() { unimplemented!() }", 0, "Ready to paste"),
        ("fn main() { for _ in 0..1 { return } unimplemented!() }", 0, "Ready to paste"),
        (
            "fn main() {\nstd::fs::read(\"input.txt\").unwrap(); }",
            0,
            "line 2 names the file input.txt",
        ),
        ("fn main() { if let Some(n) = Some(7) && n > 0 {} }", 0, "choose Rust 2024"),
    ] {
        scratch.write("a.rs", source);
        let reply = scratch.judge_line("bundle a.rs").expect(status, &[words]);
        assert_eq!(reply.stdout.contains("Ready"), words.contains("Ready"), "{source}");
    }
}

#[test]
fn a_picture_or_an_input_replaces_only_its_own_kind() {
    let scratch = Scratch::new();
    scratch.write("a.rs", "fn main() {}");
    let (svg, out) = ("explain 2636 --svg", "stress 2636 a.rs --shrink-seconds 0.001 --out");
    for (command, file, old, is_replaced) in [
        (svg, "mine.py", "print(1)", false),
        (svg, "mine.in", "3 3", false),
        (svg, "mine.svg", "<svg width=\"9\"/>", false),
        (svg, "old.svg", &project_file("crates/boj-1600-monkey/example.svg"), true),
        (out, "sign-in.txt", "my password", false),
        (out, "input.txt", "3 3, and then my notes", false),
        (out, "mine.py", "1", false),
        (out, "notes.md", "1. Use a queue", false),
        (out, "scores.csv", "1,2", false),
        (out, "01.out", "3\n1\n", false),
        (out, "notes.txt", "1 2 3", false),
        (out, "old.txt", "3 3\r\n0 0 0\r\n0 1 0\r\n0 0 0\r\n", true),
    ] {
        scratch.write(file, old);
        let reply = scratch.judge_line(&format!("{command} {file}"));
        assert_eq!(reply.stderr.contains("would overwrite"), !is_replaced, "{file}");
        assert_eq!(scratch.read(file) != old, is_replaced, "{file}");
    }
}

#[test]
fn a_package_holds_todays_cases_and_its_zip_is_as_domjudge_takes_it() {
    let (scratch, old) = (Scratch::new(), "data/secret/99-old.in");
    scratch.write(&format!("cheese/{old}"), "old");
    scratch.judge_line("cases 2636 --out cheese --icpc").expect(2, &["older export"]);
    scratch.judge_line("cases 2636 --out cheese --icpc --force").expect(0, &["cheese.zip"]);
    assert!(!scratch.path(&format!("cheese/{old}")).exists());
    assert_eq!(scratch.read(&format!("cheese-old/{old}")), "old");

    let zip = fs::File::open(scratch.path("cheese.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(zip).unwrap();
    assert!(!zip.file_names().contains(old));
    for (file, words) in [
        ("problem.yaml", "memory: 512\n"),
        ("problem.html", "<h2>Input</h2>"),
        ("domjudge-problem.ini", "timelimit='1'"),
        ("data/sample/01-example.ans", "3\n1\n"),
    ] {
        assert!(io::read_to_string(zip.by_name(file).unwrap()).unwrap().contains(words), "{file}");
    }
}

/// A limit on a file's size fails a write halfway, as a full disk does.
#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_no_file_cut_or_empty() {
    let (scratch, source) = (Scratch::new(), project_file("tests/attempts/monkey.rs"));
    scratch.write("here/a.rs", &source);
    for line in ["bundle here/a.rs", "new 2636 here/b.rs", "explain 2636 --svg here/a.svg"] {
        let script = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" {line}");
        run(&mut scratch.command("sh", &["-c", &script, env!("CARGO_BIN_EXE_judge")]), "")
            .expect(2, &["cannot write here/"]);
        assert_eq!(fs::read_dir(scratch.path("here")).unwrap().count(), 1, "{line}");
        assert_eq!(scratch.read("here/a.rs"), source);
    }
}

#[test]
#[cfg(unix)]
fn a_study_folder_is_searched_and_its_shell_scripts_run_only_by_name() {
    let scratch = Scratch::new();
    scratch.write_script("study/clean.sh", &format!("touch '{}'", scratch.path("ran").display()));
    scratch.write("study/kim/BOJ_2636.rs", "fn main() { print!(\"3 1\") }");
    scratch.write("study/kim/BOJ_1600.rs", "");
    scratch.write("study/template.rs", "fn main() { print!(\"3 1\") }");
    scratch.judge_calmly(&["test", "2636", "study", "--cases", "example"]).expect(
        0,
        &["other problems: study/kim/BOJ_1600.rs", "over: study/clean.sh", "2 of 2 programs"],
    );
    assert!(!scratch.path("ran").exists());
    scratch.judge_calmly(&["test", "2636", "study/clean.sh", "--cases", "example"]).expect(1, &[]);
    assert!(scratch.path("ran").exists());
}
