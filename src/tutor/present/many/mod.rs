//! Many programs at once: their judgements side by side, or a class's grades.

mod cells;
mod grades;
mod judgements;
mod sheet;
mod student;

pub use grades::{class_page, grades_for_terminal};
pub use judgements::{class_for_terminal, page};
pub use sheet::grades_csv;
