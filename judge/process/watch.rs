//! The processes that a program has started, and the memory that they hold.

use crate::system::Family;
use anyhow::Result;
use std::process;
use std::time::{Duration, Instant};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

const BETWEEN_SAMPLES: Duration = Duration::from_millis(10);
/// Listing every process is slow, so new descendants are looked for less often.
const SAMPLES_BETWEEN_LISTINGS: u32 = 8;

/// Samples the memory of a running program. One that ends quickly costs no sample at all.
pub struct MemoryWatch {
    system: System,
    ancestor: u32,
    members: Vec<Pid>,
    samples: u32,
    last_sample: Instant,
    peak: u64,
}

impl MemoryWatch {
    pub fn new(family: &Family) -> Result<Self> {
        let members = vec![Pid::from_u32(family.leader())];
        Ok(MemoryWatch {
            system: System::new()?,
            ancestor: family.ancestor(),
            members,
            samples: 0,
            last_sample: Instant::now(),
            peak: 0,
        })
    }

    /// The most resident bytes seen so far, after a new sample if one is due.
    pub fn peak(&mut self) -> u64 {
        if self.last_sample.elapsed() >= BETWEEN_SAMPLES {
            let system = &mut self.system;
            self.samples += 1;
            if self.samples % SAMPLES_BETWEEN_LISTINGS == 0 {
                self.members = list(system, self.ancestor);
            } else {
                refresh(system, ProcessesToUpdate::Some(&self.members));
            }
            let members = self.members.iter().filter_map(|&pid| system.process(pid));
            self.peak = self.peak.max(members.map(Process::memory).sum());
            self.last_sample = Instant::now();
        }
        self.peak
    }
}

#[cfg_attr(windows, expect(dead_code, reason = "no process can leave a job object"))]
pub fn kill_all() {
    let Ok(mut system) = System::new() else { return };
    for pid in list(&mut system, process::id()) {
        system.process(pid).map(Process::kill);
    }
}

/// `ancestor` and all that descend from it, less the judge itself.
fn list(system: &mut System, ancestor: u32) -> Vec<Pid> {
    refresh(system, ProcessesToUpdate::All);
    let mut family = Vec::from_iter(system.process(Pid::from_u32(ancestor)));
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        // An older "child" had another parent, whose number has been used again.
        let is_child = |process: &&Process| {
            process.parent() == Some(parent.pid()) && process.start_time() >= parent.start_time()
        };
        family.extend(system.processes().values().filter(is_child));
        next += 1;
    }
    family.iter().map(|process| process.pid()).filter(|pid| pid.as_u32() != process::id()).collect()
}

fn refresh(system: &mut System, which: ProcessesToUpdate) {
    system.refresh_processes_specifics(
        which,
        true,
        ProcessRefreshKind::nothing().without_tasks().with_memory(),
    );
}
