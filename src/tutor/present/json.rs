//! A judgement for scripts. It is in English, whatever the language.

use serde_json::{Value, json};

use super::judged::Judged;
use crate::tutor::judge::Conclusion;
use crate::tutor::messages::Message;
use crate::tutor::note::Note;
use crate::tutor::puzzles::{Puzzle, SUITE_VERSION};

impl<P: Puzzle> Judged<'_, P> {
    pub fn json(&self, seed: u64) -> Value {
        let Judged { entry, judgement } = self;
        let (findings, failure) = (judgement.findings(), judgement.failure());
        let message = match &judgement.conclusion {
            Conclusion::Unjudged(obstacle) => Some(obstacle.message().english()),
            Conclusion::Rejected(errors) => Some(errors.clone()),
            Conclusion::Ran(findings) => failure.and_then(|_| {
                [findings.warnings.clone(), findings.crash()]
                    .into_iter()
                    .flatten()
                    .reduce(|warnings, crash| format!("{warnings}\n{crash}"))
            }),
        };
        let unpatchable = judgement.hints.fix.as_ref().and_then(|fix| fix.unpatchable.as_ref());
        let on_the_fix = unpatchable.map(|it| Note::new("unpatchable", it.why.clone()));
        let notes = judgement.notes.iter().chain(&on_the_fix).map(
            |note| json!({"code": note.code, "line": note.line, "message": note.message.english()}),
        );
        let own_cases = findings
            .iter()
            .flat_map(|findings| &findings.own_cases)
            .map(|(file, passed)| json!({"file": file, "passed": passed}));
        json!({
            "source": entry.name,
            "puzzle": P::NAME,
            "toolchain": entry.language.map(|language| language.name),
            "seed": seed,
            "suite": SUITE_VERSION,
            "verdict": judgement.verdict().id(),
            "cases": findings.map_or(0, |findings| findings.tally.cases),
            "cpu_ms": findings.map(|findings| findings.tally.slowest.as_millis() as u64),
            "limit_ms": findings.map(|findings| findings.limits.cpu.as_millis() as u64),
            "message": message,
            "likely_mistake": judgement.mistake(),
            "counterexample": failure.map(|failure| json!({
                "input": failure.case.puzzle.to_string(),
                "expected": failure.case.answer,
                "got": Some(&failure.got).filter(|got| !got.is_empty()),
            })),
            "stderr": findings.map(|findings| &findings.stderr).filter(|stderr| !stderr.is_empty()),
            "own_cases": own_cases.collect::<Value>(),
            "confined": entry.confined,
            "notes": notes.collect::<Value>(),
            "fault": judgement.hints.pointers.first().map(|pointer| json!({
                "file": entry.name,
                "line": pointer.line,
                "evidence": pointer.evidence.id(),
                "message": pointer.message.english(),
            })),
            "fix": judgement.hints.fix.as_ref().map(|fix| &fix.diff),
            "advice": judgement.hints.advice.iter().map(Message::english).reduce(|all, next| format!("{all} {next}")),
        })
    }
}
