//! Builds a source file as a judge does: alone, in an empty folder.

use crate::run::{self, Ending, Limits, MEGABYTE, Run};
use crate::{java, system};
use anyhow::{Context, Result, ensure};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{error, fmt, fs};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4096 * MEGABYTE, stdout: MEGABYTE };

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "rs" => Some(Language::Rust),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            _ => None,
        }
    }
}

/// The source is at fault. It holds the compiler's words.
#[derive(Debug)]
pub struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for CompileError {}

/// How to start a built program.
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
}

/// Builds `source` in `folder`, for a problem with this memory limit.
pub fn compile(language: Language, source: &[u8], folder: &Path, megabytes: u64) -> Result<Launch> {
    let executable = format!("main{EXE_SUFFIX}");
    let native = |file: &str, compilers: &[&str], flags: &[&str]| {
        fs::write(folder.join(file), source)?;
        run_tool(&find_tool(compilers)?, &[&[file, "-o", &executable], flags].concat(), folder)?;
        Ok(Launch { program: folder.join(&executable), args: Vec::new() })
    };
    match language {
        Language::Rust => native("main.rs", &["rustc"], &["--edition", "2021", "-O"]),
        Language::C => {
            native("main.c", &["gcc", "clang"], &["-O2", "-std=gnu11", "-DONLINE_JUDGE", "-lm"])
        }
        Language::Cpp => {
            native("main.cpp", &["g++", "clang++"], &["-O2", "-std=gnu++2a", "-DONLINE_JUDGE"])
        }
        Language::Java => java::compile(source, folder, megabytes),
        Language::Python => python(source, folder),
    }
}

fn python(source: &[u8], folder: &Path) -> Result<Launch> {
    // The name on PATH may be a version manager's script, which would be paid for on every run.
    let python = find_tool(system::PYTHONS)?;
    let reply = Command::new(&python)
        .args(["-X", "utf8", "-Ic", "import sys; print(sys.executable)"])
        .output()?;
    let complaint = String::from_utf8_lossy(&reply.stderr);
    ensure!(reply.status.success(), "{} does not work: {complaint}", python.display());
    let program = PathBuf::from(String::from_utf8_lossy(&reply.stdout).trim_end());
    fs::write(folder.join("main.py"), source)?;
    // Unlike py_compile, this decodes the comments too, as a real run does.
    let check = "import sys, tokenize; sys.tracebacklimit = 0; \
                 compile(tokenize.open('main.py').read(), 'main.py', 'exec')";
    run_tool(&program, &["-X", "utf8", "-c", check], folder)?;
    Ok(Launch { program, args: ["-X", "utf8", "main.py"].map(OsString::from).into() })
}

/// The first of `names` that is on PATH.
pub fn find_tool(names: &[&str]) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    let path = found
        .with_context(|| format!("`{}` is not installed, or not on PATH", names.join("` or `")))?;
    Ok(std::path::absolute(path)?)
}

/// Runs a compiler, and gives a [`CompileError`] if it fails.
pub fn run_tool(tool: &Path, args: &[&str], folder: &Path) -> Result<()> {
    let mut command = Command::new(tool);
    command.args(args);
    let Run { ending, stdout, stderr, .. } =
        run::run(command, folder, Stdio::null(), COMPILER_LIMITS)?;
    let Ending::Exited(status) = ending else {
        return Err(CompileError(format!(
            "the compiler used too much time, memory or output\n{stderr}"
        ))
        .into());
    };
    ensure!(status.success(), CompileError(stderr + &stdout));
    Ok(())
}
