//! A report as one page that needs no network. The template escapes all that is not marked `safe`.

use askama::Template;
use askama::filters::{Html, escape};

use super::{around, harmless, harmless_lines, svg};
use crate::tutor::messages::{language, text};
use crate::tutor::report::{Block, Report};

const STYLE: &str = include_str!("web/page.css");
const SCRIPT: &str = include_str!("web/page.js");
/// A drawing wider than this scrolls on a phone instead of shrinking.
const LARGE: usize = 560;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    report: &'a Report,
    buttons: Buttons,
}

struct Buttons {
    back: String,
    play: String,
    pause: String,
    forward: String,
    all: String,
}

pub fn render(report: &Report) -> String {
    let buttons = Buttons {
        back: text!("button.back"),
        play: text!("button.play"),
        pause: text!("button.pause"),
        forward: text!("button.forward"),
        all: text!("button.all"),
    };
    Page { report, buttons }.to_string() + "\n"
}

/// Escaped text, with what stands between backticks set as code.
fn prose(text: &str) -> String {
    let Ok(escaped) = escape(harmless(text), Html);
    let escaped = escaped.to_string();
    if escaped.matches('`').count() % 2 == 1 {
        return escaped;
    }
    let part = |(place, part): (usize, &str)| {
        if place % 2 == 1 { format!("<code>{part}</code>") } else { part.to_owned() }
    };
    escaped.split('`').enumerate().map(part).collect()
}
