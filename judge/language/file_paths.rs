//! Finds the strings in a source that may be paths of files, in any of our languages.

use super::source::Source;
use super::table::Language;
use crate::syntax::edit::{Edit, edited};
use crate::syntax::tree::Syntax;
use anyhow::Result;
use regex::bytes::Regex;
use std::ops::Range;

const MOST_SUSPECTS: usize = 6;

/// A string in the source that may be a file's path.
pub struct Suspect {
    pub span: Range<usize>,
    pub line: usize,
    pub path: String,
    pub writes: bool,
    /// The file's name in the judge's copy of the source.
    pub file: String,
}

/// Makes each path in a source lead into the run's own folder. Gives those that it may read, and
/// those that it may write. A bare name stays as it is, since it may be no path at all.
pub fn confine(source: &mut Source) -> Result<[Vec<String>; 2]> {
    let (mut files, Some(language)) = ([vec![], vec![]], source.language) else {
        return Ok(Default::default());
    };
    for Suspect { span, path, writes, file, .. } in
        suspects(&source.text, language)?.into_iter().rev()
    {
        if path.contains(['/', '\\']) {
            source.text = edited(&source.text, [Edit::new(span, &file)]);
            files[usize::from(writes)].push(file);
        } else if path.starts_with(char::is_alphanumeric)
            && !path.contains([':', '*', '?', '<', '>', '|'])
        {
            files[usize::from(writes)].push(path);
        }
    }
    Ok(files)
}

pub fn suspects(text: &[u8], language: &Language) -> Result<Vec<Suspect>> {
    let is_a_stream = Regex::new(r"^/(dev|proc)/|dev/stdin$")?;
    let file_name = Regex::new(r"(?i-u)\.(txt|in|inp|out|dat)$")?;
    let opens = Regex::new(
        r"(?-u)(open(_s)?|File\w*|Paths?\.\w+|read_to_string|stream\s+\w+)\s*\((&\w+,)?\s*[rR]?$",
    )?;
    let writes = Regex::new(
        r#"(?-u)stdout|["'][wa][bt+]?["']|ofstream|Writer|OutputStream|PrintStream|writeFile|::create"#,
    )?;
    let is_end = |byte: &u8| b";\n".contains(byte);

    let mut suspects: Vec<Suspect> = Vec::new();
    for span in Syntax::of(text, language.id).strings() {
        let path = &text[span.clone()];
        if is_a_stream.is_match(path) {
            continue;
        }
        // A statement is short; a table of strings on one line need not be searched again and again.
        let window = span.start.saturating_sub(200);
        let start = text[window..span.start]
            .iter()
            .rposition(is_end)
            .map_or(window, |end| window + end + 1);
        let rest = text[span.end..].iter().take(200).take_while(|byte| !is_end(byte)).count();
        if file_name.is_match(path)
            || opens.is_match(&text[start..span.start.saturating_sub(1).max(start)])
        {
            let writes = writes.is_match(&text[start..span.end + rest]);
            let line = 1 + text[..span.start].iter().filter(|&&byte| byte == b'\n').count();
            let path = String::from_utf8_lossy(path).into_owned();
            // A path that is tested and then opened has to stay one path.
            let first = suspects.iter().position(|old| old.path == path).unwrap_or(suspects.len());
            let file = format!("judge-file-{first}");
            suspects.push(Suspect { span, line, path, writes, file });
        }
        if suspects.len() == MOST_SUSPECTS {
            break;
        }
    }
    Ok(suspects)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    #[test]
    fn a_string_may_begin_with_a_line_break_or_a_semicolon() {
        for (file, source) in [
            ("a.rs", "const A: &str = r\"\n3 3\n\"; const B: &str = r#\"\r\n;\"#;"),
            ("a.cpp", "auto a = R\"(\n3)\"; auto b = R\"x(;)x\";"),
            ("a.java", "class A { String a = \"\"\"\n  3\"\"\"; }"),
            ("a.py", "'''\n3'''"),
            ("a.js", "`\n3`"),
        ] {
            let language = Language::of(Path::new(file)).unwrap();
            assert!(suspects(source.as_bytes(), language).unwrap().is_empty(), "{source}");
        }
    }
}
