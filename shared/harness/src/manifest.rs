//! What a crate's `Cargo.toml` says of its problem, under `[package.metadata.judge]`.

use crate::answers::Answers;
use toml::{Table, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub title: String,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub answers: Answers,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    /// With the parser's words.
    NotToml(String),
    /// The key that is unknown, or whose value is out of range.
    Key(String),
}

/// The keys, each with a value that it may have.
pub const EXAMPLE: &str =
    "title = \"A+B\", seconds = 0.5, megabytes = 256, tolerance = 1e-6, several-answers = true";

impl Manifest {
    /// `None` if the text has no such table, as a lesson's has none.
    pub fn parse(text: &str) -> Result<Option<Self>, Fault> {
        let whole = text.parse::<Table>().map_err(|error| Fault::NotToml(error.to_string()))?;
        let table = || whole.get("package")?.get("metadata")?.get("judge")?.as_table();
        let Some(table) = table() else { return Ok(None) };
        let mut manifest = Manifest::default();
        for (key, value) in table {
            manifest.set(key, value).ok_or_else(|| Fault::Key(key.clone()))?;
        }
        Ok(Some(manifest))
    }

    fn set(&mut self, key: &str, value: &Value) -> Option<()> {
        let number = |least: f64, most: f64| {
            let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
            number.filter(|number| (least..=most).contains(number))
        };
        match key {
            "title" => self.title = value.as_str()?.into(),
            "seconds" => self.seconds = Some(number(0.001, 1e6)?),
            "megabytes" => self.megabytes = Some(number(1.0, 1e6)? as u64),
            "tolerance" => self.answers = Answers::Within(number(0.0, 1.0)?),
            // A tolerance says which of the several answers are right, so the tolerance wins.
            "several-answers" if value.as_bool()? && self.answers == Answers::One => {
                self.answers = Answers::Several;
            }
            "several-answers" => {}
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(keys: &str) -> Result<Option<Manifest>, Fault> {
        Manifest::parse(&format!("\u{feff}[package.metadata.judge]\r\n{keys}\r\n"))
    }

    #[test]
    fn every_key_is_read() {
        let expected = Manifest {
            title: "A+B".into(),
            seconds: Some(0.5),
            megabytes: Some(256),
            answers: Answers::Within(1e-6),
        };
        assert_eq!(parse(&EXAMPLE.replace(", ", "\r\n")), Ok(Some(expected)));
        assert_eq!(parse("several-answers = true").unwrap().unwrap().answers, Answers::Several);
        assert_eq!(parse("several-answers = false"), Ok(Some(Manifest::default())));
        assert_eq!(Manifest::parse("[package]"), Ok(None));
    }

    #[test]
    fn a_slip_is_refused_by_its_key() {
        for line in ["tolerence = 1e-6", "tolerance = '1e-6'", "seconds = 0", "several-answers = 1"]
        {
            assert_eq!(parse(line), Err(Fault::Key(line.split(' ').next().unwrap().into())));
        }
    }
}
