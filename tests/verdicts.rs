//! The verdict is the real judge's, the cause is the true one, and our trouble is not the program's.

use crate::support::{Reply, Scratch, attempt, edited, run};

/// A right answer to BOJ 16562.
pub const FRIEND_FEE: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (fees, pairs) = numbers[3..].split_at(numbers[0]);
    let mut boss: Vec<usize> = (0..fees.len()).collect();
    for pair in pairs.chunks(2) {
        let mut tops = [pair[0] - 1, pair[1] - 1];
        for top in &mut tops {
            while boss[*top] != *top { boss[*top] = boss[boss[*top]]; *top = boss[*top]; }
        }
        tops.sort_by_key(|&top| fees[top]);
        boss[tops[1]] = tops[0];
    }
    let total: usize = (0..fees.len()).filter(|&one| boss[one] == one).map(|one| fees[one]).sum();
    // Prints.
    if total <= numbers[2] { println!("{total}") } else { println!("Oh no") }
}"#;

fn friend_fee(verb: &str, edits: &[(&str, &str)]) -> Reply {
    let scratch = Scratch::new();
    scratch.write(
        "a.rs",
        edits.iter().fold(FRIEND_FEE.to_string(), |text, (old, new)| edited(&text, old, new)),
    );
    let search: &[&str] = if verb == "stress" { &["--seed", "1", "--runs", "60"] } else { &[] };
    scratch.judge_calmly(&[&[verb, "16562", "a.rs"], search].concat())
}

#[test]
#[cfg(unix)]
fn boj_takes_a_space_for_a_line_break_and_no_other_stray_blank() {
    let scratch = Scratch::new();
    for (problem, output, verdict) in [
        ("2636", "3 1", "AC"),
        ("2636", "3 \\r\\n1 \\n\\n", "AC"),
        ("4485", "Problem\\n1:\\n7", "AC"),
        ("2636", "3  1", "PE"),
        ("2636", "3\\n\\n1", "PE"),
        ("2636", " 3\\n1", "PE"),
        ("2636", "31", "WA"),
        ("4485", "Problem 1 : 7", "WA"),
        ("10966", "#1\\n46", "WA"),
    ] {
        scratch.write_script("a", &format!("printf '{output}'"));
        let reply = scratch.judge_calmly(&["test", problem, "a", "--cases", "example"]);
        reply.expect(i32::from(verdict != "AC"), &[&format!("\n{verdict} ")]);
    }
}

#[test]
fn a_mistake_is_named_by_test_and_by_stress() {
    for verb in ["test", "stress"] {
        let reply = friend_fee(verb, &[("total <=", "total <")]).expect(1, &[]).without(&["trace"]);
        let last: Vec<&str> = reply.stdout.lines().rev().take(2).collect();
        assert!(last[1].starts_with("Likely mistake: ") && last[1].contains("equal"), "{last:?}");
        assert!(
            last[0].starts_with("Your program did just what that mistake does on all "),
            "{last:?}"
        );
    }
}

#[test]
fn a_near_match_gets_no_name() {
    let mostly = "total < numbers[2] + usize::from(total % 5 == 0)";
    for verb in ["test", "stress"] {
        friend_fee(verb, &[("total <= numbers[2]", mostly)])
            .ends_with(1, &["judge trace 16562 a.rs"])
            .without(&["Likely"]);
    }
}

