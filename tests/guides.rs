//! What the READMEs show is what the product does today.

use crate::problems::LESSONS;
use crate::support::{ROOT, Scratch, project_file};
use itertools::Itertools;
use kit::lesson::{Lesson, Recipe};
use kit::mistake::Mistake;
use kit::reason::in_korean;
use kit::text::Text;
use std::{env, fs, path::Path};

/// What differs between a guide's two languages.
struct Edition {
    flag: &'static str,
    guide: &'static str,
    picture: &'static str,
    table_head: &'static str,
    large: &'static str,
    hints: [&'static str; 2],
    choose: fn(Text) -> &'static str,
}

const EDITIONS: &[Edition] = &[
    Edition {
        flag: "--english",
        guide: "README.md",
        picture: "example.svg",
        table_head: "| Name | Mistake | Trap | Answer |",
        large: "large",
        hints: ["The idea:", "The cost:"],
        choose: |text| text.en,
    },
    Edition {
        flag: "--korean",
        guide: "README.ko.md",
        picture: "example.ko.svg",
        table_head: "| 이름 | 실수 | 반례 | 정답 |",
        large: "큰 입력",
        hints: ["아이디어:", "비용:"],
        choose: |text| text.ko,
    },
];

fn guided() -> impl Iterator<Item = &'static Lesson> {
    LESSONS.iter().filter(|problem| problem.file("README.md").is_some())
}

fn guides() -> impl Iterator<Item = (&'static Lesson, &'static Edition)> {
    guided().flat_map(|problem| EDITIONS.iter().map(move |edition| (problem, edition)))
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
    for (problem, edition) in guides() {
        let args = ["explain", problem.number(), edition.flag, "--svg", "new.svg"];
        scratch.judge(&args).expect(0, &[]);
        let path = format!("crates/{}/{}", problem.package, edition.picture);
        assert_fresh(&path, &scratch.read("new.svg"));
    }
}

/// The input of a stored case, from `tests/cases`.
fn file_of(lesson: &Lesson, name: &str) -> String {
    let folder = format!("{ROOT}/crates/{}/tests/cases/lesson", lesson.package);
    let mut files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name());
    let is_named = |file: &str| file.split_once('-').is_some_and(|it| it.1 == format!("{name}.in"));
    let file = files.find(|file| is_named(file.to_str().unwrap()));
    file.map_or(format!("{name}.in"), |file| format!("lesson/{}", file.display()))
}

fn row(lesson: &Lesson, mistake: &Mistake, edition: &Edition) -> String {
    let trap = match lesson.trap(mistake.trap) {
        Recipe::Stored(trap) => {
            let answer = trap.output.trim_end().replace('\n', " / ");
            format!("[{}](tests/cases/{}) | `{answer}`", trap.name, file_of(lesson, trap.name))
        }
        generated => format!("{} ({}) |", generated.name(), edition.large),
    };
    let advice = (edition.choose)(mistake.advice);
    let (first, rest) = advice.split_at(advice.ceil_char_boundary(1));
    format!("| {} | {}{rest} | {trap} |\n", mistake.name, first.to_uppercase())
}

#[test]
fn each_guide_quotes_its_example_and_its_catalogue() {
    for (problem, edition) in guides() {
        let path = format!("crates/{}/{}", problem.package, edition.guide);
        let guide = project_file(&path);
        assert!(guide.contains(problem.stored[0].input), "{path} lacks its example");
        let head = format!("{}\n|---|---|---|---|\n", edition.table_head);
        let (above, below) = guide.split_once(&head).expect("the guide has a table");
        let below = below.split_inclusive('\n').skip_while(|line| line.starts_with('|')).join("");
        let rows = problem.mistakes.iter().map(|mistake| row(problem, mistake, edition)).join("");
        assert_fresh(&path, &format!("{above}{head}{rows}{below}"));
        assert_eq!(
            above.contains("`/`"),
            rows.contains(" / "),
            "{path} explains a `/` if it has one"
        );
    }
}

#[test]
fn a_guide_gives_a_hint_only_when_asked() {
    let scratch = Scratch::new();
    for (problem, edition) in guides() {
        let args = ["guide", problem.number(), edition.flag, "--hint"];
        scratch.judge(&args).expect(0, &edition.hints);
        let statement = scratch.judge(&args[..3]).expect(0, &[problem.stored[0].input]);
        statement.without(&edition.hints).without(&["BFS", "README", "<"]);
    }
}

/// Two small words in a row, outside a command.
fn has_english(text: &str) -> bool {
    let words = regex::Regex::new("[a-z]{2,} [a-z]{2,}").unwrap();
    text.lines().any(|line| !line.contains("judge") && words.is_match(line))
}

#[test]
fn nothing_is_left_in_english() {
    let (scratch, words) = (Scratch::new(), regex::Regex::new(r"\S+").unwrap());
    for problem in guided() {
        let number = problem.number();
        for mistake in problem.mistakes {
            assert!(!has_english(mistake.advice.ko), "{} of {number} has no Korean", mistake.name);
        }
        let examples = problem.stored.iter().map(|it| ["explain", number, it.name, "--steps=1.."]);
        for args in examples.chain([["guide", number, "--hint", "--mistakes"]]) {
            let shown = scratch.judge(&[&args[..], &["--korean"]].concat()).expect(0, &[]).stdout;
            assert!(!has_english(&shown), "{shown}");
        }
        for command in ["solve", "explain"] {
            let reply = scratch.judge_reading(&[command, number, "-", "--korean"], "x");
            reply.expect(1, &["오류: 1번째 줄: ", "읽은 값: \"x\""]);
        }
        // Each word of the example in turn is spoiled, which meets every name that the reader has.
        let example = problem.stored[0].input;
        let junk = ["", "x", "0", "1", "2", "4", "01", "1 1", "LLLLLL"];
        for (word, junk) in words.find_iter(example).cartesian_product(junk) {
            let input = format!("{}{junk}{}", &example[..word.start()], &example[word.end()..]);
            if let Err(reason) = (problem.validate)(input.as_bytes()) {
                assert!(
                    in_korean(&reason, problem.reasons).is_some(),
                    "lesson/words.rs has no Korean for: {reason}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs Python 3 and PyPy"]
fn the_readmes_show_real_runs() {
    let scratch = Scratch::new();
    scratch.write("docs/attempt.py", project_file("docs/attempt.py"));
    // How many new inputs there is time for, and whether CPython is quick enough, is up to the machine.
    let varying = regex::Regex::new(
        r"\d+ new|fails \d+( or more)?|입력 (중 )?\d+개( 이상)?|, under PyPy|PyPy로 실행한 ",
    )
    .unwrap();
    for readme in ["README.md", "README.ko.md"].map(project_file) {
        let (_, run) = readme.split_once("```text\n$ judge ").unwrap();
        let (command, shown) = run.split("```").next().unwrap().split_once("\n...\n").unwrap();
        let transcript =
            scratch.judge_line(&format!("{command} --change-seconds 300")).expect(1, &[]).stdout;
        assert!(
            varying.replace_all(&transcript, "").ends_with(&*varying.replace_all(shown, "")),
            "{transcript}"
        );
    }
}
