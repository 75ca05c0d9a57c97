//! Which steps of a long run are kept: its start, the stretch round the one that matters, and its end.

use std::ops::Range;

use crate::tutor::strings::grouped;

pub struct Selection {
    /// In order, and with steps left out between them.
    stretches: Vec<Range<usize>>,
}

impl Selection {
    /// At most `most` of `total` steps, and always the `focus`.
    pub fn new(total: usize, focus: Option<usize>, most: usize) -> Selection {
        let quarter = most / 4;
        let middle = match focus {
            _ if total <= most => 0..total,
            // What leads up to a fault tells more than what follows it.
            Some(step) => {
                let start = step.saturating_sub(quarter * 3 / 2);
                start..(start + 2 * quarter).max(step + 1).min(total)
            }
            None => 0..most - quarter,
        };
        let wanted = [0..quarter.min(total), middle, total.saturating_sub(quarter)..total];
        let mut stretches: Vec<Range<usize>> = Vec::new();
        for stretch in wanted.into_iter().filter(|stretch| !stretch.is_empty()) {
            match stretches.last_mut().filter(|last| stretch.start <= last.end) {
                Some(last) => *last = last.start.min(stretch.start)..last.end.max(stretch.end),
                None => stretches.push(stretch),
            }
        }
        Selection { stretches }
    }

    pub fn has(&self, step: usize) -> bool {
        self.stretches.iter().any(|stretch| stretch.contains(&step))
    }

    pub fn count(&self) -> usize {
        self.stretches.iter().map(Range::len).sum()
    }

    /// Such as `1–2,000, 9,001–11,000`, counted from 1.
    pub fn worded(&self) -> String {
        let number = |step: usize| grouped(step as u64);
        let stretch = |it: &Range<usize>| format!("{}–{}", number(it.start + 1), number(it.end));
        self.stretches.iter().map(stretch).collect::<Vec<_>>().join(", ")
    }
}
