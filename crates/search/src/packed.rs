//! Files of weights, samples and endgame tables: gzip, whose checksum shows any damage, around a
//! line that says what they hold.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::Path,
    process,
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};

pub(crate) fn pack(title: &str, body: &[u8], effort: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), effort);
    let written = writeln!(encoder, "{title}").and_then(|()| encoder.write_all(body));
    written.and_then(|()| encoder.finish()).expect("writing to memory does not fail")
}

/// The body, if it is whole, has this title and is at most `max_len` bytes long.
pub(crate) fn unpack(packed: impl Read, title: &str, max_len: usize) -> io::Result<Vec<u8>> {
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

pub(crate) fn damaged(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

/// Nobody sees half a file, even if the process is killed or another writes the same one.
pub(crate) fn save(path: &Path, packed: &[u8]) -> io::Result<()> {
    let draft = path.with_extension(format!("{}.draft", process::id()));
    let saved = File::create(&draft)
        .and_then(|mut file| file.write_all(packed).and_then(|()| file.sync_all()))
        .and_then(|()| fs::rename(&draft, path));
    saved.inspect_err(|_| drop(fs::remove_file(&draft)))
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
