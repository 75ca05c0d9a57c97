//! A class's grades for its teacher, in a terminal and on a page.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cells::{group_contents, group_name, headings, notes, or_dash, title};
use crate::tutor::class::{Grade, Score, Summary};
use crate::tutor::messages::{count, text};
use crate::tutor::present::words::{mistake_advice, mistake_name, verdict_name};
use crate::tutor::puzzles::Puzzle;
use crate::tutor::report::{Block, Report, RosterRow};

pub fn grades_for_terminal(grades: &[Grade]) -> Vec<Block> {
    let mut rows = vec![headings(&["student", "verdict", "score"])];
    for grade in grades {
        rows.push(vec![grade.student.clone(), verdict_name(grade.verdict), or_dash(grade.total())]);
    }

    let mut blocks = vec![Block::Table(rows)];
    for grade in grades {
        if let Err(why_unjudged) = &grade.score {
            blocks.push(Block::Text(format!("{}: {}", grade.student, why_unjudged.local())));
        }
    }
    blocks.push(summary(grades));
    blocks
}

pub fn class_page<P: Puzzle>(grades: &[Grade]) -> Report {
    let mut blocks = vec![summary(grades), roster(grades)];
    blocks.extend(common_mistakes(grades));
    blocks.extend([
        Block::Heading(text!("grade.groups")),
        groups_table::<P>(grades),
        Block::Text(text!("judge.no_proof")),
    ]);
    Report { title: title::<P>(), blocks }
}

fn summary(grades: &[Grade]) -> Block {
    let summary = Summary::of(grades);
    let text = text!(
        "grade.summary",
        students = count("student", grades.len()),
        passed = summary.passed,
        unjudged = summary.unjudged,
        mean = format!("{:.1}", summary.mean)
    );
    Block::Result { text, good: summary.unjudged == 0 }
}

fn roster<'a>(grades: impl IntoIterator<Item = &'a Grade>) -> Block {
    let rows = grades.into_iter().map(roster_row).collect();
    Block::Roster(headings(&["student", "verdict", "score", "remarks"]), rows)
}

fn roster_row(grade: &Grade) -> RosterRow {
    let mut remarks = Vec::new();
    remarks.extend(grade.mistake.map(mistake_name));
    remarks.extend(notes(grade));
    RosterRow {
        name: grade.student.clone(),
        link: grade.page.clone(),
        verdict: (grade.verdict.id(), verdict_name(grade.verdict)),
        score: or_dash(grade.total()),
        remark: remarks.join(" · "),
    }
}

/// Each mistake with those who made it, the commonest first.
fn common_mistakes(grades: &[Grade]) -> Vec<Block> {
    let mut by_mistake: BTreeMap<&str, Vec<&Grade>> = BTreeMap::new();
    for grade in grades {
        if let Some(id) = grade.mistake {
            by_mistake.entry(id).or_default().push(grade);
        }
    }
    if by_mistake.is_empty() {
        return Vec::new();
    }
    let mut commonest_first: Vec<_> = by_mistake.into_iter().collect();
    commonest_first.sort_by_key(|(_, members)| Reverse(members.len()));

    let mut blocks = vec![Block::Heading(text!("grade.mistakes"))];
    for (id, members) in commonest_first {
        let students = count("student", members.len()).local();
        blocks.extend([
            Block::Subheading(format!("{} ({students})", mistake_name(id))),
            mistake_advice(id, None),
            roster(members),
        ]);
    }
    blocks
}

fn groups_table<P: Puzzle>(grades: &[Grade]) -> Block {
    let scores: Vec<&Score> = grades.iter().filter_map(|grade| grade.score.as_ref().ok()).collect();
    let mut rows = vec![headings(&["group", "score", "earned", "holds"])];
    for group in P::GROUPS {
        let earned_by = scores.iter().filter(|score| score.has_earned(group)).count();
        rows.push(vec![
            group_name::<P>(group),
            group.points.to_string(),
            earned_by.to_string(),
            group_contents::<P>(group),
        ]);
    }
    Block::Table(rows)
}
