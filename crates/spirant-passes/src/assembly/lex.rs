//! The words of a template, line by line, as LLVM holds it: an operand is `$0` or `${0:q}`.

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    /// Also `=` and `|`.
    Word(&'a str),
    Text(String),
    /// A string with no end.
    Broken,
}

/// The tokens of a line that has some.
pub type Line<'a> = Vec<Token<'a>>;

/// Reads what follows a quotation mark.
fn string<'a>(rest: &mut &'a str) -> Token<'a> {
    let end = rest.find('\n').unwrap_or(rest.len());
    let (mut chars, mut text) = (rest[..end].char_indices().peekable(), String::new());
    while let Some((at, next)) = chars.next() {
        text.push(match next {
            '"' => {
                *rest = &rest[at + 1..];
                return Token::Text(text);
            }
            '$' => chars.next_if(|it| it.1 == '$').map_or(next, |it| it.1),
            '\\' => match chars.next().map_or(next, |it| it.1) {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                other => other,
            },
            _ => next,
        });
    }
    *rest = &rest[end..];
    Token::Broken
}

pub fn lines(mut rest: &str) -> Vec<Line<'_>> {
    let (mut lines, mut line) = (Vec::new(), Line::new());
    while let Some(first) = rest.chars().next() {
        let len = match first {
            '"' => {
                rest = &rest[1..];
                line.push(string(&mut rest));
                0
            }
            '\n' => {
                lines.push(std::mem::take(&mut line));
                1
            }
            _ if first.is_whitespace() => first.len_utf8(),
            _ if first == ';' || rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            _ if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
            _ => {
                let ends = |next: char| next.is_whitespace() || "=|\";".contains(next);
                let len = rest.find(ends).unwrap_or(rest.len()).max(1);
                line.push(Token::Word(&rest[..len]));
                len
            }
        };
        rest = &rest[len..];
    }
    lines.push(line);
    lines.retain(|line| !line.is_empty());
    lines
}

/// The word that stands where a line's opcode should.
pub fn opcode<'a>(line: &Line<'a>) -> Option<&'a str> {
    match line[..] {
        [_, Token::Word("="), Token::Word(word), ..] | [Token::Word(word), ..] => Some(word),
        _ => None,
    }
}

/// Whether the text is meant to be SPIR-V, and not the host's assembly.
pub fn is_spirv(lines: &[Line<'_>]) -> bool {
    let is_opcode = |word: &str| matches!(word.as_bytes(), [b'O', b'p', b'A'..=b'Z', ..]);
    lines.iter().filter_map(opcode).any(is_opcode)
}
