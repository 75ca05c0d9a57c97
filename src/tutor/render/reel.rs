//! A run as the JSON that `web/run.js` plays. A run repeats itself, so each text, row and table is
//! written once, among the `parts`, and named elsewhere by its number.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{harmless, svg};
use crate::tutor::report::{Drawing, Frame, Playback, Pose, Readout, Spot};

/// It is safe inside a `script`.
pub fn reel(playback: &Playback) -> String {
    let stage = &playback.stage.drawing;
    let mut reel = Reel { stage, parts: Vec::new(), numbers: HashMap::new(), held: Vec::new() };
    let frames: Value = playback.frames.iter().map(|frame| reel.frame(frame)).collect();
    let finding = playback.finding.as_ref();
    let flagged = finding.iter().flat_map(|finding| &finding.flagged);
    let reel = json!({
        "parts": reel.parts,
        "frames": frames,
        "fault": finding.and_then(|finding| finding.frame),
        "flags": flagged.map(|&spot| svg::flag(stage, spot)).collect::<String>(),
    });
    // `<!--` and `<script` can keep a script from ending, as `</script` can end it early.
    reel.to_string().replace('<', "\\u003c")
}

struct Reel<'a> {
    stage: &'a Drawing,
    parts: Vec<Value>,
    numbers: HashMap<Value, usize>,
    /// As the latest pose left them.
    held: Vec<Spot>,
}

impl Reel<'_> {
    fn part(&mut self, part: impl Into<Value>) -> usize {
        *self.numbers.entry(part.into()).or_insert_with_key(|part| {
            self.parts.push(part.clone());
            self.parts.len() - 1
        })
    }

    fn text(&mut self, text: &str) -> usize {
        self.part(harmless(text))
    }

    fn texts(&mut self, texts: &[String]) -> usize {
        self.part(texts.iter().map(|text| harmless(text)).collect::<Value>())
    }

    fn frame(&mut self, frame: &Frame) -> Value {
        let pushed: Vec<usize> = frame.stack.1.iter().map(|call| self.text(call)).collect();
        let variables = frame.variables.iter().map(|(name, reading)| {
            json!([self.text(name), reading.as_ref().map(|reading| self.reading(reading))])
        });
        let variables: Value = variables.collect();
        let printed = frame.printed.iter().map(|(line, text)| {
            json!([
                line,
                text.split('\n')
                    .map(|part| harmless(part.trim_end_matches('\r')))
                    .collect::<Vec<_>>()
                    .join("\n")
            ])
        });
        json!([
            frame.step,
            frame.line,
            self.text(&frame.words),
            frame.test,
            frame.stack.0,
            pushed,
            variables,
            printed.collect::<Value>(),
            frame.pose.as_ref().map(|pose| self.pose(pose)),
        ])
    }

    fn reading(&mut self, reading: &Readout) -> usize {
        let labels: Vec<String> = reading.rows.iter().map(|(label, _)| label.clone()).collect();
        let rows: Vec<usize> = reading.rows.iter().map(|(_, cells)| self.texts(cells)).collect();
        let (columns, labels) = (self.texts(&reading.columns), self.texts(&labels));
        self.part(json!([reading.is_local, columns, labels, rows, reading.changed]))
    }

    fn pose(&mut self, pose: &Pose) -> Value {
        let (kept, added) = &pose.held;
        self.held.truncate(*kept);
        let mut shapes = Vec::new();
        for &spot in added {
            shapes.push(self.part(svg::held(self.stage, self.held.last().copied(), spot)));
            self.held.push(spot);
        }
        let target =
            pose.target.map(|spot| svg::target(self.stage, self.held.last().copied(), spot));
        json!([kept, shapes, self.part(target.unwrap_or_default()), self.text(&pose.words)])
    }
}
