//! What the user hands us to judge.

use super::table::{LANGUAGES, Language};
use crate::files::read::{self, LARGEST_SOURCE, entries, folder_of, is_executable, read_start};
use crate::process::os;
use crate::syntax::tree::Syntax;
use anyhow::{Result, ensure};
use itertools::Itertools;
use kit::tr;
use regex::Regex;
use std::path::{self, Path, PathBuf};

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// `None` for an executable, whose text is then empty.
    pub language: Option<&'static Language>,
    /// The language was named, not taken from the extension.
    pub is_chosen: bool,
    pub text: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path, language: Option<&'static Language>) -> Result<Self> {
        let is_chosen = language.is_some();
        let language = language.or_else(|| Language::of(path));
        if language.is_none() {
            check_executable(path)?;
            return Ok(Source { path: path.into(), language, is_chosen, text: Vec::new() });
        }
        let text = read::read(path, LARGEST_SOURCE)?;
        Ok(Source { path: path.into(), language, is_chosen, text })
    }

    pub fn ours(name: &Path, language: &'static Language, text: &str) -> Self {
        Source { path: name.into(), language: Some(language), is_chosen: true, text: text.into() }
    }

    /// A file of the user's beside this one, which a compiler or a runtime says that it lacks.
    pub fn helper_named_in(&self, words: &str) -> Option<String> {
        let missing = Regex::new(self.language?.missing_file).expect("the table is tested");
        let neighbours = entries(folder_of(&self.path)).unwrap_or_default();
        missing.captures_iter(words).find_map(|found| {
            // A header in quotes, a relative path or a `mod` is theirs wherever it is kept.
            if let Some(file) = found.name("file") {
                let is_quoted = |end: &str| self.says(&format!("{}{end}", file.as_str()));
                return (!is_quoted(">")).then(|| file.as_str().to_string());
            }
            let name = found.iter().skip(1).flatten().next()?.as_str();
            let is_it = |other: &&PathBuf| {
                other.file_stem().is_some_and(|stem| stem == name)
                    && other.file_name() != self.path.file_name()
            };
            neighbours.iter().find(is_it).map(|_| name.to_string())
        })
    }

    /// Whether its executable depends on nothing but its text and its compiler.
    pub fn is_cacheable(&self) -> bool {
        let takes_in_more =
            ["include_", "env!", "#[path", "#embed", "__TIME", "__DATE", "__has_include"];
        self.language.is_some_and(|it| {
            it.is_native && Syntax::of(&self.text, it.id).reach().risks.is_empty()
        }) && !takes_in_more.iter().any(|words| self.says(words))
    }

    pub fn says(&self, words: &str) -> bool {
        self.text.windows(words.len()).any(|bytes| bytes == words.as_bytes())
    }
}

/// Whether a file in a folder is someone's program, as notes and inputs are not.
pub fn is_program(path: &Path) -> bool {
    // We cannot build these, but their authors should not be left out without a word.
    const OTHERS: [&str; 6] = ["kt", "swift", "go", "cs", "rb", "ts"];
    let is_other =
        path.extension().is_some_and(|extension| OTHERS.iter().any(|other| extension == *other));
    path.is_file() && (Language::of(path).is_some() || is_other || is_executable(path))
}

/// In a folder of attempts, such a file is more likely to tidy up than to solve anything.
pub fn is_shell_script(path: &Path) -> bool {
    let shell = Regex::new(r"^#!.*\b(?:ba|z|da|k|fi|t?c|pw)?sh\b").expect("it is tested");
    Language::of(path).is_none()
        && read_start(path, 100).is_ok_and(|start| shell.is_match(&String::from_utf8_lossy(&start)))
}

fn check_executable(path: &Path) -> Result<()> {
    let extensions = LANGUAGES.iter().filter_map(|language| language.extensions.first());
    read::open(path)?;
    ensure!(
        is_executable(path),
        tr!(
            "{path} is neither a source that the judge can build (.{extensions}) nor an executable. \
             For another language, build it yourself: an executable works",
            "{path} 파일은 빌드할 수 있는 소스(.{extensions})도, 실행 파일도 아닙니다. \
             다른 언어는 직접 빌드한 실행 파일을 지정하세요",
            path = path.display(),
            extensions = extensions.format(", .")
        )
    );
    ensure!(
        os::may_execute(&path::absolute(path)?),
        tr!(
            "{path} may not be run. Allow it with: chmod +x {quoted}",
            "{path} 파일에 실행 권한이 없습니다. 권한 주기: chmod +x {quoted}",
            path = path.display(),
            quoted = os::quote(&Path::new(".").join(path).to_string_lossy())
        )
    );
    Ok(())
}
