//! Several programs' judgements side by side, with no scores.

use std::collections::BTreeMap;

use super::cells::{headings, or_dash, title};
use crate::tutor::judge::Verdict;
use crate::tutor::messages::{seconds, text};
use crate::tutor::present::judged::Judged;
use crate::tutor::present::run::{PAGE_BYTES, room_beside};
use crate::tutor::present::words::{mistake, placed, verdict_name};
use crate::tutor::puzzles::Puzzle;
use crate::tutor::report::{Block, Report};

/// What the programs under one heading of a page share. Mistakes come first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    Mistake(&'static str),
    Verdict(Verdict),
}

pub fn class_for_terminal<P: Puzzle>(results: &[Judged<P>]) -> Vec<Block> {
    let mut blocks = vec![table(results)];
    for Judged { entry, judgement } in results {
        for note in &judgement.notes {
            blocks.push(Block::Text(text!("judge.note", note = entry.placed(note))));
        }
        if let Some(pointer) = judgement.hints.pointers.first() {
            let fault = placed(&entry.name, Some(pointer.line), &pointer.message);
            blocks.push(Block::Text(fault.local()));
        }
    }
    if !results.iter().all(has_passed) {
        blocks.push(Block::Text(text!("judge.for_details")));
    }
    blocks.extend(summary(results));
    blocks
}

/// A lone program gets a page of its own, unless it is a class of one.
pub fn page<P: Puzzle>(results: &[Judged<P>], is_class: bool) -> Report {
    let blocks = match results {
        [only] if !is_class => {
            let mut blocks = only.for_page();
            let lesson = only.lesson();
            let room = room_beside(&lesson, PAGE_BYTES);
            blocks.extend(only.viewers(&blocks, room));
            blocks.extend(lesson);
            blocks
        }
        all => in_sections(all),
    };
    Report { title: title::<P>(), blocks }
}

/// One that passed is shown only if it has notes.
fn in_sections<P: Puzzle>(results: &[Judged<P>]) -> Vec<Block> {
    let mut sections: BTreeMap<Section, Vec<&Judged<P>>> = BTreeMap::new();
    for result in results {
        if has_passed(result) && result.judgement.notes.is_empty() {
            continue;
        }
        let section = match result.judgement.mistake() {
            Some(id) => Section::Mistake(id),
            None => Section::Verdict(result.judgement.verdict()),
        };
        sections.entry(section).or_default().push(result);
    }

    let mut blocks = vec![table(results)];
    blocks.extend(summary(results));
    for (section, members) in sections {
        match section {
            Section::Mistake(id) => blocks.extend(mistake(id, None, Block::Heading)),
            Section::Verdict(verdict) => blocks.push(Block::Heading(verdict_name(verdict))),
        }
        for member in members {
            // The heading has told of the mistake already.
            blocks.extend(member.with_mistake_for_page(Vec::new()).into_iter().map(demoted));
        }
    }
    blocks
}

/// On a page of many programs, a heading starts a section.
fn demoted(block: Block) -> Block {
    if let Block::Heading(text) = block { Block::Subheading(text) } else { block }
}

fn table<P: Puzzle>(results: &[Judged<P>]) -> Block {
    let any_saved = results.iter().any(|result| result.entry.saved.is_some());
    let mut columns = vec!["source", "verdict", "cases", "slowest", "mistake"];
    if any_saved {
        columns.push("saved");
    }

    let mut rows = vec![headings(&columns)];
    for Judged { entry, judgement } in results {
        let tally = judgement.findings().map(|findings| &findings.tally);
        let mut row = vec![
            entry.name.clone(),
            verdict_name(judgement.verdict()),
            or_dash(tally.map(|tally| tally.cases)),
            or_dash(tally.map(|tally| seconds(tally.slowest).local())),
            or_dash(judgement.mistake()),
        ];
        if any_saved {
            row.push(or_dash(entry.saved.as_ref()));
        }
        rows.push(row);
    }
    Block::Table(rows)
}

fn summary<P>(results: &[Judged<P>]) -> [Block; 2] {
    let passed = results.iter().filter(|result| has_passed(result)).count();
    let text = text!("judge.class", passed = passed, total = results.len());
    [Block::Text(text!("judge.no_proof")), Block::Result { text, good: passed == results.len() }]
}

fn has_passed<P>(result: &Judged<P>) -> bool {
    result.judgement.verdict() == Verdict::Passed
}
