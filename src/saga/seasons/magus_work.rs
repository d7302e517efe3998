//! A magus's seasons on anything but an enchanted item: spells, books, the laboratory, and the rest.

use std::sync::Arc;

use crate::{
    Document, Page,
    explain::words::{count, joined},
    input::{Choice, Int, Name, Refusal},
    saga::{Entry, Focus, Kind, Outcome, Saga, books, selection::Role},
    systems::{
        core::{Date, Vis},
        laboratory::rules::{EffectNumber, Finding, Standing},
        seasons::rules::{Assignment, MagusSeason, Work},
    },
};

/// The way from a season on the board to the page of its work.
#[derive(Clone, Debug, PartialEq)]
pub struct WorkLink {
    pub magus: Name,
    pub page: Page,
    /// The number of the spell, for the Spell page.
    pub number: EffectNumber,
}

impl WorkLink {
    /// `None` for work that has no page, or whose entry leads to it.
    pub(super) fn to(magus: &Entry, work: Work, number: EffectNumber) -> Option<Self> {
        let page = match work {
            Work::Inventing => Page::Spell,
            Work::Improving => Page::Laboratory,
            Work::Longevity => Page::Longevity,
            Work::Binding | Work::Empowering => Page::Familiar,
            Work::Extracting | Work::Fixing => Page::Vis,
            _ => return None,
        };
        Some(Self { magus: magus.id.clone(), page, number })
    }
}

/// A season in words.
pub(super) struct Account {
    pub summary: String,
    pub details: String,
}

impl Account {
    /// Describes the last of these seasons. The others came before it.
    pub fn of_last(seasons: &[MagusSeason]) -> Option<Self> {
        let season = seasons.last()?;
        let on_same_work =
            seasons.iter().filter(|it| it.work == season.work && it.subject == season.subject);
        let standing = Standing::of(season.number(), on_same_work.map(|it| &it.progress));
        let unit = if season.work == Work::Improving { "season" } else { "point" };
        let result = match season.work {
            Work::Extracting => Vis::describe(std::slice::from_ref(&season.extracted)),
            Work::Longevity => format!("bonus {}", season.progress.amount.get()),
            Work::Binding | Work::Fixing => String::new(),
            _ if standing.is_finished() => "finished".into(),
            _ => format!("{} of {}", standing.points, count(standing.needed, unit)),
        };
        let total = season.progress.effects.first().and_then(|first| first.lab_total);
        let mut details = Vec::from_iter(total.map(|total| format!("Lab Total {}", total.get())));
        details.extend(season.progress.experiment.findings.iter().map(Finding::to_string));
        Some(Self {
            summary: joined(&[season.text.or(season.work.label()), &result], ": "),
            details: details.join("; "),
        })
    }
}

fn focus_on_scores(magus: &Entry) -> Focus {
    Focus { page: Page::Magus, subject: magus.id.clone(), companion: Name::default() }
}

impl Saga {
    pub(super) fn working_document(&self, magus: &Entry) -> Document {
        self.gather(&focus_on_scores(magus))
    }

    /// Spends a season in a magus's document. Whatever the season changes at once, such as a
    /// familiar's cords, is changed there.
    pub(super) fn spend_season(
        &self,
        document: &mut Document,
        assignment: &Assignment,
    ) -> Result<MagusSeason, Refusal> {
        let season = match assignment.work {
            Work::Inventing => document.invent(assignment.number)?,
            Work::Improving => document.improve_laboratory()?,
            Work::Writing => {
                let book = self.require(assignment.subject.get())?;
                let standing = books::standing_of(&book, &document.magus_seasons);
                document.write(&book.inputs.book, &self.name_of(&book), standing)?
            }
            Work::Longevity => document.make_ritual()?,
            Work::Binding => document.forge_cords()?,
            Work::Empowering => document.empower(assignment.number)?,
            Work::Extracting => document.extract_vis()?,
            Work::Fixing => document.fix_connection(),
            work => return Err(Refusal(format!("{work} is not work in a laboratory."))),
        };
        Ok(MagusSeason::on_work(season, assignment))
    }

