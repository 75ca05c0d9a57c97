//! The other classes that a program uses.

use super::classes::package_prefix;
use super::syntax::TYPES;
use crate::tutor::languages::facts::{Helpers, Parts, declared_at_the_top};
use crate::tutor::syntax::Code;

pub const PARTS: Parts = Parts {
    readers: &["Scan", "scan", "System.in", "readLine"],
    test_endings: &["Test.java"],
    // Kotlin's are among them.
    library: "ArrayDeque ArrayList Arrays BitSet BufferedReader Collections Console Deque File HashMap \
              HashSet IO LinkedList List Map Math Module Number Pair Path Point PriorityQueue Process \
              Queue Random Reader Record Result Scanner Set Stack StringTokenizer Timer TreeMap TreeSet \
              Triple Vector Writer",
    helpers: Some(Helpers { are_classes: true, ..Helpers::new(&NOT_FOUND, declarations) }),
    ..Parts::WITH_MAIN
};

const NOT_FOUND: [&str; 3] = [
    r"symbol *: +(?:class|variable) (\S+)",
    // This is also said of a missing class that has a nested one.
    r"package (\S+) does not exist",
    r"does not exist\s+import +(?:static +)?[\w.]*?\.([A-Z]\w*)",
];

fn declarations(code: &Code) -> Vec<String> {
    let mut names = declared_at_the_top(code, &TYPES);
    names.extend(package_prefix(code).strip_suffix('.').map(str::to_owned));
    names
}
