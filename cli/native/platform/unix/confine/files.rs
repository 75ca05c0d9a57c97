//! Which files a confined process may read and write, and how much.

use std::cell::RefCell;
use std::fs::{self, Metadata};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use rustix::process::Pid;

use crate::native::platform::Confinement;

/// The newest that this policy was written for. An older kernel enforces what it knows of it.
const LANDLOCK: ABI = ABI::V6;

/// Not all of /usr or /etc: people keep projects in /usr/src, and secrets in /etc.
const SYSTEM: &str = "/bin /lib /lib32 /lib64 /usr/bin /usr/include /usr/lib /usr/lib32 /usr/lib64 \
    /usr/libexec /usr/share /usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 \
    /usr/local/libexec /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew /etc/ld.so.cache \
    /etc/ld.so.conf /etc/ld.so.conf.d /etc/localtime /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf \
    /etc/crypto-policies /proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm /dev/zero \
    /dev/random /dev/urandom";
/// What any file or folder is taken to cost.
const LEAST_BYTES: u64 = 4096;

fn handled() -> Result<landlock::RulesetCreated, RulesetError> {
    Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()
}

pub fn is_supported() -> bool {
    handled().is_ok_and(|ruleset| Option::<OwnedFd>::from(ruleset).is_some())
}

/// Making one takes longer than a small run does, so each thread keeps its last.
pub fn ruleset(confinement: &Confinement) -> io::Result<OwnedFd> {
    thread_local!(static LAST: RefCell<Option<(Confinement, OwnedFd)>> = const { RefCell::new(None) });
    let ruleset = match LAST.take().filter(|(last, _)| last == confinement) {
        Some((_, ruleset)) => ruleset,
        None => new_ruleset(confinement)?,
    };
    LAST.set(Some((confinement.clone(), ruleset.try_clone()?)));
    Ok(ruleset)
}

fn new_ruleset(confinement: &Confinement) -> io::Result<OwnedFd> {
    let readable = SYSTEM
        .split_whitespace()
        .map(Path::new)
        .chain(confinement.readable.iter().map(|path| &**path));
    let writable = [&*confinement.folder, Path::new("/dev/null")]
        .into_iter()
        .chain(confinement.cache.as_deref());
    let writing = AccessFs::from_all(LANDLOCK)
        & !(AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::MakeSock);
    let rules = path_beneath_rules(readable, AccessFs::from_read(LANDLOCK))
        .chain(path_beneath_rules(writable, writing));
    let ruleset =
        handled().and_then(|ruleset| ruleset.add_rules(rules)).map_err(io::Error::other)?;
    Option::from(ruleset).ok_or(io::ErrorKind::Unsupported.into())
}

/// Whether the folder, with any deleted files that these processes hold open, is over the limit.
pub fn holds_more(folder: &Path, members: &[Pid], most: u64) -> bool {
    let size = |file: Metadata| (file.blocks() * 512).max(file.len()).max(LEAST_BYTES);
    // What cannot be listed could hide anything. What has just been removed hides nothing.
    let entry_size = |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry
        .map_err(io::Error::from)
        .and_then(|entry| entry.path().symlink_metadata())
    {
        Ok(file) => size(file),
        Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
        Err(_) => most + 1,
    };
    let open = members
        .iter()
        .flat_map(|id| fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten());
    let deleted = open
        .filter_map(|link| fs::metadata(link.path()).ok())
        .filter(|file| file.is_file() && file.nlink() == 0);
    let mut sizes = walkdir::WalkDir::new(folder)
        .min_depth(1)
        .into_iter()
        .map(entry_size)
        .chain(deleted.map(size));
    sizes.try_fold(0, |sum, size| Some(sum + size).filter(|&sum| sum <= most)).is_none()
}
