//! The moves that record, correct and try seasons, and what must hold of the record after any move.

use super::*;
use crate::{
    saga::seasons::OneOffs,
    systems::{
        core::{ArtName, Vis},
        crafts::report::advice::routes,
        enchantment::report::advice,
        seasons::rules::{Assignment, MagusSeason, StockRow},
    },
};

#[derive(Clone, Copy, Debug)]
pub(super) enum SeasonMove {
    Plan,
    RecordChoice,
    RecordWords,
    RecordForEveryone,
    RecordItem,
    TakeBack,
    DeleteSeason,
    CorrectDate,
    CorrectDesign,
    ChangeScore,
    KeepTrial,
    CloseYear,
    ReopenYear,
}

/// As many moves on seasons as of all other kinds.
#[rustfmt::skip]
pub(super) fn moves() -> Vec<Move> {
    use SeasonMove::*;
    let own = [
        Plan, RecordChoice, RecordChoice, RecordWords, RecordForEveryone, RecordForEveryone, RecordItem, RecordItem,
        TakeBack, DeleteSeason, CorrectDate, CorrectDesign, ChangeScore, KeepTrial, CloseYear, ReopenYear,
    ];
    let others = MOVES.iter().copied().chain([Move::Try, Move::Try, Move::PutBack]);
    own.repeat(3).into_iter().map(Move::Season).chain(others).collect()
}

fn seasons_of_magi(saga: &Saga) -> impl Iterator<Item = &MagusSeason> {
    let entries = saga.entries().iter().filter(|it| it.version_of.get().is_empty());
    entries.flat_map(|entry| entry.inputs.magus_seasons.iter())
}

pub(super) fn check(saga: &Saga) {
    for entry in saga.entries() {
        let dates = entry.inputs.magus_seasons.iter().filter_map(|season| season.date.get());
        let dates: Vec<_> = dates.map(|date| date.to_string()).collect();
        assert_eq!(BTreeSet::from_iter(&dates).len(), dates.len(), "two records for one date");
    }
    let Some(store) = saga.vis_in_store() else { return };
    let stock = saga.stock();
    let opening: i32 = stock.rows.iter().map(|row| row.opening.get()).sum();
    let adjusted: i32 = stock.adjustments.iter().map(|it| it.pawns.get()).sum();
    let harvested: i32 = stock.years.iter().map(|year| Vis::sum(&year.harvest)).sum();
    let payments = seasons_of_magi(saga).filter(|season| season.paid_from_stock);
    let paid: i32 =
        payments.map(|season| Vis::sum(&season.vis) - season.extracted.pawns.get()).sum();
    assert_eq!(store.0.iter().sum::<i32>(), opening + adjusted + harvested - paid);
}

impl Table {
    /// It begins with a magus, a smith, an order and a stock of vis.
    pub(super) fn with_covenant() -> Self {
        let mut table = Self::new();
        let tab = &mut table.tabs[0];
        tab.go(Page::VisStock);
        for art in ArtName::all() {
            let (opening, harvest) = (Int::clamped(3), Int::clamped(1));
            let row = StockRow { art, opening, harvest, ..StockRow::default() };
            tab.act(|document| document.stock.rows.push(row.clone())).unwrap();
        }
        tab.follow("#/preset/journeyman-blacksmith");
        tab.set("craftsman.name", "Hob");
        tab.create(Page::Order);
        tab.act(|it| it.order.add(&Ware::named("Axes").unwrap().goods(), 20)).unwrap();
        let smith = tab.id("Hob");
        tab.press(|saga, focus| saga.enlist(focus, &smith));
        tab.follow("#/preset/hephaestion-wand");
        tab.set("enchantment.device.made.name", "Wand");
        table.tabs[1].catch_up();
        table
    }

