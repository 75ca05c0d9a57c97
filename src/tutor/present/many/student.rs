//! One student's grade, on a page of their own and as JSON.

use serde_json::{Value, json};

use super::cells::{group_contents, group_name, headings, title};
use crate::tutor::class::{Grade, GroupScore, Score};
use crate::tutor::messages::text;
use crate::tutor::present::judged::Judged;
use crate::tutor::present::words::verdict_name;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::report::{Block, Report, RosterRow};

/// A grade has no random search.
const SEED: u64 = 0;
/// A class has many pages, so each gives its viewer less room than a report does.
const PAGE_BYTES: usize = 500_000;

impl<P: Puzzle> Judged<'_, P> {
    pub fn graded_json(&self, grade: &Grade) -> Value {
        let groups: Vec<Value> = match &grade.score {
            Ok(score) => score.groups.iter().map(group_json).collect(),
            Err(_) => Vec::new(),
        };
        let mut object = self.json(SEED);
        object["student"] = json!(grade.student);
        object["score"] = json!(grade.total());
        object["groups"] = json!(groups);
        object
    }

    pub fn student_page(&self, grade: &Grade, source_text: &str) -> Report {
        let mut blocks = self.for_page();
        if let Ok(score) = &grade.score {
            let after_the_verdict = 1..1;
            blocks.splice(after_the_verdict, score_blocks::<P>(score));
        }
        let marked: Vec<usize> =
            self.judgement.hints.pointers.iter().map(|pointer| pointer.line).collect();
        if !marked.is_empty() {
            blocks.push(Block::Subheading(text!("grade.code")));
            blocks.push(Block::Listing { text: source_text.to_owned(), marked });
        }
        blocks.extend(self.viewers(&blocks, PAGE_BYTES));
        blocks.extend(self.way_to_the_lesson());
        Report { title: format!("{} · {}", grade.student, title::<P>()), blocks }
    }
}

fn group_json(score: &GroupScore) -> Value {
    json!({"group": score.group.id, "points": score.points(), "of": score.group.points})
}

fn score_blocks<P: Puzzle>(score: &Score) -> [Block; 2] {
    let rows = score.groups.iter().map(group_row::<P>).collect();
    [
        Block::Subheading(text!("grade.score", score = score.total())),
        Block::Roster(headings(&["group", "verdict", "score", "holds"]), rows),
    ]
}

fn group_row<P: Puzzle>(score: &GroupScore) -> RosterRow {
    RosterRow {
        name: group_name::<P>(&score.group),
        link: None,
        verdict: (score.verdict.id(), verdict_name(score.verdict)),
        score: format!("{}/{}", score.points(), score.group.points),
        remark: group_contents::<P>(&score.group),
    }
}
