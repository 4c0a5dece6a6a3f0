use std::io::{self, Read};

use encoding_rs::SHIFT_JIS;

use super::*;

/// A pipe at its worst: one byte a read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut into[..1])
    }
}

#[test]
fn every_encoding_and_line_end_gives_the_same_text() {
    for end in ["\n", "\r\n", "\r"] {
        // In UTF-16 one byte of 上 is a line feed; in Shift_JIS 表 ends in a backslash.
        let text = ["a上表", "", "b"].join(end);
        let marked = format!("\u{FEFF}{text}{end}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes(),
            marked.as_bytes(),
            &little,
            &big,
            &SHIFT_JIS.encode(&text).0,
        ] {
            assert_eq!(read_text(bytes, 100).unwrap(), "a上表\n\nb\n");
            assert_eq!(read_text(Trickle(bytes), 100).unwrap(), "a上表\n\nb\n");
        }
        for unmarked in [&little[2..], &big[2..]] {
            assert_eq!(read_text(unmarked, 100).unwrap(), "a上表\n\nb\n");
        }
    }
}

#[test]
fn japanese_after_a_long_stretch_of_ascii_is_still_decoded() {
    let text = "ascii\n".repeat(40_000) + "５３．　表\n";
    assert_eq!(
        read_text(&*SHIFT_JIS.encode(&text).0, 1 << 20).unwrap(),
        text
    );
}

#[test]
fn endless_input_is_refused() {
    assert!(matches!(
        read_text(io::repeat(b'a'), 100),
        Err(InputError::LineTooLong { .. })
    ));
    assert!(matches!(
        read_text(io::repeat(b'\n'), 100),
        Err(InputError::TooLarge { .. })
    ));
    assert!(matches!(
        read_text(io::repeat(0), 100),
        Err(InputError::Binary)
    ));
}
