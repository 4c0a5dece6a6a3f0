//! A form as the lecture's site prints it: its designer part is left out, and it has remarks after `'`.

use super::lexer::{self, Kind, Token};
use super::signs::Signs;
use crate::c::{CodeError, Slip};

/// Says so, of a file that does not compile. Whatever else is wrong with it follows from that.
pub(super) fn slip_in(source: &str) -> Option<Box<CodeError>> {
    let tokens = lexer::tokens(source).ok()?;
    if !Signs::of(&tokens, Vec::new()).is_managed {
        return None;
    }
    let is_remark = |pair: &&[Token]| {
        let (before, token) = (&pair[0], &pair[1]);
        let ends_code = token.starts_line || matches!(&*before.text, ";" | "{" | "}" | ")");
        token.kind == Kind::Stray && token.text.starts_with('\'') && ends_code
    };
    let remark = tokens.windows(2).find(is_remark).map(|pair| &pair[1]);
    let left_out = needs_designer(&tokens);
    let slip = Slip::PrintedForm {
        lacks_designer: left_out.is_some(),
        has_remarks: remark.is_some(),
    };
    Some(slip.on(remark.or(left_out)?.span))
}

/// The first token that counts on a designer part, if there is none.
fn needs_designer(tokens: &[Token]) -> Option<&Token> {
    let mut is_wired = false;
    for (at, token) in tokens.iter().enumerate() {
        let mut words = tokens[at + 1..]
            .iter()
            .map(|token| &*token.text)
            .filter(|&word| word != "void");
        if token.is("InitializeComponent")
            && words.by_ref().take(3).eq(["(", ")", "{"])
            && words
                .take_while(|&word| word != "}")
                .any(|word| word == ";")
        {
            return None;
        }
        is_wired |= token.is("+=") && tokens.get(at + 1).is_some_and(|next| next.is("gcnew"));
    }
    let call = tokens.iter().find(|token| token.is("InitializeComponent"));
    let handler = tokens
        .iter()
        .find(|token| token.kind == Kind::Name && token.text.ends_with("EventArgs"));
    call.or(handler).filter(|_| !is_wired)
}
