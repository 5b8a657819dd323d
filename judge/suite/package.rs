//! Reads the settings of a package in the ICPC format, and refuses by name what is not supported.

use super::flags::{Arguments, Flags};
use super::folder::{self, CaseFiles};
use super::settings::{Settings, positive, scalar, unsupported, words};
use crate::files::read::{entries, source_text};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use kit::tr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use yaml_rust2::Yaml;

const LEGACY: [&str; 2] = ["legacy", "legacy-icpc"];
const NEWER: [&str; 4] = ["2023-07", "2023-07-draft", "2025-09", "2025-09-draft"];
/// Of `type` and `validation`. A scored problem passes here only if every case does.
const KINDS: [&str; 4] = ["pass-fail", "scoring", "default", "custom"];

pub struct Package {
    pub title: String,
    pub time: TimeLimit,
    pub megabytes: Option<f64>,
    pub cases: Vec<CaseFiles>,
    /// The package asks for the programs in `output_validators`.
    pub is_custom: bool,
}

pub enum TimeLimit {
    Seconds(f64),
    Derived(Derivation),
}

/// How the format gets a time limit from the accepted solutions.
#[derive(Clone, Copy)]
pub struct Derivation {
    multiplier: f64,
    resolution: f64,
}

impl Derivation {
    pub fn limit(self, slowest: Duration) -> Duration {
        let steps = (slowest.as_secs_f64() * self.multiplier / self.resolution).ceil().max(1.0);
        Duration::from_secs_f64((steps * self.resolution).min(1e6))
    }
}

impl Package {
    pub fn read(folder: &Path) -> Result<Self> {
        let settings = Settings::read(&folder.join("problem.yaml"))?;
        let version = settings.text("problem_format_version").unwrap_or(LEGACY[0].into());
        if !LEGACY.iter().chain(&NEWER).contains(&&*version) {
            return Err(settings.unsupported(&format!("problem_format_version: {version}")));
        }
        let kinds = [settings.words("type")?, settings.words("validation")?].concat();
        if let Some(kind) = kinds.iter().find(|kind| !KINDS.contains(&kind.as_str())) {
            return Err(settings.unsupported(kind));
        }
        if settings.get("constants").and_then(Yaml::as_hash).is_some_and(|it| !it.is_empty()) {
            return Err(settings.unsupported("constants"));
        }
        for part in ["include", "static_validator"].map(|name| folder.join(name)) {
            let is_unused = entries(&part).unwrap_or_default().is_empty();
            ensure!(is_unused, unsupported(&part.display().to_string()));
        }
        let is_legacy = LEGACY.contains(&&*version);
        Ok(Package {
            title: settings.text("name").or(settings.text("name/en")).unwrap_or_default(),
            time: time_limit(folder, &settings, is_legacy)?,
            megabytes: settings.number("limits/memory")?,
            cases: cases(&folder.join("data"), &settings.words("validator_flags")?)?,
            is_custom: kinds.iter().any(|kind| kind == "custom")
                || (!is_legacy && folder.join("output_validators").is_dir()),
        })
    }
}

fn time_limit(folder: &Path, settings: &Settings, is_legacy: bool) -> Result<TimeLimit> {
    if let Some(seconds) = settings.number("limits/time_limit")? {
        return Ok(TimeLimit::Seconds(seconds));
    }
    for (file, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
        let path = folder.join(file);
        let text = if path.is_file() { source_text(&path)? } else { String::new() };
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        if let Some(value) = lines.find_map(|it| it.strip_prefix(key).filter(|it| !it.is_empty())) {
            let value = value.split([';', '#']).next().unwrap_or_default();
            let seconds = positive(value.trim_matches([' ', '\t', '=', '\'', '"']));
            return seconds.map(TimeLimit::Seconds).with_context(|| {
                let path = path.display();
                tr!(
                    "the time limit in {path} is no number",
                    "{path} 파일의 시간 제한이 수가 아닙니다"
                )
            });
        }
    }
    let multiplier = match is_legacy {
        true => settings.number("limits/time_multiplier")?.unwrap_or(5.0),
        false => settings.number("limits/time_multipliers/ac_to_time_limit")?.unwrap_or(2.0),
    };
    let resolution = settings.number("limits/time_resolution")?.unwrap_or(1.0);
    Ok(TimeLimit::Derived(Derivation { multiplier, resolution }))
}

/// `common` goes to every output validator.
fn cases(data: &Path, common: &[String]) -> Result<Vec<CaseFiles>> {
    let mut cases = folder::list(data)?.cases;
    cases.retain(|it| it.name.starts_with("sample/") || it.name.starts_with("secret/"));
    for case in &mut cases {
        let files = case.input.with_extension("files");
        ensure!(!files.exists(), unsupported(&files.display().to_string()));
        // Beside a `.ans`, a `.out` only illustrates the statement.
        let answer = case.input.with_extension("ans");
        if case.answers.contains(&answer) {
            case.answers = vec![answer];
        }
        let mut flags = flags(data, &case.input)?;
        flags.output.common.splice(..0, common.iter().cloned());
        (case.flags, case.is_official) = (Some(Arc::new(flags)), true);
    }
    Ok(cases)
}

