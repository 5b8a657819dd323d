//! A crate's binaries, and one run of one.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// A test is not optimised, so this is far above any judge's limit. It only ends an endless loop.
const PATIENCE: Duration = Duration::from_secs(60);
const MOST_BYTES: u64 = 256 << 20;
/// What a starter says where its solver goes.
const PLACE: &str = "write the solver here";

/// Made by [`this_crate!`](crate::this_crate).
pub struct Crate {
    pub name: &'static str,
    pub folder: &'static Path,
    pub binary: &'static Path,
}

pub(crate) struct Solution {
    pub name: String,
    pub binary: PathBuf,
    /// The line of the starter's `todo!`, while the source has that.
    pub place: Option<String>,
}

pub(crate) struct Run {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Crate {
    /// `main.rs`, and then each binary in `src/bin`.
    pub(crate) fn solutions(&self) -> Vec<Solution> {
        let mut sources = Vec::new();
        for file in fs::read_dir(self.folder.join("src/bin")).into_iter().flatten().flatten() {
            let file = file.file_name().to_string_lossy().into_owned();
            if let Some(name) = file.strip_suffix(".rs").filter(|name| !name.starts_with('.')) {
                sources.push((name.to_string(), format!("src/bin/{file}")));
            }
        }
        sources.sort();
        sources.insert(0, (self.name.into(), "src/main.rs".into()));
        let solution = |(name, source): (String, String)| {
            let text = fs::read_to_string(self.folder.join(&source)).unwrap_or_default();
            let line = text.lines().position(|line| line.contains(&format!("todo!({PLACE:?})")));
            Solution {
                binary: self.binary.with_file_name(format!("{name}{EXE_SUFFIX}")),
                place: line.map(|line| format!("{source}:{}", line + 1)),
                name,
            }
        };
        sources.into_iter().map(solution).collect()
    }
}

impl Solution {
    /// An endless loop or a flood of output is an error.
    pub fn run(&self, input: &str) -> io::Result<Run> {
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.binary);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let (mut child, start) = (command.spawn()?, Instant::now());
        let fault = loop {
            if let Some(status) = child.try_wait()? {
                return Ok(Run { status, stdout: text(stdout)?, stderr: text(stderr)? });
            }
            if start.elapsed() > PATIENCE {
                break format!("no end after {} s", PATIENCE.as_secs());
            }
            if stdout.metadata()?.len() + stderr.metadata()?.len() > MOST_BYTES {
                break format!("over {} MB of output", MOST_BYTES >> 20);
            }
            thread::sleep(Duration::from_millis(1));
        };
        child.kill()?;
        child.wait()?;
        Err(io::Error::other(fault))
    }

    /// Says so, if this is still the starter. One that answers any of the `inputs` has been written.
    pub fn is_unwritten<'a>(&self, mut inputs: impl Iterator<Item = &'a str>) -> bool {
        let Some(place) = &self.place else { return false };
        let is_unwritten =
            inputs.all(|input| self.run(input).is_ok_and(|run| run.stderr.contains(PLACE)));
        if is_unwritten {
            // Not `eprintln!`, which a passing test hides.
            let _ =
                writeln!(io::stderr(), "{} is unwritten: its solver goes at {place}", self.name);
        }
        is_unwritten
    }
}

fn text(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}
