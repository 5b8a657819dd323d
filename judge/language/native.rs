//! Builds C and C++.

use super::build::{Built, CompileError, Hint, Job, Obstacle, Probe, find_tool};
use super::precompiled::with_the_header;
use crate::suite::site::LanguageId;
use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use regex::Regex;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::PathBuf;

/// Of all that `-Wall` finds, what is nearly always a fault and not a matter of taste.
const SERIOUS: &str = "return-type|uninitialized|array-bounds|format=?|return-local-addr|\
    return-stack-address|aggressive-loop-optimizations|overflow|div-by-zero|division-by-zero|\
    sizeof-pointer-memaccess|memset-transposed-args|stringop-overflow=?|sequence-point|unsequenced";

/// More compilers know `2a` than `20`.
const STANDARDS: [(u32, &str); 6] = [
    (98, "-std=gnu++98"),
    (11, "-std=gnu++11"),
    (14, "-std=gnu++14"),
    (17, "-std=gnu++17"),
    (20, "-std=gnu++2a"),
    (23, "-std=gnu++2b"),
];

/// The judges' GCC only warns of what GCC 14 and Clang 16 refuse.
const C_FLAGS: [&str; 7] = [
    "-std=gnu11",
    "-lm",
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

/// Until GCC 13, nearly any other header brought this one in.
const AS_IN_OLDER_GCC: [&str; 2] = ["-include", "stdint.h"];

/// An overflow may be harmless, so the run goes on to any other fault.
const SANITIZERS: [&str; 5] = [
    "-O1",
    "-g",
    "-fsanitize=address,bounds,null,return,integer-divide-by-zero,signed-integer-overflow",
    "-fno-sanitize-recover=all",
    "-fsanitize-recover=signed-integer-overflow",
];
const AUDIT: [&str; 4] = [
    "-O1",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=address,bounds,signed-integer-overflow,float-cast-overflow",
    "-fno-sanitize-recover=all",
];
const TRAPS: [&str; 4] = [
    "-O1",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=bounds,signed-integer-overflow",
    "-fsanitize-undefined-trap-on-error",
];
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// A command, as `CC` or `CXX` may give it.
struct Compiler {
    program: PathBuf,
    args: Vec<String>,
}

pub fn c(job: &Job) -> Result<Built> {
    job.write("main.c", job.source)?;
    let mut built = Compiler::find("CC", &["gcc", "clang"])?.build(job, "main.c", &C_FLAGS)?;
    // Where there is no C, it has to go in as C++.
    if job.probe.is_none()
        && !job.site.offers(LanguageId::C)
        && let Ok(compiler) = Compiler::for_cpp()
    {
        let standard = STANDARDS[place_of(job.site.cpp_standards[0])].1;
        if compiler.run(job, &["-fsyntax-only", standard, "-x", "c++", "main.c"]).is_err() {
            built.obstacles.push(Obstacle::NotCpp);
        }
    }
    Ok(built)
}

/// In the site's usual standard, and else in a newer one, or another that it has.
pub fn cpp(job: &Job) -> Result<Built> {
    job.write("main.cpp", job.source)?;
    let compiler = Compiler::for_cpp()?;
    fs::create_dir_all(job.folder.join("fallback/bits"))?;
    job.write("fallback/bits/stdc++.h", include_str!("stdc++.h"))?;
    let compile = |flag| {
        compiler.build(
            job,
            "main.cpp",
            &[&[flag, "-idirafter", "fallback"][..], &AS_IN_OLDER_GCC].concat(),
        )
    };
    if job.is_rough() {
        return compile(STANDARDS[place_of(job.standard.unwrap_or(job.site.cpp_standards[0]))].1);
    }
    let is_unknown = |error: &anyhow::Error, flag: &str| {
        let words = error.to_string();
        words.contains(flag) && !words.contains("main.cpp:")
    };
    let (older, newer) = STANDARDS.split_at(place_of(job.site.cpp_standards[0]) + 1);
    let newest_known = (older.iter().rev().map(|&(_, flag)| (flag, compile(flag))))
        .find_or_last(|(flag, built)| !built.as_ref().is_err_and(|error| is_unknown(error, flag)));
    let mut error: CompileError = match newest_known.expect("there is the usual one").1 {
        Ok(built) => return Ok(built),
        Err(error) => error.downcast()?,
    };
    let also = older.iter().filter(|(it, _)| job.site.cpp_standards[1..].contains(it));
    for &(standard, flag) in newer.iter().chain(also) {
        match compile(flag) {
            Ok(built) => {
                return Ok(Built { obstacles: vec![Obstacle::NewerCpp(standard)], ..built });
            }
            Err(newer)
                if is_unknown(&newer, flag) && job.site.cpp_standards.get(1) == Some(&standard) =>
            {
                error.hint = Some(Hint::OldCompiler)
            }
            Err(_) => {}
        }
    }
    bail!(error)
}

fn place_of(standard: u32) -> usize {
    STANDARDS.iter().position(|&(known, _)| known == standard).expect("a site has no other")
}

impl Compiler {
    fn for_cpp() -> Result<Self> {
        Compiler::find("CXX", &["g++", "clang++"])
    }

    fn find(variable: &str, usual: &[&str]) -> Result<Self> {
        let chosen = env::var(variable).unwrap_or_default();
        // The variable holds a path, which may have spaces, or else a command such as `ccache gcc`.
        let words = match find_tool(&[&chosen]) {
            Ok(_) => vec![chosen.as_str()],
            Err(_) => chosen.split_whitespace().collect(),
        };
        let Some((name, args)) = words.split_first() else {
            return Ok(Compiler { program: find_tool(usual)?, args: Vec::new() });
        };
        let program = find_tool(&[name]).map_err(|error| anyhow!("{variable}: {error}"))?;
        Ok(Compiler { program, args: args.iter().map(|word| word.to_string()).collect() })
    }

    fn words(&self) -> Vec<&str> {
        self.args.iter().map(String::as_str).collect()
    }

    /// Gives its warnings.
    fn run(&self, job: &Job, args: &[&str]) -> Result<String> {
        Ok(job.run(&self.program, &[&self.words(), args].concat())?.stderr)
    }

    fn build(&self, job: &Job, file: &str, flags: &[&str]) -> Result<Built> {
        // Otherwise a Windows program looks for the compiler's libraries on PATH.
        let linking: &[&str] = if cfg!(windows) { &["-static"] } else { &[] };
        let (checks, environment): (&[&str], _) = match job.probe {
            Some(Probe::Sanitizers) => (&SANITIZERS, SANITIZER_OPTIONS),
            Some(Probe::Audit) => (&AUDIT, SANITIZER_OPTIONS),
            Some(Probe::Traps) => (&TRAPS, &[][..]),
            Some(Probe::Sampler) => {
                job.write("sampler.c", include_str!("probe/sample.c"))?;
                (&["-O2", "-pthread", "sampler.c"], &[][..])
            }
            Some(Probe::Switch) => {
                job.write("switch.c", include_str!("probe/switch.c"))?;
                (&["-w", "switch.c"], &[][..])
            }
            Some(Probe::Rough) => (&["-w"], &[][..]),
            _ => (&["-O2", "-Wall"], &[][..]),
        };
        let executable = format!("main{EXE_SUFFIX}");
        let files = [file, "-o", &executable];
        let flags = [checks, job.site.c_flags, flags].concat();
        let compile = |first: &[&str]| self.run(job, &[&files, first, linking, &flags].concat());
        let quick = (file == "main.cpp").then(|| {
            with_the_header(job, &self.program, &self.words(), &flags, |it| {
                compile(&["-include", it])
            })
        });
        let words = quick.flatten().map_or_else(|| compile(&[]), Ok)?;

        let serious = Regex::new(&format!(
            r"(?m)^main\.c(?:pp)?:(\d+):\d+: warning: (.*) \[-W(?:{SERIOUS})\]"
        ))?;
        let warnings = serious
            .captures_iter(&words)
            .filter_map(|found| Some((found[1].parse().ok()?, found[2].to_string())));
        let name = self.program.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Built {
            program: job.folder.join(executable),
            environment,
            version: job.version(&name, &self.program, &self.words()),
            warnings: warnings.unique_by(|&(line, _)| line).collect(),
            ..Built::default()
        })
    }
}
