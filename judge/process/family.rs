//! All that differs between operating systems.
#![allow(unsafe_code, reason = "limits and accounting of processes have no safe interface")]

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io;
use std::process::{self, Command};
use wait4::{ResUse, Wait4};

pub use os::{PYTHONS, describe_exit, quote};

/// A process and all that it starts. Dropping it kills whatever is left of them.
pub struct Family(Box<dyn ChildWrapper>);

impl Family {
    pub fn spawn(command: Command, stack_bytes: u64) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        os::contain(&mut command, stack_bytes)?;
        Ok(Family(command.spawn()?))
    }

    pub fn leader(&self) -> u32 {
        self.0.id()
    }

    /// The process that all of the family descends from: the judge itself, if it adopts orphans.
    pub fn ancestor(&self) -> u32 {
        if os::adopts_orphans() { process::id() } else { self.leader() }
    }

    /// The leader's status and peak memory, once it has ended. That is reported only once.
    pub fn try_wait(&mut self) -> io::Result<Option<ResUse>> {
        // SAFETY: the wrapper is left unaware that its leader has ended. All that we ask of it
        // afterwards is to kill and outwait the group, which does not depend on that.
        unsafe { self.0.inner_child_mut() }.try_wait4()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // This fails if nobody is left, which is the usual case.
        let _ = self.0.start_kill();
        os::bury(self.0.as_mut());
    }
}

#[cfg(unix)]
mod os {
    use super::{ChildWrapper, CommandWrap};
    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    use nix::sys::signal::Signal;
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::Pid;
    use process_wrap::std::ProcessGroup;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::{io, process::ExitStatus, sync::LazyLock, thread, time::Duration};

    pub const PYTHONS: &[&str] = &["python3", "python"];

    /// Whether a descendant that leaves the group becomes our child when its parent ends.
    ///
    /// Not if we began with children, as a shell's `> >(tee log)` arranges: they and theirs could
    /// not be told from the program's, and are not ours to kill.
    pub fn adopts_orphans() -> bool {
        #[cfg(target_os = "linux")]
        static ADOPTS: LazyLock<bool> = LazyLock::new(|| {
            let is_childless = waitpid(None, Some(WaitPidFlag::WNOHANG)).is_err();
            is_childless && nix::sys::prctl::set_child_subreaper(true).is_ok()
        });
        #[cfg(not(target_os = "linux"))]
        static ADOPTS: LazyLock<bool> = LazyLock::new(|| false);
        *ADOPTS
    }

    pub fn contain(command: &mut CommandWrap, stack_bytes: u64) -> io::Result<()> {
        // Decided now, before we have a child of our own.
        adopts_orphans();
        // A child's peak memory starts from ours, so first give back what we have freed.
        // SAFETY: it touches only free memory.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        let _ = unsafe { nix::libc::malloc_trim(0) };

        let (_, most_stack) = getrlimit(Resource::RLIMIT_STACK)?;
        let set_limits = move || {
            // A system that refuses leaves the program its default stack.
            let _ = setrlimit(Resource::RLIMIT_STACK, stack_bytes.min(most_stack), most_stack);
            #[cfg(target_os = "linux")]
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
        };
        // A hook also makes `std` use `fork`. After `posix_spawn`, the child's peak would start from
        // our highest memory ever, not from our present one.
        // SAFETY: the hook makes only system calls, with no allocation and no lock.
        unsafe { command.command_mut().pre_exec(set_limits) };
        command.wrap(ProcessGroup::leader());
        Ok(())
    }

    /// Reaps the killed group, and kills whoever left it. We run one family at a time.
    pub fn bury(family: &mut dyn ChildWrapper) {
        let whom = (!adopts_orphans()).then(|| Pid::from_raw(-family.id().cast_signed()));
        // Bounded, since a process that we may not signal would never end.
        let mut patience = 0..1000;
        while let Ok(status) = waitpid(whom, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                if patience.next().is_none() {
                    return;
                }
                if adopts_orphans() {
                    crate::descendants::kill_all();
                }
                thread::sleep(Duration::from_millis(1));
            }
        }
    }

    pub fn describe_exit(status: ExitStatus) -> String {
        let Some(signal) = status.signal().and_then(|number| Signal::try_from(number).ok()) else {
            return status.to_string().replace(':', "");
        };
        let usual_cause = match signal {
            Signal::SIGSEGV | Signal::SIGBUS => " (a bad address, or a stack overflow)",
            Signal::SIGFPE => " (an integer division by zero)",
            _ => "",
        };
        format!("killed by {signal}{usual_cause}")
    }

    pub fn quote(word: &str) -> String {
        // Only a NUL cannot be quoted, and no path holds one.
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}

#[cfg(windows)]
mod os {
    use super::{ChildWrapper, CommandWrap};
    use process_wrap::std::JobObject;
    use std::{io, process::ExitStatus};

    /// `python3` comes last, since it is often a stub that opens the Store.
    pub const PYTHONS: &[&str] = &["py", "python", "python3"];

    pub fn adopts_orphans() -> bool {
        false
    }

    /// The stack is fixed when a program is linked, so it cannot be set here.
    pub fn contain(command: &mut CommandWrap, _stack_bytes: u64) -> io::Result<()> {
        command.wrap(JobObject);
        Ok(())
    }

    /// A running executable cannot be deleted, so wait until the job has ended.
    pub fn bury(family: &mut dyn ChildWrapper) {
        let _ = family.wait();
    }

    pub fn describe_exit(status: ExitStatus) -> String {
        match status.code().map(i32::cast_unsigned) {
            Some(0xC000_0005) => "access violation".to_string(),
            Some(0xC000_0094) => "integer division by zero".to_string(),
            Some(0xC000_00FD) => "stack overflow".to_string(),
            _ => status.to_string().replace(':', ""),
        }
    }

    /// For PowerShell, where nothing is expanded within single quotes.
    pub fn quote(word: &str) -> String {
        let is_plain = word.chars().all(|c| c.is_alphanumeric() || "._-\\/:".contains(c));
        if is_plain { word.to_string() } else { format!("'{}'", word.replace('\'', "''")) }
    }
}
