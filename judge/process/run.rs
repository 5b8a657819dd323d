//! Runs one process within limits, and leaves nothing of it behind.
//!
//! All three streams are files. So a program that never reads cannot block us, and a child that
//! keeps a stream open cannot keep us waiting.

use super::family::Family;
use super::scratch::no_room;
use super::watch::Meter;
use super::{interrupt, os};
use anyhow::{Context, Result};
use kit::tr;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const MEGABYTE: u64 = 1 << 20;
/// Generous, since a judge ignores what is printed there for debugging.
pub const STDERR_LIMIT: u64 = 16 * MEGABYTE;
/// A program may wait as long as it may run, and at least this long, since a start can be slow.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    pub stdout: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    /// The program slept or was blocked for too long.
    Waited,
    OutOfMemory,
    Flooded(Stream),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// The lesser of processor time and wall time. A busy machine lengthens only the second, and
    /// a runtime's own threads only the first.
    pub time: Duration,
    pub peak_memory: u64,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// A good run that need not be made again.
    pub fn remembered(stdout: &str, stderr: &str) -> Self {
        let (ending, time) = (Ending::Exited(ExitStatus::default()), Duration::ZERO);
        Run { ending, time, peak_memory: 0, stdout: stdout.into(), stderr: stderr.into() }
    }

    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Runs `command` in `folder`, which is also where its temporary files go.
pub fn run(mut command: Command, folder: &Path, stdin: Stdio, limits: Limits) -> Result<Run> {
    let stream = || tempfile::tempfile_in(folder).with_context(no_room);
    let (mut stdout, stderr) = (stream()?, stream()?);
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    // Whatever the user's locale, so that a Java class may be named in Hangul.
    command.env("LC_ALL", "C.UTF-8");
    command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let name = Path::new(command.get_program()).display().to_string();
    let start = Instant::now();
    let mut family = Family::spawn(command, limits.stack)
        .with_context(|| tr!("cannot start {name}", "프로그램을 시작할 수 없습니다: {name}"))?;
    let mut watch = Meter::new(family.leader())?;
    let (ending, time, peak_memory) = loop {
        interrupt::check()?;
        let (ended, wall_time) = (family.try_wait()?, start.elapsed());
        watch.look();
        let usage = ended.map(|ended| ended.rusage);
        let final_time = usage.map_or(Duration::ZERO, |usage| usage.utime + usage.stime);
        let time = watch.processor_time().max(final_time).min(wall_time);
        let memory = watch.peak_memory.max(usage.map_or(0, |usage| os::own_peak(usage.maxrss)));

        let ending = if stdout.metadata()?.len() > limits.stdout {
            Ending::Flooded(Stream::Output)
        } else if stderr.metadata()?.len() > STDERR_LIMIT {
            Ending::Flooded(Stream::Error)
        } else if memory > limits.memory {
            Ending::OutOfMemory
        } else if time > limits.time {
            Ending::OutOfTime
        } else if let Some(ended) = ended {
            Ending::Exited(ended.status)
        } else if watch.waited > limits.time.max(LEAST_PATIENCE) {
            break (Ending::Waited, watch.awake, memory);
        } else {
            // Short naps at first, so that the end of a quick run is noticed at once.
            let nap = (watch.awake / 32).clamp(Duration::from_micros(50), Duration::from_millis(2));
            thread::sleep(nap);
            continue;
        };
        break (ending, time, memory);
    };
    drop(family);

    let texts = (read(&stdout, limits.stdout)?, read(&stderr, STDERR_LIMIT)?);
    // On a full disk the program's output is lost, and it would seem to be wrong.
    stdout.seek(SeekFrom::End(0))?;
    stdout.write_all(&[0; 16 << 10]).with_context(no_room)?;
    Ok(Run { ending, time, peak_memory, stdout: texts.0, stderr: texts.1 })
}

fn read(mut file: &File, length: u64) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|odd| String::from_utf8_lossy(odd.as_bytes()).into()))
}
