//! What building any language takes: a folder of its own, and tools that run within limits.

use crate::process::pool;
use crate::process::run::{self, Ending, Limits, MEGABYTE, Run, no_room};
use crate::suite::site::Site;
use anyhow::{Context, Result, bail};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{error, fmt, fs};

const TOOL_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4096 * MEGABYTE,
    stack: 256 * MEGABYTE,
    stdout: MEGABYTE,
};

/// More than any build of a solution writes.
const ROOM_TO_BUILD: u64 = 16 * MEGABYTE;

pub struct Job<'a> {
    pub source: &'a [u8],
    pub folder: &'a Path,
    pub site: &'static Site,
    /// The limit on the whole process.
    pub megabytes: u64,
    pub with_sanitizers: bool,
}

/// How to start a built program. Each run has a folder of its own, inside the job's.
#[derive(Default)]
pub struct Built {
    pub program: PathBuf,
    pub args: Vec<String>,
    pub environment: &'static [(&'static str, &'static str)],
    /// The compiler's serious ones, each with its line.
    pub warnings: Vec<(usize, String)>,
    pub obstacles: Vec<Obstacle>,
}

/// What would stop the submission of a program that runs here.
#[derive(Clone)]
pub enum Obstacle {
    JavaPackage,
    JavaClass(String),
    NewerJava(&'static str),
    NewerCpp,
    StaleCopy,
}

/// The source is at fault.
#[derive(Debug)]
pub struct CompileError {
    pub words: String,
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug)]
pub enum Hint {
    NotUtf8,
    OldCompiler,
    SecondFile,
}

impl CompileError {
    pub fn new(words: impl ToString) -> Self {
        CompileError { words: words.to_string(), hint: None }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words.trim())
    }
}

impl error::Error for CompileError {}

/// The first of `names` that is on PATH.
pub fn find_tool(names: &[&str]) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    let path = found
        .with_context(|| format!("`{}` is not installed, or not on PATH", names.join("` or `")))?;
    Ok(path::absolute(path)?)
}

impl Job<'_> {
    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.folder.join(file), contents).with_context(no_room)
    }

    /// Runs a compiler, and gives a [`CompileError`] if it fails.
    pub fn run(&self, tool: &Path, args: &[&str]) -> Result<Run> {
        let mut command = Command::new(tool);
        command.args(args);
        let run = pool::in_turn(|| run::run(command, self.folder, Stdio::null(), TOOL_LIMITS))?;
        let words = format!("{}{}", run.stderr, run.stdout);
        match run.ending {
            Ending::Exited(status) if status.success() => Ok(run),
            Ending::Exited(_) => {
                // On a full disk a tool can fail in any way, and then tidies up after itself.
                let mut probe = tempfile::tempfile_in(self.folder).with_context(no_room)?;
                io::copy(&mut io::repeat(1).take(ROOM_TO_BUILD), &mut probe)
                    .with_context(no_room)?;
                bail!(CompileError::new(words))
            }
            _ => bail!(CompileError::new(format!(
                "the compiler used too much time, memory or output\n{words}"
            ))),
        }
    }
}
