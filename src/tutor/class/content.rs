//! The bytes of one file, whether it lies in the tree or in a zip.

use std::io::{self, Read};

use super::archive::Entry;
use super::tree::Tree;

pub enum Content<'a, T: Tree> {
    InTree(&'a T::Path),
    InZip(&'a Entry<T::File>),
}

impl<T: Tree> Content<'_, T> {
    /// As a file that can be read in any order, which a zip needs.
    pub fn open(&self, tree: &T) -> io::Result<T::File> {
        match self {
            Content::InTree(path) => tree.open(path),
            Content::InZip(entry) => {
                let mut copy = tree.scratch_file()?;
                entry.unpack(&mut copy)?;
                Ok(copy)
            }
        }
    }

    /// `None` if there are more than `max_bytes`.
    pub fn read(&self, tree: &T, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
        if self.size(tree)? > max_bytes {
            return Ok(None);
        }
        let mut bytes = Vec::new();
        match self {
            Content::InTree(path) => {
                // It may have grown since it was measured.
                tree.open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
            }
            Content::InZip(entry) => entry.unpack(&mut bytes)?,
        }
        Ok(Some(bytes))
    }

    fn size(&self, tree: &T) -> io::Result<u64> {
        match self {
            Content::InTree(path) => tree.size(path),
            Content::InZip(entry) => Ok(entry.claimed_bytes),
        }
    }
}
