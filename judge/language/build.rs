//! What building any language takes: a folder of its own, and tools that run within limits.

use crate::files::cache::Key;
use crate::files::read::files_in;
use crate::process::run::{self, Ending, Limits, MEGABYTE, Run};
use crate::process::scratch::no_room;
use crate::process::{os, pool};
use crate::suite::site::Site;
use anyhow::{Context, Result, bail};
use kit::tr;
use regex::Regex;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, error, fmt, fs};

const TOOL_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: 4096 * MEGABYTE,
    stack: 256 * MEGABYTE,
    stdout: 16 * MEGABYTE,
};

/// More than any build of a solution writes.
const ROOM_TO_BUILD: u64 = 16 * MEGABYTE;

/// The variables that tell a compiler where its headers and libraries are.
const SEARCH_PATHS: [&str; 6] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "SDKROOT", "GCC_EXEC_PREFIX"];

pub struct Job<'a> {
    /// Where the user keeps it.
    pub path: &'a Path,
    pub source: &'a [u8],
    pub folder: &'a Path,
    pub site: &'static Site,
    /// The limit on the whole process.
    pub megabytes: u64,
    pub probe: Option<Probe>,
    /// Of C++ or Rust, where the original needed another than the usual.
    pub standard: Option<u32>,
    /// The variables of the user's environment that would change the build or the run.
    pub unset: &'static [&'static str],
    /// The executable is kept for the next run of the judge.
    pub is_cached: bool,
}

/// What is built into a copy of a program, to learn more than its verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Probe {
    Sanitizers,
    /// The same, and any signed overflow stops the run too.
    Audit,
    /// What can be checked of that with no library, as under MinGW.
    Traps,
    Watcher,
    Sampler,
    /// Nothing: it is only built as quickly as can be.
    Rough,
    /// The same, with many changes of which a run chooses one.
    Switch,
}

/// How to start a built program. Each run has a folder of its own, inside the job's.
#[derive(Default)]
pub struct Built {
    pub program: PathBuf,
    pub args: Vec<String>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Of the compiler or the interpreter, with its name.
    pub version: String,
    /// The compiler's serious ones, each with its line.
    pub warnings: Vec<(usize, String)>,
    pub obstacles: Vec<Obstacle>,
}

/// What would stop the submission of a program that runs here.
#[derive(Clone)]
pub enum Obstacle {
    JavaPackage,
    JavaClass(String),
    NewerJava,
    NeedsPyPy,
    /// The standard that it needs.
    NewerCpp(u32),
    NotCpp,
    Edition(&'static str),
    StaleCopy,
    NoSuchLanguage,
    /// One of the site's [refusals](Site::refusals).
    Refused {
        name: String,
        advice: String,
    },
}

/// The source is at fault.
#[derive(Debug)]
pub struct CompileError {
    pub words: String,
    pub hint: Option<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    NotUtf8,
    OldCompiler,
    /// The name of the user's other file.
    SecondFile(String),
    /// The name of a crate.
    Crate(String),
    HugeArrays,
}

/// The names that were looked for.
#[derive(Debug)]
pub struct MissingTool(pub(super) String);

impl CompileError {
    pub fn new(words: impl ToString) -> Self {
        CompileError { words: words.to_string(), hint: None }
    }

    /// The compiler saw our copy of the file at `path`, under another name.
    pub fn words_for(&self, path: &Path) -> String {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .replace(char::is_whitespace, " ");
        let our_copy = r#"(?m)(^|[ "])(\S*[/\\])?(main\.(rs|c|cpp|py|[cm]?js)|\w+\.java)\b"#;
        let renamed = |found: &regex::Captures| {
            let is_the_library =
                found.get(2).is_some_and(|folder| !folder.as_str().contains("gridjudge-"));
            if is_the_library { found[0].to_string() } else { format!("{}{name}", &found[1]) }
        };
        Regex::new(our_copy).expect("it is tested").replace_all(&self.words, renamed).into_owned()
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words.trim())
    }
}

impl fmt::Display for MissingTool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!(
            "`{name}` is not installed, or not on PATH",
            "`{name}` 명령이 설치되어 있지 않거나 PATH에 없습니다",
            name = self.0
        ))
    }
}

impl error::Error for CompileError {}

impl error::Error for MissingTool {}

/// The first of `names` that is on PATH.
pub fn find_tool(names: &[&str]) -> Result<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    Ok(path::absolute(found.ok_or_else(|| MissingTool(names.join("`, `")))?)?)
}

