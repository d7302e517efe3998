pub fn random_u32() -> u32 {
    getrandom::u32().expect("every browser that runs wasm has crypto")
}

pub fn random_byte() -> u8 {
    random_u32().to_le_bytes()[0]
}
