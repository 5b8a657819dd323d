//! `judge cases`: the suite as files, for other tools.

use crate::cli::Cases;
use crate::suite::suite;
use crate::terminal::{argument, counted};
use anyhow::{Context, Result, bail};
use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn write(args: Cases) -> Result<ExitCode> {
    let mut files = Vec::new();
    for (name, recipe) in suite(args.problem) {
        let case = recipe.case(args.problem)?;
        files.push((args.out.join(format!("{name}.in")), case.text()?));
        files.push((args.out.join(format!("{name}.out")), case.expected));
    }
    let cases = counted(files.len() / 2, "case");
    files.retain(|(path, text)| !fs::read(path).is_ok_and(|old| old == text.as_bytes()));
    if !args.force
        && let Some((path, _)) = files.iter().find(|(path, _)| path.exists())
    {
        bail!(
            "{} exists and differs, so nothing was written; --force overwrites it",
            path.display()
        );
    }
    fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot make the folder {}", args.out.display()))?;
    for (path, text) in &files {
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    writeln!(io::stdout(), "{cases} in {}", argument(&args.out))?;
    Ok(ExitCode::SUCCESS)
}
