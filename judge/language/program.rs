//! Someone's attempt, ready to run on a case within its language's limits.

use crate::compile::{self, CompileError, Language, Launch};
use crate::run::{self, Limits, MEGABYTE};
use crate::suite::Case;
use crate::verdict::Outcome;
use crate::{interrupt, report};
use anyhow::{Context, Result, ensure};
use shared::problem::Problem;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

/// What standard output may hold beyond twice the answer. Small, so that a flood is soon over.
const SPARE_OUTPUT: u64 = 256 * 1024;
const LARGEST_SOURCE: u64 = 16 * MEGABYTE;

pub struct Program {
    folder: TempDir,
    launch: Launch,
    pub time_limit: Duration,
    pub megabytes: u64,
}

impl Program {
    /// Builds `source`, or else our own `main.rs`. A compile error is reported, and gives `None`.
    pub fn build(
        problem: &Problem,
        source: Option<&Path>,
        time_limit: Option<Duration>,
    ) -> Result<Option<Self>> {
        interrupt::defer()?;
        let folder =
            TempDir::with_prefix("gridjudge-").context("cannot make a temporary folder")?;
        let (time, megabytes) = (problem.limits.time, problem.limits.megabytes);
        let language = source.map_or(Some(Language::Rust), Language::of);
        let built = match (source, language) {
            (None, _) => compile::compile(
                Language::Rust,
                problem.source.as_bytes(),
                folder.path(),
                megabytes,
            ),
            (Some(path), Some(language)) => {
                compile::compile(language, &read_source(path)?, folder.path(), megabytes)
            }
            (Some(path), None) => executable(path),
        };
        // Ctrl-C may have reached a tool directly, which then only seems to have failed.
        interrupt::check()?;
        let launch = match built {
            Ok(launch) => launch,
            Err(error) => {
                return Ok(
                    report::compile_error(&error.downcast::<CompileError>()?).map(|()| None)?
                );
            }
        };
        let (allowed_time, runtime_megabytes) = match language {
            Some(Language::Java) => (2 * time + Duration::from_secs(1), 256),
            Some(Language::Python) => (3 * time + Duration::from_secs(2), megabytes + 32),
            _ => (time, 0),
        };
        let time_limit = time_limit.unwrap_or(allowed_time);
        Ok(Some(Program { folder, launch, time_limit, megabytes: megabytes + runtime_megabytes }))
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        let mut command = Command::new(&self.launch.program);
        command.args(&self.launch.args);
        let stdout = 2 * case.expected.len() as u64 + SPARE_OUTPUT;
        let limits = Limits { time: self.time_limit, memory: self.megabytes * MEGABYTE, stdout };
        let run = run::run(command, self.folder.path(), case.open()?.into(), limits)?;
        Ok(Outcome::of(run, &case.expected))
    }
}

fn read_source(path: &Path) -> Result<Vec<u8>> {
    let source = read_start(path, LARGEST_SOURCE + 1)?;
    ensure!(source.len() as u64 <= LARGEST_SOURCE, "{} is larger than 16 MB", path.display());
    Ok(source)
}

fn read_start(path: &Path, length: u64) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    ensure!(
        fs::metadata(path).with_context(cannot_read)?.is_file(),
        "{} is not a file",
        path.display()
    );
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(length).read_to_end(&mut start))
        .with_context(cannot_read)?;
    Ok(start)
}

fn executable(path: &Path) -> Result<Launch> {
    // A script, then Linux, Windows and two macOS formats. The C library would hand any other
    // file with the executable bit to a shell.
    const SIGNATURES: [&[u8]; 5] =
        [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let start = read_start(path, 4)?;
    let is_class_file = path.extension().is_some_and(|extension| extension == "class");
    ensure!(
        SIGNATURES.iter().any(|signature| start.starts_with(signature)) && !is_class_file,
        "{} is neither a .rs, .c, .cpp, .java or .py file nor an executable",
        path.display()
    );
    Ok(Launch { program: path::absolute(path)?, args: Vec::new() })
}
