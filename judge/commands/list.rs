//! `judge list`.

use crate::problems::PROBLEMS;
use anyhow::Result;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn list() -> Result<ExitCode> {
    let mut out = io::stdout();
    writeln!(out, "number  name        crate                   time   memory  title")?;
    for problem in PROBLEMS {
        let (number, name, limits) = (problem.number(), problem.name(), problem.limits);
        writeln!(
            out,
            "{number:<6}  {name:<10}  {:<21}  {:>3} s  {:>4} MB  {}{}",
            problem.package,
            limits.time.as_secs_f64(),
            limits.megabytes,
            problem.title,
            if limits.assumed { " (limits assumed)" } else { "" },
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
