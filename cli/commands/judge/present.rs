//! Judgements as JSON, and as blocks for a terminal or a page.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use ladderhop::tutor::messages::{count, text};
use ladderhop::tutor::puzzles::{Puzzle, SUITE_VERSION};
use ladderhop::tutor::report::Block;
use serde_json::{Value, json};

use crate::judge::{Findings, Judgement, OUTPUT_LIMIT, Submission, Toolchain, Trial, Verdict};

/// An input of more lines than this is summed up in a terminal.
const SCREEN_LINES: usize = 25;

pub struct Judged<P> {
    pub submission: Submission,
    pub judgement: Judgement<P>,
    pub saved: Option<PathBuf>,
}

impl<P: Puzzle> Judged<P> {
    pub fn json(&self, seed: u64) -> Value {
        let (findings, failure) = (self.judgement.findings(), self.judgement.failure());
        let message = match &self.judgement {
            Judgement::Unjudged(problem) => Some(problem.message.english()),
            Judgement::Rejected(message) => Some(message.clone()),
            Judgement::Ran(findings) => failure.and_then(|failure| {
                let texts = [&findings.warnings, &failure.crash].into_iter().flatten().cloned();
                texts.reduce(|warnings, crash| format!("{warnings}\n{crash}"))
            }),
        };
        json!({
            "source": self.submission.name,
            "puzzle": P::NAME,
            "toolchain": self.submission.toolchain.map(Toolchain::name),
            "seed": seed,
            "suite": SUITE_VERSION,
            "verdict": self.judgement.verdict().id(),
            "cases": findings.map_or(0, |findings| findings.cases),
            "cpu_ms": findings.map(|findings| findings.slowest.as_millis() as u64),
            "limit_ms": findings.map(|findings| findings.limits.cpu.as_millis() as u64),
            "message": message,
            "likely_mistake": self.judgement.mistake(),
            "counterexample": failure.map(|failure| json!({
                "input": failure.case.puzzle.to_string(),
                "expected": failure.case.answer,
                "got": Some(&failure.got).filter(|got| !got.is_empty()),
            })),
        })
    }

    /// The verdict comes last, where it stays on screen. A problem has been reported already.
    pub fn for_terminal(&self) -> Vec<Block> {
        if let Judgement::Unjudged(_) = self.judgement {
            return Vec::new();
        }
        let mut blocks = self.evidence(SCREEN_LINES);
        blocks.extend(
            self.judgement.mistake().into_iter().flat_map(|id| mistake(id, Block::Subheading)),
        );
        blocks.extend(
            self.saved.iter().map(|path| Block::Text(text!("judge.saved", file = path.display()))),
        );
        blocks.push(self.verdict());
        blocks
    }

    fn verdict(&self) -> Block {
        let verdict = self.judgement.verdict();
        let detail = match self.judgement.findings() {
            Some(Findings { failure: None, cases, slowest, limits, .. }) => {
                let (slowest, limit) = (seconds(*slowest), seconds(limits.cpu));
                text!(
                    "judge.passed",
                    cases = count("case", cases),
                    slowest = slowest,
                    limit = limit
                )
            }
            Some(Findings { cases, .. }) => text!("judge.failed", cases = count("case", cases)),
            None => String::new(),
        };
        let text = format!("{}: {}{detail}", self.submission.name, verdict_name(verdict));
        Block::Result { text, good: verdict == Verdict::Passed }
    }

    /// All that backs the verdict up, with no input longer than `most_lines`.
    fn evidence(&self, most_lines: usize) -> Vec<Block> {
        let (findings, failure) = match (&self.judgement, self.judgement.failure()) {
            (Judgement::Unjudged(problem), _) => return vec![Block::Text(problem.message.local())],
            (Judgement::Rejected(message), _) => return vec![Block::Code(message.clone())],
            (Judgement::Ran(_), None) => return vec![Block::Text(text!("judge.no_proof"))],
            (Judgement::Ran(findings), Some(failure)) => (findings, failure),
        };
        let (puzzle, input) = (&failure.case.puzzle, failure.case.puzzle.to_string());
        let fits = input.lines().count() <= most_lines;
        let mut blocks =
            vec![Block::Subheading(text!("judge.counterexample", summary = puzzle.summary()))];
        match (fits, &self.saved) {
            (true, _) => blocks.push(Block::Code(input)),
            (false, Some(_)) => blocks.push(Block::Text(text!("judge.too_long"))),
            (false, None) => blocks
                .extend([Block::Text(text!("judge.how_to_save")), Block::Code(saving_command())]),
        }
        let got = match failure.got.replace('\n', " ⏎ ") {
            got if got.is_empty() => text!("judge.nothing"),
            got => got,
        };
        let expected = failure.case.answer.to_string();
        blocks.push(Block::Facts(vec![
            [text!("judge.expected"), expected],
            [text!("judge.got"), got],
        ]));
        // Why the answer is right is beside the point for a program that never gave one.
        if fits && failure.verdict == Verdict::WrongAnswer {
            blocks.extend(puzzle.explain());
        } else if fits && (puzzle.is_small() || most_lines > SCREEN_LINES) {
            blocks.extend(puzzle.explain().into_iter().take(1));
        }
        for (heading, said) in
            [(text!("judge.warnings"), &findings.warnings), (text!("judge.crash"), &failure.crash)]
        {
            blocks.extend(
                said.iter().flat_map(|said| {
                    [Block::Subheading(heading.clone()), Block::Code(said.clone())]
                }),
            );
        }
        blocks.extend(self.circumstances(findings, failure).into_iter().map(Block::Text));
        blocks
    }

