//! Reads a problem's folder, as testcase-ac or the ICPC package format lays it out. It runs nothing.

use super::folder::{self, CaseFiles};
use super::site::{BOJ, ICPC, Site, UNKNOWN};
use crate::files::read::{entries, files_in, source_text};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use kit::lesson::Limits;
use kit::tr;
use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;
use yaml_rust2::{Yaml, YamlLoader};

/// Where the format leaves the memory to the judge, most give this.
const PACKAGE_MEGABYTES: u64 = 2048;

pub struct Layout {
    pub title: String,
    pub site: &'static Site,
    pub limits: Limits,
    pub convention: Convention,
    pub cases: Vec<CaseFiles>,
    pub references: Vec<PathBuf>,
    /// Each takes a seed.
    pub generators: Vec<PathBuf>,
    /// Each prints one input.
    pub fixed_generators: Vec<PathBuf>,
    pub validators: Vec<PathBuf>,
    pub checker: Option<PathBuf>,
    pub has_several_answers: bool,
    pub has_no_input: bool,
    /// The files that are to be run by PyPy.
    pub for_pypy: Vec<PathBuf>,
}

/// How a validator and a checker are called.
#[derive(Clone)]
pub enum Convention {
    Testlib,
    /// With its `data` folder, and the flags that every check gets.
    Icpc(PathBuf, String),
}

/// In the collection that `JUDGE_PROBLEMS` names. The error says how to get that.
pub fn folder_of_number(number: &str) -> Result<PathBuf> {
    let Some(top) = env::var_os("JUDGE_PROBLEMS").filter(|it| !it.is_empty()).map(PathBuf::from)
    else {
        anyhow::bail!(tr!(
            "{number} is not one of our seven. For 7,000 more: git clone https://github.com/testcase-ac/testcase-ac\n\
             Then set the environment variable JUDGE_PROBLEMS to that folder.",
            "{number}번은 내장된 문제가 아닙니다. 7,000문제 더 받기: git clone https://github.com/testcase-ac/testcase-ac\n\
             받은 폴더를 환경 변수 JUDGE_PROBLEMS에 지정하세요."
        ));
    };
    let mut places = ["testcase/boj", "boj", ""].into_iter().map(|it| top.join(it).join(number));
    places.find(|place| place.is_dir()).with_context(|| {
        tr!(
            "there is no problem {number} in {top}, which JUDGE_PROBLEMS names.\n\
             With samples of your own: judge test FILE --cases FOLDER",
            "JUDGE_PROBLEMS로 지정한 {top} 폴더에 {number}번 문제가 없습니다.\n\
             예제를 직접 넣어 채점하려면: judge test 파일 --cases 폴더",
            top = top.display()
        )
    })
}

