//! Both routes of `docs/adding-a-problem.md`, followed in a copy of the workspace.

use crate::learner::MARKER;
use crate::problems::LESSONS;
use crate::support::{NO_HURRY, ROOT, Reply, Scratch, edited, project_file, run};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const TODO: &str = "todo!(\"write the solver here\")";
const SUM: &str = "use itertools::Itertools;
    let terms: smallvec::SmallVec<[i32; 2]> = smallvec::smallvec![input.next(), input.next()];
    writeln!(output, \"{}\", terms.iter().tuples().map(|(a, b)| a + b).format(\" \"))";

/// The workspace without the user's own crates, and a collection that holds A+B as problem 1000.
struct Workspace {
    scratch: Scratch,
    /// It is kept between runs, so that only the first builds the dependencies.
    target: PathBuf,
}

impl Workspace {
    fn new(name: &str) -> Self {
        let scratch = Scratch::new();
        let crates = LESSONS.iter().map(|lesson| format!("crates/{}", lesson.package));
        let others = "Cargo.toml Cargo.lock rustfmt.toml .cargo judge shared tests/main.rs";
        for path in crates.chain(others.split(' ').map(String::from)) {
            copy(&Path::new(ROOT).join(&path), &scratch.path(&path));
        }
        let read = "let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let terms = text.split_whitespace().map(|it| it.parse::<i32>().unwrap());";
        let seed = "let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();";
        for (file, text) in [
            ("metadata.yaml", "title: 'A+\"B\"'\ntimeLimitMs: 1500\nmemoryLimitMb: 128\n".into()),
            ("sample_1.in", "1 2\n".into()),
            ("sample_1.out", "3\n".into()),
            (
                "correct.rs",
                format!("fn main() {{ {read} println!(\"{{}}\", terms.sum::<i32>()) }}"),
            ),
            ("generator.rs", format!("fn main() {{ {seed} println!(\"{{}} 7\", seed % 60) }}")),
        ] {
            scratch.write(&format!("collection/1000/{file}"), text);
        }
        Workspace { scratch, target: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name) }
    }

    fn cargo_command(&self, line: &str) -> Command {
        let mut command = self.scratch.command(env!("CARGO"), &line.split(' ').collect_vec());
        command.env("CARGO_TARGET_DIR", &self.target).env("CARGO_NET_OFFLINE", "true");
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("INSTA_UPDATE", "no");
        command
    }

    fn cargo(&self, line: &str) -> Reply {
        run(&mut self.cargo_command(line), "")
    }

    fn accepting(&self, line: &str) -> Reply {
        run(self.cargo_command(line).env("INSTA_UPDATE", "always"), "")
    }

    fn judge(&self, line: &str) -> Reply {
        let mut command = self.scratch.judge_command(&line.split(' ').collect_vec());
        if line.starts_with("test") || line.starts_with("stress") {
            command.args(NO_HURRY);
        }
        run(command.env("JUDGE_PROBLEMS", self.scratch.path("collection")), "")
    }

    fn edit(&self, path: &str, old: &str, new: &str) {
        self.scratch.write(path, edited(&self.scratch.read(path), old, new));
    }

    fn add_case(&self, package: &str, name: &str, input: &str, answer: &str) {
        self.scratch.write(&format!("crates/{package}/tests/cases/{name}.in"), input);
        self.scratch.write(&format!("crates/{package}/tests/cases/{name}.out"), answer);
    }
}

/// Less the user's own solutions to the lessons. Each file is new, so cargo trusts no older build.
fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, fs::read(from).unwrap()).unwrap();
    } else if !from.ends_with("src/bin") {
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            copy(&from.join(&name), &to.join(&name));
        }
    }
}

