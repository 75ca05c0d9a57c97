//! Turning a source as its author saved it into one that builds anywhere. No line is ever added or
//! removed, so messages keep their line numbers.

use std::ops::Range;

use encoding_rs::{EUC_KR, UTF_8};
use regex_lite::{Captures, Regex};

use super::Toolchain;

pub struct Source {
    pub text: String,
    /// The text with comments and the insides of strings blanked, byte for byte.
    code: String,
    toolchain: Toolchain,
}

/// Where a Java program starts, and what `javac` demands that its file be called.
#[derive(Debug, PartialEq)]
pub struct JavaNames {
    pub package: Option<String>,
    pub main_class: String,
    pub file_stem: String,
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

impl Source {
    pub fn new(bytes: &[u8], toolchain: Toolchain) -> Source {
        let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
        // A byte-order mark overrides `encoding`, and is dropped.
        let mut text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        if matches!(toolchain, Toolchain::Python | Toolchain::Pypy) {
            let declared = regex(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
            text = declared.replace(&text, "${1}utf-8").into_owned();
        }
        Source { code: code_only(&text, toolchain), text, toolchain }
    }

    /// Points whatever opens a local file for the program's input or output at the standard
    /// streams instead, and returns the lines concerned.
    pub fn undo_redirections(&mut self) -> Vec<usize> {
        let opener = regex(match self.toolchain {
            Toolchain::C | Toolchain::Cpp => {
                r"\b(?:f(?:re)?open\s*\(|freopen_s\s*\([^,]*,|[io]fstream\s+\w+\s*[({]|\w*in\w*\.open\s*\()"
            }
            Toolchain::Python | Toolchain::Pypy => r"(?:^|[\s=(,\[*]|\bio\.)open\s*\(",
            Toolchain::Java | Toolchain::Kotlin => {
                r"\b(?:File(?:InputStream|OutputStream|Reader)?|Paths\.get|Path\.of|setOut\s*\(.*?PrintStream)\s*\("
            }
            Toolchain::Node => r"\b(?:readFileSync|createReadStream)\s*\(",
            Toolchain::Go => r"\bos\.Open\s*\(",
            Toolchain::Rust => r"\b(?:File::open|fs::read_to_string)\s*\(",
        });
        let mut edits: Vec<(Range<usize>, &str)> = Vec::new();
        for call in opener.find_iter(&self.code) {
            let path = self.argument(call.end());
            if edits.last().is_none_or(|(earlier, _)| earlier.end <= path.start) {
                edits.extend(self.stream_for(path.clone()).map(|to| (path, to)));
            }
        }
        let line = |at: usize| self.text[..at].matches('\n').count() + 1;
        let lines = edits.iter().map(|(path, _)| line(path.start)).collect();
        for (path, stream) in edits.into_iter().rev() {
            let line_ends = "\n".repeat(self.text[path.clone()].matches('\n').count());
            // The comma keeps Go from ending the statement at a line end.
            let comma = if self.toolchain == Toolchain::Go { "," } else { "" };
            self.text.replace_range(path, &format!("\"/dev/{stream}\"{comma}{line_ends}"));
        }
        self.code = code_only(&self.text, self.toolchain);
        lines
    }

    /// The argument that starts at `start`.
    fn argument(&self, start: usize) -> Range<usize> {
        let mut depth = 0;
        let length = self.code[start..].bytes().position(|byte| {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            depth < 0 || depth == 0 && byte == b','
        });
        start..start + length.unwrap_or(0)
    }

    /// The stream that the file named at `path` stands in for, unless it is one already.
    fn stream_for(&self, path: Range<usize>) -> Option<&'static str> {
        let start = self.code[..path.start].rfind(['\n', ';']).map_or(0, |before| before + 1);
        let end = self.code[path.end..].find(['\n', ';']).map_or(self.code.len(), |n| path.end + n);
        let (statement, argument) = (&self.code[start..end], &self.text[path.clone()]);
        let is_literal = self.code[path.clone()].contains(['"', '\'', '`']);
        let names_a_stream = regex(r#"["'`]/dev/(?:std|fd/)"#);
        let is_stream = match is_literal {
            true => names_a_stream.is_match(argument),
            // A name is most often a choice between a file and the stream, by platform.
            false => {
                regex(r"^\s*\d*\s*$|std(?:in|out)|FileDescriptor").is_match(argument)
                    || names_a_stream.is_match(&self.text)
            }
        };
        let writes = regex(r#"^\s*,\s*(?:mode\s*=\s*)?["'][wax]"#).is_match(&self.text[path.end..])
            || regex("ofstream|Output|Writer|PrintStream").is_match(statement);
        if is_stream || regex(r"\b(?:def|fun|class)\s+(?:open|File)\b").is_match(&self.code) {
            None
        } else if writes {
            regex(r"stdout|setOut|\b[cf]out\b").is_match(statement).then_some("stdout")
        } else {
            Some("stdin")
        }
    }

    pub fn java_names(&self) -> JavaNames {
        let package = regex(r"\bpackage\s+([^\s;]+)\s*;").captures(&self.code);
        let token = regex(
            r"(public\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([^\s{<(;,)]+)|\bvoid\s+main\s*\(|[{}]",
        );
        // The class that each open brace belongs to, if it opened one.
        let mut open: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut public, mut mains) = (None, None, Vec::new());
        for found in token.captures_iter(&self.code) {
            match (found.get(2), &found[0]) {
                (Some(name), _) => {
                    declared = Some(name.as_str());
                    public =
                        public.or(declared.filter(|_| open.is_empty() && found.get(1).is_some()));
                }
                (None, "{") => open.push(declared.take()),
                (None, "}") => _ = open.pop(),
                (None, _) => {
                    mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"))
                }
            }
        }
        let preferred =
            ["Main"].into_iter().chain(public).find(|name| mains.iter().any(|m| m == name));
        let main_class =
            preferred.or(mains.first().map(String::as_str)).filter(|name| !name.is_empty());
        // Whatever else the source says, the name must stay inside the scratch folder.
        let is_name = |name: &&str| !name.contains(['/', '\\', '.', '-', '@', '\0']);
        JavaNames {
            package: package.map(|found| found[1].to_owned()),
            main_class: main_class.filter(is_name).unwrap_or("Main").to_owned(),
            file_stem: public.filter(is_name).unwrap_or("Main").to_owned(),
        }
    }
}

fn code_only(text: &str, toolchain: Toolchain) -> String {
    let strings = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*""#;
    let quoted = r"'(?:\\.|[^'\\\n])*'";
    let comments = r"//.*|(?s:/\*.*?\*/)";
    let not_code = regex(&match toolchain {
        Toolchain::Python | Toolchain::Pypy => format!("#.*|(?s:'''.*?''')|{strings}|{quoted}"),
        Toolchain::Node | Toolchain::Go => format!("{comments}|{strings}|{quoted}|`[^`]*`"),
        _ => format!(r"{comments}|{strings}|'(?:\\.|[^'\\\n])'"),
    });
    let blank = |text: &str| text.bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect();
    let code = not_code.replace_all(text, |found: &Captures| match found[0].split_at(1) {
        (quote @ ("\"" | "'" | "`"), rest) => format!("{quote}{}", blank(rest) as String),
        _ => blank(&found[0]),
    });
    // Blocks that only the author's own build turns on.
    let guarded = regex(r"#\s*(ifn?def)\s+(\w+)(?s:.*?)#\s*(?:else|endif)");
    let inactive = guarded.replace_all(&code, |found: &Captures| {
        let defined = matches!(&found[2], "ONLINE_JUDGE" | "BOJ" | "__linux__" | "__GNUC__")
            || regex(&format!(r"#\s*define\s+{}\b", &found[2])).is_match(&code);
        if defined == (&found[1] == "ifdef") { found[0].to_owned() } else { blank(&found[0]) }
    });
    inactive.into_owned()
}

#[cfg(test)]
mod tests {
    use super::Toolchain::{C, Cpp, Go, Java, Kotlin, Node, Python};
    use super::*;

