//! `judge cases`: the suite as files, for other tools and for a judge server.

use crate::cli::Cases;
use crate::output::terminal::{argument, counted};
use crate::paste::package;
use crate::suite::recipe::{check_oracle, suite};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn cases(args: Cases) -> Result<ExitCode> {
    check_oracle(args.problem)?;
    let (mut suite, mut files) = (suite(args.problem), Vec::new());
    if args.icpc {
        // A generator may happen on a trap, and the format wants no input twice.
        suite = suite.into_iter().unique_by(|(_, recipe)| recipe.input()).collect();
    }
    for (index, (name, recipe)) in suite.iter().enumerate() {
        let case = recipe.case(args.problem, name)?;
        let (folder, extension) = match args.icpc {
            true => (args.out.join(package::data_folder(index)), "ans"),
            false => (args.out.clone(), "out"),
        };
        files.push((folder.join(format!("{name}.in")), case.text()?));
        files.push((folder.join(format!("{name}.{extension}")), case.expected));
    }
    if args.icpc {
        let others = package::files(args.problem)?.into_iter();
        files.extend(others.map(|(path, text)| (args.out.join(path), text)));
    }
    files.retain(|(path, text)| !fs::read(path).is_ok_and(|old| old == text.as_bytes()));
    if !args.force
        && let Some((path, _)) = files.iter().find(|(path, _)| path.exists())
    {
        bail!(
            "{} exists and differs, so nothing was written; --force overwrites it",
            path.display()
        );
    }
    for (path, text) in &files {
        let folder = path.parent().unwrap_or(&args.out);
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let kind = if args.icpc { "A package of " } else { "" };
    writeln!(io::stdout(), "{kind}{} in {}", counted(suite.len(), "case"), argument(&args.out))?;
    Ok(ExitCode::SUCCESS)
}
