//! What the READMEs show is what the product does today.

use crate::problems::PROBLEMS;
use crate::support::{NO_HURRY, ROOT, Scratch, project_file};
use std::{env, fs, path::Path};

fn assert_fresh_picture(path: &str, explain: &[&str], input: &str) {
    let scratch = Scratch::new();
    scratch
        .judge_reading(&[&["explain"], explain, &["--svg", "new.svg"]].concat(), input)
        .expect(0, &[]);
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::copy(scratch.path("new.svg"), Path::new(ROOT).join(path)).unwrap();
    }
    assert!(
        project_file(path) == scratch.read("new.svg"),
        "{path} is stale: run `UPDATE_PICTURES=1 cargo test guides`"
    );
}

/// The input that the README's run of `stress` prints.
fn readme_counterexample() -> String {
    let readme = project_file("README.md");
    let (_, rest) = readme.split_once("\nInput\n").unwrap();
    rest.split_once("Expected\n").unwrap().0.to_string()
}

#[test]
fn pictures_are_fresh() {
    for problem in PROBLEMS {
        assert_fresh_picture(
            &format!("crates/{}/example.svg", problem.package),
            &[problem.number()],
            "",
        );
    }
    assert_fresh_picture("docs/counterexample.svg", &["1600", "-"], &readme_counterexample());
}

#[test]
fn each_guide_quotes_its_cases_faithfully() {
    let on_one_line = |text: &str| format!("`{}`", text.trim_end().replace('\n', " / "));
    for problem in PROBLEMS {
        let guide = project_file(&format!("crates/{}/README.md", problem.package));
        let (example, traps) = problem.examples.split_first().unwrap();
        assert!(guide.contains(example.input), "{} lacks its example", problem.package);
        for trap in traps {
            let link = format!("(tests/cases/{}.in)", trap.name);
            let row = guide
                .lines()
                .find(|line| line.contains(&link))
                .unwrap_or_else(|| panic!("no link to {link}"));
            let quoted = format!("{} | {} |", on_one_line(trap.input), on_one_line(trap.output));
            assert!(row.ends_with(&quoted), "{row}\nshould end with {quoted}");
        }
    }
}

#[test]
#[ignore = "needs Python 3"]
fn the_readme_shows_a_real_run() {
    let scratch = Scratch::new();
    scratch.write("attempt.py", project_file("docs/attempt.py"));
    let args = [
        &["stress", "1600", "attempt.py", "--seed", "1", "--runs", "50", "--shrink-seconds", "600"]
            [..],
        &NO_HURRY,
    ];
    let transcript = scratch.judge(&args.concat()).expect(1, &[]).stdout;
    assert!(project_file("README.md").contains(&transcript), "{transcript}");
}
