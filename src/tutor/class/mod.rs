//! A class's work: who is a student, which of their files is the program, and what it scores.
//! It knows the files only through the `Tree` trait.

mod archive;
mod content;
mod grade;
mod limits;
mod names;
mod pages;
mod program;
mod reading;
mod score;
mod students;
mod submission;
#[cfg(test)]
mod tests;
mod top_level;
mod tree;

pub use grade::{Grade, Summary};
pub use names::{is_library, is_litter};
pub use pages::{PAGES_FOLDER, plain_name};
pub use program::find_program;
pub use score::{GroupScore, Score};
pub use students::Student;
pub use submission::Submission;
pub use top_level::{ClassFolder, students_in_zip};
pub use tree::{Child, Found, Kind, Tree};
