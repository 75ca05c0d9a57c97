//! The system calls that Landlock does not cover, and the judge's answer to each.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::sync::LazyLock;

use libc::*;
use rustix::process::Pid;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::checked;

#[derive(Clone, Copy)]
enum Answer {
    Refuse,
    /// It does nothing and succeeds, as linkers insist on setting a mode.
    Pretend,
    /// Allowed while the group has room for another process or thread.
    Count,
    /// Allowed if its first argument is in the process's own group.
    OwnGroup,
}

/// A call is posted to the judge only if this argument, under this mask, has this value.
type When = (u8, u64, u64);

/// From this number on, calls date from Linux 5.1 or later, and every runtime can do without them.
/// Refusing them all covers io_uring, `clone3`, x32's calls, and whatever is added next.
const FIRST_NEW_CALL: u32 = 424;

const ANSWERS: &[(Answer, &[c_long])] = &[
    (Answer::Count, &[SYS_clone]),
    (
        Answer::OwnGroup,
        &[SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo],
    ),
    (
        Answer::OwnGroup,
        &[SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr],
    ),
    (Answer::Pretend, &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat]),
    // Sockets, leaving the group, and reaching into other processes.
    (
        Answer::Refuse,
        &[SYS_socket, SYS_connect, SYS_bind, SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns],
    ),
    (
        Answer::Refuse,
        &[
            SYS_ptrace,
            SYS_process_vm_writev,
            SYS_setpriority,
            SYS_ioprio_set,
            SYS_perf_event_open,
            SYS_bpf,
        ],
    ),
    // Changing files without opening them for writing, and storage outside the folder.
    (
        Answer::Refuse,
        &[
            SYS_truncate,
            SYS_setxattr,
            SYS_lsetxattr,
            SYS_fsetxattr,
            SYS_removexattr,
            SYS_lremovexattr,
            SYS_fremovexattr,
        ],
    ),
    (
        Answer::Refuse,
        &[
            SYS_fallocate,
            SYS_memfd_create,
            SYS_mq_open,
            SYS_mq_unlink,
            SYS_add_key,
            SYS_request_key,
            SYS_keyctl,
        ],
    ),
    (
        Answer::Refuse,
        &[SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl],
    ),
    (
        Answer::Refuse,
        &[
            SYS_semget,
            SYS_semop,
            SYS_semtimedop,
            SYS_semctl,
            SYS_open_by_handle_at,
            SYS_inotify_add_watch,
            SYS_syslog,
        ],
    ),
    #[cfg(target_arch = "x86_64")]
    (Answer::Count, &[SYS_fork, SYS_vfork]),
    #[cfg(target_arch = "x86_64")]
    (Answer::Pretend, &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat]),
];

const TRUNCATES_UNOPENED: (u64, u64) = ((O_ACCMODE | O_TRUNC) as u64, O_TRUNC as u64);
/// The flags of `clone` that make a namespace, or a child of the judge's.
const LEAVES_THE_FAMILY: u64 =
    (CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT) as u64;
const F_SETOWN_EX: u64 = 15;
const FS_IOC_FSSETXATTR: u64 = 0x401c_5820;

/// Common calls, which are refused in only one of their uses.
const REFUSED_WHEN: &[(c_long, &[When])] = &[
    // A datagram socket can send to any other, paired or not.
    (SYS_socketpair, &[(1, 0xE, SOCK_DGRAM as u64)]),
    // These send signals.
    (SYS_fcntl, &[(1, !0, F_SETOWN as u64), (1, !0, F_SETOWN_EX)]),
    (SYS_ioctl, &[(1, !0, FS_IOC_SETFLAGS as _), (1, !0, FS_IOC_FSSETXATTR), (1, 0xFF00, 0x8900)]),
    // Landlock has covered this only since Linux 6.2.
    (SYS_openat, &[(2, TRUNCATES_UNOPENED.0, TRUNCATES_UNOPENED.1)]),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, &[(1, TRUNCATES_UNOPENED.0, TRUNCATES_UNOPENED.1)]),
];

/// `None` on a processor that seccompiler does not know.
pub fn filter() -> Option<&'static [sock_filter]> {
    static FILTER: LazyLock<Option<BpfProgram>> = LazyLock::new(compile);
    FILTER.as_deref()
}

