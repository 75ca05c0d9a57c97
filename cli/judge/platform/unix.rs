//! The runner for Unix. A program gets a process group of its own, which is ended as a whole.

#![allow(unsafe_code, reason = "`pre_exec` and `wait4` have no safe form")]

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{self as os, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::{End, Limits, OUTPUT_LIMIT, Run, processes};

pub const SUPPORTED: bool = true;

/// How often a running program's time and memory are looked at.
const TICK: Duration = Duration::from_millis(20);
const STDERR_KEPT: usize = 256 << 10;

/// Runs `command` until its first process exits, it passes a limit, or it is `cancelled`, which is
/// an `Interrupted` error.
pub fn run(mut command: Command, limits: Limits, cancelled: &dyn Fn() -> bool) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    // SAFETY: between fork and exec, `restrict` only makes system calls: no allocation, no locks.
    unsafe { command.pre_exec(move || restrict(limits)) };
    let started = Instant::now();
    let mut child = command.spawn()?;
    let leader = Pid::from_child(&child);
    let mut pipes = [Pipe::new(child.stdout.take()), Pipe::new(child.stderr.take())];

    let stopped = supervise(leader, &mut pipes, limits, cancelled);
    let wall = started.elapsed();
    // The leader is not reaped yet, so its id cannot have passed to another group.
    _ = os::kill_process_group(leader, Signal::KILL);
    _ = child.kill();
    let (status, cpu, peak_memory) = reap(leader)?;
    while os::waitpgid(leader, os::WaitOptions::empty()).is_ok() {}
    let (stopped, cpu_seen) = stopped?;
    while pipes[0].bytes.len() <= OUTPUT_LIMIT && started.elapsed() < wall + 50 * TICK {
        if !drain(&mut pipes, Duration::ZERO)? {
            break;
        }
    }

    let cpu = cpu.max(cpu_seen);
    let end = match (stopped, status.code()) {
        _ if peak_memory > limits.memory => End::OverMemory,
        _ if pipes[0].bytes.len() > OUTPUT_LIMIT => End::OverOutput,
        (None, _) if cpu > limits.cpu => End::OverCpu,
        (Some(end), _) => end,
        (None, Some(code)) => End::Exited(code),
        (None, None) => End::Signalled(status.signal().unwrap_or(0)),
    };
    let [stdout, stderr] = pipes.map(|pipe| pipe.bytes);
    Ok(Run { end, stdout, stderr, cpu, wall })
}

fn restrict(limits: Limits) -> io::Result<()> {
    let set = |resource, wanted: u64| {
        let maximum = os::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        os::setrlimit(resource, Rlimit { current, maximum })
    };
    if limits.large_stack {
        // A little over, so that runaway recursion always ends the same way. macOS may refuse.
        _ = set(Resource::Stack, limits.memory + (64 << 20));
    }
    set(Resource::Core, 0)?;
    // These two end the program even if the judge is killed.
    set(Resource::Cpu, limits.cpu.as_secs() + 2)?;
    #[cfg(target_os = "linux")]
    os::set_parent_process_death_signal(Some(Signal::KILL))?;
    Ok(())
}

/// Waits for the leader to exit, or returns the limit that was passed; also the group's CPU time.
fn supervise(
    leader: Pid,
    pipes: &mut [Pipe; 2],
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<(Option<End>, Duration)> {
    let started = Instant::now();
    let (mut next_look, mut cpu, mut memory) = (TICK, Duration::ZERO, 0);
    let mut pause = Duration::from_micros(50);
    let exited = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    while os::waitid(WaitId::Pid(leader), exited)?.is_none() {
        if pipes.iter().any(|pipe| pipe.file.is_some()) {
            drain(pipes, TICK)?;
        } else {
            // The pipes close a moment before the exit can be seen, unless the program shut them.
            std::thread::sleep(pause);
            pause = TICK.min(2 * pause);
        }
        if started.elapsed() >= next_look {
            (cpu, memory) = processes::usage(leader);
            next_look = started.elapsed() + TICK;
        }
        let passed = [
            (memory > limits.memory, End::OverMemory),
            (pipes[0].bytes.len() > OUTPUT_LIMIT, End::OverOutput),
            (cpu > limits.cpu, End::OverCpu),
            (started.elapsed() > 2 * limits.cpu, End::OverWall),
        ];
        if let Some((_, end)) = passed.into_iter().find(|(passed, _)| *passed) {
            return Ok((Some(end), cpu));
        } else if cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        }
    }
    Ok((None, cpu))
}

struct Pipe {
    /// `None` once it has ended.
    file: Option<File>,
    bytes: Vec<u8>,
}

impl Pipe {
    fn new(end: Option<impl Into<OwnedFd>>) -> Pipe {
        Pipe { file: end.map(|end| File::from(end.into())), bytes: Vec::new() }
    }
}

/// Reads once from each pipe that is ready within `patience`, and says whether any was.
fn drain(pipes: &mut [Pipe; 2], patience: Duration) -> io::Result<bool> {
    let open = pipes.iter().filter_map(|pipe| pipe.file.as_ref());
    let mut polled: Vec<PollFd> = open.map(|file| PollFd::new(file, PollFlags::IN)).collect();
    match rustix::event::poll(&mut polled, Timespec::try_from(patience).ok().as_ref()) {
        Err(rustix::io::Errno::INTR) => return Ok(true),
        other => other?,
    };
    let ready: Vec<bool> = polled.iter().map(|polled| !polled.revents().is_empty()).collect();
    for (pipe, &ready) in pipes.iter_mut().filter(|pipe| pipe.file.is_some()).zip(&ready) {
        let mut buffer = [0; 1 << 16];
        match pipe.file.as_mut().filter(|_| ready).map(|file| file.read(&mut buffer)).transpose()? {
            Some(0) => pipe.file = None,
            Some(count) => pipe.bytes.extend(&buffer[..count]),
            None => {}
        }
    }
    let stderr = &mut pipes[1].bytes;
    if stderr.len() > 2 * STDERR_KEPT {
        stderr.drain(..stderr.len() - STDERR_KEPT);
    }
    Ok(ready.contains(&true))
}

/// The exit status, CPU time and peak resident bytes of one child.
fn reap(child: Pid) -> io::Result<(ExitStatus, Duration, u64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the types that `wait4` writes.
    while unsafe { libc::wait4(child.as_raw_pid(), &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let cpu = time(usage.ru_utime) + time(usage.ru_stime);
    Ok((ExitStatus::from_raw(status), cpu, usage.ru_maxrss as u64 * unit))
}

/// On Linux, adopts processes that leave their group and outlive their parents, and ends them when
/// it is dropped. Nothing may be running by then.
pub struct Strays {
    /// Children that a shell handed over with the process, which are not the judge's to end.
    inherited: Vec<Pid>,
}

impl Strays {
    pub fn adopt() -> Strays {
        #[cfg(target_os = "linux")]
        let _ = os::set_child_subreaper(Some(os::getpid()));
        Strays { inherited: children_in_other_groups().collect() }
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        while let Some(stray) = children_in_other_groups().find(|id| !self.inherited.contains(id)) {
            if os::kill_process(stray, Signal::KILL).is_err() || reap(stray).is_err() {
                self.inherited.push(stray);
            }
        }
    }
}

fn children_in_other_groups() -> impl Iterator<Item = Pid> {
    let (own, own_group) = (os::getpid().as_raw_pid(), os::getpgrp().as_raw_pid());
    let children = processes::all().filter(move |process| process.parent == own);
    children.filter(move |child| child.group != own_group).map(|child| child.id)
}
