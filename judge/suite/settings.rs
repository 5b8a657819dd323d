//! A problem's YAML file, read field by field. A field of the wrong kind is an error that names it.

use crate::files::read::source_text;
use anyhow::{Context, Error, Result, anyhow};
use kit::tr;
use std::path::{Path, PathBuf};
use yaml_rust2::{Yaml, YamlLoader};

pub struct Settings {
    path: PathBuf,
    document: Yaml,
}

impl Settings {
    /// A missing file has no fields.
    pub fn read(path: &Path) -> Result<Self> {
        let text = if path.is_file() { source_text(path)? } else { String::new() };
        let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'))
            .with_context(|| {
                tr!("{path} is not YAML", "YAML 형식이 아닙니다: {path}", path = path.display())
            })?;
        Ok(Settings {
            path: path.into(),
            document: documents.into_iter().next().unwrap_or(Yaml::Null),
        })
    }

    /// `field` may be a path, such as `limits/memory`.
    pub fn get(&self, field: &str) -> Option<&Yaml> {
        let value = field.split('/').fold(&self.document, |map, key| &map[key]);
        (!value.is_badvalue() && !value.is_null()).then_some(value)
    }

    pub fn text(&self, field: &str) -> Option<String> {
        self.get(field).and_then(scalar)
    }

    pub fn number(&self, field: &str) -> Result<Option<f64>> {
        let number = |value| positive(&scalar(value)?);
        self.get(field).map(|it| number(it).ok_or_else(|| self.misread(field))).transpose()
    }

    pub fn words(&self, field: &str) -> Result<Vec<String>> {
        self.get(field).map_or(Ok(vec![]), |it| words(it).ok_or_else(|| self.misread(field)))
    }

    pub fn is_true(&self, field: &str) -> bool {
        self.get(field).and_then(Yaml::as_bool) == Some(true)
    }

    pub fn misread(&self, field: &str) -> Error {
        let path = self.path.display();
        anyhow!(tr!(
            "`{field}` in {path} has a value that the format does not allow",
            "{path} 파일의 `{field}` 값이 형식에 맞지 않습니다"
        ))
    }

    pub fn unsupported(&self, feature: &str) -> Error {
        unsupported(&format!("`{feature}` ({})", self.path.display()))
    }
}

pub fn unsupported(feature: &str) -> Error {
    anyhow!(tr!("this judge does not support {feature}", "지원하지 않는 기능입니다: {feature}"))
}

pub fn positive(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number| (1e-3..=1e9).contains(number))
}

pub fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

/// A text is split at its blanks, and the items of a list are not.
pub fn words(value: &Yaml) -> Option<Vec<String>> {
    match value {
        Yaml::Array(items) => items.iter().map(scalar).collect(),
        Yaml::Null | Yaml::BadValue => Some(vec![]),
        _ => Some(scalar(value)?.split_whitespace().map(String::from).collect()),
    }
}
