//! An outcome to repair a ladder to.

use crate::{Error, Fault};

/// The line on which each walk must end, or `None` where any will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    ends: Vec<Option<u32>>,
}

impl Target {
    /// A target for a ladder of `lines` lines: one entry a walk, no two of them the same line.
    ///
    /// ```
    /// use ladderhop::ladder::Target;
    ///
    /// assert!(Target::new(3, [Some(3), None, Some(1)]).is_ok());
    /// assert!(Target::new(3, [Some(3), None, Some(3)]).is_err());
    /// ```
    pub fn new(lines: u32, ends: impl Into<Vec<Option<u32>>>) -> Result<Target, Error> {
        let ends = ends.into();
        Target::check_length(lines, &ends)?;
        let mut taken = vec![false; ends.len()];
        for (entry, &end) in (1..).zip(&ends) {
            let Some(line) = end else { continue };
            if !(1..=lines).contains(&line) {
                return Err(Fault::TargetOutOfRange { entry, lines }.into());
            }
            if std::mem::replace(&mut taken[line as usize - 1], true) {
                return Err(Fault::TargetRepeated { line }.into());
            }
        }
        Ok(Target { ends })
    }

    /// The entries, starting with the walk from line 1.
    pub fn ends(&self) -> &[Option<u32>] {
        &self.ends
    }

    pub(super) fn check_length(lines: u32, ends: &[Option<u32>]) -> Result<(), Error> {
        match ends.len() == lines as usize {
            true => Ok(()),
            false => Err(Fault::TargetLength { expected: lines, found: ends.len() }.into()),
        }
    }
}
