//! `judge new`: a Rust file that lacks only its solver.

use crate::cli::New;
use crate::language::table::{Language, RUST};
use crate::output::terminal::{self, argument};
use crate::paste::sections;
use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

pub fn new(args: New) -> Result<ExitCode> {
    let path = args.file.unwrap_or_else(|| format!("{}.rs", args.problem.name()).into());
    ensure!(
        Language::of(&path) == Some(&RUST),
        "the starter is Rust, so its name has to end in .rs"
    );
    let starter = sections::starter(args.problem)?;
    match File::create_new(&path).and_then(|mut file| file.write_all(starter.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{} exists already, and was left as it is", path.display())
        }
        written => written.with_context(|| format!("cannot write {}", path.display()))?,
    }
    let (mut out, file) = (anstream::stdout(), argument(&path));
    let line = 1 + starter.lines().position(|line| line.contains("todo!")).unwrap_or(0);
    writeln!(out, "Created {file}. Write your solver at line {line}.")?;
    writeln!(out, "Then run: {}", terminal::command(&["test", args.problem.number(), &file]))?;
    Ok(ExitCode::SUCCESS)
}