    fn circumstances(&self, findings: &Findings<P>, failure: &Trial<P>) -> Vec<String> {
        let (cpu, limit) = (seconds(failure.cpu), seconds(findings.limits.cpu));
        let mut notes = match failure.verdict {
            Verdict::TimeLimit => {
                let measured = match failure.waited {
                    Some(wall) => text!("judge.idle", wall = seconds(wall), cpu = cpu),
                    None => text!("judge.slow", cpu = cpu, limit = limit),
                };
                let finished = match findings.cases - findings.time_outs {
                    0 => text!("judge.none_finished"),
                    finished => text!("judge.finished_right", cases = count("case", finished)),
                };
                let pypy = (self.submission.toolchain == Some(Toolchain::Python))
                    .then(|| text!("judge.try_pypy"));
                [format!("{measured} {finished}"), text!("judge.time_scale")]
                    .into_iter()
                    .chain(pypy)
                    .collect()
            }
            Verdict::MemoryLimit => {
                vec![text!("judge.memory", limit = findings.limits.memory >> 20)]
            }
            Verdict::OutputLimit => vec![text!("judge.output", limit = OUTPUT_LIMIT >> 20)],
            _ => Vec::new(),
        };
        let fails_at_once = findings.cases == 1 && findings.mistake.is_none();
        notes.extend(fails_at_once.then(|| text!("judge.first_case", puzzle = P::NAME)));
        notes.extend((!findings.repeats).then(|| text!("judge.flaky")));
        notes
    }
}

/// A page's title and blocks. A class's programs are grouped by mistake, then by verdict.
pub fn page<P: Puzzle>(results: &[Judged<P>], is_class: bool) -> (String, Vec<Block>) {
    let title = text!(format!("judge.title.{}", P::NAME));
    if let ([only], false) = (results, is_class) {
        let mistake =
            only.judgement.mistake().into_iter().flat_map(|id| mistake(id, Block::Subheading));
        return (
            title,
            [only.verdict()].into_iter().chain(mistake).chain(only.evidence(usize::MAX)).collect(),
        );
    }
    let mut groups: BTreeMap<Result<&str, Verdict>, Vec<&Judged<P>>> = BTreeMap::new();
    for result in results.iter().filter(|result| result.judgement.verdict() != Verdict::Passed) {
        groups
            .entry(result.judgement.mistake().ok_or(result.judgement.verdict()))
            .or_default()
            .push(result);
    }
    let mut blocks = class_summary(results);
    for (group, members) in groups {
        match group {
            Ok(id) => blocks.extend(mistake(id, Block::Heading)),
            Err(verdict) => blocks.push(Block::Heading(verdict_name(verdict))),
        }
        for member in members {
            blocks.push(member.verdict());
            blocks.extend(member.evidence(usize::MAX));
        }
    }
    (title, blocks)
}

pub fn class_for_terminal<P: Puzzle>(results: &[Judged<P>]) -> Vec<Block> {
    let mut blocks = class_summary(results);
    if results.iter().any(|result| result.judgement.verdict() != Verdict::Passed) {
        blocks.insert(1, Block::Text(text!("judge.for_details")));
    }
    blocks
}

fn class_summary<P: Puzzle>(results: &[Judged<P>]) -> Vec<Block> {
    let any_saved = results.iter().any(|result| result.saved.is_some());
    let columns = ["source", "verdict", "cases", "slowest", "mistake", "saved"];
    let mut rows = vec![Vec::from(columns.map(|column| text!(format!("column.{column}"))))];
    rows.extend(results.iter().map(|Judged { submission, judgement, saved }| {
        let cells = [
            Some(submission.name.clone()),
            Some(verdict_name(judgement.verdict())),
            judgement.findings().map(|findings| findings.cases.to_string()),
            judgement.findings().map(|findings| seconds(findings.slowest)),
            judgement.mistake().map(str::to_owned),
            saved.as_ref().map(|path| path.display().to_string()),
        ];
        Vec::from(cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned())))
    }));
    rows.iter_mut().filter(|_| !any_saved).for_each(|row| _ = row.pop());
    let passed =
        results.iter().filter(|result| result.judgement.verdict() == Verdict::Passed).count();
    let text = text!("judge.class", passed = passed, total = results.len());
    vec![
        Block::Table(rows),
        Block::Text(text!("judge.no_proof")),
        Block::Result { text, good: passed == results.len() },
    ]
}

fn mistake(id: &str, heading: fn(String) -> Block) -> [Block; 2] {
    let name = text!(format!("mistake.{id}.name"));
    [
        heading(text!("judge.likely", name = name, id = id)),
        Block::Text(text!(format!("mistake.{id}.why"))),
    ]
}

fn verdict_name(verdict: Verdict) -> String {
    text!(format!("verdict.{}", verdict.id()))
}

fn seconds(time: Duration) -> String {
    text!("judge.seconds", n = format!("{:.2}", time.as_secs_f64()))
}

/// This very command, with `--save` added, quoted for a shell.
fn saving_command() -> String {
    let mut words: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.splice(end..end, ["--save", "cases"].map(String::from));
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}
