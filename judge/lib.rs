//! A local judge for the problems of this workspace. `docs/judge.md` is its manual.

mod bounds;
mod cli;
mod commands;
mod diagnosis;
mod files;
mod helpers;
mod language;
mod output;
mod own_crate;
mod paste;
mod problems;
mod process;
mod suite;
mod syntax;

use anyhow::Result;
use cli::Command;
use output::status::TROUBLE;
use process::interrupt::{INTERRUPTED, Interrupted};
use std::io::{self, ErrorKind};
use std::process::ExitCode;

/// All of the program. This library has no other use.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let command = cli::parse();
    // An unfinished check must not look like a passed one.
    let gives_a_verdict = matches!(
        command,
        Command::Test(_) | Command::Stress(_) | Command::Trace(_) | Command::Bundle(_)
    );
    let result = dispatch(command);
    process::scratch::remove_all();
    result.unwrap_or_else(|error| {
        if error.is::<Interrupted>() {
            return ExitCode::from(INTERRUPTED);
        }
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        {
            return if gives_a_verdict { ExitCode::from(TROUBLE) } else { ExitCode::SUCCESS };
        }
        output::status::trouble(&error);
        ExitCode::from(TROUBLE)
    })
}

fn dispatch(command: Command) -> Result<ExitCode> {
    match command {
        Command::List(args) => commands::list::list(args),
        Command::Guide(args) => commands::guide::guide(args),
        Command::New(args) => commands::new::new(args),
        Command::Test(args) => commands::test::test(args),
        Command::Stress(args) => commands::stress::stress(args),
        Command::Trace(args) => commands::trace::trace(args),
        Command::Explain(args) => commands::explain::explain(args),
        Command::Bundle(args) => commands::bundle::bundle(args),
        Command::Source(args) => commands::source::source(args),
        Command::Solve(args) => commands::solve::solve(args),
        Command::Cases(args) => commands::cases::cases(args),
    }
}
