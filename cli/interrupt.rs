//! Ctrl-C and its kin, caught only while there is something to report or to clean up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// While this is true, a signal ends the program as usual.
static UNGUARDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let unguarded = Arc::new(AtomicBool::new(true));
    #[cfg(unix)]
    let signals = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
    #[cfg(not(unix))]
    let signals = [consts::SIGINT, consts::SIGTERM];
    for signal in signals.into_iter().filter(|&signal| !is_nohup(signal)) {
        // If these fail, the signal keeps its usual effect, which is no worse than stopping here.
        _ = flag::register_conditional_default(signal, Arc::clone(&unguarded));
        _ = flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize);
    }
    unguarded
});

/// Whether this is the hang-up signal and `nohup` has turned it off, as far as Linux tells.
fn is_nohup(signal: i32) -> bool {
    let ignored = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        u64::from_str_radix(mask.trim(), 16).ok()
    };
    signal == 1 && ignored().is_some_and(|mask| mask & 1 == 1)
}

/// Runs `work`, during which a signal only makes [`requested`] true.
pub fn catching<T>(work: impl FnOnce() -> T) -> T {
    UNGUARDED.store(false, SeqCst);
    let result = work();
    UNGUARDED.store(true, SeqCst);
    result
}

/// Runs `work`, and lets a signal take effect only once `work` has cleaned up.
pub fn deferring<T>(work: impl FnOnce() -> T) -> T {
    let result = catching(work);
    if requested() {
        _ = signal_hook::low_level::emulate_default_handler(CAUGHT.load(SeqCst) as i32);
    }
    result
}

pub fn requested() -> bool {
    CAUGHT.load(SeqCst) != 0
}
