//! Where the two compilers that learners use give a program different meanings.

use encoding_rs::SHIFT_JIS;

use super::Scalar;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// For 64-bit Linux.
    #[default]
    Gcc,
    /// For Japanese Windows: `long` has 32 bits, text is Shift_JIS, `rewind(stdin)` and `fflush(stdin)` drop the rest
    /// of the typed line, and `_getch` gives 13 for Enter.
    VisualCpp,
}

impl Dialect {
    /// As the command line and a link write them.
    pub const NAMED: [(&str, Self); 2] = [
        (Self::Gcc.name(), Self::Gcc),
        (Self::VisualCpp.name(), Self::VisualCpp),
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Gcc => "gcc",
            Self::VisualCpp => "Visual C++",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Gcc => Self::VisualCpp,
            Self::VisualCpp => Self::Gcc,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Gcc => "gcc",
            Self::VisualCpp => "visual-cpp",
        }
    }

    /// `long` and `unsigned long`.
    pub(in crate::c) fn long(self) -> (Scalar, Scalar) {
        match self {
            Self::Gcc => (Scalar::Long, Scalar::UnsignedLong),
            Self::VisualCpp => (Scalar::Int, Scalar::Unsigned),
        }
    }

    pub(in crate::c) fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Gcc => String::from_utf8_lossy(bytes).into(),
            Self::VisualCpp => SHIFT_JIS.decode_without_bom_handling(bytes).0.into(),
        }
    }

    /// The bytes that a program sees of `text`. Visual C++ makes `?` of what Shift_JIS lacks.
    pub fn encode(self, text: &str) -> Vec<u8> {
        if self == Self::Gcc || text.is_ascii() {
            return text.into();
        }
        let mut bytes = Vec::new();
        for character in text.chars() {
            match SHIFT_JIS.encode(character.encode_utf8(&mut [0; 4])) {
                (encoded, _, false) => bytes.extend_from_slice(&encoded),
                _ => bytes.push(b'?'),
            }
        }
        bytes
    }
}