    #[test]
    fn local_files_become_standard_streams() {
        for (toolchain, before, file, stream) in [
            (C, r#"if (1) freopen("in.txt", "r", stdin);"#, r#""in.txt""#, "stdin"),
            (C, r#"freopen("out.txt", "w", stdout);"#, r#""out.txt""#, "stdout"),
            (Cpp, r#"/* 입력 */ ifstream cin("a,b).txt");"#, r#""a,b).txt""#, "stdin"),
            (Cpp, r#"ifstream fin; fin.open("in.txt");"#, r#""in.txt""#, "stdin"),
            (Python, "sys.stdin=open(join(here, 'in'), 'r')", "join(here, 'in')", "stdin"),
            (
                Java,
                r#"System.setIn(new FileInputStream(new File("in")));"#,
                r#"new File("in")"#,
                "stdin",
            ),
            (Kotlin, r#"val lines = File("in").readLines()"#, r#""in""#, "stdin"),
            (Node, "fs.readFileSync(`${__dirname}/in`)", "`${__dirname}/in`", "stdin"),
            (Node, "fs.readFileSync('./dev/stdin')", "'./dev/stdin'", "stdin"),
        ] {
            let mut source = Source::new(format!("\r\n{before}").as_bytes(), toolchain);
            assert_eq!(source.undo_redirections(), [2], "{before}");
            assert_eq!(source.text.trim(), before.replace(file, &format!("\"/dev/{stream}\"")));
        }
    }

    #[test]
    fn harmless_lookalikes_are_left_alone() {
        for (toolchain, text) in [
            (Cpp, r#"// freopen("in", "r", stdin);"#),
            (Cpp, r#"puts("freopen(\"in\", \"r\", stdin)");"#),
            (Cpp, "#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif"),
            (Cpp, "#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif"),
            (Cpp, r#"freopen("log", "w", stderr);"#),
            (Python, "# sys.stdin = open('in')\ndata = open(0).read()"),
            (Python, "def open(r, c): pass\nopen(a, b)"),
            (Python, "칸open('1')"),
            (Node, "const p = linux ? '/dev/stdin' : 'in';\nfs.readFileSync(p)"),
            (Node, "fs.readFileSync(process.stdin.fd)"),
            (Java, "new FileInputStream(FileDescriptor.in)"),
            (Go, r#"os.Open("/dev/stdin")"#),
        ] {
            let mut source = Source::new(text.as_bytes(), toolchain);
            assert_eq!(source.undo_redirections(), [0; 0], "{text}");
            assert_eq!(source.text, text);
        }
    }

    #[test]
    fn java_starts_in_the_class_that_has_main() {
        let main = "public static void main(String[] a) { char c = '{'; }";
        for (text, main_class, file_stem) in [
            (format!("class Main {{ {main} }}"), "Main", "Main"),
            (
                format!("class P {{}} public final class 게임 {{ class Q {{}} {main} }}"),
                "게임",
                "게임",
            ),
            (format!("// public class Old\npublic class A {{}} class B {{ {main} }}"), "B", "A"),
            (format!("class A {{ public static class B {{ {main} }} }}"), "A$B", "Main"),
            ("public class ../x {}".to_owned(), "Main", "Main"),
        ] {
            let names = Source::new(text.as_bytes(), Java).java_names();
            assert_eq!((&*names.main_class, &*names.file_stem), (main_class, file_stem), "{text}");
        }
    }

    #[test]
    fn a_declared_encoding_follows_the_text_into_utf8() {
        let saved = EUC_KR.encode("# -*- coding: cp949 -*-\n# 주석\n").0;
        assert_eq!(Source::new(&saved, Python).text, "# -*- coding: utf-8 -*-\n# 주석\n");
    }
}