#[test]
fn a_crate_from_new_to_a_pasted_file() {
    let (workspace, main) = (Workspace::new("crate"), "crates/boj-1000/src/main.rs");
    let (scratch, test) = (&workspace.scratch, "test -p boj-1000");
    let snapshot = || scratch.read("crates/boj-1000/tests/snapshots/cases.snap");
    workspace.judge("new 1000 --in-crate").expect(0, &["Saved 5 cases"]);
    workspace.judge("list").expect(0, &["1.5 s", "A+\"B\" (unwritten)"]);
    let built = workspace.cargo(test).expect(0, &["boj-1000 is unwritten"]).stderr;
    for package in ["gridjudge v", "gridjudge-kit", "criterion"] {
        assert!(!built.contains(package), "{built}");
    }
    workspace.cargo("fmt -p boj-1000 --check").expect(0, &[]);

    workspace.edit(main, TODO, SUM);
    workspace.judge("list").without(&["unwritten"]);
    run(&mut workspace.cargo_command("run -q -p boj-1000"), "20 22").expect(0, &["42"]);
    assert!(snapshot().contains("# sample_1\n< 1 2\n> 3\n"));
    workspace.add_case("boj-1000", "windows", "\u{feff}4 5\r\n", "\u{feff}9 \r\n");
    workspace.cargo(test).expect(0, &[]);

    let accepted = snapshot();
    workspace.add_case("boj-1000", "mine", "4 5\n", "1\n");
    let wrong = "boj-1000 is wrong on tests/cases/mine.in: expected 1, got 9";
    workspace.accepting(test).expect(101, &[wrong]);
    assert_eq!(snapshot(), accepted);
    let answer = scratch.path("crates/boj-1000/tests/cases/mine.out");
    fs::rename(&answer, answer.with_extension("ans")).unwrap();
    workspace.cargo(test).expect(101, &["tests/cases/mine.ans belongs to no case"]);
    fs::remove_file(answer.with_extension("ans")).unwrap();
    workspace.cargo(test).expect(101, &["INSTA_UPDATE=always cargo test -p boj-1000"]);
    workspace.accepting(test).expect(0, &[]);
    assert!(snapshot().contains("# mine\n< 4 5\n> 9\n") && snapshot().contains("# windows"));

    let manifest = "crates/boj-1000/Cargo.toml";
    workspace.add_case("boj-1000", "real", "1 1\n", "2.0000001\n");
    workspace.cargo(test).expect(101, &["expected 2.0000001, got 2"]);
    workspace.edit(manifest, "several-answers = false", "several-answers = true");
    workspace.cargo(test).expect(101, &["stored: 2.0000001"]);
    workspace.edit(manifest, "# tolerance", "tolerance");
    workspace.cargo(test).expect(0, &[]);

    workspace.judge("bundle --check").expect(1, &["stale"]);
    workspace.judge("bundle").expect(0, &["main.rs: Ready to paste", "Rust 2021"]);
    workspace.cargo(test).expect(0, &[]);
    run(&mut scratch.command("rustc", &[main, "--edition=2021", "-o", "a.exe"]), "").expect(0, &[]);
    run(&mut scratch.command(scratch.path("a.exe"), &[]), "20 22").expect(0, &["42"]);

    fs::remove_dir_all(scratch.path("crates/boj-1000")).unwrap();
    workspace.judge("list").expect(0, &[]).without(&["boj-1000"]);
    workspace.cargo("check -p gridjudge-shared").expect(0, &[]);
}

#[test]
fn the_judge_tests_a_crate_and_keeps_its_counterexample() {
    let (workspace, main) = (Workspace::new("unused"), "crates/boj-1000/src/main.rs");
    workspace.judge("new 1000 --in-crate").expect(0, &[]);
    workspace.edit(main, TODO, "writeln!(output, \"{}\", input.next::<u8>() + input.next::<u8>())");
    workspace.add_case("boj-1000", "mine", "100 100\n", "200\n");
    workspace.judge("test 1000").expect(0, &["mine", "small_4", "56 of 56 cases passed"]);
    // With no collection.
    let alone = workspace.scratch.judge_calmly(&["test", "boj-1000"]);
    alone.expect(0, &["6 of 6 cases passed"]);

    workspace.edit(main, "next::<u8>() +", "next::<u8>().min(58) +");
    let report = workspace.judge("stress 1000 --seed 1 --runs 300").expect(1, &[]).stdout;
    let step = report.lines().find(|line| line.starts_with("Keep it")).expect(&report);
    let step = &step[step.find("test 1000").unwrap()..];
    workspace.judge(step.split(" --time-limit").next().unwrap()).expect(0, &["with its answer"]);
    let kept = |end| {
        workspace.scratch.read(&format!("crates/boj-1000/tests/cases/counterexample-1000-1.{end}"))
    };
    assert_eq!(["in", "out"].map(kept), ["59 7\n", "66\n"]);
}

#[test]
fn the_judge_follows_a_crates_manifest_and_runs_a_pair_added_to_a_lesson() {
    let workspace = Workspace::new("unused");
    let manifest = "crates/swea-1954-snail/Cargo.toml";
    workspace.judge("new swea-1954-snail --in-crate").expect(0, &[]);
    workspace.judge("test swea-1954-snail").expect(2, &["no case"]);
    workspace.edit("crates/swea-1954-snail/src/main.rs", TODO, "writeln!(output, \"0.33\")");
    workspace.add_case("swea-1954-snail", "third", "1 3\n", "0.333\n");
    workspace.judge("test swea-1954-snail").expect(1, &["WA"]);
    workspace.edit(manifest, "several-answers = false", "several-answers = true");
    workspace.judge("test swea-1954-snail").expect(2, &["several right answers"]);
    workspace.edit(manifest, "# tolerance = 1e-6", "tolerance = 0.01");
    workspace.edit(manifest, "# megabytes = 256", "megabytes = 100");
    workspace.judge("test swea-1954").expect(0, &["116 MB", "SWEA takes only"]);
    workspace.edit(manifest, "tolerance = 0.01", "tolerence = 0.01");
    workspace.judge("test swea-1954").expect(2, &["cannot use `tolerence`"]);

    workspace.add_case("boj-2636-cheese", "mine", "3 3\n0 0 0\n0 1 0\n0 0 0\n", "1\n9\n");
    workspace.judge("test 2636 --cases mine").expect(1, &["mine.out, so that file may be wrong"]);
}

