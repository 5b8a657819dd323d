//! Packages for a judge server.

use crate::problems::LESSONS;
use crate::support::{Scratch, run};
use std::{env, fs};

const LEGAL: i32 = 42;
const ILLEGAL: i32 = 43;

#[test]
fn each_validator_stands_alone_and_checks_spacing_and_promises() {
    let scratch = Scratch::new();
    for problem in LESSONS.iter().filter(|problem| problem.file("README.md").is_some()) {
        let folder = problem.number();
        scratch.judge(&["cases", folder, "--out", folder, "--icpc"]).expect(0, &["A package"]);
        let source = format!("{folder}/input_validators/validate.rs");
        let built = run(&mut scratch.command("rustc", &[&source, "-o", "validate.exe"]), "");
        assert_eq!(built.expect(0, &[]).stderr, "");
        let validate =
            |input: &str| run(&mut scratch.command(scratch.path("validate.exe"), &[]), input);

        for file in fs::read_dir(scratch.path(&format!("{folder}/data/secret"))).unwrap() {
            let path = file.unwrap().path();
            if path.extension().unwrap() == "in" {
                validate(&fs::read_to_string(&path).unwrap()).expect(LEGAL, &[]);
                assert!(path.with_extension("ans").exists());
            }
        }
        let sample = scratch.read(&format!("{folder}/data/sample/01-example.in"));
        validate(&sample).expect(LEGAL, &[]);
        let untidy = [
            String::new(),
            sample.trim_end().to_string(),
            sample.replace('\n', "\r\n"),
            sample.replacen(' ', "  ", 1),
            format!("0{sample}"),
            format!("{sample}\n"),
        ];
        untidy.iter().for_each(|input| drop(validate(input).expect(ILLEGAL, &[])));
        match problem.name() {
            "cheese" => validate("3 3\n0 0 0\n0 0 0\n0 0 0\n").expect(ILLEGAL, &["no cheese"]),
            "trees" => validate("1 2 1\n1\n1 1 1\n1 1 2\n").expect(ILLEGAL, &["two trees"]),
            "blizzard" => validate("3 1\n0 0 0\n0 0 0\n1 0 0\n1 1\n").expect(ILLEGAL, &["gap"]),
            _ => continue,
        };
    }
}

#[test]
fn the_statement_and_the_limits_come_from_the_crate() {
    let scratch = Scratch::new();
    scratch.judge(&["cases", "16235", "--out", "trees", "--icpc"]).expect(0, &[]);
    assert_eq!(scratch.read("trees/domjudge-problem.ini"), "timelimit='0.3'\n");
    assert!(scratch.read("trees/problem.yaml").contains("memory: 512\n"));
    insta::assert_snapshot!(scratch.read("trees/problem_statement/problem.en.tex"));
}

#[test]
#[ignore = "needs problemtools: set VERIFYPROBLEM to its verifyproblem"]
fn problemtools_accepts_a_package() {
    let (scratch, verify) =
        (Scratch::new(), env::var("VERIFYPROBLEM").expect("VERIFYPROBLEM is set"));
    scratch.judge(&["cases", "21611", "--out", "blizzard", "--icpc"]).expect(0, &[]);
    // All but the statement, which needs LaTeX.
    let args = ["blizzard", "--parts", "config", "validators", "data", "submissions"];
    // It cannot compile in a temporary folder with a space in its name, as ours has.
    run(scratch.command(verify, &args).env("TMPDIR", env::temp_dir()), "")
        .expect(0, &["0 errors, 0 warnings", "OK: WA"]);
}
