use crate::{Document, Page, evaluate, input::Int};

fn asks(document: &Document, page: Page) -> bool {
    let report = evaluate(document, page);
    assert_eq!(report.warnings, []);
    let asks = report.verdict.unwrap().answer.request.is_some();
    assert!(report.sections.iter().all(|section| section.request.is_some() == asks), "{page}");
    asks
}

#[test]
fn the_page_asks_for_scores_until_an_art_is_entered() {
    let mut document = Document::default();
    assert!(asks(&document, Page::Magus));
    document.magus.intelligence = Int::clamped(3);
    assert!(asks(&document, Page::Magus));
    document.magus.arts.vim.score = Int::clamped(1);
    assert!(!asks(&document, Page::Magus));
}