fn compile() -> Option<BpfProgram> {
    let rule = |argument, test, value| {
        SeccompRule::new(vec![
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value).ok()?,
        ])
        .ok()
    };
    let mut rules: Vec<(c_long, Vec<SeccompRule>)> =
        ANSWERS.iter().flat_map(|(_, calls)| *calls).map(|&call| (call, Vec::new())).collect();
    for &(call, uses) in REFUSED_WHEN {
        let uses = uses
            .iter()
            .map(|&(argument, mask, value)| rule(argument, SeccompCmpOp::MaskedEq(mask), value));
        rules.push((call, uses.collect::<Option<_>>()?));
    }
    // A lower limit would end another process.
    rules.push((SYS_prlimit64, vec![rule(0, SeccompCmpOp::Ne, 0)?]));
    // seccompiler has no action for posting a call, so another stands in for it.
    let (stand_in, processor) = (SeccompAction::Trace(0), std::env::consts::ARCH.try_into().ok()?);
    let mut body = BpfProgram::try_from(
        SeccompFilter::new(rules.into_iter().collect(), SeccompAction::Allow, stand_in, processor)
            .ok()?,
    )
    .ok()?;
    let instruction = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    for step in
        body.iter_mut().filter(|step| **step == instruction(BPF_RET | BPF_K, SECCOMP_RET_TRACE, 0))
    {
        step.k = SECCOMP_RET_USER_NOTIF;
    }
    let refuse_new_calls = [
        instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        instruction(BPF_JMP | BPF_JGE | BPF_K, FIRST_NEW_CALL, 1),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
    ];
    Some(refuse_new_calls.into_iter().chain(body).collect())
}

/// Binds the calling thread, and returns the listener. Allocates nothing.
pub fn install(filter: &[sock_filter]) -> io::Result<OwnedFd> {
    let program =
        sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut().cast() };
    // Otherwise some kernels turn on a defence against speculation that slows programs down.
    let flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the kernel only reads the program, whose instructions have its layout, and returns
    // a descriptor that nothing else owns.
    unsafe {
        checked(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program))
            .map(|listener| OwnedFd::from_raw_fd(listener as c_int))
    }
}

/// Answers one posted call. Only numbers in registers decide, which its maker cannot change now.
pub fn answer(listener: BorrowedFd, leader: Pid, may_start_task: impl FnOnce() -> bool) {
    // SAFETY: it is plain integers, and the kernel demands that they be zero.
    let mut call: seccomp_notif = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer is to the type that this request writes. It fails if the caller is gone.
    if unsafe { ioctl(listener.as_raw_fd(), SECCOMP_IOCTL_NOTIF_RECV, &mut call) } < 0 {
        return;
    }
    let is_own = |target: pid_t| {
        // SAFETY: it takes and returns a number.
        target == 0
            || target == -leader.as_raw_pid()
            || target > 0 && unsafe { getpgid(target) } == leader.as_raw_pid()
    };
    let number = c_long::from(call.data.nr);
    let listed =
        ANSWERS.iter().find(|(_, calls)| calls.contains(&number)).map(|&(answer, _)| answer);
    let go_on = SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
    let (error, flags) = match listed.unwrap_or(if number == SYS_prlimit64 {
        Answer::OwnGroup
    } else {
        Answer::Refuse
    }) {
        Answer::Count if number == SYS_clone && call.data.args[0] & LEAVES_THE_FAMILY != 0 => {
            (EPERM, 0)
        }
        Answer::Count => {
            if may_start_task() {
                (0, go_on)
            } else {
                (EAGAIN, 0)
            }
        }
        Answer::OwnGroup if is_own(call.data.args[0] as pid_t) => (0, go_on),
        Answer::Pretend => (0, 0),
        Answer::OwnGroup | Answer::Refuse => (EPERM, 0),
    };
    let response = seccomp_notif_resp { id: call.id, val: 0, error: -error, flags };
    // SAFETY: the pointer is to the type that this request reads.
    unsafe { ioctl(listener.as_raw_fd(), SECCOMP_IOCTL_NOTIF_SEND, &response) };
}
