//! A runaway program gets its verdict, and leaves no process and no file behind.

use crate::support::{NO_HURRY, ROOT, Reply, Scratch, run};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{fs, thread, time::Duration};

const BOARD: &str = "3 3\n0 0 0\n0 1 0\n0 0 0\n";

static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/runaway", env!("CARGO_TARGET_TMPDIR"));
    let source = format!("{ROOT}/tests/attempts/runaway.rs");
    run(Command::new("rustc").args(["--edition", "2021", &source, "-o", &program]), "")
        .expect(0, &[]);
    program
});

fn judge(scratch: &Scratch, verb: &str, behaviour: &str, options: &[&str]) -> Command {
    scratch.write("cases/one.in", BOARD);
    misbehaving(scratch, &[&[verb, "2636", &PROGRAM], options].concat(), behaviour)
}

fn misbehaving(scratch: &Scratch, args: &[&str], behaviour: &str) -> Command {
    let mut command = scratch.judge_command(args);
    command.env("RUNAWAY", behaviour).env("PIDS", scratch.path("pids"));
    command
}

fn pids(scratch: &Scratch) -> Vec<Pid> {
    let text = fs::read_to_string(scratch.path("pids")).unwrap_or_default();
    text.lines().map(|line| Pid::from_raw(line.parse().unwrap())).collect()
}

fn assert_nothing_left(scratch: &Scratch) {
    pids(scratch)
        .into_iter()
        .for_each(|pid| assert!(kill(pid, None).is_err(), "process {pid} is left"));
    scratch.assert_no_temporary_files();
}

/// On two cases, one after the other and then side by side. Gives the second reply. The problem is
/// the user's own, so that no time goes into looking for the cause.
fn test(behaviour: &str, limit: [&str; 2]) -> Reply {
    let [alone, together] = ["1", "2"].map(|jobs| {
        let scratch = Scratch::new();
        for name in ["one", "two"] {
            scratch.write(&format!("cases/{name}.in"), BOARD);
            scratch.write(&format!("cases/{name}.out"), "1\n1\n");
        }
        let args = ["test", &PROGRAM, "--cases", "cases", "--memory-limit", "128", "--jobs", jobs];
        let reply = run(misbehaving(&scratch, &args, behaviour).args(limit), "");
        assert_nothing_left(&scratch);
        reply
    });
    let verdicts = |reply: &Reply| {
        let rows = reply.stdout.lines().filter(|line| line.contains(" ms "));
        rows.map(|line| line[..3].to_string()).collect::<Vec<_>>()
    };
    assert_eq!((alone.status, verdicts(&alone)), (together.status, verdicts(&together)));
    together
}

/// Sends `signal` once the program has been started `runs` times.
fn interrupt(scratch: &Scratch, mut judge: Command, runs: usize, signal: Signal) -> Reply {
    let mut child = judge.stdout(Stdio::piped()).spawn().unwrap();
    while pids(scratch).len() < runs && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(5));
    }
    kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
    let reply = child.wait_with_output().unwrap().into();
    assert_nothing_left(scratch);
    reply
}

#[test]
fn a_loop_or_a_sleep_is_tle() {
    test("loop", ["--time-limit", "0.2"]).expect(1, &["TLE", "one, over the time limit"]);
    test("sleep", ["--time-limit", "0.2"]).expect(1, &["TLE", "asleep or waiting"]);
}

#[test]
fn no_case_is_waited_for_after_a_timeout() {
    let scratch = Scratch::new();
    run(&mut judge(&scratch, "test", "sleep", &["--time-limit", "0.05"]), "")
        .expect(1, &["not waited for"]);
    assert_nothing_left(&scratch);
}

#[test]
fn an_input_larger_than_a_pipe_need_not_be_read() {
    let (scratch, row) = (Scratch::new(), "W".repeat(1000) + "\n");
    scratch.write("cases/large.in", format!("1\n1000 1000\n{}", row.repeat(1000)));
    scratch.write("cases/large.out", "#1 0\n");
    let mut command = misbehaving(&scratch, &["test", &PROGRAM, "--cases", "cases"], "never read");
    run(command.args(NO_HURRY), "").expect(1, &["WA", "more lines"]);
}

