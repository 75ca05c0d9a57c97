//! A source that has been given to its compiler.

use super::builder::Builder;
use super::logs;
use crate::tutor::languages::{CompilerRun, Language};
use crate::tutor::source::WorkingCopy;

pub struct Compiled<'a> {
    /// The one that was built, or that the usual standard refused.
    pub copy: WorkingCopy<'a>,
    pub builder: Builder,
    /// What the compiler said.
    pub log: String,
}

impl Compiled<'_> {
    pub fn language(&self) -> &'static Language {
        self.builder.language
    }

    pub fn compiler_run(&self) -> CompilerRun<'_> {
        CompilerRun { source: &self.copy.source.text, file: self.copy.file(), log: &self.log }
    }

    /// The start of a refusal, for its author to read.
    pub fn errors(&self) -> String {
        self.copy.with_own_name(&logs::first_errors(&self.log))
    }

    pub fn warnings(&self) -> Option<String> {
        logs::telling_warnings(&self.language().logs, &self.log)
    }
}
