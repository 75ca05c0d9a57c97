//! All that `watch` shows of one run.

use serde_json::{Value, json};

use super::account::account;
use super::json::steps;
use super::playback::{PAGE_BYTES, focus, recording_of, room_beside, viewer};
use crate::tutor::judge::{Verdict, Watched, last_words, readable};
use crate::tutor::messages::text;
use crate::tutor::present::json;
use crate::tutor::present::judged::Entry;
use crate::tutor::present::single::is_too_long_to_show;
use crate::tutor::present::words::{answers, observed, verdict_name};
use crate::tutor::puzzles::Puzzle;
use crate::tutor::report::{Block, Excerpt, Report};
use crate::tutor::strings::cut;

pub struct Shown<'a, P> {
    pub entry: &'a Entry,
    pub watched: &'a Watched<P>,
    /// Whether the input is the puzzle's example, for want of a counterexample.
    pub is_example: bool,
}

impl<P: Puzzle> Shown<'_, P> {
    /// The verdict comes last, after `next_steps`, where it stays on screen.
    pub fn for_terminal(&self, next_steps: Vec<Block>) -> Vec<Block> {
        let Watched { trial, source, .. } = self.watched;
        let fits = !is_too_long_to_show(&trial.case.puzzle);
        let mut blocks = Vec::from_iter(self.why_the_example());
        blocks.extend(self.input(fits));
        blocks.extend(self.outcome());
        blocks.extend(self.observed());
        match recording_of(self.watched) {
            Some(recording) => blocks.extend(account::<P>(source, recording, focus(self.watched))),
            None => blocks.push(Block::Text(text!("watch.no_recording"))),
        }
        if fits {
            blocks.extend(self.picture());
        }
        blocks.extend(next_steps);
        blocks.push(self.verdict());
        blocks
    }

    pub fn page(&self) -> Report {
        let title = text!("watch.title", file = &self.entry.name);
        Report { title, blocks: self.for_page() }
    }

    /// The viewer comes first, so that it is in view when the page opens.
    pub fn for_page(&self) -> Vec<Block> {
        let mut blocks = vec![self.verdict()];
        blocks.extend(self.why_the_example());
        let after_the_verdict = blocks.len()..blocks.len();
        blocks.extend(self.input(true));
        blocks.extend(self.outcome());
        blocks.extend(self.standard_error());
        if let Some(viewer) = viewer(self.watched, room_beside(&blocks, PAGE_BYTES)) {
            blocks.splice(after_the_verdict, viewer);
            return blocks;
        }
        blocks.push(Block::Text(match recording_of(self.watched) {
            Some(_) => text!("watch.no_room"),
            None => text!("watch.no_recording"),
        }));
        blocks.extend(self.observed());
        blocks.extend(self.picture());
        blocks
    }

    pub fn has_recording(&self) -> bool {
        recording_of(self.watched).is_some()
    }

    /// What someone who asked for a page or for JSON should hear at once.
    pub fn caveats(&self) -> Vec<String> {
        let example = self.is_example.then(|| text!("watch.example"));
        example
            .into_iter()
            .chain((!self.has_recording()).then(|| text!("watch.no_recording")))
            .collect()
    }

    pub fn json(&self) -> Value {
        let Watched { trial, observed, .. } = self.watched;
        let trace = recording_of(self.watched).map(|recording| &recording.trace);
        let steps = trace.map_or(Vec::new(), |trace| steps(trace, focus(self.watched)));
        let total = trace.map_or(0, |trace| trace.steps.len());
        let run = json::run(trial);
        json!({
            "source": self.entry.name,
            "puzzle": P::NAME,
            "toolchain": self.entry.language.map(|language| language.name),
            "confined": self.entry.confined,
            "verdict": trial.verdict.id(),
            "input": run["input"],
            "expected": run["expected"],
            "got": run["got"],
            "is_example": self.is_example,
            "observed": observed.as_ref().map(json::observed::<P>),
            "observed_step": focus(self.watched).map(|step| step + 1),
            "traced": trace.is_some(),
            "cut": trace.is_some_and(|trace| trace.is_cut),
            "total_steps": total,
            "left_out": total - steps.len(),
            "steps": steps,
        })
    }

    fn verdict(&self) -> Block {
        let trial = &self.watched.trial;
        let [[_, expected], [_, got]] = answers(trial);
        let text = match trial.verdict {
            Verdict::Passed => text!("watch.right", answer = expected),
            Verdict::WrongAnswer => text!("watch.wrong", expected = expected, got = cut(&got, 30)),
            verdict => text!("watch.failed", verdict = verdict_name(verdict)),
        };
        Block::Result { text, good: trial.passed() }
    }

    fn why_the_example(&self) -> Option<Block> {
        self.is_example.then(|| Block::Text(text!("watch.example")))
    }

    fn input(&self, fits: bool) -> [Block; 2] {
        let puzzle = &self.watched.trial.case.puzzle;
        let input = match fits {
            true => Block::Code(puzzle.to_string()),
            false => Block::Text(text!("watch.too_long")),
        };
        [Block::Subheading(text!("watch.input", summary = puzzle.summary())), input]
    }

    fn outcome(&self) -> Vec<Block> {
        let trial = &self.watched.trial;
        let mut blocks = vec![Block::Facts(answers(trial).into())];
        if let Some(ending) = trial.crash() {
            let said = format!("{}\n{ending}", last_words(&trial.stderr));
            blocks.push(Block::Subheading(text!("judge.crash")));
            blocks.push(Block::Code(said.trim_start_matches('\n').to_owned()));
        }
        blocks
    }

    /// All that a person would read of it, unless the crash has shown that.
    fn standard_error(&self) -> Vec<Block> {
        let trial = &self.watched.trial;
        let said = readable(&trial.stderr);
        if said.is_empty() || trial.crash().is_some() && said == last_words(&trial.stderr) {
            return Vec::new();
        }
        vec![Block::Subheading(text!("judge.stderr")), Block::Code(said)]
    }

    /// The sentence, and the lines that it is about.
    fn observed(&self) -> Vec<Block> {
        let Some(observation) = &self.watched.observed else { return Vec::new() };
        let mut remarks: Vec<_> =
            observation.remarks.iter().map(|(line, remark)| (*line, remark.local())).collect();
        if remarks.is_empty() {
            remarks.extend(observation.line.map(|line| (line, String::new())));
        }
        let excerpts = remarks.into_iter().filter_map(|(line, remark)| self.excerpt(line, remark));
        observed(observation).into_iter().chain(excerpts).collect()
    }

    fn excerpt(&self, line: usize, remark: String) -> Option<Block> {
        let text = self.watched.source.lines().nth(line.checked_sub(1)?)?.trim_end().to_owned();
        let code = text.len() - text.trim_start().len()..text.len();
        let (file, remarks) = (self.entry.name.clone(), vec![(code, remark)]);
        Some(Block::Excerpt(Excerpt { file, line, text, remarks }))
    }

    fn picture(&self) -> Vec<Block> {
        let places = self.watched.observed.as_ref().map_or(&[][..], |observed| &observed.places);
        self.watched.trial.case.puzzle.illustrate(places)
    }
}
