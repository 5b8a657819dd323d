//! A small change is shown only when it has passed everything, and the user's file is left alone.

use crate::support::{NO_HURRY, Reply, Scratch, attempt, edited, run};

/// Long enough for any machine: the search ends when it has found one.
const PATIENT: [&str; 2] = ["--change-seconds", "300"];

fn friend_fee(file: &str, source: &str) -> Reply {
    let scratch = Scratch::new();
    scratch.write(file, source);
    let reply = scratch.judge(&[&["test", "16562", file][..], &PATIENT, &NO_HURRY].concat());
    assert_eq!(scratch.read(file), source);
    reply
}

const SUM: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let last: i64 = text.trim().parse().unwrap();
    let mut sum = 0;
    for number in 1..last {
        sum += number;
    }
    println!(\"{}\", sum);
}
";

/// Of the sum from 1 to each of these.
fn with_cases(file: &str, source: &str, inputs: impl Iterator<Item = i64>) -> Reply {
    let scratch = Scratch::new();
    scratch.write(file, source);
    for last in inputs {
        scratch.write(&format!("cases/{last}.in"), format!("{last}\n"));
        scratch.write(&format!("cases/{last}.out"), format!("{}\n", last * (last + 1) / 2));
    }
    let reply =
        scratch.judge(&[&["test", file, "--cases", "cases"][..], &PATIENT, &NO_HURRY].concat());
    assert_eq!(scratch.read(file), source);
    reply
}

#[test]
fn the_plainest_change_is_shown_with_what_it_passed() {
    let lines = [
        "passes all 24 cases, 12 of them kept out",
        "5 - for number in 1..last {",
        "5 + for number in 1..=last {",
        "your program fails 12 of those 12",
    ];
    with_cases("a.rs", SUM, 1..=24).ends_with(1, &lines);
}

#[test]
fn a_few_samples_show_no_change() {
    with_cases("a.rs", SUM, 1..=3)
        .ends_with(1, &["--reference and a --generator"])
        .without(&["With this change"]);
}

#[test]
fn a_program_that_can_delete_a_file_is_not_changed() {
    let deletes = edited(
        SUM,
        "let mut sum = 0;",
        "let mut sum = 0; if last < 0 { std::fs::remove_file(&text).unwrap() }",
    );
    with_cases("a.rs", &deletes, 1..=24)
        .ends_with(1, &["No small change was tried: `remove_file` on line 4"])
        .without(&["With this change"]);
}

