//! In a terminal, a report fits one screen.

use crate::support::{NO_HURRY, Scratch};
use nix::pty::{Winsize, openpty};
use regex::{Captures, Regex};
use std::fs::File;
use std::io::Read;
use std::process::Stdio;

const WIDTH: u16 = 80;

fn on_screen(scratch: &Scratch, args: &[&str]) -> String {
    let size = Winsize { ws_row: 24, ws_col: WIDTH, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None).unwrap();
    let mut judge = scratch.judge_command(args);
    judge.args(NO_HURRY).env("NO_COLOR", "1").env("JUDGE_LANG", "en");
    let mut child = judge.stdout(terminal.slave).stderr(Stdio::null()).spawn().unwrap();
    drop(judge);
    // On Linux, a terminal's end is an error.
    let mut shown = Vec::new();
    let _ = File::from(terminal.master).read_to_end(&mut shown);
    child.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn passes_are_folded_and_excerpts_give_way() {
    let scratch = Scratch::new();
    let solve = format!("'{}' solve 2636", env!("CARGO_BIN_EXE_judge"));
    let noise = "seq -f %0150.0f 40; seq 40 >&2; echo last words >&2";
    scratch.write_script("right", &solve);
    scratch.write_script(
        "wrong",
        &format!("if [ $(tee input | wc -c) -lt 999 ]; then {solve} input; else {noise}; fi"),
    );
    let counts = Regex::new(r"(?m)^(?:AC|WA) +(?:on (\d+) cases|\d+ ms)").unwrap();
    for (program, words) in [("right", "cases passed"), ("wrong", "last words")] {
        let shown = on_screen(&scratch, &["test", "2636", program]);
        let rows = shown.lines().map(|line| line.chars().count().div_ceil(WIDTH.into()).max(1));
        assert!(rows.sum::<usize>() <= 40 && shown.contains(words), "{shown}");
        assert_eq!(shown.matches("\nAC ").count(), 1, "{shown}");
        let count = |row: Captures| row.get(1).map_or(1, |it| it.as_str().parse().unwrap());
        let accounted: usize = counts.captures_iter(&shown).map(count).sum();
        assert!(shown.contains(&format!(" of {accounted} cases passed")), "{shown}");
    }
    let piped = scratch.judge_calmly(&["test", "2636", "wrong"]).stdout;
    assert!(piped.matches("\nAC ").count() > 20, "{piped}");
}
