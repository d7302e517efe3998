//! The saga's one stock of vis. Only the opening count and the adjustments are entered; harvests and
//! payments are read from the closed years and the magi's seasons.

use std::sync::LazyLock;

use crate::{
    explain::{Total, Wording, words::count},
    input::{Choice, Int, Name, Refusal},
    report::{Figure, Section},
    saga::{Entry, Kind, Outcome, STOCK, Saga},
    systems::{
        core::ArtName,
        seasons::rules::{Stock, Store, VisAdjustment},
    },
};

impl Entry {
    /// Each amount that the magus's seasons took from the stock. What they added to it is negative.
    fn payments(&self) -> impl Iterator<Item = (ArtName, i32)> {
        let seasons = self.inputs.magus_seasons.iter().filter(|season| season.paid_from_stock);
        seasons.flat_map(|season| {
            let paid = season.vis.iter().map(|vis| (vis.art, vis.pawns.get()));
            paid.chain([(season.extracted.art, -season.extracted.pawns.get())])
                .filter(|&(_, pawns)| pawns != 0)
        })
    }

    pub(in crate::saga) fn has_paid_vis(&self) -> bool {
        self.payments().next().is_some()
    }

    fn paid_by_art(&self) -> [i32; 15] {
        let mut paid = [0_i32; 15];
        for (art, pawns) in self.payments() {
            paid[art.index()] = paid[art.index()].saturating_add(pawns);
        }
        paid
    }
}

impl Saga {
    pub fn stock(&self) -> &Stock {
        static NONE: LazyLock<Stock> = LazyLock::new(Stock::default);
        self.get(STOCK).map_or(&NONE, |entry| &entry.inputs.stock)
    }

    pub(in crate::saga) fn update_stock(&mut self, change: impl FnOnce(&mut Stock)) {
        let blank = || Entry::blank(Kind::Stock, STOCK);
        let mut entry = self.get(STOCK).map_or_else(blank, |entry| Entry::clone(entry));
        change(&mut entry.inputs.stock);
        self.put(entry);
    }

    /// The pawns in store for each Art, in the order of the Arts.
    fn vis_totals(&self, wording: Wording) -> Vec<Total> {
        let mut totals: Vec<_> =
            ArtName::all().map(|art| Total::new(art.label(), wording)).collect();
        for (art, total) in ArtName::all().zip(&mut totals) {
            self.stock().supply(art, total);
        }
        for magus in self.people_on_record(Kind::Magus).filter(|magus| magus.has_paid_vis()) {
            let name = self.name_of(magus);
            for (total, paid) in totals.iter_mut().zip(magus.paid_by_art()) {
                total.add_unless_zero(
                    -paid,
                    format_args!("{} by {name}", if paid < 0 { "Extracted" } else { "Paid" }),
                );
            }
        }
        totals
    }

    /// `None` for a saga that keeps no stock.
    pub(crate) fn vis_in_store(&self) -> Option<Store> {
        let totals = (!self.stock().rows.is_empty()).then(|| self.vis_totals(Wording::Skipped))?;
        Some(Store(std::array::from_fn(|index| totals[index].value())))
    }

    /// `None` for a saga that keeps no stock.
    pub fn vis_section(&self) -> Option<Section> {
        let stock = self.stock();
        let store = self.vis_in_store()?;
        let mut section = Section::new("Pawns in store");
        for (art, total) in ArtName::all().zip(self.vis_totals(Wording::Written)) {
            let note = match stock.years_left(art, total.value()) {
                _ if total.value() < 0 => "More has been paid than the stock had.".into(),
                Some(years) => format!("Lasts {} at the yearly spending.", count(years, "year")),
                None => String::new(),
            };
            if total.lines().len() > 1 || stock.rows.iter().any(|row| row.art == art) {
                section.figure(Figure::of(art.key(), &total).note(note));
            }
        }
        let in_all = store.0.iter().fold(0, |sum: i32, &pawns| sum.saturating_add(pawns));
        section.figure(Figure::new("stock-total", "All Arts together", in_all));
        section.figure(Figure::of("build-points", &stock.build_points(in_all)));
        Some(section)
    }

    /// After a magus is updated from a saga with no stock, counts the vis of the seasons that are new.
    /// `earlier` is the magus before the update. Returns what to tell the player.
    pub(in crate::saga) fn count_new_seasons(&mut self, earlier: &Entry) -> Vec<String> {
        let mut messages = Vec::new();
        let Some(magus) = self.get(earlier.id()).filter(|_| self.vis_in_store().is_some()).cloned()
        else {
            return messages;
        };
        for (index, season) in magus.inputs.magus_seasons.iter().enumerate() {
            let Some(date) =
                season.date.get().filter(|_| season.awaits_stock && !season.paid_from_stock)
            else {
                continue;
            };
            let mut season = season.clone();
            let known = earlier.inputs.magus_season_on(date);
            match known.filter(|it| it.work == season.work && it.progress == season.progress) {
                Some(known) if known.paid_from_stock => {
                    season.vis = known.vis.clone();
                    season.paid_from_stock = true;
                    season.awaits_stock = false;
                }
                Some(_) => continue,
                None => messages
                    .push(format!("{date}: {}", self.settle_with_stock(&mut season).join(" "))),
            }
            self.update(magus.id(), |it| it.inputs.magus_seasons[index] = season);
        }
        messages
    }

    /// Turns a magus's payments into adjustments, so that erasing the magus does not return the
    /// vis.
    pub(in crate::saga) fn carry_over_payments(&mut self, magus: &Entry) -> Result<(), Refusal> {
        if !magus.has_paid_vis() {
            return Ok(());
        }
        let note = |paid| {
            Name::clipped(&format!(
                "{} by {}",
                if paid < 0 { "Extracted" } else { "Paid" },
                self.name_of(magus)
            ))
        };
        let mut adjustments = self.stock().adjustments.clone();
        for (art, paid) in ArtName::all().zip(magus.paid_by_art()).filter(|&(_, paid)| paid != 0) {
            adjustments.push(VisAdjustment {
                art,
                pawns: Int::clamped(-paid),
                note: note(paid),
            })?;
        }
        self.update_stock(|stock| stock.adjustments = adjustments);
        Ok(())
    }

    /// A saga has one stock, so the version that comes out of the bin sends the present one there.
    pub(in crate::saga) fn exchange_stock_with(&mut self, version: &Entry) -> Outcome {
        let present = self.stock().clone();
        self.update_stock(|stock| *stock = version.inputs.stock.clone());
        self.update(version.id(), |version| version.inputs.stock = present);
        Outcome::saying("That version is the stock of vis now. The other is in the bin.")
    }
}
