#[cfg(target_arch = "wasm32")]
fn main() {
    officina::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Officina runs in a browser: use scripts/serve.");
}
