//! A local judge for the problems of this workspace. `docs/judge.md` is its manual.

#[path = "commands/bundle.rs"]
mod bundle;
#[path = "commands/cases.rs"]
mod cases;
mod cli;
#[path = "language/build.rs"]
mod compile;
#[path = "process/watch.rs"]
mod descendants;
#[path = "output/draw.rs"]
mod draw;
#[path = "commands/explain.rs"]
mod explain;
#[path = "process/interrupt.rs"]
mod interrupt;
#[path = "language/java.rs"]
mod java;
#[path = "commands/list.rs"]
mod list;
#[path = "suite/folder.rs"]
mod own_cases;
mod problems;
#[path = "language/program.rs"]
mod program;
#[path = "output/report.rs"]
mod report;
#[path = "process/run.rs"]
mod run;
#[path = "suite/schedule.rs"]
mod schedule;
#[path = "commands/solve.rs"]
mod solve;
#[path = "commands/stress.rs"]
mod stress;
#[path = "suite/recipe.rs"]
mod suite;
#[path = "process/family.rs"]
mod system;
#[path = "output/terminal.rs"]
mod terminal;
#[path = "commands/test.rs"]
mod test;
#[path = "suite/verdict.rs"]
mod verdict;

use anyhow::Result;
use clap::Parser;
use cli::Command;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// Bad usage, or trouble of our own. `ExitCode::FAILURE` blames the program or the input.
const TROUBLE: u8 = 2;
/// What a shell reports for a process ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let command = Command::parse();
    // An unfinished check must not look like a passed one.
    let gives_a_verdict =
        matches!(command, Command::Test(_) | Command::Stress(_) | Command::Bundle(_));
    dispatch(command).unwrap_or_else(|error| {
        if error.is::<interrupt::Interrupted>() {
            return ExitCode::from(INTERRUPTED);
        }
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        {
            return if gives_a_verdict { ExitCode::from(TROUBLE) } else { ExitCode::SUCCESS };
        }
        let _ = writeln!(io::stderr(), "error: {}", terminal::printable(&format!("{error:#}")));
        ExitCode::from(TROUBLE)
    })
}

fn dispatch(command: Command) -> Result<ExitCode> {
    match command {
        Command::List => list::list(),
        Command::Solve(args) => solve::solve(args),
        Command::Test(args) => test::test(args),
        Command::Stress(args) => stress::stress(args),
        Command::Explain(args) => explain::explain(args),
        Command::Cases(args) => cases::write(args),
        Command::Bundle(args) => bundle::bundle(args),
    }
}
