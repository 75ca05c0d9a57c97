//! Which variables a probe may name.

use super::declarations::Declared;
use crate::tutor::syntax::{Code, Layout};

/// More than this would make a probed source slow to compile.
const MAX_IN_SIGHT: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub enum ScopeKind {
    /// The source itself, or a namespace.
    Outer,
    Record,
    Parameters {
        is_static: bool,
        sees_callers: bool,
    },
    Body,
}

pub struct Scope {
    kind: ScopeKind,
    /// Each with the token from which it is in sight.
    variables: Vec<(Declared, usize)>,
}

/// Those round a statement, from the outermost in.
pub struct Scopes<'a> {
    code: &'a Code<'a>,
    open: Vec<Scope>,
}

impl Scope {
    pub fn new(kind: ScopeKind) -> Scope {
        Scope { kind, variables: Vec::new() }
    }

    pub fn add(&mut self, declared: Vec<Declared>, from: usize) {
        self.variables.extend(declared.into_iter().map(|declared| (declared, from)));
    }

    pub fn names<'a>(&self, code: &Code<'a>) -> Vec<&'a str> {
        let variables = self.variables.iter().filter(|(it, _)| !is_a_prototype(code, it));
        variables.map(|(declared, _)| code.at(declared.name)).collect()
    }
}

impl<'a> Scopes<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        Scopes { code, open: Vec::new() }
    }

    pub fn enter(&mut self, scope: Scope) {
        self.open.push(scope);
    }

    pub fn leave(&mut self) -> Scope {
        self.open.pop().expect("a scope that was entered")
    }

    /// Each variable in sight at this token, and whether it is the running function's own.
    pub fn in_sight(&self, token: usize) -> Vec<(Declared, bool)> {
        let code = self.code;
        let is_script = code.layout == Layout::LineEnds;
        let (mut found, mut names) = (Vec::new(), Vec::new());
        // What holds for the scopes further out than those that have been looked at.
        let (mut is_own, mut sees_locals, mut sees_fields) = (true, true, true);
        for scope in self.open.iter().rev() {
            let mut nearer = Vec::new();
            for (declared, from) in &scope.variables {
                let name = code.at(declared.name);
                // A script's function may run after what is declared below it.
                let is_declared =
                    *from <= token || scope.kind == ScopeKind::Record || is_script && !is_own;
                if !is_declared || names.contains(&name) || is_a_prototype(code, declared) {
                    continue;
                }
                names.push(name);
                let is_seen = match scope.kind {
                    ScopeKind::Outer => true,
                    ScopeKind::Record => {
                        sees_fields || code.has_among(declared.of_type.clone(), &["static"])
                    }
                    _ => is_own || sees_locals && declared.varying_rank == 0,
                };
                let is_local = is_own && scope.kind != ScopeKind::Outer;
                nearer.extend(is_seen.then(|| (declared.clone(), is_local)));
            }
            found.splice(0..0, nearer);
            match scope.kind {
                ScopeKind::Parameters { is_static, sees_callers } => {
                    is_own = false;
                    sees_locals &= sees_callers;
                    sees_fields &= !is_static;
                }
                ScopeKind::Record => (sees_locals, sees_fields) = (is_script, false),
                _ => {}
            }
        }
        found.split_off(found.len().saturating_sub(MAX_IN_SIGHT))
    }
}

/// As `int longest(int row);` is, and `vector<int> row(n);` is not.
fn is_a_prototype(code: &Code, declared: &Declared) -> bool {
    let open = declared.name + 1;
    let is_a_type =
        |word: &str| matches!(word, ")" | "void" | "int" | "bool" | "char" | "long" | "const");
    code.at(open) == "(" && is_a_type(code.at(open + 1))
}
