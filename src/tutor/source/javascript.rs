//! JavaScript, under Node.

use std::time::Duration;

use super::edit::Edit;
use super::language::{Adaptation, Language};
use super::redirect::{Files, MAX_OPENINGS, Opening, Stream};
use super::slips::{CURLY, Idioms, Rank, Slips};
use super::statements::Code;
use super::tokens::{Layout, Syntax};

pub const NODE: Language = Language {
    name: "node",
    extensions: &["js", "cjs", "mjs"],
    seconds: 8,
    megabytes: 1024,
    standards: &[""],
    moment: Duration::from_millis(40),
    starts_slowly: true,
    has_sanitizers: false,
    idioms: Some(Idioms {
        exit: "process.exit()",
        digit: |text| format!("Number({text})"),
        own: own_slips,
        ..CURLY
    }),
    syntax: Syntax { comment: "//", quotes: &["\"", "'", "`"], layout: Layout::LineEnds },
    files: Files {
        openings,
        input: Stream { binds: &["stdin"], uses: &["stdin"] },
        output: Stream { binds: &[], uses: &["stdout", "console . log"] },
    },
    adapt,
    canary: |_, _| "console.log(0);\n",
};

fn openings(code: &Code) -> Vec<Opening> {
    let calls = code.find(code.all(), &["readFileSync (", "createReadStream (", "writeFileSync ("]);
    calls
        .into_iter()
        .filter_map(|name| Opening::by_call(code, name + 1, code.at(name) == "writeFileSync"))
        .take(MAX_OPENINGS)
        .collect()
}

/// Programs ask for the platform to learn whether they are on the contest's judge, which ran Linux.
fn adapt(code: &Code, adaptation: &mut Adaptation) {
    for process in code.find(code.all(), &["process . platform"]) {
        if code.at(process - 1) != "." && code.at(process + 3) != "=" {
            adaptation.edits.push(Edit::in_place(
                code.text,
                code.bytes(&(process..process + 3)),
                "\"linux\"",
            ));
        }
    }
}

fn own_slips(slips: &mut Slips) {
    let code = slips.code;
    // `Array(n).fill(row)` is one row, n times over.
    for dot in code
        .find(code.all(), &[". fill ("])
        .into_iter()
        .filter(|&dot| !code.find(code.inside(dot + 2), &["Array", "["]).is_empty())
    {
        let row = code.quote(&code.inside(dot + 2));
        slips.replace(
            Rank::Pitfall,
            dot + 1..code.skip(dot + 2),
            format!("fill().map(() => {row})"),
        );
    }
    for split in code
        .find(code.all(), &[". split ("])
        .into_iter()
        .filter(|&split| code.at(code.skip(split + 2)) != ".")
    {
        let call = split + 1..code.skip(split + 2);
        slips.replace(Rank::Omission, call.clone(), format!("{}.map(Number)", code.quote(&call)));
    }
    for strict in code.find(code.all(), &["===", "!=="]) {
        slips.replace(Rank::Operator, strict..strict + 1, &code.at(strict)[..2]);
    }
}
