use super::{Reading, key_of, layout::Item};
use crate::{
    input::{Choice, Int, Refusal, Text},
    systems::{
        common::{
            expenses::{Category, Rarity},
            trades::Trade,
        },
        covenant::rules::{Artisan, Covenant, Heads},
        crafts::rules::Maker,
    },
};

impl Reading {
    pub(super) fn read_inhabitant(&mut self, item: &Item, category: &str) -> Result<(), Refusal> {
        let name = item.name.or("An inhabitant");
        let system = &item.system;
        let has_work = !matches!(system.field_of_work.get(), "" | "none");
        let is_scribe = [&system.job, &system.specialist_type]
            .iter()
            .any(|it| Trade::named(it.get()) == Some(Trade::Scribe));
        let (heads, is_one_person): (fn(&mut Covenant) -> &mut Heads, _) = match category {
            "craftsmen" | "craftmen" => return self.read_craftsman(item, None),
            "specialists" if system.specialist_type.get() == "other" && has_work => {
                return self.read_craftsman(item, Some(Rarity::Rare));
            }
            "specialists" if is_scribe => {
                self.has_stray_writer = true;
                let score = self.read(&format!("The score of {name}"), &system.score, 0);
                self.covenant.book.scribe =
                    self.covenant.book.scribe.max(Some(score).filter(|it| it.get() > 0));
                (|it| &mut it.scribes, true)
            }
            "specialists" => {
                if Trade::named(system.job.get()).is_some_and(|it| it.facts().category.is_some()) {
                    self.idle_specialists.add(name);
                }
                (|it| &mut it.specialists, true)
            }
            "magi" => (|it| &mut it.magi, true),
            "companions" => {
                if system.companion_role.get() == "craftsman" {
                    self.read_craftsman(item, None)?;
                }
                (|it| &mut it.companions, true)
            }
            "turbula" | "grogs" => (|it| &mut it.grogs, false),
            "dependants" => (|it| &mut it.dependents, false),
            "laborers" => (|it| &mut it.laborers, false),
            "servants" => (|it| it.servants.get_or_insert_default(), false),
            "covenfolk" => {
                self.warn(
                    "This file lists grogs and other covenfolk together. They are counted as \
                     servants, as Foundry does when it updates such a file."
                        .into(),
                );
                (|it| it.servants.get_or_insert_default(), false)
            }
            "teamsters" => (|it| it.teamsters.get_or_insert_default(), false),
            "horses" => (|it| &mut it.horses, false),
            "livestock" => {
                self.left_out.add("livestock");
                return Ok(());
            }
            _ => {
                self.warn(format!(
                    "{name} is in no category that Officina knows, and is left out."
                ));
                return Ok(());
            }
        };
        let more = if is_one_person {
            1000
        } else {
            self.number(&format!("The quantity of {name}"), &system.quantity, 1)
        };
        let all = i64::from(heads(&mut self.covenant).get()) * 1000 + more;
        *heads(&mut self.covenant) = self.fitted(&format!("The count with {name}"), all);
        Ok(())
    }

    fn read_craftsman(&mut self, item: &Item, rarity: Option<Rarity>) -> Result<(), Refusal> {
        let name = item.name.or("A craftsman");
        let system = &item.system;
        let trade = Trade::named(system.job.get());
        let work = system.field_of_work.get();
        let is_rare = [&system.is_rare, &system.is_specialist].iter().any(|it| it.get() == "true");
        let rarity = rarity.unwrap_or(if is_rare { Rarity::Rare } else { Rarity::Common });
        let category = Category::ALL.iter().copied().find(|&it| key_of(it) == work);
        let is_group = matches!(system.category.get(), "craftsmen" | "craftmen");

        let mut maker = Maker::of_trade(system.job.get(), 0);
        maker.craftsman.name = Text::clipped(item.name.get());
        maker.craftsman.craft = self.read(&format!("The score of {name}"), &system.score, 0);
        if !system.actor_id.get().is_empty() {
            self.warn(format!(
                "{name} is a separate actor in Foundry, so the score here may be out of date."
            ));
        }
        let writes = trade.is_some_and(Trade::writes);
        self.has_stray_writer |= writes && work != "books";
        let artisan = Artisan {
            count: if is_group {
                self.read(&format!("The quantity of {name}"), &system.quantity, 1)
            } else {
                Int::default()
            },
            category: category
                .filter(|&it| Some(it) != trade.and_then(|trade| trade.facts().category)),
            rarity: Some(rarity)
                .filter(|&it| it != trade.map_or(Rarity::Common, |trade| trade.facts().rarity)),
            saves_nothing: category.is_none() && !writes,
            uses_writing_materials: work == "books" && !writes,
            counted_elsewhere: system.category.get() == "companions",
            ..Artisan::of(maker)
        };
        self.covenant.roster.push(artisan)
    }
}
