//! What the students' pages are called.

use std::collections::HashSet;

/// Where they lie, beside the class's page.
pub const PAGES_FOLDER: &str = "students";
/// Well inside a file name's 255 bytes, even in Korean.
const MAX_NAME_CHARACTERS: usize = 60;
/// Windows keeps these names for itself, and some of them with a number too.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Default)]
pub struct Pages {
    /// In lower case, since not every disk tells `Kim` from `kim`.
    taken: HashSet<String>,
}

impl Pages {
    /// An address that no earlier student has.
    pub fn take(&mut self, student: &str) -> String {
        let plain = plain_name(student);
        let mut name = plain.clone();
        let mut number = 1;
        while !self.taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{plain}-{number}");
        }
        format!("{PAGES_FOLDER}/{name}.html")
    }
}

/// Something like this name that is safe for a file on any system, and in a link.
pub fn plain_name(name: &str) -> String {
    let plain = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    let name: String =
        name.trim_start_matches('-').chars().map(plain).take(MAX_NAME_CHARACTERS).collect();
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_a_device = DEVICES.iter().any(|device| device.eq_ignore_ascii_case(stem));
    if is_a_device || name.is_empty() { name + "_" } else { name }
}
