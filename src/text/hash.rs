//! A hash of text that is the same on every platform and in every release, so that it can be saved.

/// The 64-bit FNV-1a hash, in hexadecimal.
pub(crate) fn stable_hash(text: &str) -> String {
    const OFFSET_BASIS: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    let hash = text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
    format!("{hash:016x}")
}
