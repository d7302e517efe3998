//! What a button does to people and items.

use super::{Entry, Focus, Kind, SETTINGS, Saga, selection::Role};
use crate::{
    Document, Page,
    explain::words::joined,
    input::{Int, Name, Refusal},
    systems::{
        covenant::rules::Gift,
        crafts::rules::{Item, WondrousItem},
    },
};

/// What came of a command.
#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    /// For the player. It may be empty.
    pub message: String,
    /// Where to go and see it.
    pub page: Option<Page>,
}

impl Outcome {
    pub fn saying(message: impl Into<String>) -> Self {
        Self { message: message.into(), page: None }
    }

    pub fn on(self, page: Page) -> Self {
        Self { page: Some(page), ..self }
    }
}

impl Saga {
    /// Shows an entry on its own page.
    pub fn open(&mut self, id: &str) -> Result<Outcome, Refusal> {
        let focus = self.focus_for(&*self.require(id)?);
        match focus.page {
            Page::Rolls => self.track(&focus.companion),
            _ => self.show(&focus),
        }
    }

    /// Shows another subject on the same page.
    pub fn switch_to(&mut self, page: Page, id: &str) -> Result<Outcome, Refusal> {
        self.select(Role::Subject, &self.require(id)?.id.clone());
        Ok(Outcome::default().on(page))
    }

    pub fn show(&mut self, focus: &Focus) -> Result<Outcome, Refusal> {
        let message = self.end_trial_unless_for(&focus.subject, &focus.companion)?;
        self.return_to(focus);
        Ok(Outcome::saying(message).on(focus.page))
    }

    /// A trial is made for one item, so it is put back when its person turns to another.
    pub(super) fn end_trial_unless_for(
        &mut self,
        person: &Name,
        item: &Name,
    ) -> Result<String, Refusal> {
        let Some(person) = self.get(person.get()).cloned() else { return Ok(String::new()) };
        if person.trial_item.get().is_empty() || person.trial_item == *item || item.get().is_empty()
        {
            return Ok(String::new());
        }
        self.put_back(&person)?;
        Ok("The trial for the other item is put back.".into())
    }

    pub(super) fn put_back(&mut self, person: &Entry) -> Result<(), Refusal> {
        let page = if person.kind == Kind::Magus { Page::Enchantment } else { Page::Wondrous };
        let put_back = |document: &mut Document| {
            document.put_back();
            Ok(())
        };
        self.edit(&self.focus_on(page, &person.id), &put_back)
    }

    /// Begins another of what the page shows. The page's draft, if it has one, goes to the bin.
    pub fn create(&mut self, page: Page) -> Result<Outcome, Refusal> {
        let kind = Kind::shown_on(page);
        // A draft magus's laboratory goes only with the magus.
        let message = self.discard_drafts(|saga, entry| {
            let is_in_use = kind == Kind::Laboratory && saga.users_of(entry.id()).next().is_some();
            entry.kind == kind && (kind != Kind::Item || entry.legendary) && !is_in_use
        });
        let id = self.begin(kind);
        self.select(Role::Subject, &id);
        Ok(Outcome::saying(message).on(page))
    }

    /// Begins another item on the page, for the person whom it shows.
    pub fn create_item(&mut self, page: Page) -> Result<Outcome, Refusal> {
        let mut focus = self.focus(page);
        let others = self.items_for(&focus);
        focus.companion = self.begin_item(page, &focus.subject);
        let trial = self.show(&focus)?.message;
        let draft = self.discard_drafts(|_, entry| {
            entry.page() == page && others.iter().any(|other| other.id == entry.id)
        });
        if page == Page::Rolls {
            self.ask_about_item()?;
        }
        Ok(Outcome::saying(joined(&[&trial, &draft], " ")).on(page))
    }

    /// Begins a wondrous item from a design, such as one of the book's.
    pub fn create_wondrous_item(&mut self, design: &WondrousItem) -> Result<Outcome, Refusal> {
        let outcome = self.create_item(Page::Wondrous)?;
        let id = self.focus(Page::Wondrous).companion;
        self.adjust(id.get(), |item| item.set_wondrous_design(&design.another()));
        Ok(outcome)
    }

