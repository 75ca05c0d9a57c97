//! A remark that comes with a verdict.

use super::messages::Message;

/// Something that was forgiven, or is in doubt.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// Scripts know it by this.
    pub code: &'static str,
    pub line: Option<usize>,
    pub message: Message,
}

impl Note {
    pub fn new(code: &'static str, message: Message) -> Note {
        Note { code, line: None, message }
    }

    pub fn at_line(code: &'static str, line: usize, message: Message) -> Note {
        Note { code, line: Some(line), message }
    }
}
