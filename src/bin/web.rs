//! The page's entry point, built by Trunk.

fn main() {
    #[cfg(target_arch = "wasm32")]
    stackhouse::run_page();
}
