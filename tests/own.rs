//! A problem of the user's own, which has only cases and limits.

use crate::support::{Reply, Scratch, edited, run};

const TODO: &str = "todo!(\"write the solver here\")";

fn judge(scratch: &Scratch, line: &str) -> Reply {
    scratch.judge_calmly(&Vec::from_iter(line.split(' ')))
}

const ARGUMENTS: &str = "let [seed, size] = [1, 2].map(|at| std::env::args().nth(at).unwrap().parse::<i64>().unwrap());";

#[test]
fn from_new_to_a_counterexample_and_a_file_that_builds() {
    // A solver, the edit that breaks it, a generator, and a sample that both versions pass.
    for (solver, (right, wrong), generator, [input, answer]) in [
        (
            r#"let (a, b): (i64, i64) = (input.next(), input.next()); writeln!(output, "{}", a.div_euclid(b))"#,
            ("a.div_euclid(b)", "a / b"),
            r#"println!("{} 2", (seed % 5 - 3) * size)"#,
            ["-9000000000 2\n", "-4500000000\n"],
        ),
        (
            r#"writeln!(output, "{}", input.line().split_whitespace().count())"#,
            ("split_whitespace()", "split(' ')"),
            r#"println!("치즈{}b", " ".repeat((seed % size + 1) as usize))"#,
            ["\u{feff}one 둘 three\r\n", "3\r\n"],
        ),
        (
            r#"writeln!(output, "{:.9}", input.next::<f64>().sqrt())"#,
            (":.9", ":.3"),
            r#"println!("{}.5", seed % size)"#,
            ["2.25", "1.5"],
        ),
    ] {
        let scratch = Scratch::new();
        scratch
            .judge_line("new slow.rs")
            .expect(0, &["samples/1.in", "test slow.rs --cases samples"]);
        scratch.write("slow.rs", edited(&scratch.read("slow.rs"), TODO, solver));
        scratch.write("mine.rs", edited(&scratch.read("slow.rs"), right, wrong));
        scratch.write("gen.rs", format!("fn main() {{ {ARGUMENTS} {generator} }}"));
        scratch.write("samples/1.in", input);
        scratch.write("samples/1.out", answer);
        run(&mut scratch.command("rustc", &["slow.rs", "-o", "slow.exe"]), "").expect(0, &[]);

        judge(&scratch, "test mine.rs --cases samples --tolerance 1e-6")
            .expect(0, &["272 MB", "1 of 1"])
            .without(&["Before"]);
        judge(&scratch, "stress mine.rs --reference slow.exe --generator gen.rs --tolerance 1e-6 --runs 50 --seed 1")
            .ends_with(1, &["Actual", "Saved to counterexample-mine-1.in"])
            .without(&["explain", "trace", "debug"]);
    }
}

