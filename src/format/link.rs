//! Addresses: `#/<page>/v<version>.<document>.end`, where the document is JSON, deflated, in base64url.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    DataFormat,
    deflate::{
        CompressionLevel,
        core::{CompressorOxide, TDEFLFlush, compress_to_output},
    },
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{
    BadField, VERSION,
    json::{self, JsonError},
    tidy,
};
use crate::{
    Document, Page, Preset,
    input::{Choice, Part, Strangers},
    systems::crafts::editing::{IDENTIFY_ITEMS, IdentifyItems},
};

pub const MAX_INFLATED_BYTES: usize = 1_000_000;

/// Text that every link is compressed against, which halves a short one. It can never change.
const DICTIONARY: &[u8] = include_bytes!("link-dictionary-v1.txt");

/// Tells a whole link from a cut-off one, and keeps chat programs from trimming a last `-` or `_`.
const END: &str = ".end";

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Address {
    pub page: Page,
    /// `None` where the address names a page and nothing more.
    pub document: Option<Document>,
    /// A preset is a pattern, so each opening of it is a new document.
    pub is_preset: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    #[error("This link is cut off: its end is missing. Ask for it again, and copy all of it.")]
    CutOff,
    #[error("This link is garbled: part of it was changed on the way. Ask for it again.")]
    Garbled,
    #[error("This link is too large: the limit is 1 MB once unpacked. Ask for a file instead.")]
    Oversized,
    #[error("This link comes from a newer Officina. Reload, take the update, and open it again.")]
    Newer,
    #[error("This link holds a value that Officina cannot take. {0}")]
    Invalid(BadField),
    #[error("This link names a page or preset that Officina does not have.")]
    Unknown,
}

/// The fragment, `#` included, that opens this document on this page.
pub fn write(page: Page, document: &Document) -> Result<String, LinkError> {
    let json = (document as &dyn Part).to_json();
    if json.len() > MAX_INFLATED_BYTES {
        return Err(LinkError::Oversized);
    }
    let payload = URL_SAFE_NO_PAD.encode(deflate(json.as_bytes()));
    Ok(format!("#/{}/v{VERSION}.{payload}{END}", page.key()))
}

/// Reads a whole link or its fragment, whatever it has picked up on the way. Of several links, as
/// in a Markdown one whose text is cut short, it takes the first that holds a document.
pub fn read(link: &str) -> Result<Address, LinkError> {
    read_with(link, &Preset::find, Some(IDENTIFY_ITEMS))
}

type FindPreset<'a> = &'a dyn Fn(&str) -> Option<Preset>;

/// For the page, which downloads the presets and the ledger's rules only for a link that needs them.
pub(crate) fn read_with(
    link: &str,
    find_preset: FindPreset,
    identify_items: Option<IdentifyItems>,
) -> Result<Address, LinkError> {
    let read_route = |route| read_route(route, find_preset, identify_items);
    let link = tidy::unescaped(link);
    let mut addresses = tidy::routes(&link).map(read_route);
    let first = addresses.next().unwrap_or_else(|| read_route(""));
    let is_whole =
        |address: &Result<Address, _>| address.as_ref().is_ok_and(|it| it.document.is_some());
    if is_whole(&first) { first } else { addresses.find(is_whole).unwrap_or(first) }
}

fn read_route(
    route: &str,
    find_preset: FindPreset,
    identify_items: Option<IdentifyItems>,
) -> Result<Address, LinkError> {
    let (page, rest) = tidy::page_and_rest(route);
    if page == "preset" {
        let preset = tidy::words(rest)
            .iter()
            .rev()
            .find_map(|slug| find_preset(slug))
            .ok_or(LinkError::Unknown)?;
        return Ok(Address { page: preset.page, document: Some(preset.document), is_preset: true });
    }
    // The document first: a newer link may also name a newer page.
    let payload = tidy::payload(rest);
    let document =
        (!payload.is_empty()).then(|| read_document(&payload, identify_items)).transpose()?;
    let page = match page.as_str() {
        "" => Page::default(),
        key => Page::from_key(key).map_err(|_| LinkError::Unknown)?,
    };
    Ok(Address { page, document, is_preset: false })
}

fn read_document(
    payload: &str,
    identify_items: Option<IdentifyItems>,
) -> Result<Document, LinkError> {
    let payload = payload.strip_prefix('v').ok_or(LinkError::Garbled)?;
    let (version, rest) = payload.split_once('.').ok_or(LinkError::CutOff)?;
    let version = match version.parse::<i32>() {
        Ok(version @ 1..=VERSION) => version,
        Ok(later) if later > VERSION => return Err(LinkError::Newer),
        _ => return Err(LinkError::Garbled),
    };
    let (encoded, _) = rest.split_once(END).ok_or(LinkError::CutOff)?;
    let deflated = URL_SAFE_NO_PAD.decode(encoded).map_err(|_| LinkError::Garbled)?;
    let json = String::from_utf8(inflate(&deflated)?).map_err(|_| LinkError::Garbled)?;
    let mut document = json::read(&json, Strangers::Refused).map_err(|error| match error {
        JsonError::Field(field) => LinkError::Invalid(field),
        _ => LinkError::Garbled,
    })?;
    super::migrate(&mut document, version, identify_items);
    Ok(document)
}

/// A zlib stream of the dictionary and then the JSON, less the part that holds the dictionary.
fn deflate(json: &[u8]) -> Vec<u8> {
    let mut compressor =
        CompressorOxide::with_format_and_level(DataFormat::Zlib, CompressionLevel::DefaultLevel);
    let mut deflated = Vec::new();
    for (bytes, flush) in [(DICTIONARY, TDEFLFlush::Sync), (json, TDEFLFlush::Finish)] {
        deflated.clear();
        compress_to_output(&mut compressor, bytes, flush, |chunk| {
            deflated.extend_from_slice(chunk);
            true
        });
    }
    deflated
}

/// Puts the zlib header and the dictionary back, as an uncompressed block.
fn inflate(deflated: &[u8]) -> Result<Vec<u8>, LinkError> {
    let length = DICTIONARY.len() as u16;
    let stream = [
        &[0x78, 0x9c, 0][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        DICTIONARY,
        deflated,
    ];
    match decompress_to_vec_zlib_with_limit(&stream.concat(), DICTIONARY.len() + MAX_INFLATED_BYTES)
    {
        Ok(mut bytes) => Ok(bytes.split_off(DICTIONARY.len())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LinkError::Oversized),
        Err(_) => Err(LinkError::Garbled),
    }
}
