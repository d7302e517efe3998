//! Addresses: `#/<page>/v<version>.<payload>.end`, where the payload is JSON, deflated, in base64url.
//! The app writes a list of entries there. Programs and earlier releases write one whole document.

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
    input::{Choice, List, Part, UnknownFields},
    saga::{Entry, Saga},
};

pub const MAX_INFLATED_BYTES: usize = 1_000_000;

/// Text that every link is compressed against, which halves a short one. It can never change.
const DICTIONARY: &[u8] = include_bytes!("link-dictionary-v1.txt");

/// Tells a whole link from a cut-off one, and keeps chat programs from trimming a last `-` or `_`.
const END: &str = ".end";
/// Begins an address that only names an entry, which is too large for a link.
const ID: &str = "id.";

type Entries = List<Entry, 20_000>;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Address {
    pub page: Page,
    /// `None` where the address names a page and nothing more.
    pub document: Option<Document>,
    /// A preset is a pattern, so each opening of it is a new document.
    pub is_preset: bool,
    /// The entries that the document was gathered from.
    pub(crate) saga: Option<Saga>,
    /// The id of an entry that the address only names.
    pub(crate) entry: Option<String>,
    /// False for the bare address.
    pub(crate) names_page: bool,
}

impl Address {
    pub(crate) fn of_page(page: Page) -> Self {
        Self { page, document: None, is_preset: false, saga: None, entry: None, names_page: true }
    }

    pub(crate) fn bare() -> Self {
        Self { names_page: false, ..Self::of_page(Page::default()) }
    }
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
    write_json(page, &(document as &dyn Part).to_json())
}

/// The entries on screen must come first. With no entries, the link is the page's own address.
pub(crate) fn write_entries(page: Page, entries: &[Entry]) -> Result<String, LinkError> {
    if entries.is_empty() {
        return Ok(format!("#/{}", page.key()));
    }
    let entries: Vec<_> = entries.iter().map(|entry| (entry as &dyn Part).to_json()).collect();
    write_json(page, &format!("[{}]", entries.join(",")))
}

pub(crate) fn write_id(page: Page, id: &str) -> String {
    format!("#/{}/{ID}{id}", page.key())
}

fn write_json(page: Page, json: &str) -> Result<String, LinkError> {
    if json.len() > MAX_INFLATED_BYTES {
        return Err(LinkError::Oversized);
    }
    let payload = URL_SAFE_NO_PAD.encode(deflate(json.as_bytes()));
    Ok(format!("#/{}/v{VERSION}.{payload}{END}", page.key()))
}

/// Reads a whole link or its fragment, whatever it has picked up on the way. Of several links, as
/// in a Markdown one whose text is cut short, it takes the first that holds a document.
pub fn read(link: &str) -> Result<Address, LinkError> {
    read_with(link, &Preset::find)
}

type FindPreset<'a> = &'a dyn Fn(&str) -> Option<Preset>;

/// Lets the page download the presets only for a link that needs them.
pub(crate) fn read_with(link: &str, find_preset: FindPreset) -> Result<Address, LinkError> {
    let read_route = |route| read_route(route, find_preset);
    let link = tidy::unescaped(link);
    let mut addresses = tidy::routes(&link).map(read_route);
    let first = addresses.next().unwrap_or_else(|| read_route(""));
    let is_whole =
        |address: &Result<Address, _>| address.as_ref().is_ok_and(|it| it.document.is_some());
    if is_whole(&first) { first } else { addresses.find(is_whole).unwrap_or(first) }
}

fn read_route(route: &str, find_preset: FindPreset) -> Result<Address, LinkError> {
    let (page, rest) = tidy::page_and_rest(route);
    if page == "preset" {
        let preset = tidy::words(rest)
            .iter()
            .rev()
            .find_map(|slug| find_preset(slug))
            .ok_or(LinkError::Unknown)?;
        let document = Some(preset.document);
        return Ok(Address { document, is_preset: true, ..Address::of_page(preset.page) });
    }
    // The version is checked before the page, because a newer link may name a newer page.
    let payload = tidy::payload(rest);
    let entry = payload.strip_prefix(ID).map(|id| id.trim_end_matches('.').to_owned());
    let unpacked =
        (!payload.is_empty() && entry.is_none()).then(|| unpack(&payload)).transpose()?;
    let mut address = match page.as_str() {
        "" => Address::bare(),
        key => Address::of_page(Page::from_key(key).map_err(|_| LinkError::Unknown)?),
    };
    address.entry = entry;
    match unpacked {
        Some((_, json)) if json.starts_with('[') => read_entries(&json, &mut address)?,
        Some((version, json)) => {
            let mut document = read_json(&json)?;
            super::migrate(&mut document, version);
            address.document = Some(document);
        }
        None => {}
    }
    Ok(address)
}

fn read_entries(json: &str, address: &mut Address) -> Result<(), LinkError> {
    let entries: Entries = read_json(json)?;
    super::check_ids(&entries).map_err(LinkError::Invalid)?;
    let ids: Vec<_> = entries.iter().map(|entry| entry.id.clone()).collect();
    let mut saga = Saga::of(Vec::from(entries));
    saga.select_first(address.page, &ids);
    address.document = Some(saga.gather(&saga.focus_as_selected(address.page)));
    address.saga = Some(saga);
    Ok(())
}

fn read_json<T: Part + Default>(json: &str) -> Result<T, LinkError> {
    json::read(json, UnknownFields::Refused).map_err(|error| match error {
        JsonError::Field(field) => LinkError::Invalid(field),
        _ => LinkError::Garbled,
    })
}

/// Returns the version and the JSON.
fn unpack(payload: &str) -> Result<(i32, String), LinkError> {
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
    Ok((version, json))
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
