//! Windows itself. CI runs these under Wine, and the release workflow on real Windows.

mod limits;
mod toolchains;

use std::io::Write;

use serde_json::Value;

use crate::desk::{Desk, Ran};

/// A folder for temporary files like that of a user with a Korean name.
const TEMPORARY: &str = "홍 길동 (PC)";

fn is_wine() -> bool {
    std::env::var_os("WINEPREFIX").is_some()
}

/// If this is Wine, which cannot show `what`, says so past the test harness's capture.
fn is_real_windows(what: &str) -> bool {
    if is_wine() {
        _ = writeln!(std::io::stderr(), "SKIPPED: Wine cannot show {what}");
    }
    !is_wine()
}

impl Desk {
    /// One result a program.
    fn judge(&self, arguments: &str) -> Vec<Value> {
        let temporary = self.path(TEMPORARY);
        std::fs::create_dir_all(&temporary).unwrap();
        let mut judge = self.ladderhop(&format!("judge --json --budget 0 {arguments}"));
        let ran = Ran::from(judge.env("TMP", temporary).output().unwrap());
        assert!(ran.status < 2, "{}{}", ran.stdout, ran.stderr);
        assert_eq!(self.count_files(TEMPORARY), 0, "`{arguments}` left files behind");
        ran.json_lines()
    }
}
