//! Builds Rust, C and C++.

use super::build::{Built, CompileError, Hint, Job, Obstacle, find_tool};
use crate::paste::bundle::Library;
use anyhow::{Result, bail};
use itertools::Itertools;
use regex::Regex;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;

/// Of all that `-Wall` finds, what is nearly always a fault and not a matter of taste.
const SERIOUS: &str = "return-type|uninitialized|array-bounds|format=?|return-local-addr|\
    return-stack-address|aggressive-loop-optimizations|overflow|div-by-zero|division-by-zero|\
    sizeof-pointer-memaccess|memset-transposed-args|stringop-overflow=?|sequence-point|unsequenced";

/// The first that the compiler knows is used.
const STANDARDS: [&str; 4] = ["-std=gnu++17", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"];

/// More compilers know this name than `gnu++20`.
const CPP_20: &str = "-std=gnu++2a";

/// Not all of `undefined`: a harmless overflow would stop the run before the real fault.
const SANITIZERS: [&str; 4] = [
    "-O1",
    "-g",
    "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
];
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// With a fresh copy of `shared`, whatever copy the source has.
pub fn rust(job: &Job) -> Result<Built> {
    let rustc = find_tool(&["rustc"])?;
    let compile = |source: &[u8]| {
        job.write("main.rs", source)?;
        link(job, &rustc, "main.rs", &["--edition", "2021", "-O"])
    };
    let Ok(source) = str::from_utf8(job.source) else { return compile(job.source) };
    let library = Library::built_in();
    if library.bundled(source).is_ok_and(|fresh| fresh.lines().eq(source.lines())) {
        return compile(job.source);
    }
    let fresh = library.to_compile(source).map_err(|refusal| CompileError::new(refusal).into());
    match fresh.and_then(|fresh| compile(fresh.as_bytes())) {
        Ok(built) => Ok(Built { obstacles: vec![Obstacle::StaleCopy], ..built }),
        // The user may have added to the copy, and a real judge would build that.
        Err(error) => compile(job.source).map_err(|_| error),
    }
}

pub fn c(job: &Job) -> Result<Built> {
    job.write("main.c", job.source)?;
    gnu(job, &find_tool(&["gcc", "clang"])?, "main.c", &["-std=gnu11", "-lm"])
}

/// As C++17, which most people submit, and else as C++20.
pub fn cpp(job: &Job) -> Result<Built> {
    job.write("main.cpp", job.source)?;
    let compiler = find_tool(&["g++", "clang++"])?;
    let compile = |standard: &str| gnu(job, &compiler, "main.cpp", &[standard]);
    let is_unknown = |error: &anyhow::Error, standard: &str| {
        let words = error.to_string();
        words.contains(standard) && !words.contains("main.cpp:")
    };
    let first_known = (STANDARDS.iter().map(|standard| (standard, compile(standard))))
        .find_or_last(|(standard, built)| {
            !built.as_ref().is_err_and(|error| is_unknown(error, standard))
        });
    let error: CompileError = match first_known.expect("there are four").1 {
        Ok(built) => return Ok(built),
        Err(error) => error.downcast()?,
    };
    if Regex::new(r"bits/stdc\+\+\.h.*(not found|No such file)")?.is_match(&error.words) {
        bail!(
            "this compiler has no <bits/stdc++.h>, though the judge's has. \
             Include the standard headers one by one, or install GCC as `g++`"
        );
    }
    match compile(CPP_20) {
        Ok(built) => Ok(Built { obstacles: vec![Obstacle::NewerCpp], ..built }),
        Err(newer) => {
            let hint = is_unknown(&newer, CPP_20).then_some(Hint::OldCompiler);
            bail!(CompileError { hint, ..error })
        }
    }
}

fn gnu(job: &Job, compiler: &Path, file: &str, flags: &[&str]) -> Result<Built> {
    // Otherwise a Windows program looks for the compiler's libraries on PATH.
    let linking: &[&str] = if cfg!(windows) { &["-static"] } else { &[] };
    let checks: &[&str] = if job.with_sanitizers { &SANITIZERS } else { &["-O2", "-Wall"] };
    link(job, compiler, file, &[checks, linking, job.site.c_flags, flags].concat())
}

fn link(job: &Job, compiler: &Path, file: &str, flags: &[&str]) -> Result<Built> {
    let executable = format!("main{EXE_SUFFIX}");
    let run = job.run(compiler, &[&[file, "-o", &executable], flags].concat())?;
    let serious =
        Regex::new(&format!(r"(?m)^main\.c(?:pp)?:(\d+):\d+: warning: (.*) \[-W(?:{SERIOUS})\]"))?;
    let warnings = serious
        .captures_iter(&run.stderr)
        .filter_map(|found| Some((found[1].parse().ok()?, found[2].to_string())));
    Ok(Built {
        program: job.folder.join(executable),
        environment: if job.with_sanitizers { SANITIZER_OPTIONS } else { &[] },
        warnings: warnings.unique_by(|&(line, _)| line).collect(),
        ..Built::default()
    })
}
