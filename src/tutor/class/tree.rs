//! What a host shows of a class's files.

use std::io::{self, Read, Seek, Write};

use crate::tutor::messages::Message;

/// Folders and files, which are read only when they are asked for. Names are bytes, since only
/// grading knows how to decode them.
pub trait Tree {
    /// How the host finds a folder or a file again.
    type Path;
    type File: Read + Write + Seek;

    /// What lies directly in the folder, in the same order every time.
    fn list(&self, folder: &Self::Path) -> Result<Vec<Child<Self::Path>>, Message>;

    /// `root` and all that is under it, depth first and in order of name. What is under it and
    /// has a name that is not `wanted` is left out, with all that it holds.
    fn walk(
        &self,
        root: &Self::Path,
        wanted: fn(&[u8]) -> bool,
    ) -> impl Iterator<Item = Found<Self::Path>>;

    fn size(&self, file: &Self::Path) -> io::Result<u64>;

    fn open(&self, file: &Self::Path) -> io::Result<Self::File>;

    /// An empty file that lasts until it is dropped. A zip inside a zip is unpacked into one, since
    /// it may be too large for memory.
    fn scratch_file(&self) -> io::Result<Self::File>;
}

/// Something that lies directly in a folder.
pub struct Child<Path> {
    pub name: Vec<u8>,
    pub is_folder: bool,
    pub path: Path,
}

/// Something that a walk came to.
pub struct Found<Path> {
    /// The parts of its path from the root of the walk. The root itself has none.
    pub parts: Vec<Vec<u8>>,
    pub kind: Kind<Path>,
}

pub enum Kind<Path> {
    File(Path),
    /// A folder, or something else with no bytes to read, such as a pipe.
    NotAFile,
    /// A link to something that is not under the root.
    LeadsOutside,
    Unreadable(io::ErrorKind),
}
