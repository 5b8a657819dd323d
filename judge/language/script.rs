//! Prepares Python, PyPy and Node.js, after a check of the syntax.

use super::build::{Built, Job, MissingTool, find_tool};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::path::PathBuf;

/// On Windows `python3` comes last, since it is often a stub that opens the Store.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
const PYPYS: &[&str] = &["pypy3", "pypy"];

/// Programs written for BOJ often read its standard input only if the platform is Linux. A module
/// has no `require` of its own, which our sampler needs.
const AS_ON_LINUX: &str = r#"Object.defineProperty(process, "platform", { value: "linux" });
    globalThis.gridjudgeRequire = require;"#;

/// In kilobytes. On Windows the real stack is fixed in node.exe, at 8 MB.
const NODE_STACK: &str = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=32000" };

const WHO_ARE_YOU: &str = "import sys; print(sys.executable); \
    print('PyPy %d.%d.%d' % sys.pypy_version_info[:3] if hasattr(sys, 'pypy_version_info') \
    else 'Python %d.%d.%d' % sys.version_info[:3])";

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
    let reply = job.run(&python, &["-X", "utf8", "-Ic", WHO_ARE_YOU]).map_err(|error| {
        // Such as the stub that Windows has in its place.
        let missing = MissingTool(names[0].to_string());
        anyhow!("{}: {error:#}", python.display()).context(missing)
    })?;
    let (program, version) = reply.stdout.lines().collect_tuple().unwrap_or_default();
    let (program, version) = (PathBuf::from(program), version.to_string());
    job.write("main.py", job.source)?;
    // Unlike py_compile, this decodes the comments too, as a real run does.
    let check = "import sys, tokenize; sys.tracebacklimit = 0; \
                 compile(tokenize.open('main.py').read(), 'main.py', 'exec')";
    job.run(&program, &["-X", "utf8", "-c", check])?;
    let args = ["-X", "utf8", "../main.py"].map(String::from).into();
    Ok(Built { program, args, version, ..Built::default() })
}

pub fn node(job: &Job) -> Result<Built> {
    let program = find_tool(&["node", "nodejs"])?;
    let is_module = job.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("mjs"));
    let file = if is_module { "main.mjs" } else { "main.js" };
    job.write(file, job.source)?;
    // Otherwise one in a folder above could make it a module.
    job.write("package.json", "{}")?;
    job.write("as-on-linux.js", AS_ON_LINUX)?;
    job.run(&program, &["--check", file])?;
    let args = [NODE_STACK, "--require", "../as-on-linux.js", &format!("../{file}")];
    let (args, version) = (args.map(String::from).into(), job.version("Node.js", &program, &[]));
    Ok(Built { program, args, version, ..Built::default() })
}
