//! Processes that leave their group and outlive their parents.

use rustix::process::{self as os, Pid, Signal, WaitId, WaitIdOptions};

use super::{reap, usage};

/// On Linux, adopts them, and ends them when it is dropped. Nothing may be running by then.
pub struct Orphans {
    /// Children that a shell handed over with the process, which are not the judge's to end.
    inherited: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Orphans {
        // A parent that ignores SIGCHLD hands that down, and no child could then be waited for.
        // SAFETY: the default action runs no code of ours.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        #[cfg(target_os = "linux")]
        let _ = os::set_child_subreaper(Some(os::getpid()));
        Orphans { inherited: children_in_other_groups().collect() }
    }
}

impl Drop for Orphans {
    fn drop(&mut self) {
        while let Some(orphan) = children_in_other_groups().find(|id| !self.inherited.contains(id))
        {
            if os::kill_process(orphan, Signal::KILL).is_err() || reap(orphan).is_err() {
                self.inherited.push(orphan);
            }
        }
    }
}

fn children_in_other_groups() -> impl Iterator<Item = Pid> {
    let is_child = |id: &Pid| {
        os::waitid(
            WaitId::Pid(*id),
            WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT,
        )
        .is_ok()
    };
    // SAFETY: it takes and returns a number. Unlike rustix, it allows a group outside the container.
    let group = |id: i32| unsafe { libc::getpgid(id) };
    usage::all_processes().filter(is_child).filter(move |id| group(id.as_raw_pid()) != group(0))
}