fn settings(path: &Path) -> Result<Yaml> {
    let text = if path.is_file() { source_text(path)? } else { String::new() };
    let documents =
        YamlLoader::load_from_str(text.trim_start_matches('\u{feff}')).with_context(|| {
            tr!("{path} is not YAML", "YAML 형식이 아닙니다: {path}", path = path.display())
        })?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// Of a text, or of a list of them.
fn words(value: &Yaml) -> String {
    match value {
        Yaml::Array(items) => items.iter().map(words).join(" "),
        Yaml::String(text) | Yaml::Real(text) => text.clone(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    }
}

fn limits(seconds: Option<f64>, megabytes: Option<u64>) -> Limits {
    let time = seconds.filter(|it| (0.001..=1e6).contains(it)).map(Duration::from_secs_f64);
    let megabytes = megabytes.filter(|it| (1..=1 << 20).contains(it));
    Limits {
        time: time.unwrap_or(Limits::USUAL.time),
        megabytes: megabytes.unwrap_or(Limits::USUAL.megabytes),
        assumed: time.is_none() || megabytes.is_none(),
        ..Limits::USUAL
    }
}

fn refuse(is_interactive: bool) -> Result<()> {
    ensure!(
        !is_interactive,
        tr!("an interactive problem cannot be judged here", "인터랙티브 문제는 채점할 수 없습니다")
    );
    Ok(())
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
        let (files, settings) = (files_in(folder, 0)?, settings(&folder.join("metadata.yaml"))?);
        let named = |start: &str| {
            let is_one = |it: &&PathBuf| {
                let name = name(it);
                name.starts_with(start)
                    && ![".out", ".h", ".hpp"].iter().any(|end| name.ends_with(end))
            };
            files.iter().filter(is_one).cloned().collect_vec()
        };
        refuse(!named("interactor").is_empty())?;
        let is_an_input = |name: &str| {
            (name.starts_with("testcase") || name.contains(".in")) && !name.contains(".out")
        };
        let case = |name: String| {
            let answer = name.contains(".in").then(|| folder.join(name.replacen(".in", ".out", 1)));
            let answers = answer.into_iter().filter(|it| it.is_file()).collect();
            CaseFiles {
                input: folder.join(&name),
                answers,
                name: name.trim_end_matches(".in").into(),
            }
        };
        let inputs = files.iter().map(|it| name(it)).filter(|it| is_an_input(it));
        let seconds = words(&settings["timeLimitMs"]).parse().ok().map(|it: f64| it / 1000.0);
        let is_for_pypy = |it: &&PathBuf| words(&settings["codes"][&*name(it)]) == "pypy3";
        Ok(Layout {
            title: words(&settings["title"]),
            site: if words(&settings["externalLink"]).contains("acmicpc.net") {
                &BOJ
            } else {
                &UNKNOWN
            },
            limits: limits(seconds, words(&settings["memoryLimitMb"]).parse().ok()),
            convention: Convention::Testlib,
            cases: inputs.sorted_by_key(|it| !it.starts_with("sample")).map(case).collect(),
            references: named("correct"),
            generators: named("generator"),
            fixed_generators: named("singlegen"),
            validators: named("validator."),
            checker: named("checker.").pop(),
            has_several_answers: settings["isSpecialJudge"].as_bool() == Some(true),
            has_no_input: settings["outputOnly"].as_bool() == Some(true),
            for_pypy: files.iter().filter(is_for_pypy).cloned().collect(),
        })
    }

    fn of_package(folder: &Path) -> Result<Self> {
        let (settings, data) = (settings(&folder.join("problem.yaml"))?, folder.join("data"));
        let kind = format!("{} {}", words(&settings["validation"]), words(&settings["type"]));
        refuse(kind.contains("interactive") || kind.contains("multi-pass"))?;
        let within = |parts: &[&str]| {
            let all = parts.iter().flat_map(|part| entries(&folder.join(part)).unwrap_or_default());
            all.filter(|it| !name(it).starts_with('.')).collect_vec()
        };
        let text = |name: &str| source_text(&folder.join(name)).unwrap_or_default();
        let ini = text("domjudge-problem.ini");
        let in_ini = ini.lines().find_map(|line| line.trim().strip_prefix("timelimit"));
        let times = [
            &words(&settings["limits"]["time_limit"]),
            &text(".timelimit"),
            in_ini.unwrap_or_default(),
        ];
        let seconds =
            times.iter().find_map(|it| it.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok());
        let megabytes = words(&settings["limits"]["memory"]).parse().unwrap_or(PACKAGE_MEGABYTES);
        // The newer format has one folder for the checker itself.
        let checker = within(&["output_validators"]).pop().filter(|_| kind.contains("custom"));
        let checker = checker.or(Some(folder.join("output_validator")).filter(|it| it.is_dir()));
        let mut cases = folder::list(&data)?.cases;
        cases.retain(|it| it.name.starts_with("sample/") || it.name.starts_with("secret/"));
        Ok(Layout {
            title: words(&settings["name"]) + &words(&settings["name"]["en"]),
            site: &ICPC,
            limits: limits(seconds, Some(megabytes)),
            convention: Convention::Icpc(data, words(&settings["validator_flags"])),
            cases,
            references: within(&["submissions/accepted"]),
            generators: Vec::new(),
            fixed_generators: Vec::new(),
            validators: within(&["input_validators", "input_format_validators"]),
            has_several_answers: checker.is_some() || kind.contains("custom"),
            checker,
            has_no_input: false,
            for_pypy: Vec::new(),
        })
    }
}

/// What the innermost group of a package's case says under `KIND_validator_flags`.
pub fn group_flags(data: &Path, case: &str, kind: &str) -> Result<Vec<String>> {
    let path = data.join(case);
    for group in path.ancestors().skip(1).take_while(|it| it.starts_with(data)) {
        for (file, end) in
            [("testdata.yaml", "flags"), ("testdata.yaml", "args"), ("test_group.yaml", "args")]
        {
            let flags = &settings(&group.join(file))?[&*format!("{kind}_validator_{end}")];
            if !flags.is_badvalue() {
                return Ok(words(flags).split_whitespace().map(String::from).collect());
            }
        }
    }
    Ok(Vec::new())
}