    fn discard_drafts(&mut self, is_of_page: impl Fn(&Self, &Entry) -> bool) -> String {
        let is_discarded = |entry: &Entry| {
            !entry.loose && entry.is_active() && is_of_page(self, entry) && self.is_draft(entry)
        };
        let drafts: Vec<_> = self.entries.iter().filter(|it| is_discarded(it)).cloned().collect();
        for draft in &drafts {
            let items: Vec<_> =
                self.users_of(draft.id()).filter(|it| it.kind == Kind::Item).cloned().collect();
            for entry in items.iter().chain([draft]) {
                self.move_to_bin(entry);
            }
        }
        if drafts.is_empty() { "" } else { "Your unnamed draft is in the bin." }.into()
    }

    /// Takes the page's item to the Rolls page.
    pub fn track_item_on(&mut self, focus: &Focus) -> Result<Outcome, Refusal> {
        let id = self.item_on(focus)?;
        self.keep(id.get());
        let mut outcome = self.track(&id)?;
        if focus.page == Page::Workshop {
            outcome.message = format!("{} is added to your items.", self.name_by_id(id.get()));
        }
        Ok(outcome)
    }

    pub fn track(&mut self, item: &Name) -> Result<Outcome, Refusal> {
        self.select(Role::Tracked, item);
        self.ask_about_item()?;
        Ok(Outcome::default().on(Page::Rolls))
    }

    fn ask_about_item(&mut self) -> Result<(), Refusal> {
        let focus = self.focus(Page::Rolls);
        let ask = |document: &mut Document| {
            document.rolls.turn_to_item();
            Ok(())
        };
        self.edit(&focus, &ask)
    }

    /// Gives the page's item to a magus, or to a new one. His other items stay as they are.
    pub fn enchant(&mut self, from: &Focus, magus: Option<&str>) -> Result<Outcome, Refusal> {
        if let Some(item) = self.enchanted_item_on(from).cloned() {
            return self.open(item.id());
        }
        let goods = self.gather(from).goods_of(from.page);
        let item = self.item_on(from)?;
        let magus = match magus {
            Some(id) => self.require(id)?.id.clone(),
            None => self.begin(Kind::Magus),
        };
        let mut entry = Entry::clone(&*self.require(item.get())?);
        let card = self.card_of(&entry);
        self.prepare_to_enchant(&mut entry, &magus);
        entry.draft = false;
        self.put(entry);
        let focus = Focus { page: Page::Enchantment, subject: magus, companion: item };
        let trial = self.show(&focus)?.message;
        let advice =
            self.command(&focus, &|document| Ok(document.enchant(card.clone(), goods.clone())))?;
        Ok(Outcome::saying(joined(&[&advice, &trial], " ")).on(Page::Enchantment))
    }

    /// Sets the Craft Magic page to what the Workshop makes, at its craftsman's pace.
    pub fn conjure(&mut self, workshop: &Focus) -> Result<Outcome, Refusal> {
        let workshop = self.gather(workshop);
        let focus = self.focus(Page::CraftMagic);
        self.edit(&focus, &|document| {
            document.conjure_goods(&workshop);
            Ok(())
        })?;
        let message = "These are the Workshop's goods, at its craftsman's pace.";
        Ok(Outcome::saying(message).on(Page::CraftMagic))
    }

    /// Names another craftsman as an item's maker, or another magus as its enchanter.
    pub fn reassign(&mut self, item: &str, person: &str) -> Result<Outcome, Refusal> {
        let item = self.require(item)?;
        let person = self.require(person)?;
        let is_magus = person.kind == Kind::Magus;
        let former = if is_magus { &item.magus } else { &item.maker };
        if *former == person.id {
            return Ok(Outcome::default());
        }
        if !is_magus && item.inputs.wondrous.number.get() > 0 {
            return Err(Refusal(format!(
                "The ledger of {} has seasons of work on {}, so its maker cannot change.",
                self.name_by_id(former.get()),
                self.name_of(&item)
            )));
        }
        self.end_trial_of(&item)?;
        self.update(item.id(), |item| {
            let card = &mut item.inputs.rolls.item;
            let (id, typed_name) = if is_magus {
                (&mut item.magus, &mut card.enchanter)
            } else {
                (&mut item.maker, &mut card.maker)
            };
            *id = person.id.clone();
            *typed_name = Name::default();
        });
        let role = if is_magus { "enchanted" } else { "made" };
        Ok(Outcome::saying(format!(
            "{} is now {role} by {}.",
            self.name_of(&item),
            self.name_of(&person)
        )))
    }

