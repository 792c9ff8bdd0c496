//! Turning a game's own moves and cursors into plain numbers, and back.

use std::fmt::Debug;

pub(crate) use crate::ui::drawn::Packed;

/// A move or a cursor that can be held as a [`Packed`]. Unpacking gives back exactly what was packed.
pub(crate) trait Pack: Copy + Eq + Debug + Send + Sync {
    fn pack(self) -> Packed;

    fn unpack(packed: Packed) -> Self;
}

impl Packed {
    pub(crate) fn new(numbers: [u64; 3]) -> Self {
        Self { table: 0, numbers }
    }

    pub(crate) fn on_table(self, table: usize) -> Self {
        Self { table, ..self }
    }
}

/// For a game whose move is a count.
impl Pack for u64 {
    fn pack(self) -> Packed {
        Packed::new([self, 0, 0])
    }

    fn unpack(packed: Packed) -> Self {
        packed.numbers[0]
    }
}
