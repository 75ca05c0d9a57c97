//! A report as one page that needs no network. The template escapes all that is not marked `safe`.

use askama::Template;

use super::{harmless, harmless_lines, svg};
use crate::report::{Block, Report};

const STYLE: &str = include_str!("web/page.css");
const SCRIPT: &str = include_str!("web/page.js");
/// A drawing wider than this scrolls on a phone instead of shrinking.
const LARGE: usize = 560;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    report: &'a Report,
}

pub fn render(report: &Report) -> String {
    Page { report }.to_string() + "\n"
}
