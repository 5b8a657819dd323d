//! Reads a problem's folder, as testcase-ac or the ICPC package format lays it out. It runs nothing.

use super::folder::CaseFiles;
use super::package::{Derivation, Package, TimeLimit};
use super::settings::{Settings, positive};
use super::site::{BOJ, ICPC, Site, UNKNOWN};
use crate::files::read::{entries, files_in};
use anyhow::{Result, ensure};
use itertools::Itertools;
use kit::lesson::Limits;
use kit::tr;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Where the format leaves the memory to the judge, most give this.
const PACKAGE_MEGABYTES: f64 = 2048.0;

pub struct Layout {
    pub title: String,
    /// Of the statement.
    pub link: Option<String>,
    pub site: &'static Site,
    pub limits: Limits,
    /// Where the time limit is not stated.
    pub derivation: Option<Derivation>,
    pub convention: Convention,
    pub cases: Vec<CaseFiles>,
    pub references: Vec<PathBuf>,
    /// Each takes a seed.
    pub generators: Vec<PathBuf>,
    /// Each prints one input.
    pub fixed_generators: Vec<PathBuf>,
    pub validators: Vec<PathBuf>,
    /// An output has to satisfy each.
    pub checkers: Vec<PathBuf>,
    pub has_several_answers: bool,
    pub has_no_input: bool,
    /// The files that are to be run by PyPy.
    pub for_pypy: Vec<PathBuf>,
}

/// How a validator and a checker are called.
#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Testlib,
    Icpc,
}

fn limits(seconds: Option<f64>, megabytes: Option<f64>) -> Limits {
    let time = seconds.map(|it| Duration::from_secs_f64(it.min(1e6)));
    let megabytes = megabytes.map(|it| (it as u64).clamp(1, 1 << 20));
    Limits {
        time: time.unwrap_or(Limits::USUAL.time),
        megabytes: megabytes.unwrap_or(Limits::USUAL.megabytes),
        assumed: time.is_none() || megabytes.is_none(),
        ..Limits::USUAL
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self> {
        let is_a_package = folder.join("problem.yaml").is_file() || folder.join("data").is_dir();
        if is_a_package { Layout::of_package(folder) } else { Layout::of_collection(folder) }
    }

    fn of_collection(folder: &Path) -> Result<Self> {
        let (files, settings) =
            (files_in(folder, 0)?, Settings::read(&folder.join("metadata.yaml"))?);
        let named = |start: &str| {
            let is_one = |it: &&PathBuf| {
                let name = name(it);
                name.starts_with(start)
                    && ![".out", ".h", ".hpp"].iter().any(|end| name.ends_with(end))
            };
            files.iter().filter(is_one).cloned().collect_vec()
        };
        ensure!(
            named("interactor").is_empty(),
            tr!(
                "an interactive problem cannot be judged here",
                "인터랙티브 문제는 채점할 수 없습니다"
            )
        );
        let is_an_input = |name: &str| {
            (name.starts_with("testcase") || name.contains(".in")) && !name.contains(".out")
        };
        let case = |name: String| {
            let answer = name.contains(".in").then(|| folder.join(name.replacen(".in", ".out", 1)));
            let answers = answer.into_iter().filter(|it| it.is_file()).collect();
            let case =
                CaseFiles::new(name.trim_end_matches(".in").into(), folder.join(&name), answers);
            CaseFiles { is_official: true, ..case }
        };
        let inputs = files.iter().map(|it| name(it)).filter(|it| is_an_input(it));
        let number = |field| positive(&settings.text(field)?);
        let is_for_pypy = |it: &&PathBuf| {
            settings.text(&format!("codes/{}", name(it))).is_some_and(|it| it == "pypy3")
        };
        let is_of_boj = settings.text("externalLink").is_some_and(|it| it.contains("acmicpc.net"));
        Ok(Layout {
            title: settings.text("title").unwrap_or_default(),
            link: settings.text("externalLink"),
            site: if is_of_boj { &BOJ } else { &UNKNOWN },
            limits: limits(number("timeLimitMs").map(|it| it / 1000.0), number("memoryLimitMb")),
            derivation: None,
            convention: Convention::Testlib,
            cases: inputs.sorted_by_key(|it| !it.starts_with("sample")).map(case).collect(),
            references: named("correct"),
            generators: named("generator"),
            fixed_generators: named("singlegen"),
            validators: named("validator."),
            checkers: Vec::from_iter(named("checker.").pop()),
            has_several_answers: settings.is_true("isSpecialJudge"),
            has_no_input: settings.is_true("outputOnly"),
            for_pypy: files.iter().filter(is_for_pypy).cloned().collect(),
        })
    }

    fn of_package(folder: &Path) -> Result<Self> {
        let Package { title, time, megabytes, cases, is_custom } = Package::read(folder)?;
        let within = |parts: &[&str]| {
            let all = parts.iter().flat_map(|part| entries(&folder.join(part)).unwrap_or_default());
            all.filter(|it| !name(it).starts_with('.')).collect_vec()
        };
        let mut checkers = if is_custom { within(&["output_validators"]) } else { Vec::new() };
        // The newer format has one folder for the checker itself.
        checkers.extend(Some(folder.join("output_validator")).filter(|it| it.is_dir()));
        let (seconds, derivation) = match time {
            TimeLimit::Seconds(seconds) => (Some(seconds), None),
            TimeLimit::Derived(derivation) => (None, Some(derivation)),
        };
        Ok(Layout {
            title,
            link: None,
            site: &ICPC,
            limits: limits(seconds, megabytes.or(Some(PACKAGE_MEGABYTES))),
            derivation,
            convention: Convention::Icpc,
            cases,
            references: within(&["submissions/accepted"]),
            generators: Vec::new(),
            fixed_generators: Vec::new(),
            validators: within(&["input_validators", "input_format_validators"]),
            has_several_answers: is_custom,
            checkers,
            has_no_input: false,
            for_pypy: Vec::new(),
        })
    }
}