    /// Puts back any trial that was made for this item.
    pub(super) fn end_trial_of(&mut self, item: &Entry) -> Result<(), Refusal> {
        let people: Vec<_> =
            self.entries.iter().filter(|it| it.trial_item == item.id).cloned().collect();
        people.iter().try_for_each(|person| self.put_back(person))
    }

    /// Moves a magus to another laboratory, or to a new one.
    pub fn move_magus(
        &mut self,
        magus: &str,
        laboratory: Option<&str>,
    ) -> Result<Outcome, Refusal> {
        let magus = self.require(magus)?;
        if magus.inputs.trial.is_open() {
            return Err(Refusal("Keep the trial or put it back first.".into()));
        }
        let laboratory = match laboratory {
            Some(id) => self.require(id)?.id.clone(),
            None => self.begin(Kind::Laboratory),
        };
        // The laboratory that is left would lose its name and its row along with its magus.
        if let Some(left) = self.get(magus.laboratory.get()).filter(|it| !it.loose).cloned()
            && left.given_name().is_empty()
            && !left.is_blank()
            && self.users_of(left.id()).all(|user| user.id == magus.id || user.kind != Kind::Magus)
        {
            let title = format!("Former laboratory of {}", self.name_of(&magus));
            self.update(left.id(), |left| left.inputs.title = Name::clipped(&title));
        }
        self.update(magus.id(), |magus| magus.laboratory = laboratory.clone());
        let place = self.name_by_id(laboratory.get());
        Ok(Outcome::saying(format!("{} now works in {place}.", self.name_of(&magus))))
    }

    /// Gives a laboratory what the covenant's craftsmen can make for it.
    pub fn outfit(&mut self, covenant: &Focus, laboratory: &str) -> Result<Outcome, Refusal> {
        let covenant = self.gather(covenant).covenant;
        self.require(laboratory)?;
        self.update(laboratory, |entry| {
            let laboratory = &mut entry.inputs.enchantment.laboratory;
            laboratory.superior_equipment |= covenant.gives(Gift::Equipment);
            laboratory.superior_tools |= covenant.gives(Gift::Tools);
        });
        Ok(Outcome::saying(format!("They are counted in {} now.", self.name_by_id(laboratory))))
    }

    /// Gives an entry another name, just as typing it on the entry's own page would.
    pub fn rename(&mut self, id: &str, name: &str) -> Result<Outcome, Refusal> {
        let name = Name::new(name.trim())?;
        let entry = self.require(id)?;
        if name.get() == self.name_of(&entry) {
            return Ok(Outcome::default());
        }
        if entry.kind == Kind::Item {
            let card = entry.card();
            self.store_card(id, card, &Item { name: name.clone(), ..card.clone() })?;
        } else {
            self.edit(&self.focus_for(&entry), &|document| {
                match entry.kind {
                    Kind::Craftsman => document.rename_craftsman(name.clone()),
                    Kind::Magus => document.magus.name = name.clone(),
                    Kind::Laboratory => document.enchantment.laboratory.name = name.clone(),
                    Kind::Covenant => document.covenant.name = name.clone(),
                    Kind::Order => document.order.name = name.clone(),
                    Kind::Goods => document.goods.custom.name = name.clone(),
                    _ => document.title = name.clone(),
                }
                Ok(())
            })?;
        }
        if self.require(id)?.own_name() == name.get() && !name.get().is_empty() {
            self.update(id, |entry| entry.inputs.title = Name::default());
        }
        Ok(Outcome::default())
    }

