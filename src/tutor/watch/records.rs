//! Reading what probes print. They write to standard output, between the program's own words, so
//! those fall to the step that printed them. A record is the byte 0x1E, a letter, and the rest of a line:
//!
//! ```text
//! V name json    a local variable has come into sight, or has changed (G for any other)
//! X name         it has gone out of sight
//! S site         the statement of this number is about to run
//! T site 0|1     its test has come out like this
//! C site name    a function starts
//! R 0 json       it ends; there may be no value
//! F 0            it is about to end without the value that its type promises
//! W count        the last step has made this many calls inside the library
//! !              the run was stopped here
//! ```

use std::rc::Rc;

use super::trace::{Change, Event, Step, Trace, Value, Variable};
use super::traced::{Origin, Traced};
use crate::tutor::probes::Site;

const MARK: char = '\x1e';

struct Reader<'a> {
    sites: &'a [Site],
    trace: Trace,
    origins: Vec<Origin>,
    /// Those that the next step will have.
    changes: Vec<Change>,
    /// The source itself, and then the calls that are under way.
    frames: Vec<Frame>,
    missing_result: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    call: Option<usize>,
    latest: Option<usize>,
}

pub struct Parsed {
    pub run: Traced,
    /// All that the program itself printed.
    pub printed: String,
    /// The first return that lacks the value which its function has to give.
    pub missing_result: Option<usize>,
}

/// `None` if the program has spoilt a record.
pub fn parse(output: &str, sites: Rc<[Site]>, was_stopped: bool) -> Option<Parsed> {
    let trace = Trace { steps: Vec::new(), is_cut: was_stopped };
    let (origins, changes, frames) = (Vec::new(), Vec::new(), vec![Frame::default()]);
    let mut reader =
        Reader { sites: &sites, trace, origins, changes, frames, missing_result: None };
    let output = output.replace("\r\n", "\n");
    let mut parts = output.split(MARK);
    let mut printed = parts.next()?.to_owned();
    for part in parts {
        let Some((record, words)) = part.split_once('\n') else { break };
        if record == "!" {
            reader.trace.is_cut = true;
            break;
        }
        reader.read(record)?;
        reader.credit(words);
        printed += words;
    }
    let Reader { trace, origins, missing_result, .. } = reader;
    let missing_result = missing_result.filter(|&step| step < origins.len());
    (!origins.is_empty()).then(|| Parsed {
        run: Traced::new(trace, origins, sites),
        printed,
        missing_result,
    })
}

impl Reader<'_> {
    fn read(&mut self, record: &str) -> Option<()> {
        let mut fields = record.splitn(3, ' ');
        let (kind, subject, detail) = (fields.next()?, fields.next()?, fields.next().unwrap_or(""));
        let value = || serde_json::from_str(detail).ok().filter(|value: &Value| !value.is_null());
        // A line that belongs to no statement has no number.
        let site = || subject.parse().ok().filter(|&site| site < self.sites.len());
        match kind {
            "V" | "G" | "X" => {
                let now = value().map(|it| Variable { value: Rc::new(it), is_local: kind == "V" });
                self.changes.push(Change { name: subject.into(), now });
            }
            "S" => self.push(site()?, Event::Statement),
            "T" => self.test(site()?, detail == "1"),
            "C" => {
                let site = site().unwrap_or(0);
                self.frames.push(Frame { call: Some(self.origins.len()), latest: None });
                self.push(site, Event::Call(detail.into()));
            }
            "R" if self.frames.len() > 1 => {
                let site = self.origins[self.frames.last()?.latest?].site;
                self.push(site, Event::Return(value()));
                self.frames.pop();
            }
            "F" => _ = self.missing_result.get_or_insert(self.origins.len()),
            "W" => {
                self.origins.iter_mut().last()?.library_calls += subject.parse::<usize>().ok()?
            }
            _ => return None,
        }
        Some(())
    }

    /// A test that has made no call is one step with the start of its line.
    fn test(&mut self, site: usize, outcome: bool) {
        let is_at_site = self.origins.last().is_some_and(|last| last.site == site);
        match self.trace.steps.last_mut() {
            Some(last) if is_at_site && last.event == Event::Statement => {
                last.event = Event::Test(outcome);
            }
            _ => self.push(site, Event::Test(outcome)),
        }
    }

    fn push(&mut self, site: usize, event: Event) {
        let (index, depth) = (self.origins.len(), self.frames.len() - 1);
        let caller = depth.checked_sub(1).and_then(|outer| self.frames[outer].latest);
        let frame = &mut self.frames[depth];
        let before = frame.latest.replace(index);
        self.origins.push(Origin { site, call: frame.call, caller, before, library_calls: 0 });
        let (line, changes) = (self.sites[site].line, std::mem::take(&mut self.changes));
        self.trace.steps.push(Step { line, event, depth, changes, printed: String::new() });
    }

    /// After a return, it is the caller's statement that goes on.
    fn credit(&mut self, words: &str) {
        let Some(latest) = self.frames.last().and_then(|frame| frame.latest) else { return };
        if words.is_empty() {
            return;
        }
        if latest + 1 < self.origins.len() {
            self.push(self.origins[latest].site, Event::Statement);
        }
        let last = self.origins.len() - 1;
        self.trace.steps[last].printed += words;
    }
}