    /// The work in the laboratory that the magus has designed and not finished.
    pub(super) fn open_work(
        &self,
        magus: &Entry,
        document: &Document,
        date: Date,
    ) -> Vec<Assignment> {
        let plain = |work| Assignment::new(date, work, &Name::default());
        let spells = document
            .spell
            .spells()
            .filter(|spell| document.is_listed(spell) && !document.knows(spell));
        let mut open: Vec<_> = spells
            .map(|spell| Assignment { number: spell.number, ..plain(Work::Inventing) })
            .collect();
        let books = self.books_by(&magus.id).filter(|book| !self.is_book_finished(book));
        open.extend(books.map(|book| Assignment::new(date, Work::Writing, &book.id)));
        let powers = document
            .familiar
            .powers
            .iter()
            .filter(|power| !document.power_standing(power).is_finished());
        open.extend(
            powers.map(|power| Assignment { number: power.number, ..plain(Work::Empowering) }),
        );
        let is_designed = [
            (document.laboratory.improvement.change.is_some(), Work::Improving),
            (document.familiar != Default::default(), Work::Binding),
            (true, Work::Extracting),
            (
                document.longevity != Default::default()
                    || document.magus.life != Default::default(),
                Work::Longevity,
            ),
            (true, Work::Fixing),
        ];
        open.extend(
            is_designed
                .into_iter()
                .filter(|&(is_designed, _)| is_designed)
                .map(|(_, work)| plain(work)),
        );
        open
    }

    pub(super) fn record_laboratory_work(
        &mut self,
        magus: &Entry,
        assignment: &Assignment,
    ) -> Result<String, Refusal> {
        let mut spent = self.working_document(magus);
        let mut season = self.spend_season(&mut spent, assignment)?;
        self.edit(&focus_on_scores(magus), &|document| {
            document.clone_from(&spent);
            Ok(())
        })?;
        self.update(assignment.subject.get(), |book| book.inputs.book.months_lost = Int::default());
        let findings = season.progress.experiment.findings.iter();
        let mut messages: Vec<_> = findings.map(|finding| format!("{finding}.")).collect();
        messages.extend(self.settle_with_stock(&mut season));
        self.add_season(magus, season)?;
        messages.extend(self.summon_client(magus, assignment));
        let account = Account::of_last(&self.require(magus.id())?.inputs.magus_seasons);
        messages.splice(..0, account.map(|account| format!("{}.", account.summary)));
        Ok(messages.join(" "))
    }

    /// The magus who would do the work on this page.
    pub fn magus_on(&self, focus: &Focus) -> Option<&Arc<Entry>> {
        let subject = self.get(focus.subject.get())?;
        match subject.kind {
            Kind::Laboratory => self.get(focus.companion.get()),
            Kind::Book => self.get(subject.magus.get()),
            _ => Some(subject),
        }
    }

    /// Records the magus's next season as spent on the page's work.
    pub fn record_work(&mut self, focus: &Focus, work: Work) -> Result<Outcome, Refusal> {
        let magus =
            self.magus_on(focus).cloned().ok_or_else(|| Refusal("No magus works here.".into()))?;
        let document = self.gather(focus);
        let mut assignment = Assignment::new(self.next_date_of(&magus), work, &Name::default());
        match work {
            Work::Inventing => assignment.number = document.spell.shown.number,
            Work::Empowering => {
                assignment.number =
                    document.next_bond_power().map_or_else(Int::default, |it| it.number)
            }
            Work::Writing if focus.page == Page::Book => {
                assignment.subject = self.add_book(focus, true)?
            }
            Work::Writing => assignment.subject = focus.subject.clone(),
            _ => {}
        }
        let outcome = self.record(&magus.id, &assignment)?;
        Ok(if focus.page == Page::Book { outcome.on(Page::SavedBook) } else { outcome })
    }

    /// Shows one of this magus's pages.
    pub fn turn_to(&mut self, magus: &Name, page: Page) -> Result<Outcome, Refusal> {
        let magus = self.require(magus.get())?;
        self.select(Role::Subject, &magus.laboratory);
        self.select(Role::Subject, &magus.id);
        Ok(Outcome::default().on(page))
    }

    pub fn follow_link(&mut self, link: &WorkLink) -> Result<Outcome, Refusal> {
        if link.page == Page::Spell {
            self.edit(&focus_on_scores(&*self.require(link.magus.get())?), &|document| {
                document.show_spell(link.number)
            })?;
        }
        self.turn_to(&link.magus, link.page)
    }
}
