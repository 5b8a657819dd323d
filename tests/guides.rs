//! What the READMEs show is what the product does today.

use crate::problems::{Exercise, PROBLEMS};
use crate::support::{ROOT, Scratch, project_file};
use itertools::Itertools;
use shared::kit::mistake::{Mistake, Trap};
use std::{env, fs, path::Path};

const TABLE_HEAD: &str = "| Name | Mistake | Trap | Answer |\n|---|---|---|---|\n";

fn guided() -> impl Iterator<Item = &'static Exercise> {
    PROBLEMS.iter().filter(|problem| problem.lesson.texts.is_some())
}

fn assert_fresh(path: &str, fresh: &str) {
    if env::var_os("UPDATE_GUIDES").is_some() {
        fs::write(Path::new(ROOT).join(path), fresh).unwrap();
    }
    assert!(
        project_file(path) == fresh,
        "{path} is stale: run `UPDATE_GUIDES=1 cargo test guides`"
    );
}

#[test]
fn pictures_are_fresh() {
    let scratch = Scratch::new();
    for problem in guided() {
        scratch.judge(&["explain", problem.number(), "--svg", "new.svg"]).expect(0, &[]);
        assert_fresh(&format!("crates/{}/example.svg", problem.package), &scratch.read("new.svg"));
    }
}

fn row(mistake: &Mistake) -> String {
    let trap = match mistake.trap {
        Trap::Stored(trap) => {
            let answer = trap.output.trim_end().replace('\n', " / ");
            format!("[{0}](tests/cases/{0}.in) | `{answer}`", trap.name)
        }
        Trap::Generated(name) => format!("{} (large) |", name.replace('_', "-")),
        _ => unreachable!("a new kind of trap needs a column"),
    };
    let (first, rest) = mistake.advice.split_at(1);
    format!("| {} | {}{rest} | {trap} |\n", mistake.name, first.to_uppercase())
}

#[test]
fn each_guide_quotes_its_example_and_its_catalogue() {
    for problem in guided() {
        let path = format!("crates/{}/README.md", problem.package);
        let guide = project_file(&path);
        assert!(guide.contains(problem.examples[0].input), "{path} lacks its example");
        let (above, below) = guide.split_once(TABLE_HEAD).expect("the guide has a table");
        let below = below.split_inclusive('\n').skip_while(|line| line.starts_with('|')).join("");
        let rows = problem.lesson.mistakes.iter().map(row).join("");
        assert_fresh(&path, &format!("{above}{TABLE_HEAD}{rows}{below}"));
    }
}

#[test]
#[ignore = "needs Python 3"]
fn the_readme_shows_real_runs() {
    let (scratch, readme) = (Scratch::new(), project_file("README.md"));
    scratch.write("docs/attempt.py", project_file("docs/attempt.py"));
    let runs = readme.split("```text\n$ judge ").skip(1).collect_vec();
    assert_eq!(runs.len(), 2);
    for run in runs {
        let (command, shown) = run.split("```").next().unwrap().split_once('\n').unwrap();
        let mut args = command.split(' ').collect_vec();
        if args[0] == "stress" {
            args.extend(["--runs", "50", "--shrink-seconds", "600"]);
        }
        let transcript = scratch.judge_calmly(&args).expect(1, &[]).stdout;
        let transcript = transcript.replace("cargo judge", "judge");
        assert!(transcript.ends_with(shown.trim_start_matches("...\n")), "{transcript}");
    }
}
