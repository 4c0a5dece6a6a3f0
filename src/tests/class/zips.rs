//! Zips written byte by byte, so that a test can make one that no packer would.

#[derive(Clone)]
pub struct Member {
    pub name: Vec<u8>,
    pub packed: Vec<u8>,
    pub size: u32,
    pub checksum: u32,
    pub flags: u16,
    pub method: u16,
    pub mode: u32,
}

/// As Japanese Windows does, it says nothing of its name's encoding.
pub fn member(name: impl AsRef<[u8]>, content: impl AsRef<[u8]>) -> Member {
    let content = content.as_ref();
    let mut checksum = flate2::Crc::new();
    checksum.update(content);
    Member {
        name: name.as_ref().into(),
        packed: miniz_oxide::deflate::compress_to_vec(content, 1),
        size: content.len() as u32,
        checksum: checksum.sum(),
        flags: 0,
        method: 8,
        mode: 0o100644,
    }
}

impl Member {
    /// What its two headers have in common.
    fn fields(&self) -> Vec<u8> {
        let (version, time, date, extra) = (20, 0, 0x21, 0);
        let first = [version, self.flags, self.method, time, date].map(u16::to_le_bytes);
        let sizes = [self.checksum, self.packed.len() as u32, self.size].map(u32::to_le_bytes);
        let lengths = [self.name.len() as u16, extra].map(u16::to_le_bytes);
        [first.concat(), sizes.concat(), lengths.concat()].concat()
    }
}

pub fn zip(members: &[Member]) -> Vec<u8> {
    const MADE_ON_UNIX: &[u8] = &[20, 3];
    let (mut bytes, mut list) = (Vec::new(), Vec::new());
    for member in members {
        let (fields, name) = (&member.fields()[..], &member.name[..]);
        let mode_and_place = [member.mode << 16, bytes.len() as u32].map(u32::to_le_bytes);
        list.extend(
            [
                b"PK\x01\x02",
                MADE_ON_UNIX,
                fields,
                &[0; 6],
                &mode_and_place.concat(),
                name,
            ]
            .concat(),
        );
        bytes.extend([b"PK\x03\x04", fields, name, &member.packed].concat());
    }
    let counts = [members.len() as u16; 2].map(u16::to_le_bytes).concat();
    let extent = [list.len() as u32, bytes.len() as u32]
        .map(u32::to_le_bytes)
        .concat();
    [
        &bytes[..],
        &list,
        b"PK\x05\x06\0\0\0\0",
        &counts,
        &extent,
        &[0; 2],
    ]
    .concat()
}

pub fn shift_jis(text: &str) -> Vec<u8> {
    encoding_rs::SHIFT_JIS.encode(text).0.into()
}
