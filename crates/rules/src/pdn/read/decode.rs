//! Turns bytes into text: `chardetng` guesses the encoding, and `encoding_rs` decodes it.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

const BLOCK: usize = 64 * 1024;

/// The domain whose encodings `chardetng` prefers: the Latin and Cyrillic ones of Europe. With no
/// preference it takes the degree signs of Italian files for Japanese.
const REGION: &[u8] = b"eu";

pub(super) struct Decoder<R> {
    input: R,
    /// There is none for as long as the file is ASCII, which says nothing about its encoding.
    decoder: Option<encoding_rs::Decoder>,
    finished: bool,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, decoder: None, finished: false }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished
    }

    /// The name of the encoding that was guessed, unless the file is Unicode.
    pub(super) fn code_page(&self) -> Option<&'static str> {
        let encoding = self.decoder.as_ref()?.encoding();
        (encoding.output_encoding() != UTF_8).then(|| encoding.name())
    }

    /// The text of the next block, and the error that cut it short, if one did.
    pub(super) fn next_block(&mut self) -> (String, Option<io::Error>) {
        let mut bytes = Vec::new();
        let mut failure = self.read_block(&mut bytes);
        if self.decoder.is_none() && !bytes.is_ascii() {
            // The first byte that is not ASCII may end its block, so the guess sees the next too.
            if !self.finished {
                failure = self.read_block(&mut bytes);
            }
            // A byte-order mark overrules the encoding that the decoder is made for.
            self.decoder = Some(guess(&bytes).new_decoder());
        }
        let Some(decoder) = &mut self.decoder else {
            return (String::from_utf8(bytes).expect("ASCII is UTF-8"), failure);
        };
        let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a block is small");
        let mut text = String::with_capacity(room);
        let _all_is_read = decoder.decode_to_string(&bytes, &mut text, self.finished);
        (text, failure)
    }

    fn read_block(&mut self, bytes: &mut Vec<u8>) -> Option<io::Error> {
        let read = self.input.by_ref().take(BLOCK as u64).read_to_end(bytes);
        self.finished = !matches!(read, Ok(BLOCK));
        read.err()
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(Some(REGION), Utf8Detection::Allow)
}
