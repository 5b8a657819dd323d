//! A problem as a package in the `legacy` ICPC format.

use super::originals::{FORMAT, GUIDE};
use super::submission::submission;
use super::{sections, statement};
use crate::language::table::RUST;
use crate::suite::site::Site;
use anyhow::{Context, Result};
use kit::lesson::Lesson;
use kit::tr;
use std::io::{Cursor, Write};
use uuid::Uuid;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// DOMjudge takes the JVM's own needs out of the limit, and one that leaves no heap disables Java.
const LEAST_MEGABYTES: u64 = 512;
pub const DATA_FOLDERS: [&str; 2] = ["data/sample", "data/secret"];

/// The folder of the case at this place in the suite.
pub fn data_folder(index: usize) -> &'static str {
    DATA_FOLDERS[index.min(1)]
}

/// The path and the text of every file but the cases.
pub fn files(lesson: &Lesson) -> Result<Vec<(&'static str, String)>> {
    let guide = lesson.file(FORMAT).and(lesson.file(GUIDE.en)).with_context(|| {
        let name = lesson.package;
        tr!(
            "{name} has no guide and format to make a package from",
            "{name} 크레이트에는 패키지를 만들 해설과 형식 파일이 없습니다"
        )
    })?;
    let site = Site::of(lesson).name;
    // Not the Korean title, for which LaTeX has no font.
    let name = format!("{site} {}: {}", lesson.number(), lesson.name().replace('-', " "));
    let (seconds, megabytes) =
        (lesson.limits.time.as_secs_f64(), lesson.limits.megabytes.max(LEAST_MEGABYTES));
    let uuid = Uuid::new_v5(&Uuid::NAMESPACE_OID, lesson.package.as_bytes());
    let config = format!(
        "name: '{name}'\nuuid: {uuid}\nsource: {site}\nlicense: permission\nrights_owner: The gridjudge authors\n\
         validator_flags: case_sensitive\nlimits:\n  memory: {megabytes}\n"
    );
    let sample_only = format!(
        "// Wrong on purpose: it knows only the sample, so the secret data has to refuse it.\n\
         fn main() {{\n    print!({:?});\n}}\n",
        lesson.stored[0].output
    );
    let ours = |is_textbook| -> Result<_> {
        Ok(String::from_utf8(submission(lesson, &RUST, is_textbook)?.text)?)
    };
    Ok(vec![
        ("problem.yaml", config),
        // The format itself has no time limit: its tools derive one from the accepted programs.
        ("domjudge-problem.ini", format!("timelimit='{seconds}'\n")),
        ("problem_statement/problem.en.tex", statement::latex(&name, guide)),
        // DOMjudge ignores the LaTeX.
        ("problem.html", statement::html(&name, guide, &lesson.stored[0])),
        ("input_validators/validate.rs", sections::validator(lesson)?),
        ("submissions/accepted/fast.rs", ours(false)?),
        ("submissions/accepted/textbook.rs", ours(true)?),
        ("submissions/wrong_answer/sample_only.rs", sample_only),
    ])
}

/// As DOMjudge takes it, with the files at the root. The same files give the same bytes.
pub fn zip(files: &[(String, String)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(
            path,
            SimpleFileOptions::default().last_modified_time(zip::DateTime::default()),
        )?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
