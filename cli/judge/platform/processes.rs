//! What processes are using while they run.

use std::process::Command;
use std::time::Duration;

use rustix::process::Pid;

pub struct Process {
    pub id: Pid,
    pub parent: i32,
    pub group: i32,
    /// With that of the children that it has waited for.
    cpu: Duration,
    resident: u64,
}

/// Every process, on Linux; none elsewhere.
pub fn all() -> impl Iterator<Item = Process> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The second field is a name, which may hold anything. The rest is as proc(5) numbers it.
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks: u64 = (14..=17).map(field).sum::<Option<_>>()?;
        Some(Process {
            id,
            parent: field(4)? as i32,
            group: field(5)? as i32,
            cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            resident: field(24)? * rustix::param::page_size() as u64,
        })
    })
}

/// The CPU time and resident bytes of a process group.
pub fn usage(leader: Pid) -> (Duration, u64) {
    if !cfg!(target_os = "linux") {
        // Here the kernel's own limit, and the count at the end, have to do for CPU time.
        return (Duration::ZERO, resident_by_ps(leader).unwrap_or(0));
    }
    let members = all().filter(|process| process.group == leader.as_raw_pid());
    members.fold((Duration::ZERO, 0), |sum, member| (sum.0 + member.cpu, sum.1 + member.resident))
}

fn resident_by_ps(id: Pid) -> Option<u64> {
    let id = id.as_raw_pid().to_string();
    let output = Command::new("ps").args(["-o", "rss=", "-p", &id]).output().ok()?;
    Some(String::from_utf8(output.stdout).ok()?.trim().parse::<u64>().ok()? << 10)
}
