//! A problem as a package in the `legacy` ICPC format.

use super::{sections, statement};
use crate::problems::Exercise;
use crate::suite::site::Site;
use anyhow::{Context, Result};
use uuid::Uuid;

/// The folder of the case at this place in the suite.
pub fn data_folder(index: usize) -> &'static str {
    if index == 0 { "data/sample" } else { "data/secret" }
}

/// The path and the text of every file but the cases.
pub fn files(exercise: &Exercise) -> Result<Vec<(&'static str, String)>> {
    let texts = (exercise.lesson.texts).with_context(|| {
        format!("{} has no guide and format to make a package from", exercise.package)
    })?;
    let site = Site::of(exercise).name;
    // Not the Korean title, for which LaTeX has no font.
    let name = format!("{site} {}: {}", exercise.number(), exercise.name().replace('-', " "));
    let (seconds, megabytes) = (exercise.limits.time.as_secs_f64(), exercise.limits.megabytes);
    let uuid = Uuid::new_v5(&Uuid::NAMESPACE_OID, exercise.package.as_bytes());
    let config = format!(
        "name: '{name}'\nuuid: {uuid}\nsource: {site}\nlicense: permission\nrights_owner: The gridjudge authors\n\
         validator_flags: case_sensitive\nlimits:\n  memory: {megabytes}\n"
    );
    let sample_only = format!(
        "// Wrong on purpose: it knows only the sample, so the secret data has to refuse it.\n\
         fn main() {{\n    print!({:?});\n}}\n",
        exercise.examples[0].output
    );
    Ok(vec![
        ("problem.yaml", config),
        // The format itself has no time limit: its tools derive one from the accepted programs.
        ("domjudge-problem.ini", format!("timelimit='{seconds}'\n")),
        ("problem_statement/problem.en.tex", statement::latex(&name, texts.guide)),
        ("input_validators/validate.rs", sections::validator(exercise, texts.format)?),
        ("submissions/accepted/fast.rs", sections::submission(exercise, false)?),
        ("submissions/accepted/textbook.rs", sections::submission(exercise, true)?),
        ("submissions/wrong_answer/sample_only.rs", sample_only),
    ])
}
