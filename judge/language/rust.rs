//! Builds Rust.

use super::build::{Built, CompileError, Job, Obstacle, find_tool};
use crate::paste::bundle::Library;
use crate::paste::crates::NoSource;
use anyhow::{Error, Result};
use std::env::consts::EXE_SUFFIX;

/// BOJ has them all. Most people write for the first.
const EDITIONS: [&str; 4] = ["2021", "2024", "2018", "2015"];

/// With a fresh copy of `shared`, unless the user has edited theirs.
pub fn build(job: &Job) -> Result<Built> {
    let Ok(source) = str::from_utf8(job.source) else { return as_it_is(job, job.source) };
    let library = Library::for_file(job.path)?;
    let with_fresh_copy = || {
        // A crate that cargo lacks is no fault of the program's.
        let blame = |error: Error| match error.is::<NoSource>() {
            true => error,
            false => CompileError::new(error).into(),
        };
        library.to_compile(source).map_err(blame)
    };
    if job.is_rough() {
        return match with_fresh_copy() {
            Ok(fresh) => as_it_is(job, fresh.as_bytes()),
            Err(error) => as_it_is(job, job.source).map_err(|_| error),
        };
    }
    let is_fresh = library.bundled(source).is_ok_and(|fresh| fresh.lines().eq(source.lines()));
    if is_fresh {
        return as_it_is(job, job.source);
    }
    let fresh = || {
        let mut built = as_it_is(job, with_fresh_copy()?.as_bytes())?;
        built.obstacles.push(Obstacle::StaleCopy);
        Ok(built)
    };
    match library.edit_in_copy(source) {
        Some(_) => as_it_is(job, job.source).or_else(|error| fresh().map_err(|_| error)),
        None => fresh().or_else(|error| as_it_is(job, job.source).map_err(|_| error)),
    }
}

fn as_it_is(job: &Job, source: &[u8]) -> Result<Built> {
    let (rustc, executable) = (find_tool(&["rustc"])?, format!("main{EXE_SUFFIX}"));
    job.write("main.rs", source)?;
    if job.is_rough() {
        let edition = job.standard.map_or(EDITIONS[0].into(), |it| it.to_string());
        // As with -O, a sum may wrap.
        let flags = ["-Cdebug-assertions=off", "--cap-lints=allow", "--edition", &edition];
        job.run(&rustc, &[&["main.rs", "-o", &executable], &flags[..]].concat())?;
        return Ok(Built { program: job.folder.join(executable), ..Built::default() });
    }
    let compile =
        |edition| job.run(&rustc, &["main.rs", "-O", "-o", &executable, "--edition", edition]);
    let mut obstacles = Vec::new();
    if let Err(error) = compile(EDITIONS[0]) {
        let other = EDITIONS[1..].iter().find(|edition| compile(edition).is_ok());
        obstacles.push(Obstacle::Edition(other.ok_or(error)?));
    }
    let (program, version) = (job.folder.join(executable), job.version("Rust", &rustc, &[]));
    Ok(Built { program, version, obstacles, ..Built::default() })
}