#[test]
#[ignore = "needs gcc, g++ and a JDK"]
fn the_languages_with_braces_share_one_table() {
    let body = "long sum = 0;\nfor (int number = 1; number < last; number++) sum += number;\n";
    let c = format!(
        "#include <stdio.h>\nint main() {{ int last; scanf(\"%d\", &last);\n{body}printf(\"%ld\", sum); }}"
    );
    let java = format!(
        "class Main {{ public static void main(String[] args) {{ int last;\nlast = new java.util.Scanner(System.in).nextInt();\n{body}System.out.println(sum); System.exit(0); }} }}"
    );
    for (file, source) in [("a.c", &c), ("a.cpp", &c), ("Main.java", &java)] {
        with_cases(file, source, 1..=20)
            .ends_with(1, &["4 + for (int number = 1; number <= last;"]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn an_endless_loop_and_two_slips_are_mended() {
    let endless = "left, total = int(input()), 0\nwhile left > 0:\n    total += left\n    left += 1\nprint(total)\n";
    let scratch = Scratch::new();
    scratch.write("a.py", endless);
    scratch.write("right.py", "n = int(input())\nprint(n * (n + 1) // 2)");
    scratch.write("gen.py", "import sys\nprint(int(sys.argv[1]) % 997)");
    let line = "stress a.py --reference right.py --generator gen.py --seed 5 --time-limit 0.5 --change-seconds 300";
    scratch.judge_line(line).ends_with(1, &["new ones", "4 + left -= 1"]);

    let twice = "n = int(input())\nif n % 2 == 0:\n    print(n // 2 * (n - 1))\nelse:\n    print(n + (n + 1) // 2)\n";
    with_cases("a.py", twice, 2..=30)
        .ends_with(1, &["3 + print(n // 2 * (n + 1))", "5 + print(n * (n + 1) // 2)"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_change_that_only_fits_the_small_inputs_is_not_shown() {
    let scratch = Scratch::new();
    // `+` for `-` mends every input below 100, and no change mends the rest.
    scratch.write("a.py", "n = int(input())\nprint(n - 1)");
    scratch.write("right.py", "n = int(input())\nprint(n + 1 if n < 100 else 7 * n * n)");
    scratch.write("gen.py", "import sys\nprint(int(sys.argv[1]) % 120)");
    let line = "stress a.py --reference right.py --generator gen.py --seed 5 --change-seconds 300";
    scratch.judge_line(line).expect(1, &["Saved to"]).without(&["With this change"]);
}

#[test]
#[ignore = "needs Python 3"]
fn one_of_the_seven_gets_its_line_and_zero_seconds_get_none() {
    let source = edited(&attempt("16562", "textbook.py"), " <= ", " < ");
    friend_fee("a.py", &source)
        .ends_with(1, &["With this change your program passes all", "new ones", " <= "]);
    let scratch = Scratch::new();
    scratch.write("a.py", source);
    let mut judge = scratch.judge_command(&["test", "16562", "a.py", "--change-seconds", "0"]);
    run(judge.env_remove("JUDGE_CHANGE_SECONDS"), "")
        .expect(1, &["Likely mistake"])
        .without(&["With this change"]);
}

/// For the problem of doubling a number, in the time that the search has by default.
fn doubling(scratch: &Scratch, file: &str, source: &str, generator: &str) -> Reply {
    scratch.write(file, source);
    scratch.write("p/correct.py", "print(2 * int(input()))");
    scratch.write(
        "p/generator.py",
        format!("import sys\nseed = int(sys.argv[1])\nprint({generator})"),
    );
    let mut judge = scratch.judge_command(&["test", file, "--problem", "p"]);
    run(judge.env_remove("JUDGE_CHANGE_SECONDS").env("NOTES", scratch.path("notes")), "")
}

#[test]
#[ignore = "needs g++, a JDK, Python 3 and Node.js"]
fn code_that_a_flag_guards_is_never_run() {
    for (file, source) in [
        ("a.py", "import os\nLOCAL = False\nif LOCAL: open(os.environ['NOTES'], 'w')\nprint(1)"),
        (
            "a.cpp",
            "#include <bits/stdc++.h>\nint main() { std::string old = getenv(\"NOTES\"); if (false) remove(old.c_str()); }",
        ),
        (
            "a.java",
            "class Main { public static void main(String[] a) throws Exception { if (false) new java.io.PrintWriter(System.getenv(\"NOTES\")); } }",
        ),
        (
            "a.rs",
            "fn main() { if false { std::fs::File::create(std::env::var(\"NOTES\").unwrap()).unwrap(); } }",
        ),
        ("a.js", "if (false) require('fs').writeFileSync(process.env.NOTES, '')"),
    ] {
        let scratch = Scratch::new();
        scratch.write("notes", "mine");
        doubling(&scratch, file, source, "seed").ends_with(1, &["No small change was tried"]);
        assert_eq!(scratch.read("notes"), "mine");
    }
}

#[test]
#[ignore = "needs g++, a JDK and Python 3"]
fn a_change_that_passes_only_by_luck_is_not_shown() {
    let never_flushed = "class Main { public static void main(String[] args) {
        String s = \"\" + 2 * new java.util.Scanner(System.in).nextInt();
        for (int i = 0; i < s.length(); i++) System.out.write(s.charAt(i)); } }";
    let reads_before_the_array =
        "#include <cstdio>\nint n, sums[2];\nint main() { scanf(\"%d\", &n);
        for (int i = 1; i < 2; i++) sums[i] = sums[i - 1] + n;\nprintf(\"%d\", sums[1]); }";
    for (file, source, lucky) in
        [("Main.java", never_flushed, "i != s"), ("a.cpp", reads_before_the_array, "i = 0")]
    {
        doubling(&Scratch::new(), file, source, "seed").expect(1, &["WA"]).without(&[lucky]);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_change_needs_new_inputs_that_the_original_fails() {
    let source = "n = int(input())\nprint(0 if n == 7 else 2 * n)";
    doubling(&Scratch::new(), "a.py", source, "seed % 60")
        .expect(1, &["WA"])
        .without(&["With this change"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_that_reads_input_txt_gets_its_change() {
    let source = "import sys\nsys.stdin = open('input.txt')\nprint(2 + int(input()))";
    doubling(&Scratch::new(), "a.py", source, "seed")
        .ends_with(1, &["3 + print(2 * int(input()))", "of the new ones"]);
}