#[test]
fn endless_output_is_ole() {
    test("flood stdout", NO_HURRY).expect(1, &["OLE", "too much on standard output"]);
    test("flood stderr", NO_HURRY).expect(1, &["OLE", "too much on standard error"]);
}

#[test]
fn endless_allocation_is_mle() {
    test("allocate", NO_HURRY).expect(1, &["MLE"]);
    test("allocate in a child", NO_HURRY).expect(1, &["MLE"]);
}

#[test]
fn a_signal_is_named() {
    test("abort", NO_HURRY).expect(1, &["RE", "SIGABRT"]);
}

#[test]
fn binary_output_is_wa_and_is_shown_as_text() {
    test("binary", NO_HURRY).expect(1, &["WA", "\u{fffd}\\u{1b}[2J"]);
}

#[test]
fn an_orphan_is_killed_and_not_waited_for() {
    test("orphan", NO_HURRY).expect(0, &["AC"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_orphan_that_left_the_group_is_killed_too() {
    test("orphan in its own group", NO_HURRY).expect(0, &["AC"]);
}

#[test]
fn a_child_that_the_judge_inherited_is_left_alone() {
    let scratch = Scratch::new();
    let judge = judge(&scratch, "test", "never read", &["--cases", "cases"]);
    let mut shell = scratch.command(
        "sh",
        &["-c", r#"sleep 600 >/dev/null 2>&1 & echo $! >bystander; exec "$@""#, "sh"],
    );
    shell.arg(judge.get_program()).args(judge.get_args()).args(NO_HURRY);
    run(shell.env("RUNAWAY", "never read").env("PIDS", scratch.path("pids")), "")
        .expect(1, &["WA"]);
    let bystander = Pid::from_raw(scratch.read("bystander").trim().parse().unwrap());
    assert_eq!(kill(bystander, Signal::SIGKILL), Ok(()));
}

#[test]
#[cfg(target_os = "linux")]
fn runs_side_by_side_share_no_files_memory_or_children() {
    test("wait for a helper", NO_HURRY).expect(0, &["2 of 2"]);
    // Each holds more than half of the limit.
    test("hold 80 MB in a child", NO_HURRY).expect(0, &["2 of 2"]);
}

#[test]
fn time_spent_suspended_is_not_counted() {
    let scratch = Scratch::new();
    let options = ["--cases", "cases", "--time-limit", "1"];
    let mut command = judge(&scratch, "test", "answer when told", &options);
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    while pids(&scratch).is_empty() {
        thread::sleep(Duration::from_millis(5));
    }
    let both = [Pid::from_raw(child.id().cast_signed()), pids(&scratch)[0]];
    both.iter().for_each(|&pid| kill(pid, Signal::SIGSTOP).unwrap());
    thread::sleep(Duration::from_millis(2500));
    scratch.write("pids.go", "");
    both.iter().rev().for_each(|&pid| kill(pid, Signal::SIGCONT).unwrap());
    Reply::from(child.wait_with_output().unwrap()).expect(0, &["AC"]);
}

#[test]
fn ctrl_c_cleans_up() {
    for (verb, signal) in [("test", Signal::SIGINT), ("stress", Signal::SIGTERM)] {
        let scratch = Scratch::new();
        interrupt(&scratch, judge(&scratch, verb, "sleep", &NO_HURRY), 1, signal).expect(130, &[]);
    }
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_failure() {
    let scratch = Scratch::new();
    let mut command = judge(&scratch, "stress", "wrong, then sleep", &NO_HURRY);
    command.args(["--out", "kept.in", "--shrink-seconds", "600"]);
    interrupt(&scratch, command, 2, Signal::SIGINT)
        .expect(1, &["(interrupted)", "Saved to kept.in"]);
    assert_eq!(scratch.read("kept.in"), boj_2636_cheese::LESSON.stored[0].input);
}
