//! Making an edit fit to be quoted in a sentence.

use super::edit::{self, Edit};
use super::statements::Code;
use super::tokens::Kind;

impl Code<'_> {
    /// The same edit, reaching as far as it takes to be quoted: `a[32][12]`, and not `32][12`.
    pub fn quotable(&self, edit: &Edit) -> Edit {
        let first = self.list.partition_point(|token| token.bytes.end <= edit.bytes.start).max(1);
        let mut tokens =
            first..self.list.partition_point(|token| token.bytes.start < edit.bytes.end);
        let spans_lines = self.text[edit.bytes.clone()].contains('\n');
        if tokens.len() < 3 || spans_lines || edit.text.is_empty() {
            return edit.clone();
        }

        // An operator at either end gets its operand, and each bracket its partner.
        if self.is_operator(tokens.start) && tokens.start > 1 {
            tokens.start -= 1;
        }
        if self.is_operator(tokens.end - 1) {
            tokens.end += 1;
        }
        let with_partners = tokens.flat_map(|at| [at, self.partner(at)]);
        let start = with_partners.clone().min().unwrap_or(first);
        let last = with_partners.max().unwrap_or(first);
        let wide = self.bytes(&(self.chain_start(self.partner(start))..last + 1));

        let [left, right] = [wide.start, wide.end].map(|at| Edit::new(at..at, ""));
        edit::merge(self.text, vec![edit.clone(), left, right]).unwrap_or(edit.clone())
    }

    fn is_operator(&self, at: usize) -> bool {
        self.is(at, Kind::Symbol) && self.partner(at) == at && self.at(at) != ";"
    }
}
