//! A browser and its tabs.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use crate::{
    Document, Page, Preset, evaluate,
    format::{
        file,
        link::{self, Address},
    },
    input::{Part, Refusal},
    library::{Done, Gesture, Library, Store, Trouble},
    saga::{Choice, Focus, Kind, Outcome, Saga},
    systems::crafts::editing::recorder::Span,
};

pub type Contents = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Browser {
    pub entries: Rc<RefCell<Contents>>,
    pub trouble: Rc<Cell<Option<Trouble>>>,
    /// The characters that the store holds, keys included. `None` is no limit.
    pub quota: Rc<Cell<Option<usize>>>,
    /// Moves on at every reading.
    pub clock: Rc<Cell<u64>>,
    /// While it is `Some`, the contents after each write, at which the browser might have crashed.
    pub moments: Rc<RefCell<Option<Vec<Contents>>>>,
}

impl Store for Browser {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        self.trouble.get().map_or(Ok(()), Err)?;
        let replaced = self.get(key).map_or(0, |old| key.len() + old.len());
        if self
            .quota
            .get()
            .is_some_and(|quota| self.used() - replaced + key.len() + text.len() > quota)
        {
            return Err(Trouble::Full);
        }
        self.entries.borrow_mut().insert(key.into(), text.into());
        self.note_moment();
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
        self.note_moment();
    }

    fn milliseconds(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    fn now(&self) -> String {
        format!("{:020}", self.milliseconds())
    }

    fn random(&self) -> u32 {
        (self.milliseconds().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }
}

pub fn preset(slug: &str) -> Document {
    Preset::find(slug).unwrap().document
}

impl Browser {
    /// Its random numbers are unlike those of a browser with another number.
    pub fn numbered(number: u64) -> Self {
        let browser = Self::default();
        browser.clock.set(number * 10_000_000);
        browser
    }

    pub fn holding(contents: &Contents) -> Self {
        let browser = Self::numbered(7);
        browser.entries.replace(contents.clone());
        browser
    }

    pub fn contents(&self) -> Contents {
        self.entries.borrow().clone()
    }

    /// The keys of entries, and their texts.
    pub fn stored_entries(&self) -> Contents {
        self.contents().into_iter().filter(|(key, _)| key.starts_with("officina:entry:")).collect()
    }

    fn note_moment(&self) {
        if let Some(moments) = &mut *self.moments.borrow_mut() {
            moments.push(self.contents());
        }
    }

    fn used(&self) -> usize {
        self.entries.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn leave_free(&self, characters: usize) {
        self.quota.set(Some(self.used() + characters));
    }

    /// A new tab at the bare address.
    pub fn visit(&self) -> Library {
        self.follow("")
    }

    pub fn open(&self, slug: &str) -> Library {
        self.follow(&format!("#/preset/{slug}"))
    }

    pub fn follow(&self, address: &str) -> Library {
        self.load(address, "")
    }

    pub fn reload(&self, tab: &Library) -> Library {
        self.load(&tab.link(), &tab.mark())
    }

    fn load(&self, address: &str, mark: &str) -> Library {
        let mut tab = Library::new(Box::new(self.clone()));
        tab.arrive(&link::read(address).unwrap(), mark, true).unwrap();
        tab
    }
}

impl Library {
    pub fn link(&self) -> String {
        self.address().unwrap()
    }

    pub fn go(&mut self, page: Page) {
        self.arrive(&Address::of_page(page), "", false).unwrap();
    }

    /// Opens an address in this tab, as a tap on a link does.
    pub fn follow(&mut self, address: &str) {
        self.go_back(&(address.into(), String::new()));
    }

    pub fn history_entry(&self) -> (String, String) {
        (self.link(), self.mark())
    }

    pub fn go_back(&mut self, (address, mark): &(String, String)) {
        self.arrive(&link::read(address).unwrap(), mark, false).unwrap();
    }

    pub fn act(
        &mut self,
        edit: impl Fn(&mut Document) -> Result<(), Refusal>,
    ) -> Result<Done, Refusal> {
        self.edit("an action", Gesture::Action, &|document| edit(document).map(|()| String::new()))
    }

    /// An edit that never refuses.
    pub fn change(&mut self, edit: impl Fn(&mut Document)) -> Result<Done, Refusal> {
        self.act(|document| {
            edit(document);
            Ok(())
        })
    }

    pub fn enter(&mut self, gesture: Gesture, path: &str, typed: &str) -> Result<Done, Refusal> {
        let set = |document: &mut Document| {
            (document as &mut dyn Part).value_at(path).unwrap().set(typed)?;
            Ok(String::new())
        };
        self.edit(path, gesture, &set)
    }

    #[track_caller]
    pub fn set(&mut self, path: &str, typed: &str) {
        self.enter(Gesture::Action, path, typed).unwrap();
    }

    pub fn value(&self, path: &str) -> String {
        (&mut Document::clone(self.document()) as &mut dyn Part).value_at(path).unwrap().text()
    }

    #[track_caller]
    pub fn figure(&self, name: &str) -> String {
        evaluate(self.document(), self.focus().page).figure(name).unwrap().text.clone()
    }

    /// Runs a command, and returns what it said.
    #[track_caller]
    pub fn press(
        &mut self,
        command: impl Fn(&mut Saga, &Focus) -> Result<Outcome, Refusal>,
    ) -> String {
        self.run("a command", &command).unwrap().message
    }

    pub fn create(&mut self, page: Page) -> String {
        self.run_at_home("starting afresh", &|saga, _| saga.create(page)).unwrap().message
    }

    pub fn record(&mut self) -> Result<Done, Refusal> {
        let page = self.focus().page;
        self.act(|document| document.record(page, Span::Season, false).map(drop))
    }

    /// Records so many more seasons on the item of the Enchantment page.
    #[track_caller]
    pub fn enchant_for(&mut self, seasons: usize) -> String {
        self.press(|saga, focus| saga.record_item(focus, seasons))
    }

    /// Undo, or `forwards` Redo. Returns what it was.
    pub fn step(&mut self, forwards: bool) -> Option<String> {
        let (step, _) = self.next_step(forwards)?;
        self.take_step(step, forwards).ok()
    }

    /// The rows of her list.
    pub fn names(&self, kind: Kind) -> Vec<String> {
        self.home().listed(kind).iter().map(|entry| self.home().name_of(entry)).collect()
    }

    pub fn names_in_bin(&self) -> Vec<String> {
        self.home().bin().iter().map(|entry| self.home().name_of(entry)).collect()
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> String {
        let saga = self.home();
        let named = saga
            .entries()
            .iter()
            .filter(|it| !it.loose && it.is_person_or_thing() && saga.name_of(it) == name);
        named
            .min_by_key(|it| !it.is_active())
            .unwrap_or_else(|| panic!("there is no {name}"))
            .id()
            .into()
    }

    #[track_caller]
    pub fn open(&mut self, name: &str) {
        let id = self.id(name);
        self.run_at_home("", &|saga, _| saga.open(&id)).unwrap();
    }

    #[track_caller]
    pub fn delete(&mut self, name: &str) -> String {
        let id = self.id(name);
        self.run_at_home("a deletion", &|saga, _| saga.delete(&id)).unwrap().message
    }

    pub fn import_text(&mut self, text: &str) -> String {
        self.import(&file::read_backup(text).unwrap()).unwrap().message
    }

    /// Each waiting version's name and differences.
    pub fn questions(&self) -> Vec<String> {
        let describe = |version: &std::sync::Arc<crate::saga::Entry>| {
            let question = self.home().question_about(version);
            let lines: Vec<_> = question
                .differences
                .iter()
                .map(|it| format!("{} {}", it.label, it.change))
                .collect();
            format!("{}: {}", question.name, lines.join("; "))
        };
        self.home().waiting_versions().iter().map(describe).collect()
    }

    /// Answers every question alike.
    pub fn answer(&mut self, choice: Choice) {
        for version in self.home().waiting_versions() {
            self.run_at_home("an answer", &|saga, _| saga.answer(version.id(), choice)).unwrap();
        }
    }
}
