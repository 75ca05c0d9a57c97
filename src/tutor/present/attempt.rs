//! One run on an input of the user's own, beside the right answer.

use super::words::{answers, verdict_name};
use crate::tutor::judge::{Attempt, Verdict};
use crate::tutor::messages::{seconds, text};
use crate::tutor::puzzles::Puzzle;
use crate::tutor::report::Block;

pub fn attempt<P: Puzzle>(attempt: &Attempt<P>) -> Vec<Block> {
    let result = |verdict| Block::Result {
        text: text!("attempt.result", verdict = verdict_name(verdict)),
        good: verdict == Verdict::Passed,
    };
    let (trial, stdout, stderr) = match attempt {
        Attempt::Rejected(errors) => {
            return vec![result(Verdict::CompileError), Block::Code(errors.clone())];
        }
        Attempt::Ran { trial, stdout, stderr } => (trial, stdout, stderr),
    };
    let is_one_line = stdout.trim() == trial.got && !trial.got.contains('\n');
    let mut facts = answers(trial).to_vec();
    facts.push([text!("attempt.time"), seconds(trial.cpu).local()]);
    let mut blocks = vec![result(trial.verdict), Block::Facts(facts)];
    let texts = [
        (text!("attempt.stdout"), if is_one_line { "" } else { stdout }),
        (text!("judge.stderr"), stderr),
        (text!("judge.crash"), &trial.crash().unwrap_or_default()),
    ];
    for (heading, text) in texts.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
        blocks.extend([Block::Subheading(heading), Block::Code(text.to_owned())]);
    }
    blocks.extend(trial.case.puzzle.illustrate(&[]));
    blocks
}
