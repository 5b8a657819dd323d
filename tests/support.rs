//! Runs commands in a scratch folder, far from the checkout.

use crate::problems::LESSONS;
use itertools::Itertools;
use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// For tests that are not about time, so that a busy machine cannot fail them.
pub const NO_HURRY: [&str; 2] = ["--time-limit", "120"];

/// A folder to work in and one for the judge's temporary files, both with awkward names.
pub struct Scratch {
    folder: TempDir,
    temporary: TempDir,
    pub cache: TempDir,
}

impl Scratch {
    pub fn new() -> Self {
        let [folder, temporary, cache] = ["내 풀이 ", "temporary files ", "cache "]
            .map(|name| TempDir::with_prefix(name).unwrap());
        Scratch { folder, temporary, cache }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// A script with its execute bit.
    #[cfg(unix)]
    pub fn write_script(&self, name: &str, body: &str) {
        // Copied by another process: a file that one of our threads has open cannot be run.
        self.write("script", format!("#!/bin/sh\n{body}\n"));
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        run(&mut self.command("install", &["-m", "755", "script", name]), "").expect(0, &[]);
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(&self.folder)
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR")
            .env_remove("JUDGE_LANG")
            .env_remove("JUDGE_PROBLEMS")
            .env("JUDGE_CHANGE_SECONDS", "0")
            .env("XDG_CACHE_HOME", self.cache.path())
            .env("LC_ALL", "C");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.temporary.path())));
        command
    }

    pub fn judge_command(&self, args: &[&str]) -> Command {
        self.command(env!("CARGO_BIN_EXE_judge"), args)
    }

    pub fn judge(&self, args: &[&str]) -> Reply {
        self.judge_reading(args, "")
    }

    pub fn judge_calmly(&self, args: &[&str]) -> Reply {
        self.judge(&[args, &NO_HURRY].concat())
    }

    /// `line` is the arguments, with a space between them.
    pub fn judge_line(&self, line: &str) -> Reply {
        self.judge(&line.split(' ').collect_vec())
    }

    /// With the scripts in `bin` before every other tool.
    pub fn judge_with_own_tools(&self, args: &[&str]) -> Reply {
        let path = env::var_os("PATH").unwrap();
        let path = env::join_paths([self.path("bin")].into_iter().chain(env::split_paths(&path)));
        run(self.judge_command(args).env("PATH", path.unwrap()), "")
    }

    pub fn judge_with_no_tools(&self, args: &[&str]) -> Reply {
        run(self.judge_command(args).env("PATH", self.path("no tools")), "")
    }

    pub fn judge_reading(&self, args: &[&str], input: &str) -> Reply {
        let reply = run(&mut self.judge_command(args), input);
        self.assert_no_temporary_files();
        reply
    }

    pub fn assert_no_temporary_files(&self) {
        let left: Vec<_> = fs::read_dir(&self.temporary).unwrap().collect();
        assert!(left.is_empty(), "{left:?}");
    }
}

pub struct Reply {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Reply {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Reply { status: output.status.code(), stdout, stderr }
    }
}

impl Reply {
    /// Asserts the exit status, and that each of `words` is on one of the two streams.
    #[track_caller]
    pub fn expect(self, status: i32, words: &[&str]) -> Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{all}");
        words.iter().for_each(|words| assert!(all.contains(words), "no {words:?} in:\n{all}"));
        self
    }

    #[track_caller]
    pub fn without(self, words: &[&str]) -> Self {
        words.iter().for_each(|words| {
            assert!(!self.stdout.contains(words), "{words:?} in:\n{}", self.stdout)
        });
        self
    }

    /// Asserts that each of `words` is in the last ten lines, where a newcomer looks.
    #[track_caller]
    pub fn ends_with(self, status: i32, words: &[&str]) -> Self {
        let end = self.stdout.lines().tail(10).join("\n");
        words.iter().for_each(|words| {
            assert!(
                end.contains(words),
                "no {words:?} at the end of:\n{}{}",
                self.stdout,
                self.stderr
            )
        });
        self.expect(status, &[])
    }
}

/// `text` with its one `old` replaced.
#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

pub fn run(command: &mut Command, input: &str) -> Reply {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    command.stdin(stdin).output().unwrap_or_else(|error| panic!("{command:?}: {error}")).into()
}

pub fn project_file(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// A plain, right program from the `solutions` of the problem with this number.
pub fn attempt(number: &str, file: &str) -> String {
    let problem = LESSONS.iter().find(|problem| problem.number() == number).unwrap();
    project_file(&format!("crates/{}/solutions/{file}", problem.package))
}
