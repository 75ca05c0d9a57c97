//! Several programs' judgements together.

use std::collections::BTreeMap;

use super::{Judged, mistake, verdict_name};
use crate::tutor::judge::Verdict;
use crate::tutor::messages::{seconds, text};
use crate::tutor::puzzles::Puzzle;
use crate::tutor::report::Block;

pub fn class_for_terminal<P: Puzzle>(results: &[Judged<P>]) -> Vec<Block> {
    let mut blocks = vec![table(results)];
    for Judged { entry, judgement } in results {
        blocks.extend(
            judgement
                .notes
                .iter()
                .map(|note| Block::Text(text!("judge.note", note = entry.placed(note)))),
        );
        blocks.extend(judgement.hints.pointers.first().map(|pointer| {
            let at = format!(":{}", pointer.line);
            Block::Text(text!(
                "file.placed",
                file = &entry.name,
                at = at,
                message = pointer.message.clone()
            ))
        }));
    }
    if results.iter().any(|result| result.judgement.verdict() != Verdict::Passed) {
        blocks.push(Block::Text(text!("judge.for_details")));
    }
    blocks.extend(total(results));
    blocks
}

/// The programs are grouped by mistake, then by verdict. One that passed is shown if it has notes.
pub fn for_page<P: Puzzle>(results: &[Judged<P>]) -> Vec<Block> {
    let mut groups: BTreeMap<Result<&str, Verdict>, Vec<&Judged<P>>> = BTreeMap::new();
    for result in results {
        let verdict = result.judgement.verdict();
        if verdict != Verdict::Passed || !result.judgement.notes.is_empty() {
            groups.entry(result.judgement.mistake().ok_or(verdict)).or_default().push(result);
        }
    }
    let mut blocks = vec![table(results)];
    blocks.extend(total(results));
    for (group, members) in groups {
        match group {
            Ok(id) => blocks.extend(mistake(id, Block::Heading)),
            Err(verdict) => blocks.push(Block::Heading(verdict_name(verdict))),
        }
        blocks.extend(
            members.into_iter().flat_map(|member| member.with_mistake_for_page(Vec::new())),
        );
    }
    blocks
}

fn table<P: Puzzle>(results: &[Judged<P>]) -> Block {
    let any_saved = results.iter().any(|result| result.entry.saved.is_some());
    let columns = ["source", "verdict", "cases", "slowest", "mistake", "saved"];
    let mut rows = vec![Vec::from(columns.map(|column| text!(format!("column.{column}"))))];
    rows.extend(results.iter().map(|Judged { entry, judgement }| {
        let cells = [
            Some(entry.name.clone()),
            Some(verdict_name(judgement.verdict())),
            judgement.findings().map(|findings| findings.tally.cases.to_string()),
            judgement.findings().map(|findings| seconds(findings.tally.slowest).local()),
            judgement.mistake().map(str::to_owned),
            entry.saved.clone(),
        ];
        Vec::from(cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned())))
    }));
    rows.iter_mut().filter(|_| !any_saved).for_each(|row| _ = row.pop());
    Block::Table(rows)
}

fn total<P>(results: &[Judged<P>]) -> [Block; 2] {
    let passed =
        results.iter().filter(|result| result.judgement.verdict() == Verdict::Passed).count();
    let text = text!("judge.class", passed = passed, total = results.len());
    [Block::Text(text!("judge.no_proof")), Block::Result { text, good: passed == results.len() }]
}
