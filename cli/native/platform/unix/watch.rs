//! Holding a running process to its limits. Load must change no verdict, so only CPU time convicts
//! a program that is trying to run; the clock counts only while it is not.

use std::time::{Duration, Instant};

use ladderhop::tutor::judge::{End, Limits, OUTPUT_LIMIT, Obstacle};
use rustix::process::{self as os, WaitId, WaitIdOptions};

use super::usage::Group;
use super::{Guard, Process, unwatchable};

/// How often a program is looked at: soon at first, as most edited ones get only a moment.
const TICKS: [Duration; 2] = [Duration::from_millis(8), Duration::from_millis(25)];
/// A longer gap between two looks means that the judge itself was held up.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// A machine that gives a program less than this share of a core, for this long, is too busy.
const BUSY: (u32, Duration) = (50, Duration::from_secs(30));

pub struct Watched {
    /// The limit that was passed, if any.
    pub stopped: Option<End>,
    pub cpu: Duration,
}

type IsWhole<'a> = &'a dyn Fn(&[u8]) -> bool;

impl Process {
    pub(super) fn watch(
        &mut self,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
        is_whole: Option<IsWhole>,
    ) -> Result<Watched, Obstacle> {
        let (mut last_look, mut pause) = (Instant::now(), Duration::from_micros(50));
        let [mut cpu, mut idle, mut trying] = [Duration::ZERO; 3];
        // A process that goes on between cases is charged from the first look.
        let mut cpu_before = is_whole.is_none().then_some(Duration::ZERO);
        let exited = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        while os::waitid(WaitId::Pid(self.leader), exited)
            .map_err(|error| unwatchable(error.into()))?
            .is_none()
        {
            let tick = ((idle + trying) / 4).clamp(TICKS[0], TICKS[1]);
            // The pipes close a moment before the exit can be seen, unless the program shut them.
            if !self.pipes.is_open() {
                pause = tick.min(2 * pause);
            }
            let patience = if self.pipes.is_open() { tick } else { pause };
            let is_asking = self
                .pipes
                .wait(patience, self.guard.as_ref().and_then(Guard::post))
                .map_err(unwatchable)?;
            if let Some(guard) = self.guard.as_mut().filter(|_| is_asking) {
                guard.answer(self.leader);
            }
            if is_whole.is_some_and(|is_whole| is_whole(self.pipes.stdout())) {
                break;
            } else if is_cancelled() {
                return Err(Obstacle::Interrupted);
            } else if self.pipes.stdout().len() > OUTPUT_LIMIT {
                return Ok(Watched { stopped: Some(End::OverOutput), cpu });
            } else if last_look.elapsed() < tick {
                continue;
            }

            let group = Group::of(self.leader, limits.memory);
            let gap = std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_GAP);
            let used = group.cpu.saturating_sub(*cpu_before.get_or_insert(group.cpu));
            // Time in which it used the CPU was not idle, whatever it is doing just now.
            let worked = used.saturating_sub(cpu);
            if group.is_trying {
                trying += gap
            } else {
                idle += gap.saturating_sub(worked)
            }
            cpu = cpu.max(used);
            let passed = [
                (group.resident > limits.memory, End::OverMemory),
                (
                    self.guard.as_ref().is_some_and(|guard| guard.is_overfull(&group.members)),
                    End::OverFiles,
                ),
                (cpu > limits.cpu, End::OverCpu),
                (idle > self.idle.unwrap_or(limits.idle()), End::Idle),
            ];
            if let Some((_, end)) = passed.into_iter().find(|(passed, _)| *passed) {
                return Ok(Watched { stopped: Some(end), cpu });
            } else if trying > BUSY.1 && trying > BUSY.0 * cpu {
                return Err(Obstacle::TooBusy);
            }
        }
        Ok(Watched { stopped: None, cpu })
    }
}
