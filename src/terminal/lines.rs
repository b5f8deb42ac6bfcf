//! Reads lines of text from bytes that may be anything.

use std::io::{self, BufRead, BufReader, Read};

use crate::wording::terminal::{BadLine, UTF16};

/// The longest line, in bytes and without its ending.
const LIMIT: usize = 1024;

/// A source of lines that never holds more than one short line in memory.
pub struct Lines<R> {
    input: BufReader<R>,
    line: Vec<u8>,
    at_start: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(input),
            line: Vec::new(),
            at_start: true,
        }
    }

    /// Whether [`Lines::read`] can return without waiting for input.
    pub fn has_line_ready(&self) -> bool {
        self.input.buffer().contains(&b'\n')
    }

    /// The next line without white space or a byte order mark around it, until the input ends.
    pub fn read(&mut self) -> io::Result<Option<Result<&str, BadLine>>> {
        self.line.clear();
        let mut limited = self.input.by_ref().take(LIMIT as u64 + 2);
        if limited.read_until(b'\n', &mut self.line)? == 0 {
            return Ok(None);
        }
        if std::mem::take(&mut self.at_start) && self.is_utf16() {
            return Err(io::Error::new(io::ErrorKind::InvalidData, UTF16));
        }
        let bytes = self.line.strip_suffix(b"\n").unwrap_or(&self.line);
        let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        if bytes.len() > LIMIT {
            if !self.line.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
            }
            return Ok(Some(Err(BadLine::TooLong)));
        }
        let text = str::from_utf8(bytes).map_err(|_| BadLine::NotUtf8);
        Ok(Some(text.map(|text| {
            text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
        })))
    }

    /// Whether the input opens with UTF-16's byte order mark, or with two ASCII characters in it.
    fn is_utf16(&self) -> bool {
        let seen = self.line.iter().chain(self.input.buffer());
        let head: Vec<u8> = seen.copied().take(4).collect();
        matches!(
            head[..],
            [0xff, 0xfe, ..]
                | [0xfe, 0xff, ..]
                | [b'\t'..=b'~', 0, b'\t'..=b'~', 0]
                | [0, b'\t'..=b'~', 0, b'\t'..=b'~']
        )
    }
}
