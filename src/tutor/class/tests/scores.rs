//! What a judgement earns, and what a class's grades come to.

use crate::coin::Board;
use crate::tutor::class::{Grade, GroupScore, Score, Summary};
use crate::tutor::judge::{Conclusion, Judgement, Verdict};
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::Puzzle;

fn grade_for(conclusion: Conclusion<Board>) -> Grade {
    let judgement = Judgement::new(conclusion, Vec::new());
    Grade::new("kim", "main.c", &judgement)
}

fn unjudged() -> Grade {
    grade_for(Conclusion::Unjudged(Obstacle::Interrupted))
}

fn rejected() -> Grade {
    grade_for(Conclusion::Rejected("error".to_owned()))
}

fn score_failing(failed: &[&str]) -> Score {
    let groups = Board::GROUPS.iter().map(|&group| GroupScore {
        group,
        verdict: if failed.contains(&group.id) { Verdict::WrongAnswer } else { Verdict::Passed },
    });
    Score { groups: groups.collect() }
}

#[test]
fn only_the_groups_that_pass_earn_their_points() {
    assert_eq!(score_failing(&[]).total(), 100);
    assert_eq!(score_failing(&["loops", "speed"]).total(), 55);
}

#[test]
fn a_program_that_does_not_build_scores_nothing_and_one_not_judged_has_no_score() {
    assert_eq!(rejected().total(), Some(0));
    assert_eq!(unjudged().total(), None);
}

#[test]
fn the_mean_is_of_those_who_were_judged() {
    let right = Grade { verdict: Verdict::Passed, score: Ok(score_failing(&[])), ..rejected() };
    let summary = Summary::of(&[right, rejected(), unjudged()]);
    assert_eq!(summary.passed, 1);
    assert_eq!(summary.unjudged, 1);
    assert_eq!(summary.mean, 50.0);
    assert_eq!(Summary::of(&[unjudged()]).mean, 0.0);
}
