//! POSIX's `open`, `read`, `write` and `close`. A descriptor is a place in a list of streams.

use super::Call;
use super::streams::Medium;
use crate::c::compiler::builtins::{Files, O_APPEND, O_CREAT, O_TRUNC, mode};
use crate::c::vm::stop::Ran;

/// As on Linux.
const MOST_OPEN: usize = 1024;

impl Call<'_> {
    pub(super) fn open_descriptor(&mut self, flags: i64) -> Ran<i64> {
        let taken = &self.machine.world.descriptors;
        let free = taken
            .iter()
            .position(|&stream| stream == 0)
            .unwrap_or(taken.len());
        let making = if flags & O_CREAT != 0 {
            mode::APPEND
        } else {
            0
        };
        let mut medium = self.open_on_disk(0, making)?;
        if medium == Medium::Closed || free == MOST_OPEN {
            return Ok(-1);
        } else if flags & O_TRUNC != 0 {
            medium = self.open_on_disk(0, mode::EMPTY)?;
        }
        let ways = [mode::READ, mode::WRITE, mode::READ | mode::WRITE, 0][flags as usize % 4];
        let appending = if flags & O_APPEND != 0 {
            mode::APPEND
        } else {
            0
        };
        let stream = self.attach(medium, ways | appending, None)?;
        let descriptors = &mut self.machine.world.descriptors;
        descriptors.resize(descriptors.len().max(free + 1), 0);
        descriptors[free] = stream;
        Ok(free as i64)
    }

    pub(super) fn use_descriptor(&mut self, function: Files) -> Ran<i64> {
        let (descriptor, start, count) = (self.count(0), self.argument(1), self.count(2));
        let Some(&stream @ 1..) = self.machine.world.descriptors.get(descriptor) else {
            return Ok(-1);
        };
        match function {
            Files::ReadFrom => Ok(self.read_raw(stream, start, count)? as i64),
            Files::WriteTo => {
                let bytes = self.raw_bytes(start, count)?;
                Ok(if self.send(stream, &bytes)? {
                    count as i64
                } else {
                    -1
                })
            }
            _ => {
                self.machine.world.descriptors[descriptor] = 0;
                self.close(stream).map(|()| 0)
            }
        }
    }
}