    /// A craftsman's copy has the items of the ledger, and a magus's has a laboratory of its own.
    pub fn duplicate(&mut self, id: &str) -> Result<Outcome, Refusal> {
        let original = self.require(id)?;
        let mut copy = self.copy_of(&original);
        copy.inputs.title = self.name_for_copy(&original);
        if let Some(laboratory) = self.get(original.laboratory.get()).cloned() {
            let mut laboratory = self.copy_of(&laboratory);
            laboratory.inputs.enchantment.laboratory.name = Name::default();
            laboratory.inputs.title = Name::default();
            copy.laboratory = laboratory.id.clone();
            self.put(laboratory);
        }
        let message = format!("Added {}.", copy.given_name());
        let maker = copy.id.clone();
        self.put(copy);
        for item in self.items_in_ledger(id) {
            let id = self.new_id();
            let mut copy = Entry { maker: maker.clone(), ..Entry::blank(Kind::Item, id.get()) };
            copy.set_wondrous_design(&item.wondrous_design());
            self.put(copy);
        }
        Ok(Outcome::saying(message))
    }

    /// The same figures as another person or thing, with no place in any ledger or trial.
    pub(super) fn copy_of(&mut self, original: &Entry) -> Entry {
        let Entry { kind, maker, magus, laboratory, wondrous, legendary, enchanted, .. } =
            original.clone();
        let mut inputs = original.inputs.clone();
        inputs.wondrous.number = Int::default();
        let id = self.new_id();
        Entry {
            id,
            kind,
            maker,
            magus,
            laboratory,
            wondrous,
            legendary,
            enchanted,
            inputs,
            ..Entry::default()
        }
    }

    /// Shows an example with this saga's rulings.
    pub fn show_example(&mut self, example: &Document, page: Page) -> Outcome {
        self.open_example(example, page);
        Outcome::default().on(page)
    }

    /// Saves an example as it is.
    pub fn add_example(&mut self, example: &Document, page: Page) -> Result<Outcome, Refusal> {
        let selections = self.selections.clone();
        let subject = self.open_example(example, page);
        let focus = self.focus_on(page, &subject);
        self.selections = selections;
        let name = self.name_by_id(subject.get());
        let inputs = self.require(subject.get())?.inputs.clone();
        if self.active(Kind::shown_on(page)).any(|entry| entry.inputs == inputs) {
            return Ok(Outcome::saying(format!("{name} is in your saga already.")));
        }
        self.keep_shown(&focus);
        Ok(Outcome::saying(format!("Added {name}.")))
    }

    /// Whether the page shows an example or a link that is not saved.
    pub fn is_worth_keeping(&self, focus: &Focus) -> bool {
        let is_example = |entry: &Entry| entry.loose && entry.is_person_or_thing() && !entry.draft;
        self.shows_link(focus)
            || self.get(focus.subject.get()).is_some_and(|entry| is_example(entry))
    }

    pub fn add_shown(&mut self, focus: &Focus) -> Outcome {
        let name = self.name_by_id(focus.subject.get());
        self.keep_shown(focus);
        Outcome::saying(format!("{name} is in your saga."))
    }

    /// Saves what is on screen, though it has not been edited.
    pub fn keep_shown(&mut self, focus: &Focus) {
        let shows_link = self.shows_link(focus);
        self.keep(focus.subject.get());
        let shows_companion =
            matches!(focus.page, Page::Wondrous | Page::Enchantment | Page::Rolls);
        if shows_companion && self.get(focus.companion.get()).is_some_and(|it| !it.is_blank()) {
            self.keep(focus.companion.get());
        }
        if shows_link {
            self.keep_link();
        }
        self.keep(SETTINGS);
    }

    /// Marks a saga as hers, or as one that came from somebody else.
    pub fn set_visiting(&mut self, visiting: bool) {
        self.adjust(SETTINGS, |settings| settings.visiting = visiting);
    }

    pub fn set_deleted(&mut self, deleted: bool) {
        self.update(SETTINGS, |settings| settings.deleted = deleted);
    }
}
