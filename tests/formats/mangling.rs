//! What chat programs, forums, mail and share sheets do to links and files changes nothing.

use officina::{
    Page, Preset,
    format::{
        file,
        import::{self, Import},
        link,
    },
};

const SITE: &str = "https://example.github.io/any-name/";

fn escaped(text: &str) -> String {
    text.bytes()
        .map(|byte| {
            if byte.is_ascii_alphanumeric() {
                char::from(byte).into()
            } else {
                format!("%{byte:02X}")
            }
        })
        .collect()
}

fn wrapped(text: &str, width: usize, joint: &str) -> String {
    text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(joint)
}

#[test]
fn a_link_survives_the_journey() {
    let year = Preset::find("klaus-year").unwrap().document;
    for fragment in [link::write(Page::Ledger, &year).unwrap(), "#/preset/klaus-year".into()] {
        let link = format!("{SITE}{fragment}");
        let mut received = vec![
            link.replace('#', "%23"),
            escaped(&link),
            format!("https://l.example.com/l.php?u={}&h=AT0", escaped(&escaped(&link))),
            format!("{SITE}?utm_source=chat&fbclid=Iw_1{fragment}"),
            format!("{link}?utm_source=chat"),
            format!("{link}&amp;si=x1"),
            format!("Here he is: <{link}>. Have fun!"),
            format!("{link} is the one"),
            format!("(see “{link}”),"),
            format!("[url={link}]Klaus[/url]"),
            format!("[{}…]({link})", &link[..link.len() - 12]),
            format!("**{}**", link.replace('_', "\\_").replace('-', "\\-")),
            link.replace("--", "—"),
        ];
        for joint in ["\n", "\r\n> ", "=\r\n", " ", "%0A", "\u{200b}", "\u{ad}"] {
            received.extend([40, 47, 72].map(|width| wrapped(&link, width, joint)));
        }
        for text in received {
            assert!(
                matches!(import::read(&text), Ok(Import::Link(address)) if address.page == Page::Ledger && address.document.as_ref() == Some(&year)),
                "{text}"
            );
        }
    }
    assert_eq!(link::read("#/time-period?utm_source=chat).").unwrap().page, Page::TimePeriod);
}

#[test]
fn a_file_survives_being_pasted() {
    let mut klaus = Preset::find("klaus").unwrap().document;
    klaus.title = officina::input::Text::new("No\u{a0}break \"}\" ```").unwrap();
    let backup = file::write(&[klaus]).remove(0);
    for clean in [backup.as_str(), include_str!("../fixtures/actor.json")] {
        for text in [
            format!("Here you go {{as promised}}:\n```json\n{clean}\n```\nEnjoy!"),
            format!("```JSON\n{clean}```"),
            format!("[code]{clean}[/code]"),
            format!("// exported from Foundry\n{clean}"),
            clean.replace("\n  ", "\n\u{a0}\u{a0}"),
        ] {
            assert!(import::read(&text) == Ok(import::read(clean).unwrap()), "{text}");
        }
    }
    let curled = import::read(&format!("Here:\n{}", backup.replace("\"version\"", "“version”")));
    assert!(curled.unwrap_err().to_string().starts_with("Line 4 has curly quotes"));
}