#[test]
#[ignore = "needs a JDK and Python 3"]
fn the_other_starters_read_any_input_within_their_allowances() {
    for (file, unwritten, solver, limits) in [
        (
            "a.py",
            "raise NotImplementedError(\"write the solver here\")",
            "print(int(input()) + len(input()))",
            "8 s and 544 MB",
        ),
        (
            "Main.java",
            "throw new UnsupportedOperationException(\"write the solver here\");",
            "output.println(nextLong() + INPUT.readLine().length());",
            "5 s and 528 MB",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.judge(&["new", file]).expect(0, &[]);
        scratch.write(file, edited(&scratch.read(file), unwritten, solver));
        scratch.write("samples/1.in", "-9000000004\n 치즈 \n");
        scratch.write("samples/1.out", "-9000000000\n");
        scratch
            .judge(&["test", file, "--cases", "samples"])
            .expect(0, &[limits])
            .without(&["Before"]);
    }
}

#[test]
fn a_crash_has_its_line_and_a_recursion_both_of_its_causes() {
    let scratch = Scratch::new();
    scratch.write("1.in", "1\n");
    scratch.write("a.rs", "fn main() {\n    None::<u8>.unwrap();\n}");
    judge(&scratch, "test a.rs --cases 1.in").ends_with(1, &["Crash on line 2"]);
    scratch.write("a.rs", "fn main() { main(); print!(\"1\") }");
    judge(&scratch, "test a.rs --cases 1.in")
        .ends_with(1, &["Check that it ends. If it is only deep"]);
}

#[test]
fn a_local_file_of_the_reference_is_given_the_input_and_a_log_is_no_output() {
    let scratch = Scratch::new();
    let main = |body: &str| format!("use std::{{fs, io}};\nfn main() {{ {body} }}");
    scratch.write("1.in", "7\n");
    scratch.write("a.rs", main(r#"print!("{}", io::read_to_string(io::stdin()).unwrap())"#));
    for path in ["input.txt", "../data/input.txt"] {
        scratch.write(
            "b.rs",
            main(&format!(r#"print!("{{}}", fs::read_to_string({path:?}).unwrap_or("0".into()))"#)),
        );
        judge(&scratch, "test a.rs --cases 1.in --reference b.rs").expect(0, &["1 of 1"]);
    }
    scratch.write("1.out", "7\n");
    scratch.write(
        "a.rs",
        main(r#"io::Write::write(&mut fs::File::create("debug.log").unwrap(), b"7"); print!("8")"#),
    );
    judge(&scratch, "test a.rs --cases 1.in")
        .expect(1, &["Actual\n  8\n"])
        .without(&["debug", "  7\nLine"]);
}

#[test]
#[ignore = "needs a JDK and g++"]
fn java_runs_in_little_memory_under_any_sites_name_and_hangul_needs_utf_8() {
    let scratch = Scratch::new();
    scratch.write("1.in", "1\n");
    scratch.write("1.out", "en_US 0.5\n");
    let print = r#"System.out.printf("%s %.1f", java.util.Locale.getDefault(java.util.Locale.Category.FORMAT), 0.5);"#;
    scratch.write(
        "a.java",
        format!("class Solution {{ public static void main(String[] a) {{ {print} }} }}"),
    );
    judge(&scratch, "test a.java --cases 1.in --memory-limit 60")
        .expect(0, &[])
        .without(&["Before"]);

    scratch.write("1.out", "한\n");
    scratch.write(
        "a.java",
        b"class Main { public static void main(String[] a) { System.out.print(\"\xc7\xd1\"); } }",
    );
    scratch.write("a.cpp", b"#include <cstdio>\nint main() { puts(\"\xc7\xd1\"); }");
    for file in ["a.java", "a.cpp"] {
        judge(&scratch, &format!("test {file} --cases 1.in")).ends_with(1, &["Save it as UTF-8"]);
    }
}

#[cfg(unix)]
mod with_scripts {
    use super::*;

    /// The problem is to count to N.
    fn counting(scripts: &[(&str, &str)]) -> Scratch {
        let scratch = Scratch::new();
        let usual = [("right", "seq $(cat)"), ("gen", "echo $2")];
        usual.iter().chain(scripts).for_each(|(name, body)| scratch.write_script(name, body));
        for (name, text) in
            [("1.in", "1"), ("1.out", "1"), ("2.in", "2"), ("2.out", "1\n2"), ("3.in", "3")]
        {
            scratch.write(&format!("samples/{name}"), text);
        }
        scratch
    }

    #[test]
    fn an_input_with_no_answer_is_shown_or_judged_by_the_reference() {
        let scratch = counting(&[("wrong", "seq $(cat) | tr 3 9")]);
        for (line, status, words) in [
            (
                "wrong --cases samples",
                0,
                "no answer to compare\n  1\n  2\n  9\n\n2 of 2 cases passed; 1 input run",
            ),
            ("wrong --cases samples --reference right", 1, "First failure: 3"),
            ("wrong right --cases samples", 0, " 2/2 "),
            ("wrong right --cases samples --reference right", 1, "1 of 2 programs"),
            ("wrong right --cases samples/3.in", 2, "no input has an answer"),
            ("right --cases samples --memory-limit 64", 0, " 64 MB"),
        ] {
            judge(&scratch, &format!("test {line}")).expect(status, &[words]);
        }
    }

    #[test]
    fn a_line_too_many_is_a_print_only_if_it_looks_like_one() {
        for (script, is_a_print) in [
            ("read n; echo 99; seq $n", false),
            ("read n; echo [$n]; seq $n", true),
            ("read n; [ $n = 1 ] || echo \"n is $n\"; seq $n", true),
            ("read n; seq $((2 * n - 1))", false),
            ("echo 7; echo 1", false),
        ] {
            let reply = judge(&counting(&[("a", script)]), "test a --cases samples").expect(1, &[]);
            assert_eq!(reply.stdout.contains("debug prints"), is_a_print, "{}", reply.stdout);
        }
    }

    #[test]
    fn cases_are_found_however_they_are_kept_and_run_in_natural_order() {
        let scratch = counting(&[("wrong", "echo 0")]);
        for (cases, input, answer) in [
            ("a/sample_input.txt", "a/sample_input.txt", "a/sample_output.txt"),
            ("b", "b/input1.txt", "b/output1.txt"),
            ("c", "c/in/1.txt", "c/out/1.txt"),
            ("d/in/1.txt", "d/in/1.txt", "d/out/1.txt"),
            ("e", "e/data/secret/group1/1.in", "e/data/secret/group1/1.ans"),
        ] {
            scratch.write(input, "2");
            scratch.write(answer, "1\u{a0}\n2");
            scratch.write(&format!("{}/sol.py", &input[..1]), "");
            judge(&scratch, &format!("test right --cases {cases}"))
                .expect(0, &["1 of 1"])
                .without(&["sol.py"]);
            judge(&scratch, &format!("test wrong --cases {cases}")).expect(1, &["0 of 1"]);
        }
        scratch.write("samples/10.in", "1");
        scratch.write("samples/10.out", "1");
        let report = judge(&scratch, "test right --cases samples").stdout;
        let names = report.lines().filter_map(|row| Some(row.split_once(" MB  ")?.1));
        assert_eq!(Vec::from_iter(names), ["1", "2", "3", "10"]);
    }

    #[test]
    fn answer_files_that_differ_judge_nobody() {
        let scratch = counting(&[]);
        scratch.write("samples/1.ans", "1\r\n");
        judge(&scratch, "test right --cases samples").expect(0, &["2 of 2"]);
        scratch.write("samples/1.ans", "5");
        judge(&scratch, "test right --cases samples")
            .ends_with(2, &["1 of 1", "samples/1.ans, samples/1.out"]);
    }

    #[test]
    fn a_table_on_one_line_is_pe() {
        let scratch = counting(&[("a", "echo $(seq $(cat))")]);
        for more in ["", " --tolerance 1e-6"] {
            judge(&scratch, &format!("test a --cases samples{more}"))
                .expect(1, &["PE", "line breaks"]);
        }
    }

    #[test]
    fn an_empty_answer_may_be_right_and_one_input_is_no_search() {
        let scratch =
            counting(&[("gen", "echo $(($1 % 3))"), ("same", "echo 3"), ("one", "echo 1")]);
        let stress =
            |line| judge(&scratch, &format!("stress {line} --reference right --runs 3 --seed 0"));
        stress("right --generator gen").expect(0, &["No failure in 3"]);
        stress("one --generator gen").expect(1, &["Input 1: wrong answer"]);
        judge(&scratch, "stress right --reference right --generator same --seconds 0.2")
            .expect(2, &["generator same is at fault: it always prints the same"]);
    }

    #[test]
    fn a_counterexample_outlives_its_generator_and_is_saved_once() {
        let scratch = counting(&[("gen", "[ $1 = 1 ] && echo 2"), ("wrong", "echo 0")]);
        scratch.write("counterexample-wrong-7.in", "2\r\n");
        judge(&scratch, "stress wrong --reference right --generator gen --seed 1")
            .ends_with(1, &["Saved to counterexample-wrong-7.in", "generator gen is at fault"]);
        assert!(!scratch.path("counterexample-wrong-1.in").exists());
    }

    #[test]
    fn out_replaces_no_note_no_answer_and_no_half_of_a_case() {
        let scratch = counting(&[("wrong", "echo 0")]);
        scratch.write("notes.txt", "1 2 3");
        scratch.write("empty.in", "");
        for (file, status) in [
            ("notes.txt", 2),
            ("samples/1.out", 2),
            ("samples/2.in", 2),
            ("samples/3.in", 2),
            ("empty.in", 1),
        ] {
            let old = scratch.read(file);
            judge(
                &scratch,
                &format!("stress wrong --reference right --generator gen --out {file}"),
            )
            .expect(status, &[]);
            assert_eq!(scratch.read(file) == old, status == 2, "{file}");
        }
    }

    #[test]
    fn the_memory_is_the_programs_own_however_large_the_cases() {
        let scratch = counting(&[("a", "yes 1234567 | head -n 2000000")]);
        for name in ["a", "b", "c", "d"] {
            scratch.write(&format!("large/{name}.in"), "1");
            scratch.write(&format!("large/{name}.out"), "1234567\n".repeat(2_000_000));
        }
        judge(&scratch, "test a --cases large --memory-limit 12").expect(0, &["4 of 4"]);
    }

    #[test]
    fn a_long_line_is_shown_where_it_differs() {
        let scratch = counting(&[("a", "echo $(seq 99)"), ("b", "echo $(seq 98) 0")]);
        judge(&scratch, "test b --cases samples/3.in --reference a")
            .expect(1, &[r#"expected "... 98 99", found "... 98 0""#]);
    }

    #[test]
    fn stress_keeps_the_shortest_input_and_never_cuts_one() {
        // The first failure is 111. The generator's other seeds give 22.
        let generator = "if [ $1 = 1 ]; then echo 111; else echo 22; fi";
        let scratch = counting(&[("gen", generator), ("wrong", "echo 0")]);
        judge(&scratch, "stress wrong --reference right --generator gen --seed 1").expect(1, &[]);
        assert_eq!(scratch.read("counterexample-wrong-1.in"), "22\n");
    }

    #[test]
    fn a_blank_line_may_be_an_input_or_an_answer() {
        let scratch = counting(&[("blank", "echo ' '"), ("wrong", "echo 1")]);
        judge(&scratch, "stress wrong --reference blank --generator blank")
            .expect(1, &["wrong answer"]);
        assert_eq!(scratch.read("counterexample-wrong-1.in"), " \n");
    }

    #[test]
    fn a_helper_at_fault_is_named() {
        let scratch = counting(&[("crashes", "exit 3"), ("silent", ""), ("zero", "echo 0")]);
        scratch.write("broken.rs", "nonsense");
        for (helpers, words) in [
            ("--reference crashes --generator gen", "reference crashes is at fault: it crashed"),
            (
                "--reference silent --generator gen",
                "reference silent is at fault: it printed nothing",
            ),
            ("--reference right --generator crashes", "generator crashes is at fault: it crashed"),
            ("--reference right --generator silent", "generator silent is at fault: it printed"),
            ("--reference right --generator broken.rs", "--> broken.rs:1"),
        ] {
            judge(&scratch, &format!("stress right {helpers}")).expect(2, &[words]);
        }
        judge(&scratch, "stress 16562 right --generator gen")
            .expect(2, &["gen is at fault: its input breaks"]);
        judge(&scratch, "test 16562 right --reference zero").expect(2, &["the reference is wrong"]);
    }

    #[test]
    fn with_one_of_ours_a_generators_input_is_shrunk() {
        let scratch = counting(&[("gen", "echo 3 0 99 5 6 7"), ("wrong", "echo 0")]);
        judge(&scratch, "stress 16562 wrong --generator gen")
            .expect(1, &["Shrunk from 6 to 4 values"]);
    }
}