    /// Put back must restore exactly what the trial found.
    pub(super) fn try_something(&mut self, tab: usize, choice: Index) {
        let (page, real) = (self.tabs[tab].focus().page, self.tabs[tab].document().clone());
        let attempt = |document: &mut Document| match page {
            Page::Workshop | Page::Wondrous => pick(&routes(&real, page).routes, choice)
                .map_or(Ok(()), |route| document.try_route(page, &route.2)),
            Page::Enchantment => {
                let offers = advice::of(&real).into_iter().flat_map(|advice| advice.offers);
                let offers: Vec<_> = offers.filter(|offer| offer.change.is_trial()).collect();
                let offer = (!offers.is_empty()).then(|| choice.get(&offers));
                offer.map_or(Ok(()), |offer| document.take_advice(&offer.change, &offer.what))
            }
            Page::Career | Page::Ledger => document.try_plan(|it| &it.career.plan).map(drop),
            _ => Ok(()),
        };
        let is_current = self.is_current(tab);
        self.step(tab, |library| library.act(attempt));
        let (mut saga, focus) = (self.tabs[tab].saga().clone(), self.tabs[tab].focus().clone());
        if let Some(person) = saga.trial_on(&focus).filter(|_| is_current && !real.has_trial()) {
            saga.put_back(person.id()).unwrap();
            let after = saga.gather(&focus);
            assert_eq!(
                (after.business(), &after.ledger.seasons, &after.magus, &after.enchantment),
                (real.business(), &real.ledger.seasons, &real.magus, &real.enchantment)
            );
        }
    }

    pub(super) fn play_season(&mut self, tab: usize, play: SeasonMove, choice: Index) {
        use SeasonMove::*;
        let words = self.name();
        let saga = self.tabs[tab].saga();
        let person = Name::clipped(&pick_id(saga, choice, |it| it.is_person() && it.is_active()));
        let date = saga.calendar().after(saga.now(), choice.index(1000) as i64 % 7 - 3);
        let chosen = pick(&saga.choices_for(&person, date), choice).map(|it| it.assignment);
        let chosen = chosen.unwrap_or_else(|| Assignment::free_text(date, Name::clipped("Study")));
        let on_item = self.tabs[tab].focus().page == Page::Enchantment;
        match play {
            Plan => self.command(tab, |saga, _| saga.plan(&person, &chosen)),
            RecordChoice => self.command(tab, |saga, _| saga.record(&person, &chosen)),
            RecordWords => {
                let season = Assignment::free_text(date, words.clone());
                self.command(tab, |saga, _| saga.record(&person, &season));
                self.entered.extend(&names_saved(&self.tabs[tab]) & &names_in(&words));
            }
            RecordForEveryone => self.command(tab, |saga, _| {
                let bookings = saga.bookings().into_iter().filter(|it| it.obstacle.is_none());
                let seasons: Vec<_> = bookings.map(|it| (it.person, it.assignment)).collect();
                saga.record_for_everyone(saga.now(), &seasons)
            }),
            RecordItem if on_item => self.command(tab, |saga, focus| saga.record_item(focus, 1)),
            TakeBack if on_item => self.forgetting(tab, |table| {
                table.command(tab, |saga, focus| saga.take_back(focus, choice.index(3)));
            }),
            DeleteSeason => self.forgetting(tab, |table| {
                table.command(tab, |saga, _| saga.delete_season(&person, date));
            }),
            CorrectDate => {
                self.command(tab, |saga, _| saga.choose_on_board(&person));
                let seasons = &self.tabs[tab].document().magus_seasons;
                let Some(key) = pick(seasons.keys(), choice) else { return };
                self.step(tab, |library| library.act(|it| it.move_magus_season(key, date.into())));
            }
            CorrectDesign if on_item => {
                let penetration = Int::clamped(choice.index(9) as i32);
                let edit = |it: &mut Document| it.enchantment.power_mut().penetration = penetration;
                self.step(tab, |it| it.change(edit).or_else(|_| it.correct_the_record()));
                self.tabs[tab].leave_record_alone();
            }
            ChangeScore if on_item => {
                let library = &mut self.tabs[tab];
                library.catch_up();
                let past = |it: &Library| Vec::from_iter(seasons_of_magi(it.saga()).cloned());
                let before = past(library);
                let score = choice.index(9).to_string();
                _ = library.enter(Gesture::Action, "magus.magic-theory.score", &score);
                assert_eq!(past(library), before, "a score has changed the past");
            }
            KeepTrial => self.command(tab, |saga, focus| match saga.trial_in_the_way(focus) {
                Some(person) => saga.keep_trial(person.id()),
                None => Ok(Outcome::default()),
            }),
            CloseYear => {
                self.command(tab, |saga, _| saga.close_year(date.year, OneOffs::default()))
            }
            ReopenYear => self.command(tab, |saga, _| saga.reopen_year(date.year)),
            RecordItem | TakeBack | CorrectDesign | ChangeScore => {
                self.tabs[tab].go(Page::Enchantment);
            }
        }
    }
}
