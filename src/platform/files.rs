//! Files that the player saves or chooses. A backup can be too large to hold as one string.

use futures::Stream;
use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, File, FilePropertyBag, HtmlAnchorElement, Response, TextDecodeOptions, TextDecoder,
    TextDecoderOptions, Url,
};

use crate::store::FileFault;

/// A piece this large holds few enough games to check between two frames of a slow phone.
const PIECE_BYTES: f64 = 131_072.0;

/// A file being written, whose parts the browser may keep on disk.
#[derive(Default)]
pub struct Download(Array);

impl Download {
    pub fn add(&self, text: &str) {
        self.0.push(&blob_of(text).map_or_else(|| text.into(), JsValue::from));
    }

    /// As plain text, since Android's share sheet refuses JSON.
    pub fn into_file(self, name: &str) -> Result<File, JsValue> {
        let options = FilePropertyBag::new();
        options.set_type("text/plain");
        File::new_with_blob_sequence_and_options(&self.0, name, &options)
    }

    /// Has the browser save it.
    pub fn save(self, name: &str) -> Result<(), JsValue> {
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&Url::create_object_url_with_blob(&Blob::new_with_blob_sequence(&self.0)?)?);
        link.set_download(name);
        link.click();
        Ok(())
    }
}

/// Has the browser save `text` as a file.
pub fn download(name: &str, text: &str) {
    let file = Download::default();
    file.add(text);
    _ = file.save(name);
}

pub fn blob_of(text: &str) -> Option<Blob> {
    Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()
}

pub async fn text_of(file: &Blob) -> Option<String> {
    file.text().await.ok()?.as_string()
}

/// The file that the share sheet has sent to this site, once. src/shell/sw.js has kept it.
pub async fn take_shared() -> Option<Blob> {
    const NAME: &str = "shared-file";
    let caches = window().caches().ok().filter(|caches| caches.is_truthy())?;
    let response: Response = caches.match_with_str(NAME).await.ok()?.dyn_into().ok()?;
    let file = response.blob().ok()?.await.ok()?;
    _ = caches.delete(NAME).await;
    file.dyn_into().ok()
}

/// A file's text in pieces, each with the share of the file read so far. It is UTF-8, unless a byte-order mark says UTF-16.
pub fn read_text(file: Blob) -> impl Stream<Item = Result<(String, f64), FileFault>> {
    futures::stream::try_unfold((file, 0.0, None), |(file, start, decoder)| async move {
        let end = file.size().min(start + PIECE_BYTES);
        if start >= end {
            return Ok(None);
        }
        let slice = file.slice_with_f64_and_f64(start, end).map_err(|_| FileFault::Unreadable)?;
        let buffer =
            JsFuture::from(slice.array_buffer()).await.map_err(|_| FileFault::Unreadable)?;
        let bytes = Uint8Array::new(&buffer);
        let decoder =
            decoder.map_or_else(|| decoder_for(&bytes), Ok).map_err(|_| FileFault::Unreadable)?;
        let options = TextDecodeOptions::new();
        options.set_stream(end < file.size());
        let text = decoder.decode_with_buffer_source_and_options(&bytes, &options);
        let piece = (text.map_err(|_| FileFault::NotText)?, end / file.size());
        Ok(Some((piece, (file, end, Some(decoder)))))
    })
}

fn decoder_for(start: &Uint8Array) -> Result<TextDecoder, JsValue> {
    let label = match start.subarray(0, 2).to_vec()[..] {
        [0xff, 0xfe] => "utf-16le",
        [0xfe, 0xff] => "utf-16be",
        _ => "utf-8",
    };
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    TextDecoder::new_with_label_and_options(label, &options)
}

/// Takes the chosen file out of a file input, so that choosing the same one again is a change.
pub fn take_chosen(input: &web_sys::HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}
