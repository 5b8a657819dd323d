//! Runs one process within limits, and leaves nothing of it behind.
//!
//! All three streams are files. So a program that never reads cannot block us, and a child that
//! keeps a stream open cannot keep us waiting.

use crate::descendants::MemoryWatch;
use crate::interrupt;
use crate::system::Family;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const MEGABYTE: u64 = 1 << 20;
const LARGEST_STACK: u64 = 256 * MEGABYTE;
/// Generous, since a judge ignores what is printed there for debugging.
const STDERR_LIMIT: u64 = 16 * MEGABYTE;
/// How much of the end of standard error is kept.
const STDERR_KEPT: u64 = MEGABYTE;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub stdout: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded { stream: &'static str },
}

pub struct Run {
    pub ending: Ending,
    /// By the wall clock, so that sleeping counts.
    pub time: Duration,
    pub peak_memory: u64,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `command` in `folder`, which is also where its temporary files go.
pub fn run(mut command: Command, folder: &Path, stdin: Stdio, limits: Limits) -> Result<Run> {
    let (stdout, stderr) = (tempfile::tempfile_in(folder)?, tempfile::tempfile_in(folder)?);
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    // Whatever the user's locale, so that a Java class may be named in Hangul.
    command.env("LC_ALL", "C.UTF-8");
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let breach = |time, memory| -> Result<Option<Ending>> {
        Ok(if stdout.metadata()?.len() > limits.stdout {
            Some(Ending::Flooded { stream: "standard output" })
        } else if stderr.metadata()?.len() > STDERR_LIMIT {
            Some(Ending::Flooded { stream: "standard error" })
        } else if memory > limits.memory {
            Some(Ending::OutOfMemory)
        } else {
            (time > limits.time).then_some(Ending::OutOfTime)
        })
    };

    let name = Path::new(command.get_program()).display().to_string();
    let start = Instant::now();
    let mut family = Family::spawn(command, limits.memory.min(LARGEST_STACK))
        .with_context(|| format!("cannot start {name}"))?;
    let mut watch = MemoryWatch::new(&family)?;
    let (ending, time, peak_memory) = loop {
        interrupt::check()?;
        let (ended, time) = (family.try_wait()?, start.elapsed());
        let memory = watch.peak().max(ended.map_or(0, |ended| ended.rusage.maxrss));
        if let Some(ending) =
            breach(time, memory)?.or(ended.map(|ended| Ending::Exited(ended.status)))
        {
            break (ending, time, memory);
        }
        // Short naps at first, so that the end of a quick run is noticed at once.
        thread::sleep((time / 32).clamp(Duration::from_micros(50), Duration::from_millis(2)));
    };
    drop(family);

    let stderr_start = stderr.metadata()?.len().saturating_sub(STDERR_KEPT);
    let (stdout, stderr) =
        (read(&stdout, 0, limits.stdout)?, read(&stderr, stderr_start, STDERR_KEPT)?);
    Ok(Run { ending, time, peak_memory, stdout, stderr })
}

fn read(mut file: &File, start: u64, length: u64) -> Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