#[test]
fn debug_prints_are_told_from_wrong_answers() {
    let prints = ("// Prints.", r#"println!("{boss:?}\ntotal: {total}");"#);
    for verb in ["test", "stress"] {
        let reply =
            friend_fee(verb, &[prints]).ends_with(1, &["Your answers are right, but other lines"]);
        assert!(
            reply.stdout.lines().filter(|line| !line.starts_with("WA ")).count() < 30,
            "{}",
            reply.stdout
        );
    }
    friend_fee(
        "test",
        &[
            ("// Prints.", r#"print!("{} ", fees.len());"#),
            ("println!(\"Oh no\")", "println!(\"\\nOh no\")"),
        ],
    )
    .ends_with(1, &["More is printed than the answer"]);
    friend_fee(
        "test",
        &[
            ("// Prints.", r#"println!("{}", fees.len());"#),
            ("\"Oh no\") }", "\"Oh no\") } println!(\"0\")"),
        ],
    )
    .ends_with(1, &["More is printed than the answer"])
    .without(&["Likely", "are right"]);
    // The print shows the right total, and the answer is wrong all the same.
    friend_fee("stress", &[prints, ("total <=", "total <")])
        .ends_with(1, &["Remove the debug prints", "Likely mistake"])
        .without(&["answers are right"]);
    friend_fee("test", &[prints, ("total <=", "total <")])
        .ends_with(1, &["Remove the debug prints", "Likely mistake"])
        .expect(1, &["First failure: 02-exact-budget"])
        .without(&["answers are right"]);
}

/// On a few boards, the count of the second hour is 2, and so seems to be the answer's first line.
#[test]
#[ignore = "needs Python 3"]
fn a_mistake_is_named_among_prints_that_look_like_answers() {
    let (scratch, last) = (Scratch::new(), "melted_last = len(exposed)");
    let wrong = "melted_last += len(exposed); print(len(exposed))";
    scratch.write("a.py", edited(&attempt("2636", "textbook.py"), last, wrong));
    scratch
        .judge_calmly(&["test", "2636", "a.py"])
        .ends_with(1, &["Remove the debug prints", "all the cheese that there was"]);
}

#[test]
fn a_local_file_is_named_and_the_logic_still_judged() {
    let stdin = "std::io::read_to_string(std::io::stdin())";
    let outside = Scratch::new();
    outside.write("input.txt", boj_16562_friend_fee::LESSON.stored[0].input);
    for path in ["input.txt".into(), "../../data/input.txt".into(), outside.path("input.txt")] {
        let reads = format!("std::fs::read_to_string({path:?})");
        let reply = friend_fee("test", &[(stdin, &reads)])
            .ends_with(1, &["Line 2 reads the file", "only standard input"]);
        reply.expect(1, &["the logic passes"]).without(&["First failure"]);
    }
    assert_eq!(outside.read("input.txt"), boj_16562_friend_fee::LESSON.stored[0].input);
    let reads = (stdin, "std::fs::read_to_string(\"input.txt\")");
    friend_fee("stress", &[reads, ("total <=", "total <")])
        .ends_with(1, &["Line 2 reads", "Likely mistake"]);
    let unused = ("// Prints.", "if total == 0 { std::fs::read(\"input.txt\").unwrap(); }");
    friend_fee("test", &[unused, ("{total}", "{total}0")])
        .expect(1, &[])
        .without(&["reads the file"]);
}

#[test]
fn output_that_varies_is_told_so() {
    let by_chance = (
        "// Prints.",
        "let total = total + std::process::id() as usize % 1000; let numbers = [usize::MAX; 3];",
    );
    for verb in ["test", "stress"] {
        friend_fee(verb, &[by_chance])
            .ends_with(1, &["changes from run to run"])
            .without(&["Likely"]);
    }
}

#[test]
fn a_source_in_another_encoding_is_told_to_be_utf_8() {
    let scratch = Scratch::new();
    let utf_16 =
        "\u{feff}fn main() {}".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for source in [&b"// \xc7\xd1\nfn main() {}"[..], &utf_16] {
        scratch.write("a.rs", source);
        scratch.judge(&["test", "2636", "a.rs"]).ends_with(1, &["Save it as UTF-8"]);
    }
}

#[test]
#[cfg(unix)]
fn a_broken_toolchain_is_our_trouble() {
    for (tool, words) in
        [("bin/rustc", "rustup could not choose a version"), ("bin/cc", "no linker here")]
    {
        let scratch = Scratch::new();
        scratch.write("a.rs", FRIEND_FEE);
        scratch.write_script(tool, &format!("echo '{words}' >&2; exit 1"));
        let reply = scratch.judge_with_own_tools(&["test", "16562", "a.rs"]);
        reply.expect(2, &["Rust tools on this machine do not work", words]).without(&["CE"]);
    }
}

#[test]
fn a_temporary_folder_that_takes_no_file_is_our_trouble() {
    let scratch = Scratch::new();
    let missing = ["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path("missing")));
    run(scratch.judge_command(&["test", "2636"]).envs(missing), "")
        .expect(2, &["cannot write in the temporary folder"]);
}

#[test]
#[cfg(unix)]
fn a_script_without_its_execute_bit_is_told_what_to_do() {
    let scratch = Scratch::new();
    scratch.write("my script", "#!/bin/sh\necho 3 1");
    scratch.judge(&["test", "2636", "my script"]).expect(2, &["chmod +x './my script'"]);
}
