//! The format in which weights, samples and endgame tables are stored. It is gzip, whose checksum
//! shows any damage, and the first line inside says what the rest holds.

use std::io::{self, ErrorKind, Read, Write};

pub use flate2::Compression;
use flate2::{read::GzDecoder, write::GzEncoder};

/// Compresses `body` behind a line with its title.
pub fn pack(title: &str, body: &[u8], effort: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), effort);
    let written = writeln!(encoder, "{title}").and_then(|()| encoder.write_all(body));
    written.and_then(|()| encoder.finish()).expect("writing to memory does not fail")
}

/// The body, if it is whole, has this title and is at most `max_len` bytes long.
pub fn unpack(packed: impl Read, title: &str, max_len: usize) -> io::Result<Vec<u8>> {
    let mut decoder = GzDecoder::new(packed);
    let mut first_line = vec![0; title.len() + 1];
    decoder.read_exact(&mut first_line)?;
    if first_line.strip_suffix(b"\n") != Some(title.as_bytes()) {
        return Err(damaged(format!("it does not begin with \"{title}\"")));
    }
    let mut body = Vec::new();
    decoder.take(max_len as u64 + 1).read_to_end(&mut body)?;
    if body.len() > max_len { Err(damaged("it is too long")) } else { Ok(body) }
}

/// The error for contents that are not what they should be.
pub fn damaged(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_damage_is_noticed() {
        const HEADER: usize = 10;
        let body: Vec<u8> = (0..200).map(|index| index % 7).collect();
        let packed = pack("numbers", &body, Compression::best());
        assert_eq!(unpack(&packed[..], "numbers", 200).unwrap(), body);
        assert!(unpack(&packed[..], "letters", 200).is_err());
        assert!(unpack(&packed[..], "numbers", 199).is_err());
        for index in 0..packed.len() {
            assert!(unpack(&packed[..index], "numbers", 200).is_err(), "cut at {index}");
        }
        for index in HEADER..packed.len() {
            let mut changed = packed.clone();
            changed[index] ^= 1;
            assert!(unpack(&changed[..], "numbers", 200).map_or(true, |read| read == body));
        }
    }
}
