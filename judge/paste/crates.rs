//! The outside crates that can be pasted, from the sources that cargo has downloaded.

use super::inline::Inlining;
use crate::files::read::{entries, source_text};
use anyhow::{Context, Result};
use itertools::Itertools;
use kit::tr;
use std::path::{Path, PathBuf};
use std::{env, error, fmt};

pub struct Pasteable {
    pub name: &'static str,
    /// How its versions begin. Keep this in step with the workspace's `Cargo.toml`.
    series: &'static str,
    features: &'static [&'static str],
    pub dependencies: &'static [&'static Pasteable],
}

/// Those that a solution may name.
pub const PASTEABLE: [&Pasteable; 2] = [
    &Pasteable {
        name: "itertools",
        series: "0.16.",
        features: &["use_std", "use_alloc"],
        dependencies: &[&Pasteable {
            name: "either",
            series: "1.",
            features: &["std", "use_std"],
            dependencies: &[],
        }],
    },
    &Pasteable { name: "smallvec", series: "1.", features: &["const_generics"], dependencies: &[] },
];

/// Cargo has not downloaded this crate, which is no fault of the program's.
#[derive(Debug)]
pub struct NoSource(&'static str);

impl Pasteable {
    /// The body of its module in `shared`, under its licence. The `lock` file chooses the version.
    pub fn code(&self, lock: Option<&Path>) -> Result<String> {
        let folder = self.folder(lock).ok_or(NoSource(self.name))?;
        let release = folder.file_name().unwrap_or_default().display();
        let licence = source_text(&folder.join("LICENSE-MIT"))?;
        let notice = licence.lines().map(|line| format!("// {line}").trim_end().to_string());
        let inlining = Inlining {
            home: "shared",
            name: self.name,
            features: self.features,
            dependencies: &self.dependencies.iter().map(|it| it.name).collect_vec(),
            read: &|path| Ok(source_text(&folder.join("src").join(path))?.replace("\r\n", "\n")),
        };
        let code = inlining.code().with_context(|| release.to_string())?;
        Ok(format!("// {release}, under the MIT licence:\n{}\n{code}", notice.format("\n")))
    }

    /// With no locked version, the newest of the series.
    fn folder(&self, lock: Option<&Path>) -> Option<PathBuf> {
        let home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let home = home.or_else(|| Some(dirs::home_dir()?.join(".cargo")))?;
        let locked = lock.and_then(|lock| self.locked_version(&source_text(lock).ok()?));
        let version = |folder: &Path| {
            let version =
                folder.file_name()?.to_str()?.strip_prefix(self.name)?.strip_prefix('-')?;
            let fits = locked.as_ref().map_or(version.starts_with(self.series), |it| it == version);
            let numbers: Vec<u32> = version.split('.').map(str::parse).try_collect().ok()?;
            fits.then_some(numbers)
        };
        let registries = entries(&home.join("registry").join("src")).ok()?;
        let folders = registries.iter().flat_map(|registry| entries(registry).unwrap_or_default());
        Some(folders.filter_map(|folder| Some((version(&folder)?, folder))).max()?.1)
    }

    fn locked_version(&self, lock: &str) -> Option<String> {
        let lock: toml::Table = lock.parse().ok()?;
        lock.get("package")?.as_array()?.iter().find_map(|package| {
            let [name, version] = ["name", "version"].map(|key| package.get(key)?.as_str());
            (name? == self.name && version?.starts_with(self.series)).then_some(version?.into())
        })
    }
}

impl fmt::Display for NoSource {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&tr!(
            "cargo has not downloaded `{name}`, so it cannot be pasted. In a checkout of gridjudge, run: cargo fetch",
            "cargo가 `{name}` 크레이트를 받아 두지 않아서 붙여 넣을 수 없습니다. gridjudge 저장소에서 실행하세요: cargo fetch",
            name = self.0
        ))
    }
}

impl error::Error for NoSource {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_series_is_the_one_that_the_workspace_builds() {
        let lock = source_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.lock")).unwrap();
        for pasteable in PASTEABLE.iter().chain(PASTEABLE[0].dependencies) {
            assert!(pasteable.locked_version(&lock).is_some(), "{}", pasteable.name);
        }
    }
}
