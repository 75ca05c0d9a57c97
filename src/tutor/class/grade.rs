//! One student's grade, and what a class's grades come to.

use super::score::Score;
use crate::tutor::judge::{Judgement, Verdict};
use crate::tutor::messages::Message;
use crate::tutor::note::Note;
use crate::tutor::puzzles::Puzzle;

/// All that is kept of one student once their page is written.
pub struct Grade {
    pub student: String,
    /// The address of their page from the class's, once it is written.
    pub page: Option<String>,
    /// The name of their program, or else of what they sent.
    pub source: String,
    pub verdict: Verdict,
    /// Or why nothing was judged.
    pub score: Result<Score, Message>,
    pub mistake: Option<&'static str>,
    /// Where the fault is likeliest to lie.
    pub line: Option<usize>,
    pub notes: Vec<Note>,
    /// Whether it lost points by a time-out so narrow that the machine may have caused it.
    pub deserves_another_try: bool,
}

impl Grade {
    pub fn new<P: Puzzle>(student: &str, source: &str, judgement: &Judgement<P>) -> Grade {
        Grade {
            student: student.to_owned(),
            page: None,
            source: source.to_owned(),
            verdict: judgement.verdict(),
            score: Score::of(judgement),
            mistake: judgement.mistake(),
            line: judgement.hints.pointers.first().map(|pointer| pointer.line),
            notes: judgement.notes.clone(),
            deserves_another_try: judgement.findings().is_some_and(|f| f.tally.was_near_limit),
        }
    }

    pub fn total(&self) -> Option<u32> {
        self.score.as_ref().ok().map(Score::total)
    }
}

pub struct Summary {
    pub passed: usize,
    pub unjudged: usize,
    /// Of those who were judged, or 0 if nobody was.
    pub mean: f64,
}

impl Summary {
    pub fn of(grades: &[Grade]) -> Summary {
        let totals: Vec<u32> = grades.iter().filter_map(Grade::total).collect();
        let sum: u32 = totals.iter().sum();
        Summary {
            passed: grades.iter().filter(|grade| grade.verdict == Verdict::Passed).count(),
            unjudged: grades.len() - totals.len(),
            mean: f64::from(sum) / totals.len().max(1) as f64,
        }
    }
}
