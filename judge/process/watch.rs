//! The time and the memory that a running program and its children have used.

use super::{os, tree};
use anyhow::Result;
use std::collections::HashMap;
use std::mem;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessesToUpdate, System};

const BETWEEN_SAMPLES: Duration = Duration::from_millis(10);
/// Listing every process is slow, so new descendants are looked for less often.
const SAMPLES_BETWEEN_LISTINGS: u32 = 16;
/// A longer gap between two looks means that we were suspended, perhaps with the program.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// A program that gains no more than one clock tick in a stretch was waiting, not queueing.
const STRETCH: Duration = Duration::from_millis(500);
const CLOCK_TICK: Duration = Duration::from_millis(16);

/// A program that ends quickly costs no sample at all.
pub struct Meter {
    system: System,
    leader: Pid,
    members: Vec<Pid>,
    /// Of every member seen, living or not.
    processor_times: HashMap<Pid, Duration>,
    samples: u32,
    last_look: Instant,
    /// The time awake at the last sample.
    sampled: Duration,
    /// The time awake and the processor time when this stretch began.
    stretch: (Duration, Duration),
    /// Wall time, less any for which we were suspended.
    pub awake: Duration,
    /// The part of that in which the program slept or was blocked.
    pub waited: Duration,
    pub peak_memory: u64,
}

impl Meter {
    pub fn new(leader: u32) -> Result<Self> {
        let leader = Pid::from_u32(leader);
        Ok(Meter {
            system: System::new()?,
            leader,
            members: vec![leader],
            processor_times: HashMap::new(),
            samples: 0,
            last_look: Instant::now(),
            sampled: Duration::ZERO,
            stretch: Default::default(),
            awake: Duration::ZERO,
            waited: Duration::ZERO,
            peak_memory: 0,
        })
    }

    pub fn processor_time(&self) -> Duration {
        self.processor_times.values().sum()
    }

    /// Brings the figures up to date, with a new sample if one is due.
    pub fn look(&mut self) {
        self.awake += mem::replace(&mut self.last_look, Instant::now()).elapsed().min(LONGEST_GAP);
        self.peak_memory = self.peak_memory.max(os::peak_so_far(self.leader.as_u32()));
        if self.awake - self.sampled >= BETWEEN_SAMPLES {
            self.sampled = self.awake;
            self.sample();
        }
        let (began, used_before) = self.stretch;
        if self.awake - began >= STRETCH {
            if self.processor_time() <= used_before + CLOCK_TICK {
                self.waited += self.awake - began;
            }
            self.stretch = (self.awake, self.processor_time());
        }
    }

    fn sample(&mut self) {
        self.samples += 1;
        if self.samples % SAMPLES_BETWEEN_LISTINGS == 0 {
            tree::refresh(&mut self.system, ProcessesToUpdate::All);
            self.members = tree::family(&self.system, self.leader);
        } else {
            tree::refresh(&mut self.system, ProcessesToUpdate::Some(&self.members));
        }
        let mut memory = 0;
        for process in self.members.iter().filter_map(|&pid| self.system.process(pid)) {
            memory += process.memory();
            let time = Duration::from_millis(process.accumulated_cpu_time());
            self.processor_times.insert(process.pid(), time);
        }
        self.peak_memory = self.peak_memory.max(memory);
    }
}