/// For each field, the case's own file decides, or else its innermost group that has the field.
fn flags(data: &Path, input: &Path) -> Result<Flags> {
    let groups = input.ancestors().skip(1).take_while(|group| group.starts_with(data));
    let of_groups =
        groups.flat_map(|it| ["testdata.yaml", "test_group.yaml"].map(|name| it.join(name)));
    let files = [input.with_extension("yaml")].into_iter().chain(of_groups);
    let files: Vec<Settings> = files.map(|path| Settings::read(&path)).try_collect()?;
    for file in &files {
        if !file.words("args")?.is_empty() {
            return Err(file.unsupported("args"));
        } else if file.text("grading").is_some_and(|it| it == "custom") {
            return Err(file.unsupported("grading: custom"));
        }
    }
    let of_kind = |kind: &str| {
        let fields = ["flags", "args"].map(|end| format!("{kind}_validator_{end}"));
        let mut found = files.iter().cartesian_product(&fields);
        found
            .find_map(|(file, field)| {
                Some(arguments(file.get(field)?).ok_or_else(|| file.misread(field)))
            })
            .unwrap_or_else(|| Ok(Arguments::default()))
    };
    Ok(Flags { input: of_kind("input")?, output: of_kind("output")? })
}

/// A text or a list; a map with `name` and `flags`; or a map from names to lists.
fn arguments(value: &Yaml) -> Option<Arguments> {
    let named = match value.as_hash() {
        None => return Some(Arguments { common: words(value)?, named: vec![] }),
        Some(_) if let Some(name) = scalar(&value["name"]) => vec![(name, words(&value["flags"])?)],
        Some(map) => {
            map.iter().map(|(name, own)| scalar(name).zip(words(own))).collect::<Option<_>>()?
        }
    };
    Some(Arguments { common: vec![], named })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn package(files: &[(&str, &str)]) -> Result<Package> {
        let folder = tempfile::tempdir().unwrap();
        let case = [("data/secret/a/1.in", "1"), ("data/secret/a/1.ans", "1")];
        for (name, text) in case.iter().chain(files) {
            fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            fs::write(folder.path().join(name), text).unwrap();
        }
        Package::read(folder.path())
    }

    #[test]
    fn a_case_has_its_flags_however_they_are_written() {
        let outer = ("data/testdata.yaml", "input_validator_flags: outer");
        for (file, text, wanted) in [
            ("a/testdata.yaml", "output_validator_flags: other", "outer"),
            ("a/testdata.yaml", "input_validator_flags: -n 5", "-n|5"),
            ("a/testdata.yaml", "input_validator_flags: ''", ""),
            ("testdata.yaml", "input_validator_flags:\n  name: bounds\n  flags: '1000'", "1000"),
            ("testdata.yaml", "input_validator_flags: {name: other, flags: x}", ""),
            ("test_group.yaml", "input_validator_args: {bounds: [a b, 2], other: [c]}", "a b|2"),
            ("a/1.yaml", "\u{feff}input_validator_args: [own]\r\n", "own"),
        ] {
            let cases = package(&[outer, (&format!("data/secret/{file}"), text)]).unwrap().cases;
            let flags = cases[0].flags.as_ref().unwrap().input.of(|name| name == "bounds");
            assert_eq!(flags.join("|"), wanted, "{text}");
        }
    }

    #[test]
    fn a_time_limit_is_stated_or_derived() {
        for (file, text, seconds) in [
            ("domjudge-problem.ini", "name=a\r\ntimelimit='.5'\r\n", 0.5),
            (".timelimit", "2.5\n", 2.5),
            ("problem.yaml", "limits: {time_limit: 3}", 3.0),
            ("problem.yaml", "", 7.0),
            ("problem.yaml", "limits: {time_multiplier: 3}", 4.0),
            ("problem.yaml", "problem_format_version: 2025-09", 3.0),
            (
                "problem.yaml",
                "problem_format_version: 2025-09\nlimits: {time_resolution: 0.25}",
                2.75,
            ),
        ] {
            let found = match package(&[(file, text)]).unwrap().time {
                TimeLimit::Seconds(seconds) => seconds,
                TimeLimit::Derived(rule) => rule.limit(Duration::from_millis(1300)).as_secs_f64(),
            };
            assert_eq!(found, seconds, "{text}");
        }
    }

    #[test]
    fn what_is_not_supported_or_not_allowed_is_named() {
        for (file, text, name) in [
            ("problem.yaml", "validation: custom score", "`score`"),
            ("problem.yaml", "type: [pass-fail, submit-answer]", "`submit-answer`"),
            ("problem.yaml", "type: multi-pass", "`multi-pass`"),
            ("problem.yaml", "problem_format_version: 2031-01", "2031-01"),
            ("problem.yaml", "constants: {most: 5}", "`constants`"),
            ("problem.yaml", "limits: {time_limit: soon}", "`limits/time_limit`"),
            (".timelimit", "soon", ".timelimit"),
            ("include/cpp/a.h", "", "include"),
            ("data/secret/a/1.files/a.png", "", "1.files"),
            ("data/secret/a/1.yaml", "args: [fast]", "`args`"),
            ("data/testdata.yaml", "grading: custom", "grading: custom"),
            ("data/testdata.yaml", "output_validator_flags: [[a]]", "`output_validator_flags`"),
        ] {
            let error = package(&[(file, text)]).err().expect(text).to_string();
            assert!(error.contains(name), "{error}");
        }
    }
}
