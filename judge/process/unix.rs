//! What is particular to Linux and macOS.
#![allow(unsafe_code, reason = "the limits of a child have no safe interface")]

use super::tree;
use kit::tr;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{fs, io, thread};
use sysinfo::{ProcessesToUpdate, System};

/// Listing every process is slow, so while others run, strays are looked for only this often.
const BETWEEN_SWEEPS: Duration = Duration::from_millis(250);
/// In milliseconds. A process that we may not signal would never end.
const PATIENCE: usize = 1000;

/// Any other child of the judge is a stray, left by a run that has ended.
struct Children {
    leaders: Vec<u32>,
    last_sweep: Option<Instant>,
}

static CHILDREN: Mutex<Children> = Mutex::new(Children { leaders: Vec::new(), last_sweep: None });

/// Whether a descendant that leaves its group becomes our child when its run ends.
///
/// Not if we began with children, as a shell's `> >(tee log)` arranges: they and theirs could
/// not be told from the program's, and the judge must not kill them.
static ADOPTS_STRAYS: LazyLock<bool> = LazyLock::new(|| {
    #[cfg(target_os = "linux")]
    return waitpid(None, Some(WaitPidFlag::WNOHANG)).is_err()
        && nix::sys::prctl::set_child_subreaper(true).is_ok();
    #[cfg(not(target_os = "linux"))]
    false
});

pub fn prepare() {
    // Decided now, before we have a child of our own.
    LazyLock::force(&ADOPTS_STRAYS);
    // A fork takes longer the more memory the judge holds, and glibc would keep each large input that was freed.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes two numbers, and only sets the size from which a block is mapped by itself.
    unsafe {
        nix::libc::mallopt(nix::libc::M_MMAP_THRESHOLD, 128 << 10)
    };
}

/// The peak that is reported at a child's end, or 0 if that peak may be the judge's: on Linux, a child's starts
/// from what its parent held. [`peak_so_far`] has then seen its own.
pub fn own_peak(reported: u64) -> u64 {
    let ours = if cfg!(target_os = "linux") { peak_so_far(process::id()) } else { 0 };
    if reported > ours { reported } else { 0 }
}

/// Of the program that a running process holds now. It is 0 where there is no `/proc`.
pub fn peak_so_far(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    peak.and_then(|kilobytes| kilobytes.trim().parse().ok()).unwrap_or(0) << 10
}

pub fn spawn(mut command: Command, stack_bytes: u64) -> io::Result<Box<dyn ChildWrapper>> {
    let (_, most_stack) = getrlimit(Resource::RLIMIT_STACK)?;
    let set_limits = move || {
        // A system that refuses leaves the program its default stack.
        let _ = setrlimit(Resource::RLIMIT_STACK, stack_bytes.min(most_stack), most_stack);
        #[cfg(target_os = "linux")]
        {
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            // A program's orphans stay its children while the program lives, so no other run counts or kills them.
            let _ = nix::sys::prctl::set_child_subreaper(true);
        }
        Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
    };
    // SAFETY: the hook makes only system calls, with no allocation and no lock.
    unsafe { command.pre_exec(set_limits) };

    let mut children = CHILDREN.lock().expect("no holder panics");
    let leader = CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()?;
    children.leaders.push(leader.id());
    Ok(leader)
}

/// Reaps the killed group, and kills whoever left it.
pub fn bury(family: &mut dyn ChildWrapper) {
    reap(Pid::from_raw(-family.id().cast_signed()));
    let mut children = CHILDREN.lock().expect("no holder panics");
    children.leaders.retain(|&leader| leader != family.id());
    let is_due = match children.leaders[..] {
        [] => *ADOPTS_STRAYS && waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok(),
        _ => *ADOPTS_STRAYS && children.last_sweep.is_none_or(|at| at.elapsed() > BETWEEN_SWEEPS),
    };
    if is_due {
        kill_strays(&children.leaders);
        children.last_sweep = Some(Instant::now());
    }
}

/// A stray's own children become the judge's when the stray dies, so this goes on until none is left.
fn kill_strays(leaders: &[u32]) {
    let Ok(mut system) = System::new() else { return };
    for _ in 0..PATIENCE {
        tree::refresh(&mut system, ProcessesToUpdate::All);
        let children = system.processes().values().filter(|process| {
            process.parent().is_some_and(|parent| parent.as_u32() == process::id())
        });
        let strays: Vec<Pid> = (children.map(|child| child.pid().as_u32()))
            .filter(|child| !leaders.contains(child))
            .map(|stray| Pid::from_raw(stray.cast_signed()))
            .filter(|&stray| kill(stray, Signal::SIGKILL).is_ok())
            .collect();
        if strays.is_empty() {
            return;
        }
        strays.into_iter().for_each(reap);
    }
}

fn reap(whom: Pid) {
    let mut patience = 0..PATIENCE;
    while let Ok(status) = waitpid(whom, Some(WaitPidFlag::WNOHANG)) {
        if status == WaitStatus::StillAlive {
            if patience.next().is_none() {
                return;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Here the stack is set as a program starts.
pub fn reserve_stack(_executable: &Path, _bytes: u64) -> io::Result<()> {
    Ok(())
}

pub fn write_executable(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A child that was started meanwhile would hold the file open, and so keep it from running.
    let _no_child_starts = CHILDREN.lock().expect("no holder panics");
    fs::write(path, contents)?;
    fs::set_permissions(path, fs::Permissions::from_mode(0o755))
}

pub fn may_execute(path: &Path) -> bool {
    which::which(path).is_ok()
}

/// How a program ended, unless it was by an exit status of its own.
pub fn describe_crash(status: ExitStatus) -> Option<String> {
    let signal = Signal::try_from(status.signal()?).ok()?;
    Some(match signal {
        Signal::SIGSEGV | Signal::SIGBUS => tr!(
            "killed by {signal} (a bad address, or a stack overflow)",
            "{signal} 시그널로 종료 (잘못된 주소 또는 스택 오버플로)"
        ),
        Signal::SIGFPE => tr!(
            "killed by {signal} (an integer division by zero)",
            "{signal} 시그널로 종료 (정수를 0으로 나눔)"
        ),
        _ => tr!("killed by {signal}", "{signal} 시그널로 종료"),
    })
}

pub fn quote(word: &str) -> String {
    // Only a NUL cannot be quoted, and no path holds one.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// A quoted word, as the start of a command.
pub fn call(program: String) -> String {
    program
}
