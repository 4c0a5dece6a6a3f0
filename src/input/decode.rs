//! Bytes in any encoding that Windows or a Japanese editor writes, as UTF-8.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// How much the encoding is guessed from: the whole of any ordinary file.
pub(crate) const SAMPLE: usize = 64 << 10;

pub(crate) fn encoding_of(sample: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(sample), sample) {
        (Some((marked, _)), _) => marked,
        // chardetng never guesses UTF-16, and traces without a mark have been read since the first release.
        (None, [1..=0x7F, 0, ..]) => UTF_16LE,
        (None, [0, 1..=0x7F, ..]) => UTF_16BE,
        (None, _) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, false);
            detector.guess(Some(b"jp"), Utf8Detection::Allow)
        }
    }
}

type SampleAndRest<R> = Chain<Cursor<Vec<u8>>, R>;

/// ASCII says nothing of the encoding, so the guess waits for the first bytes that are something else.
pub(crate) struct Decoded<R> {
    ascii: Option<BufReader<R>>,
    rest: Option<DecodeReaderBytes<SampleAndRest<R>, Vec<u8>>>,
}

impl<R: Read> Decoded<R> {
    pub fn new(source: R) -> Self {
        Self {
            ascii: Some(BufReader::with_capacity(SAMPLE, source)),
            rest: None,
        }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if let Some(source) = &mut self.ascii {
            let chunk = source.fill_buf()?;
            if chunk.is_ascii() && !chunk.contains(&0) {
                return source.read(into);
            }
        }
        if let Some(mut source) = self.ascii.take() {
            let mut sample = source.buffer().to_vec();
            source.consume(sample.len());
            // A pipe may stop in the middle of a character; a whole line is enough to go by.
            if !sample.ends_with(b"\n") && !sample.ends_with(b"\n\0") {
                source
                    .by_ref()
                    .take(SAMPLE as u64)
                    .read_until(b'\n', &mut sample)?;
                sample.extend(source.buffer());
            }
            let encoding = Some(encoding_of(&sample));
            let bytes = Cursor::new(sample).chain(source.into_inner());
            self.rest = Some(
                DecodeReaderBytesBuilder::new()
                    .encoding(encoding)
                    .build(bytes),
            );
        }
        self.rest.as_mut().map_or(Ok(0), |rest| rest.read(into))
    }
}
