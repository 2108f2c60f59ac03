//! Bytes in whatever encoding a file was saved in, as text with `\n` line ends.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::notation::WrittenMove;

const BLOCK: usize = 64 * 1024;

/// Guessing is slow, and this much text settles it.
const GUESS_BYTES: usize = 256 * 1024;

pub(super) struct Decoder<R> {
    input: R,
    bytes: Vec<u8>,
    form: Option<Form>,
    after_return: bool,
    replaced: bool,
    finished: bool,
}

enum Form {
    Utf16(encoding_rs::Decoder),
    /// UTF-8 or a code page, decided line by line: collections are often several files joined.
    Narrow(Option<Box<CodePage>>),
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            bytes: Vec::new(),
            form: None,
            after_return: false,
            replaced: false,
            finished: false,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished
    }

    /// The code page that was guessed for text that is not Unicode.
    pub(super) fn guessed_encoding(&self) -> Option<&'static str> {
        match &self.form {
            Some(Form::Narrow(Some(page))) => Some(page.guess.name()),
            _ => None,
        }
    }

    pub(super) fn replaced_bytes(&self) -> bool {
        self.replaced
    }

    /// Appends the next block. What was read before an error is still appended.
    pub(super) fn read_into(&mut self, out: &mut String) -> io::Result<()> {
        let read = self.input.by_ref().take(BLOCK as u64).read_to_end(&mut self.bytes);
        self.finished = !matches!(read, Ok(BLOCK));
        let mut text = String::with_capacity(self.bytes.len());
        let used = match self.form.get_or_insert_with(|| sniff(&self.bytes)) {
            Form::Utf16(decoder) => {
                text.reserve(self.bytes.len() * 2 + 16);
                let (_, used, replaced) =
                    decoder.decode_to_string(&self.bytes, &mut text, self.finished);
                self.replaced |= replaced;
                used
            }
            Form::Narrow(page) => {
                let used = if self.finished { self.bytes.len() } else { safe_cut(&self.bytes) };
                self.replaced |= decode_narrow(&self.bytes[..used], page, &mut text);
                used
            }
        };
        self.bytes.drain(..used);
        self.push_lines(&text, out);
        read.map(drop)
    }

    fn push_lines(&mut self, text: &str, out: &mut String) {
        for piece in text.split_inclusive('\r') {
            let piece = piece.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(piece);
            self.after_return = piece.ends_with('\r');
            out.push_str(piece.trim_end_matches('\r'));
            if self.after_return {
                out.push('\n');
            }
        }
    }
}

fn sniff(bytes: &[u8]) -> Form {
    // PDN is mostly ASCII, so UTF-16 without a mark shows as a zero in every other byte.
    let head = &bytes[..bytes.len().min(1024)];
    let zeros = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |offset: usize| zeros(offset) > head.len() / 8 + zeros(1 - offset);
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if mostly(1) => UTF_16LE,
        None if mostly(0) => UTF_16BE,
        None => UTF_8,
    };
    if encoding == UTF_8 { Form::Narrow(None) } else { Form::Utf16(encoding.new_decoder()) }
}

/// Where a block can end without splitting a character, and if possible not a line either.
fn safe_cut(bytes: &[u8]) -> usize {
    let after = |wanted: fn(&u8) -> bool| bytes.iter().rposition(wanted).map(|index| index + 1);
    after(is_line_end)
        // No encoding continues a character with a byte below the digits.
        .or_else(|| after(|&byte| byte < b'0'))
        .or_else(|| bytes.iter().rposition(|&byte| byte >= 0xc0).filter(|&index| index > 0))
        .unwrap_or(bytes.len())
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Returns whether any bytes had no meaning in the guessed encoding.
fn decode_narrow(bytes: &[u8], page: &mut Option<Box<CodePage>>, out: &mut String) -> bool {
    if let Ok(text) = str::from_utf8(bytes) {
        out.push_str(text);
        return false;
    }
    let page = page.get_or_insert_with(|| Box::new(CodePage::new()));
    let lines = || bytes.split_inclusive(is_line_end);
    page.learn(lines().filter(|line| str::from_utf8(line).is_err()));
    let mut replaced = false;
    for line in lines() {
        let encoding = if str::from_utf8(line).is_ok() { UTF_8 } else { page.guess };
        let (text, lossy) = encoding.decode_without_bom_handling(line);
        out.push_str(&text);
        replaced |= lossy;
    }
    replaced
}

struct CodePage {
    detector: EncodingDetector,
    seen: usize,
    cyrillic_moves: bool,
    guess: &'static Encoding,
}

impl CodePage {
    fn new() -> Self {
        let detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        Self { detector, seen: 0, cyrillic_moves: false, guess: WINDOWS_1252 }
    }

    fn learn<'a>(&mut self, lines: impl Iterator<Item = &'a [u8]>) {
        for line in lines {
            if self.seen > GUESS_BYTES {
                break;
            }
            self.seen += line.len();
            self.cyrillic_moves |= has_cyrillic_move(line);
            self.detector.feed(&without_typography(line), false);
        }
        self.guess = match self.detector.guess(None, Utf8Detection::Deny) {
            _ if self.cyrillic_moves => WINDOWS_1251,
            // What the detector answers when it has seen only ASCII.
            guess if guess == UTF_8 => WINDOWS_1252,
            guess => guess,
        };
    }
}

/// Whether a move has look-alike letters in Windows-1251. The detector knows only words, and
/// takes these for accents.
fn has_cyrillic_move(line: &[u8]) -> bool {
    let (text, _) = WINDOWS_1251.decode_without_bom_handling(line);
    text.split([' ', '.', '(']).any(|word| {
        WrittenMove::scan(word).is_some_and(|(_, rest)| {
            word[..word.len() - rest.len()].contains(|c| matches!(c, 'А'..='я'))
        })
    })
}

/// Blanks the lone dashes, hard spaces and degree signs that follow numbers. They say nothing
/// about the language, and the detector takes them for Japanese or Chinese.
fn without_typography(line: &[u8]) -> Vec<u8> {
    let mut line = line.to_vec();
    for index in 1..line.len() {
        let after_number = matches!(line[index - 1], b'0'..=b'9' | b'.');
        let is_lone = line.get(index + 1).is_none_or(u8::is_ascii);
        if after_number && is_lone && matches!(line[index], 0x80..=0xbf | 0xd7) {
            line[index] = b' ';
        }
    }
    line
}
