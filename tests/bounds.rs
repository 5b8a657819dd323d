//! Inputs that a testlib validator is made to write. The problem is to add up a list.

use crate::support::{Reply, Scratch, edited, run};

/// As much of testlib's interface as the validator uses.
const TESTLIB: &str = r#"#include <cstdio>
#include <cstdlib>
#define ensuref(holds, ...) if (!(holds)) exit(3)
void registerValidation(int, char**) {}
struct {
    int readInt(int low, int high, const char*) {
        long long value;
        ensuref(scanf("%lld", &value) == 1 && low <= value && value <= high);
        return value;
    }
    void readSpace() { ensuref(getchar() == ' '); }
    void readEoln() { ensuref(getchar() == '\n'); }
    void readEof() { ensuref(getchar() == EOF); }
} inf;"#;
const VALIDATOR: &str = r#"#include "testlib.h"
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 100000, "N");
    inf.readEoln();
    for (int i = 0; i < n; i++) {
        if (i > 0) inf.readSpace();
        inf.readInt(0, 1000000000, "A");
    }
    inf.readEoln();
    inf.readEof();
}"#;
const GENERATOR: &str = r#"#include <cstdio>
#include <cstdlib>
int main(int, char** argv) {
    int seed = atoll(argv[1]) % 9973, n = 2 + seed % 5;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++) printf("%d%c", 1 + seed * i % 89, i < n ? ' ' : '\n');
}"#;
const RIGHT: &str = r#"#include <cstdio>
int main() {
    int n, a;
    long long total = 0;
    scanf("%d", &n);
    while (n--) { scanf("%d", &a); total += a; }
    printf("%lld\n", total);
}"#;

fn narrow() -> String {
    edited(&edited(RIGHT, "long long total", "int total"), "%lld", "%d")
}

fn collection(validator: &str, reference: Option<&str>) -> Scratch {
    let scratch = Scratch::new();
    let parts = [
        ("metadata.yaml", "title: 합\ntimeLimitMs: 20000\nmemoryLimitMb: 256\n"),
        ("testlib.h", TESTLIB),
        ("validator.cpp", validator),
        ("generator.cpp", GENERATOR),
    ];
    for (name, text) in parts.into_iter().chain(reference.map(|it| ("correct.cpp", it))) {
        scratch.write(&format!("all/testcase/boj/4321/{name}"), text);
    }
    scratch.write("right.cpp", RIGHT);
    scratch.write("narrow.cpp", narrow());
    scratch
}

fn judge(scratch: &Scratch, line: &str) -> Reply {
    let mut command = scratch.judge_command(&line.split(' ').collect::<Vec<_>>());
    run(command.env("JUDGE_PROBLEMS", scratch.path("all")), "")
}

#[test]
#[ignore = "needs g++"]
fn an_overflow_and_a_slip_on_the_least_input_are_caught() {
    let scratch = collection(VALIDATOR, Some(RIGHT));
    judge(&scratch, "test 4321 right.cpp")
        .expect(0, &["least", "large-2"])
        .without(&["says nothing"]);
    judge(&scratch, "test 4321 narrow.cpp --change-seconds 120").ends_with(
        1,
        &["an int overflows on line 6", "4 + long long total = 0;", "too large for an int"],
    );
    scratch.write("one.cpp", edited(RIGHT, "while (n--)", "if (n > 1) while (n--)"));
    judge(&scratch, "test 4321 one.cpp").expect(1, &["First failure: least"]);
    judge(&scratch, "guide 4321").expect(0, &["합", "N", "100,000", "1,000,000,000"]);

    judge(
        &scratch,
        "stress 4321 narrow.cpp --seed 1 --runs 400 --shrink-seconds 200 --out small.in",
    )
    .expect(1, &[]);
    let numbers: Vec<i64> =
        scratch.read("small.in").split_whitespace().map(|it| it.parse().unwrap()).collect();
    assert!(
        numbers.len() <= 8 && numbers[1..].iter().sum::<i64>() > i32::MAX.into(),
        "{numbers:?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn an_input_on_which_the_reference_overflows_blames_nobody() {
    judge(&collection(VALIDATOR, Some(&narrow())), "test 4321 right.cpp")
        .expect(0, &[])
        .without(&["WA"]);
}

#[test]
#[ignore = "needs g++"]
fn a_reference_whose_answer_depends_on_its_build_blames_nobody() {
    let fickle = edited(
        RIGHT,
        "    while (n--)",
        "#ifndef _GLIBCXX_ASSERTIONS\ntotal = n > 99;\n#endif\n    while (n--)",
    );
    judge(&collection(VALIDATOR, Some(&fickle)), "test 4321 right.cpp")
        .expect(0, &[])
        .without(&["WA"]);
}

#[test]
#[ignore = "needs g++"]
fn a_reference_reads_the_whole_of_a_word_that_fills_its_array() {
    let scratch = Scratch::new();
    scratch.write("all/testcase/boj/4321/metadata.yaml", "title: 길이\n");
    scratch.write(
        "all/testcase/boj/4321/correct.cpp",
        "#include <iostream>\nalignas(64) char word[4];\n\
         int main() { std::cin >> word; std::cout << word[3] + 0; }",
    );
    scratch.write("word.in", "abcd\n");
    assert_eq!(judge(&scratch, "solve 4321 word.in").stdout.trim(), "100");
}

#[test]
#[ignore = "needs g++"]
fn a_pass_says_what_it_did_not_cover() {
    let strict = edited(VALIDATOR, "    for (int i", "    ensuref(n <= 20, \"\");\n    for (int i");
    judge(&collection(&strict, Some(RIGHT)), "test 4321 right.cpp")
        .ends_with(0, &["No case had N above 20, of 100,000, so this says nothing about time."]);

    let scratch = collection(VALIDATOR, None);
    judge(&scratch, "test 4321 narrow.cpp").expect(2, &["answers were not checked", "--reference"]);
    judge(&scratch, "test 4321 narrow.cpp --reference right.cpp").expect(1, &["WA"]);
    scratch.write("crash.cpp", edited(RIGHT, "while (n--)", "if (n > 99) return 1;\n while (n--)"));
    judge(&scratch, "test 4321 crash.cpp").expect(1, &["RE", "large-1"]);
}

#[test]
#[ignore = "needs g++"]
fn a_validator_of_ones_own_gives_bounds_too() {
    let scratch = collection(VALIDATOR, None);
    scratch.write("mine/1.in", "3\n1 2 4\n");
    scratch.write("mine/1.out", "7\n");
    let flags =
        "--cases mine --reference right.cpp --validator all/testcase/boj/4321/validator.cpp";
    judge(&scratch, &format!("test right.cpp {flags}")).expect(0, &["large-1"]);
    judge(&scratch, &format!("test narrow.cpp {flags}")).expect(1, &["First failure: large"]);
}
