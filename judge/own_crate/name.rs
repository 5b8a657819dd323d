//! A crate's name: the site, the number and perhaps more words, joined by hyphens.

use regex::Regex;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

impl Name {
    /// A bare number is BOJ's. The number keeps a name apart from any library's.
    pub fn parse(word: &str) -> Option<Self> {
        if let Ok(number) = word.parse::<u32>() {
            return Some(Name(format!("boj-{number}")));
        }
        let shape = Regex::new("^[a-z]+-[a-z]*[0-9][a-z0-9]*(-[a-z0-9]+)*$").expect("it is tested");
        let word = word.to_ascii_lowercase();
        (word.len() <= 64 && shape.is_match(&word)).then_some(Name(word))
    }

    pub fn site(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    pub fn number(&self) -> &str {
        self.0.split('-').nth(1).unwrap_or_default()
    }

    /// What follows the number, if anything does.
    pub fn words(&self) -> &str {
        self.0.splitn(3, '-').nth(2).unwrap_or_default()
    }

    pub fn is_same_problem(&self, other: &Name) -> bool {
        (self.site(), self.number()) == (other.site(), other.number())
    }

    pub fn boj_number(&self) -> Option<&str> {
        (self.site() == "boj" && self.number().parse::<u32>().is_ok()).then(|| self.number())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn a_name_is_safe_as_a_folder_and_as_a_package() {
        for (word, name) in [
            ("014502", "boj-14502"),
            ("SWEA-1954-Snail", "swea-1954-snail"),
            ("at-abc1a", "at-abc1a"),
        ] {
            assert_eq!(Name::parse(word).unwrap().to_string(), name);
        }
        for word in
            ["", "itertools", "tree-sitter", "../a-1", "a-1/b", "a-1\n", "a-1-", "a-1-달팽이", "-1"]
        {
            assert_eq!(Name::parse(word), None, "{word}");
        }
    }
}
