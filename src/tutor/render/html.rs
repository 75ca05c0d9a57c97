//! A report as one page that needs no network. The template escapes all that is not marked `safe`.

use askama::Template;

use super::{harmless, harmless_lines, svg};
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
