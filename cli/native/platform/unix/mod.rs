//! The runner for Unix. A program gets a process group of its own, which is ended as a whole.

#![allow(unsafe_code, reason = "`pre_exec`, `wait4` and the calls that confine have no safe form")]

#[cfg_attr(not(target_os = "linux"), path = "unconfined.rs")]
#[cfg_attr(target_os = "linux", path = "confine/mod.rs")]
mod confine;
mod orphans;
mod pipes;
mod usage;
mod watch;

use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use ladderhop::tutor::judge::{End, Limits, OUTPUT_LIMIT, Obstacle, Run};
use rustix::process::{self as os, Pid, Resource, Rlimit, Signal};

use super::Setup;
use confine::Guard;
pub use confine::can_confine;
pub use orphans::Orphans;
use pipes::Pipes;
use watch::Watched;

pub const SUPPORTED: bool = true;

/// Dropping it ends the whole group.
pub struct Process {
    leader: Pid,
    is_reaped: bool,
    pipes: Pipes,
    guard: Option<Guard>,
    idle: Option<Duration>,
}

impl Process {
    pub fn spawn(mut command: Command, setup: Setup) -> io::Result<Process> {
        let pipes = Pipes::attach(&mut command, setup.merges_output)?;
        let Setup { stack, cpu, idle, inbox, confinement, .. } = setup;
        command
            .process_group(0)
            .args(inbox.as_ref().map(|inbox| format!("/dev/fd/{}", inbox.as_raw_fd())));
        let (gate, guard) = confinement.map(confine::prepare).transpose()?.unzip();
        let in_child = move || {
            restrict(stack, cpu)?;
            gate.as_ref().map_or(Ok(()), confine::Gate::enter)?;
            Ok(inbox.as_ref().map_or(Ok(()), |inbox| {
                rustix::io::fcntl_setfd(inbox, rustix::io::FdFlags::empty())
            })?)
        };
        // SAFETY: between fork and exec, this only makes system calls: no allocation, no locks.
        let leader = Pid::from_child(&unsafe { command.pre_exec(in_child) }.spawn()?);
        let mut process = Process { leader, is_reaped: false, pipes, guard, idle };
        process.guard.as_mut().map(Guard::take_post).transpose()?;
        Ok(process)
    }

    /// Waits until the first process exits or a limit is passed.
    pub fn finish(
        mut self,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Obstacle> {
        let Watched { stopped, cpu: cpu_seen } = self.watch(limits, is_cancelled, None)?;
        let (status, cpu, peak_memory) = self.end_group().map_err(unwatchable)?;
        let (stdout, stderr) = self.pipes.take().map_err(unwatchable)?;
        let cpu = cpu.max(cpu_seen);
        let end = match (stopped, status.code()) {
            _ if peak_memory > limits.memory => End::OverMemory,
            _ if stdout.len() > OUTPUT_LIMIT => End::OverOutput,
            _ if self.guard.as_ref().is_some_and(|guard| guard.is_overfull(&[])) => End::OverFiles,
            (None, _) if cpu > limits.cpu => End::OverCpu,
            (Some(end), _) => end,
            (None, Some(code)) => End::Exited(code),
            (None, None) => {
                let signal = status.signal().unwrap_or(0);
                let name = signal_hook::low_level::signal_name(signal).unwrap_or("unknown");
                End::Crashed(format!("killed by signal {signal} ({name})"))
            }
        };
        Ok(Run { end, stdout, stderr, cpu })
    }

    /// Waits until the output `is_whole`, for a process that then goes on. If it is not whole, the
    /// process is of no more use.
    pub fn await_reply(
        &mut self,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
        is_whole: &dyn Fn(&[u8]) -> bool,
    ) -> Result<Run, Obstacle> {
        let Watched { stopped, cpu } = self.watch(limits, is_cancelled, Some(is_whole))?;
        let (stdout, stderr) = self.pipes.take().map_err(unwatchable)?;
        Ok(Run { end: stopped.unwrap_or(End::Exited(1)), stdout, stderr, cpu })
    }

    fn end_group(&mut self) -> io::Result<(ExitStatus, Duration, u64)> {
        // The leader is not reaped yet, so its id cannot have passed to another group.
        _ = os::kill_process_group(self.leader, Signal::KILL);
        _ = os::kill_process(self.leader, Signal::KILL);
        self.is_reaped = true;
        let ending = reap(self.leader);
        while os::waitpgid(self.leader, os::WaitOptions::empty()).is_ok() {}
        ending
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_reaped {
            _ = self.end_group();
        }
    }
}

fn unwatchable(error: io::Error) -> Obstacle {
    Obstacle::CannotWatch { cause: error.to_string() }
}

fn restrict(stack: Option<u64>, cpu: Option<Duration>) -> io::Result<()> {
    let set = |resource, wanted: u64| {
        let maximum = os::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        os::setrlimit(resource, Rlimit { current, maximum })
    };
    // macOS may refuse.
    _ = stack.map(|stack| set(Resource::Stack, stack));
    set(Resource::Core, 0)?;
    // These two end the program even if the judge is killed.
    cpu.map(|cpu| set(Resource::Cpu, cpu.as_secs() + 2)).transpose()?;
    #[cfg(target_os = "linux")]
    os::set_parent_process_death_signal(Some(Signal::KILL))?;
    Ok(())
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

pub fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    // Root may use the blocks that are held back from others.
    Some(if os::geteuid().is_root() { disk.f_bfree } else { disk.f_bavail } * disk.f_frsize)
}

/// Lets the owner run a file, or empty a folder.
pub fn unlock(path: &Path) {
    _ = std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o700));
}
