//! Reading a file that may be anything, and telling one file from another.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use super::Damage;

/// Several times what twelve full classes take.
const SIZE_LIMIT: u64 = 64 << 20;

/// A file's bytes, or why they are not worth reading.
pub type Contents = Result<Vec<u8>, Damage>;

/// A hash in place of the bytes, as a school's save has megabytes.
pub type Fingerprint = Result<u64, Damage>;

pub fn read(path: &Path) -> io::Result<Contents> {
    Ok(match check(path)? {
        Ok(()) => Ok(fs::read(path)?),
        Err(damage) => Err(damage),
    })
}

pub fn read_fingerprint(path: &Path) -> io::Result<Fingerprint> {
    Ok(match check(path)? {
        Ok(()) => Ok(hash_lines(BufReader::new(File::open(path)?))?),
        Err(damage) => Err(damage),
    })
}

pub fn fingerprint(contents: &Contents) -> Fingerprint {
    let bytes = contents.as_deref().map_err(Damage::clone)?;
    // Reading from memory can't fail.
    Ok(hash_lines(bytes).unwrap_or_default())
}

fn check(path: &Path) -> io::Result<Result<(), Damage>> {
    let found = fs::metadata(path)?;
    Ok(if !found.is_file() {
        // Opening a pipe would wait for ever.
        Err(Damage::NotAFile)
    } else if found.len() > SIZE_LIMIT {
        Err(Damage::TooLarge)
    } else {
        Ok(())
    })
}

fn hash_lines(text: impl BufRead) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    for line in text.split(b'\n') {
        line?.hash(&mut hasher);
    }
    Ok(hasher.finish())
}