#[test]
fn a_crate_needs_no_collection_and_replaces_nothing() {
    let workspace = Workspace::new("unused");
    workspace.judge("new 999 --in-crate").expect(0, &["no title and no cases", "1.in and 1.out"]);
    workspace.judge("new swea-1954-snail --in-crate").expect(0, &["test swea-1954-snail"]);
    workspace.scratch.write("crates/boj-999/src/main.rs", "mine");
    workspace.scratch.write("crates/boj-5/notes", "mine");
    for name in ["999", "boj-999-again", "swea-1954", "5"] {
        workspace.judge(&format!("new {name} --in-crate")).expect(2, &["exists already"]);
    }
    assert_eq!(workspace.scratch.read("crates/boj-999/src/main.rs"), "mine");
    workspace.judge("new ../boj-7 --in-crate").expect(2, &["as in swea-1954-snail"]);
    workspace.judge("new boj-2636 --in-crate").expect(0, &["my-cheese.rs"]);
    Scratch::new().judge_line("new 999 --in-crate").expect(2, &["only inside a checkout"]);
}

#[test]
#[ignore = "builds the judge and criterion again, which takes minutes"]
fn a_lesson_by_the_page_and_the_benchmarks() {
    let (workspace, page) = (Workspace::new("lesson"), project_file("docs/adding-a-problem.md"));
    let (scratch, steps) = (&workspace.scratch, page.split_once("## Adding a lesson").unwrap().1);
    let blocks = |language: &str| {
        let opening = format!("```{language}\n");
        let blocks = steps.split(&opening).skip(1).map(|rest| rest.split_once("```").unwrap().0);
        let outdented = |line: &str| line.strip_prefix("   ").unwrap_or(line).to_string();
        blocks.map(|block| block.lines().map(outdented).join("\n")).collect_vec()
    };
    let path = |file: &str| format!("crates/boj-2178-maze/{file}");
    run(&mut scratch.command("bash", &["-ec", &blocks("sh")[0]]), "").expect(0, &[]);
    for file in ["Cargo.toml", "benches/solutions.rs"].map(path) {
        let text = scratch.read(&file).replace("boj-2636-cheese", "boj-2178-maze");
        scratch.write(&file, text.replace("boj_2636_cheese", "boj_2178_maze"));
    }
    let old = scratch.read(&path("src/main.rs"));
    let main = project_file("tests/attempts/maze/main.rs") + &old[old.find(MARKER).unwrap()..];
    scratch.write(&path("src/main.rs"), main);
    scratch.write(&path("src/textbook.rs"), project_file("tests/attempts/maze/textbook.rs"));
    workspace.add_case("boj-2178-maze", "example", "2 3\n110\n011\n", "4\n");
    scratch.write(&path("tests/checks.rs"), &blocks("rust")[0]);
    scratch.write(&path("src/lib.rs"), &blocks("rust")[1]);
    workspace.edit("judge/problems.rs", "];", "boj_2178_maze::LESSON];");
    let dependency = format!("\n[dependencies]\n{}", blocks("toml")[0]);
    workspace.edit("Cargo.toml", "\n[dependencies]\n", &dependency);

    workspace.cargo("judge bundle").expect(0, &["boj-2178-maze"]);
    workspace.cargo("judge test maze --time-limit 120").expect(0, &["4 of 4 cases passed"]);
    workspace.accepting("test --release -p boj-2178-maze").expect(0, &[]);
    assert!(scratch.read(&path("tests/snapshots/cases.snap")).ends_with("< 011\n> 4\n"));

    let (test, bench) = ("test --release -p boj-2636-cheese cases", "bench -p boj-2636-cheese");
    workspace.judge("new 2636 --in-crate").expect(0, &[]);
    workspace.cargo(test).expect(0, &["my-cheese is unwritten"]);
    let mine = "crates/boj-2636-cheese/src/bin/my-cheese.rs";
    workspace.edit(mine, TODO, "Melting::default()");
    workspace.cargo(test).expect(101, &["my-cheese is wrong on tests/cases/example.in"]);
    let timed = ["solid/fast", "solid/textbook", "solid/main.rs", "solid/my-cheese", "| 2636 |"];
    workspace.cargo(&format!("{bench} -- --test solid")).expect(0, &timed).without(&["riddled"]);
    workspace.judge("new 1000 --in-crate").expect(0, &[]);
    workspace.edit("crates/boj-1000/src/main.rs", TODO, SUM);
    workspace.cargo("bench -p boj-1000 -- --test").expect(0, &["boj-1000/", "/main.rs"]);
}
