//! What one student sent, before any of it is read.

use super::archive::Entry;
use super::tree::Tree;

pub struct Submission<T: Tree> {
    /// The name of the folder or the file.
    pub name: String,
    pub(super) is_folder: bool,
    pub(super) place: Place<T>,
}

pub enum Place<T: Tree> {
    Tree(T::Path),
    /// Their share of the class's zip. If they sent a folder, the paths start inside it.
    Zip(Vec<Entry<T::File>>),
}
