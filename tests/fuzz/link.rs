#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stackhouse::fuzz::read_link(bytes);
});
