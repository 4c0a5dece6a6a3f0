//! `fread` and `fwrite`: elements as the bytes that they are on a PC.

use super::Call;
use crate::c::compiler::instructions::UNSET;
use crate::c::compiler::{Program, Scalar, arithmetic};
use crate::c::vm::stop::Ran;

/// An element, and where its bytes begin.
type Laid = (Scalar, usize);

fn to_bytes(value: i64, kind: Scalar) -> [u8; 8] {
    match kind {
        Scalar::Float => u64::from((arithmetic::real(value) as f32).to_bits()).to_le_bytes(),
        _ => value.to_le_bytes(),
    }
}

fn from_bytes(bytes: &[u8], kind: Scalar) -> i64 {
    let mut all = [0; 8];
    all[..bytes.len()].copy_from_slice(bytes);
    let bits = i64::from_le_bytes(all);
    match kind {
        Scalar::Float => arithmetic::bits(f32::from_bits(bits as u32).into()),
        Scalar::Double => arithmetic::bits(f64::from_bits(bits as u64)),
        _ => arithmetic::wrap(bits, kind),
    }
}

impl Call<'_> {
    pub(super) fn read_items(&mut self) -> Ran<i64> {
        let (size, count) = (self.count(1), self.count(2));
        let read = self.read_raw(
            self.argument(3),
            self.argument(0),
            size.saturating_mul(count),
        )?;
        Ok(read.checked_div(size).unwrap_or(0) as i64)
    }

    pub(super) fn write_items(&mut self) -> Ran<i64> {
        let (size, count) = (self.count(1), self.count(2));
        let bytes = self.raw_bytes(self.argument(0), size.saturating_mul(count))?;
        let is_written = self.send(self.argument(3), &bytes)? && size > 0;
        Ok(if is_written { count as i64 } else { 0 })
    }

    /// How many bytes there were.
    pub(super) fn read_raw(&mut self, stream: i64, start: i64, most: usize) -> Ran<usize> {
        let bytes = self.take_bytes(stream, most)?;
        let mut values = Vec::new();
        for (kind, at) in self.laid_out(start, bytes.len())? {
            let own = bytes.get(at..at + kind.bytes());
            values.push(own.map_or(UNSET, |own| from_bytes(own, kind)));
        }
        self.write_all(start, values.into_iter())?;
        Ok(bytes.len())
    }

    /// What has no value, as after the end of a string, is written as zeros.
    pub(super) fn raw_bytes(&mut self, start: i64, length: usize) -> Ran<Vec<u8>> {
        let laid_out = self.laid_out(start, length)?;
        let mut bytes = vec![0; length + 8];
        for ((kind, at), value) in laid_out.into_iter().zip(self.elements_from(start)?) {
            if value != UNSET {
                bytes[at..at + kind.bytes()]
                    .copy_from_slice(&to_bytes(value, kind)[..kind.bytes()]);
            }
        }
        bytes.truncate(length);
        Ok(bytes)
    }

    /// The elements that begin in the `length` bytes from `start`.
    fn laid_out(&mut self, start: i64, length: usize) -> Ran<Vec<Laid>> {
        if self.is_untyped(start) {
            self.adopt(start, Program::CHARACTERS)?;
        }
        let (count, (_, before)) = (self.elements_in(start, length)?, self.kind_at(start)?);
        self.machine.bulk += 4 * count as u64;
        let laid = |element| Ok((self.scalar_at(element)?, self.kind_at(element)?.1 - before));
        (start..).take(count).map(laid).collect()
    }
}
