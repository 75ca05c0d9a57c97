//! `grade`: a score, a row and a page for each student of a class.

mod disk;
mod grader;
mod out;
mod placement;

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use ladderhop::tutor::class::Grade;
use ladderhop::tutor::judge::Settings;
use ladderhop::tutor::messages::{message, text};
use ladderhop::tutor::present;
use ladderhop::tutor::puzzles::Puzzle;

use crate::args;
use crate::console::Console;
use crate::interrupt;
use crate::native::platform;
use crate::problem::Problem;
use disk::Disk;
use grader::Grader;
use out::Out;

pub fn run<P: Puzzle>(args: args::Grade, console: &Console) -> Result<(), Problem> {
    if !args.trust && !platform::can_confine() {
        return Err(message!("grade.unconfined").into());
    }
    let disk = Disk::without(&args.out);
    let students = disk.students(&args.class)?;
    let pages = students.iter().map(|student| student.page.as_str());
    let out = Out::new(&args.out, P::NAME, pages)?;

    let settings = Settings::<P> {
        own_cases: Vec::new(),
        seed: 0,
        budget: Duration::ZERO,
        time_scale: args.time_scale,
        hint: args.hint,
        is_graded: true,
        suite: OnceCell::new(),
    };
    let grader =
        Grader { args: &args, settings, tools: Arc::default(), disk: &disk, out: &out, console };
    interrupt::deferring(|| {
        let grades = grader.grade_all(&students);
        publish::<P>(&grades, &out, &args, console)
    })
}

fn publish<P: Puzzle>(
    grades: &[Grade],
    out: &Out,
    args: &args::Grade,
    console: &Console,
) -> Result<(), Problem> {
    let page = present::class_page::<P>(grades);
    let sheet = present::grades_csv::<P>(grades);
    let is_whole = !interrupt::requested();
    let written = out.write_class(&page, &sheet, is_whole, console);
    // The grades are shown even if they could not be written.
    if !args.json {
        console.show(&present::grades_for_terminal(grades))?;
    }
    let names = written?;
    let folder = args.out.display();
    console.note(&text!("grade.written", sheet = names.sheet, page = names.page, file = folder));
    Ok(())
}
