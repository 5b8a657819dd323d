//! Prepares Python, PyPy and Node.js, after a check of the syntax.

use super::build::{Built, Job, find_tool};
use anyhow::{Result, anyhow};
use std::path::PathBuf;

/// On Windows `python3` comes last, since it is often a stub that opens the Store.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
const PYPYS: &[&str] = &["pypy3", "pypy"];

/// Programs written for BOJ read `/dev/stdin`, often only if the platform is Linux.
const AS_ON_LINUX: &str = r#"const fs = require("fs"), read = fs.readFileSync;
fs.readFileSync = (file, ...rest) => read(file === "/dev/stdin" ? 0 : file, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
"#;

pub fn cpython(job: &Job) -> Result<Built> {
    python(job, PYTHONS)
}

pub fn pypy(job: &Job) -> Result<Built> {
    python(job, PYPYS)
}

pub fn has_pypy() -> bool {
    find_tool(PYPYS).is_ok()
}

fn python(job: &Job, names: &[&str]) -> Result<Built> {
    // The name on PATH may be a version manager's script, which would be paid for on every run.
    let python = find_tool(names)?;
    let reply = job.run(&python, &["-X", "utf8", "-Ic", "import sys; print(sys.executable)"]);
    let reply = reply.map_err(|error| anyhow!("{} does not work: {error:#}", python.display()))?;
    let program = PathBuf::from(reply.stdout.trim_end());
    job.write("main.py", job.source)?;
    // Unlike py_compile, this decodes the comments too, as a real run does.
    let check = "import sys, tokenize; sys.tracebacklimit = 0; \
                 compile(tokenize.open('main.py').read(), 'main.py', 'exec')";
    job.run(&program, &["-X", "utf8", "-c", check])?;
    let args = ["-X", "utf8", "../main.py"].map(String::from).into();
    Ok(Built { program, args, ..Built::default() })
}

pub fn node(job: &Job) -> Result<Built> {
    let program = find_tool(&["node", "nodejs"])?;
    job.write("main.js", job.source)?;
    // Otherwise one in a folder above could make it a module.
    job.write("package.json", "{}")?;
    job.write("as-on-linux.js", AS_ON_LINUX)?;
    job.run(&program, &["--check", "main.js"])?;
    // In kilobytes. On Windows the real stack is fixed, and too small for more than the default.
    let stack = cfg!(unix).then_some("--stack-size=32000");
    let args = stack.into_iter().chain(["--require", "../as-on-linux.js", "../main.js"]);
    Ok(Built { program, args: args.map(String::from).collect(), ..Built::default() })
}
