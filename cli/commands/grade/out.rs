//! The folder that the grades go into. Only ladderhop's own unedited files are replaced there.

use std::fs;
use std::path::{Path, PathBuf};

use ladderhop::tutor::class::PAGES_FOLDER;
use ladderhop::tutor::messages::message;
use ladderhop::tutor::render::{html, seal};
use ladderhop::tutor::report::Report;

use crate::console::Console;
use crate::files::{self, Destination};
use crate::problem::Problem;

pub const SHEET: &str = "grades.csv";

/// The names of a class's sheet and of its page.
pub struct ClassFiles {
    pub sheet: String,
    pub page: String,
}

impl ClassFiles {
    fn usual() -> ClassFiles {
        ClassFiles { sheet: SHEET.to_owned(), page: "index.html".to_owned() }
    }

    /// A run that is stopped must not take the place of one that was finished.
    fn unfinished() -> ClassFiles {
        ClassFiles { sheet: "unfinished.csv".to_owned(), page: "unfinished.html".to_owned() }
    }

    fn numbered(&self, number: usize) -> ClassFiles {
        let numbered = |name: &str| name.replace('.', &format!("-{number}."));
        ClassFiles { sheet: numbered(&self.sheet), page: numbered(&self.page) }
    }
}

pub struct Out {
    folder: PathBuf,
    puzzle: &'static str,
}

impl Out {
    /// Checks every name now, so that no long run ends in a refusal.
    pub fn new<'a>(
        folder: &Path,
        puzzle: &'static str,
        pages: impl Iterator<Item = &'a str>,
    ) -> Result<Out, Problem> {
        let out = Out { folder: folder.to_owned(), puzzle };
        out.check(&ClassFiles::usual())?;
        out.check(&ClassFiles::unfinished())?;
        fs::create_dir_all(folder.join(PAGES_FOLDER))
            .map_err(|error| Problem::writing(folder, &error))?;
        for page in pages {
            out.destination(page)?;
        }
        Ok(out)
    }

    pub fn write_page(&self, page: &str, report: &Report) -> Result<(), Problem> {
        self.destination(page)?.write_text(&html::render(report))
    }

    /// Returns the names that it used. A sheet that was edited during the run, or is open in
    /// Excel, must not cost the new grades, which then get a number.
    pub fn write_class(
        &self,
        page: &Report,
        sheet: &str,
        is_whole: bool,
        console: &Console,
    ) -> Result<ClassFiles, Problem> {
        let names = if is_whole || !self.holds(SHEET) {
            ClassFiles::usual()
        } else {
            ClassFiles::unfinished()
        };
        let Err(problem) = self.write_as(&names, page, sheet) else {
            return Ok(names);
        };
        console.warn(&problem.message.local());
        let spare = self.first_free(&names);
        self.write_as(&spare, page, sheet)?;
        Ok(spare)
    }

    fn write_as(&self, names: &ClassFiles, page: &Report, sheet: &str) -> Result<(), Problem> {
        self.check(names)?;
        files::replace(&self.folder.join(&names.sheet), sheet.as_bytes())?;
        let page = html::render(page) + &self.receipt(sheet);
        self.destination(&names.page)?.write_text(&page)
    }

    fn first_free(&self, names: &ClassFiles) -> ClassFiles {
        (2..)
            .map(|number| names.numbered(number))
            .find(|spare| !self.holds(&spare.sheet) && !self.holds(&spare.page))
            .expect("there is no last number")
    }

    /// Refuses unless both may be replaced.
    fn check(&self, names: &ClassFiles) -> Result<(), Problem> {
        if self.holds(&names.sheet) && !self.is_our_sheet(names) {
            let sheet = self.folder.join(&names.sheet);
            return Err(message!("grade.edited", file = sheet.display()).into());
        }
        if self.holds(&names.page) {
            self.destination(&names.page)?;
        }
        Ok(())
    }

    fn is_our_sheet(&self, names: &ClassFiles) -> bool {
        let path = self.folder.join(&names.sheet);
        if !path.symlink_metadata().is_ok_and(|found| found.is_file()) {
            return false;
        }
        let Ok(sheet) = fs::read_to_string(path) else {
            return false;
        };
        let page = fs::read_to_string(self.folder.join(&names.page));
        page.is_ok_and(|page| page.contains(&self.receipt(&sheet)))
    }

    /// A spreadsheet has no room for a checksum, so the class's page holds it.
    fn receipt(&self, sheet: &str) -> String {
        format!("<!-- {} {SHEET} {} -->\n", self.puzzle, seal::checksum(sheet))
    }

    /// Even a link that leads nowhere counts.
    fn holds(&self, name: &str) -> bool {
        self.folder.join(name).symlink_metadata().is_ok()
    }

    /// Refuses unless the page may be written.
    fn destination(&self, page: &str) -> Result<Destination, Problem> {
        Destination::new(self.folder.join(page), false)
    }
}