pub fn command(program: &Path, unset: &[&str]) -> Command {
    let mut command = Command::new(program);
    for name in unset.iter().filter(|name| env::var_os(name).is_some()) {
        command.env_remove(name);
    }
    command
}

impl Job<'_> {
    /// A rough build's errors are expected, so no other standard is tried.
    pub fn is_rough(&self) -> bool {
        matches!(self.probe, Some(Probe::Rough | Probe::Switch))
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.folder.join(file), contents).with_context(no_room)
    }

    /// Runs a compiler, and gives a [`CompileError`] if it fails.
    pub fn run(&self, tool: &Path, args: &[&str]) -> Result<Run> {
        let output = args.iter().skip_while(|&&word| word != "-o").nth(1);
        let Some(output) = output.filter(|_| self.is_cached).map(|it| self.folder.join(it)) else {
            return self.run_afresh(tool, args);
        };
        // An entry is the compiler's warnings, a NUL, and the executable.
        let key = self.key(tool, args)?;
        if let Some(entry) = key.get()
            && let Some(end) = entry.iter().position(|&byte| byte == 0)
        {
            os::write_executable(&output, &entry[end + 1..]).with_context(no_room)?;
            return Ok(Run::remembered("", &String::from_utf8_lossy(&entry[..end])));
        }
        let run = self.run_afresh(tool, args)?;
        key.put(&[run.stderr.replace('\0', "").as_bytes(), &[0], &fs::read(output)?].concat());
        Ok(run)
    }

    /// Of the compiler, its arguments, and every file that it is given.
    fn key(&self, tool: &Path, args: &[&str]) -> Result<Key> {
        // In `ccache gcc main.c`, the compiler's name is an argument too.
        let own_words = args.split(|word| word.starts_with("main.")).next().unwrap_or_default();
        let mut key = self.compiler_key(tool, own_words, args)?;
        for file in files_in(self.folder, 2)? {
            key = key.and(file.strip_prefix(self.folder)?.as_os_str().as_encoded_bytes());
            key = key.and(fs::read(file)?);
        }
        Ok(key)
    }

    pub fn compiler_key(&self, tool: &Path, own_words: &[&str], args: &[&str]) -> Result<Key> {
        let (facts, paths) = (tool.metadata()?, SEARCH_PATHS.map(env::var_os));
        let identity = (tool.canonicalize()?, facts.len(), facts.modified()?, paths, args);
        Ok(Key::new("build").and(format!("{identity:?}")).and(self.banner(tool, own_words)))
    }

    /// What the tool says to `--version`. Each tool is asked once.
    fn banner(&self, tool: &Path, args: &[&str]) -> String {
        static KNOWN: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
        let (mut known, name) =
            (KNOWN.lock().expect("no holder panics"), format!("{tool:?}{args:?}"));
        if !known.contains_key(&name)
            && let Ok(run) = self.run_afresh(tool, &[args, &["--version"]].concat())
        {
            known.insert(name.clone(), run.stdout);
        }
        known.get(&name).cloned().unwrap_or_default()
    }

    pub fn run_afresh(&self, tool: &Path, args: &[&str]) -> Result<Run> {
        let mut command = command(tool, self.unset);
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
            _ => bail!(CompileError::new(tr!(
                "the compiler used too much time, memory or output\n{words}",
                "컴파일러가 시간, 메모리 또는 출력 제한을 넘었습니다\n{words}"
            ))),
        }
    }

    /// `name`, and the number that the tool gives for `--version`.
    pub fn version(&self, name: &str, tool: &Path, args: &[&str]) -> String {
        named_version(name, &self.banner(tool, args))
    }
}

fn named_version(name: &str, reply: &str) -> String {
    // What is in brackets is the packager's.
    let number = Regex::new(r"\([^)]*\)|(\d+\.\d+(?:\.\d+)?)").expect("it is tested");
    let number = number.captures_iter(reply).find_map(|found| found.get(1));
    number.map_or(name.to_string(), |number| format!("{name} {}", number.as_str()))
}

#[cfg(test)]
mod tests {
    use super::named_version;

    #[test]
    fn a_version_is_the_tools_own() {
        assert_eq!(named_version("g++", "g++ (MinGW.org GCC-6.3.0-1) 6.4.0"), "g++ 6.4.0");
        assert_eq!(named_version("Node.js", "v20.1.2\n"), "Node.js 20.1.2");
        assert_eq!(named_version("cc", ""), "cc");
    }
}
