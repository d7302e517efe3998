//! What the master and the staff make in a season.

use super::{
    Activity, Entry, Job, MASTER, Made, WorkerNumber,
    books::{LargeWork, Progress, Unfinished, WHOLE, find_or_add},
    replay::Turn,
};
use crate::{
    explain::words::{Lazy, count},
    input::Int,
    systems::{
        common::quality::Grade,
        crafts::rules::{
            Goods, Outcome, Shop, WondrousItem, assistants::Help, cite, labor::wondrous_reputation,
            production::Output, wondrous::Project,
        },
    },
};

impl Turn<'_> {
    /// Returns the staff who made something or helped to make it.
    pub fn work(&mut self) -> Vec<WorkerNumber> {
        let mut worked = Vec::new();
        let helpers = self.helpers_of(MASTER);
        let successful = match self.season.activity {
            Activity::Goods => self.make_goods(&helpers, &mut worked),
            Activity::Wondrous => self.enchant(&helpers, &mut worked),
            _ => false,
        };
        self.write_manual(successful);
        for duty in self.season.duties.iter() {
            let business = &self.books.business;
            let Some(index) = business.index_of(duty.worker) else { continue };
            let lead_is_working = duty.helps == MASTER
                || self.season.duty(duty.helps).job == Job::Bench
                    && business.index_of(duty.helps).is_some();
            if duty.job == Job::Bench {
                let product = duty.product.unwrap_or(self.season.goods.product);
                self.work_separately(
                    index,
                    &Goods { product, ..self.season.goods.clone() },
                    &mut worked,
                );
            } else if duty.job == Job::Help && !lead_is_working {
                let name = business.name_of(duty.worker);
                self.account.flag(&format_args!(
                    "{name} is set to help someone who is not making goods this season."
                ));
            }
        }
        worked
    }

    /// The staff indexes of the workers who help `lead`.
    fn helpers_of(&self, lead: WorkerNumber) -> Vec<usize> {
        let staff = &self.books.business.workshop.staff;
        let helps = |&index: &usize| {
            let duty = self.season.duty(staff[index].number);
            duty.job == Job::Help && duty.helps == lead
        };
        (0..staff.len()).filter(helps).collect()
    }

    fn add_workers(&self, indexes: &[usize], worked: &mut Vec<WorkerNumber>) {
        worked
            .extend(indexes.iter().map(|&index| self.books.business.workshop.staff[index].number));
    }

    fn make_goods(&mut self, helpers: &[usize], worked: &mut Vec<WorkerNumber>) -> bool {
        let goods = &mut self.season.goods.clone();
        goods.effort.exertion.supposed = None;
        let (outcome, output) = self.shop().bench(None, helpers, goods);
        let notable = self.shop().reputation_experience(&outcome).value();
        self.add_workers(helpers, worked);
        self.account.workshop_total = Some(outcome.total.value());
        self.account.show(&outcome.total);
        self.account.show(&outcome.basic_level);
        let laborer = self.books.business.craftsman.laborer;
        self.account.best_grade = Some(outcome.best);
        if self.season.order.get().is_empty() {
            self.account.headline(&Lazy(|| description(laborer, goods, &outcome, &output)));
            self.stock(goods, &outcome, &output);
            self.account.summarize(&Lazy(|| summary(laborer, goods, &outcome, &output)));
        } else {
            self.deliver(outcome.total.value());
        }

        self.books.reputation.add("Seasons of fine work", notable);
        self.books.shoddy_run =
            if outcome.grade == Grade::Shoddy { self.books.shoddy_run + 1 } else { 0 };
        if self.books.shoddy_run > 1 {
            self.books.reputation.add("Shoddy seasons in a row", -1);
            self.account
                .remark(&"Shoddy work for another season in a row: −1 Reputation experience.");
        }
        if outcome.grade == Grade::Nothing {
            self.account.flag(
                &"Nothing is made, because the Workshop Total is too low even for shoddy goods.",
            );
        }
        outcome.grade != Grade::Nothing
    }

    fn deliver(&mut self, total: i32) {
        let order = self.season.order.get();
        let made: i32 = self.season.deliveries.iter().map(|it| it.count.get()).sum();
        self.account.headline(&order);
        let goods = &self.season.goods;
        self.account.summarize(&match (self.season.deliveries.len(), made) {
            (1, 0) => format!("Order: work on {}", goods.noun(true)),
            (1, _) => format!("Order: {made} {}", goods.noun(made != 1)),
            _ => format!("Order: {}", count(made, "item")),
        });
        self.account.figures.workshop_total = Some(Int::clamped(total));
        if let Some(was) = self.season.recorded.workshop_total.filter(|was| was.get() != total) {
            self.account.flag(&format_args!(
                "After your changes, the Workshop Total would be {total}. The goods stay as they were delivered, with a Workshop Total of {}.",
                was.get()
            ));
        }
        for delivery in self.season.deliveries.iter().filter(|it| it.count.get() > 0) {
            let what = delivery.what.get();
            let count = delivery.count.get();
            self.account.remark(&format_args!("{count} × {what}."));
            self.account.made.push(Made { what: what.into(), count });
        }
    }

    fn work_separately(&mut self, lead: usize, goods: &Goods, worked: &mut Vec<WorkerNumber>) {
        let number = self.books.business.workshop.staff[lead].number;
        let helpers = self.helpers_of(number);
        let (outcome, output) = self.shop().bench(Some(lead), &helpers, goods);
        worked.push(number);
        self.add_workers(&helpers, worked);
        let business = &self.books.business;
        self.account.remark(&Lazy(|| {
            let made = description(business.craftsman.laborer, goods, &outcome, &output);
            // A Characteristic of 0 may never have been entered.
            let assumption = match business.workshop.staff[lead].characteristic.get() {
                0 => format!(" This assumes {} 0.", business.craftsman.primary),
                _ => String::new(),
            };
            format!("{} works separately. {made}.{assumption}", business.name_of(number))
        }));
        self.stock(goods, &outcome, &output);
    }

    /// A large work is counted in the season that finishes it.
    fn stock(&mut self, goods: &Goods, outcome: &Outcome, output: &Output) {
        if self.books.business.craftsman.laborer {
            return;
        }
        let noun = goods.noun(true);
        let mut count = output.items;
        if output.seasons > 1 {
            let works = &mut self.books.large_works;
            let new = || LargeWork { noun: noun.clone(), done: 0 };
            let work = find_or_add(works, |work| work.noun == noun, new);
            work.done += i64::from(output.items) * WHOLE / i64::from(output.seasons) + 1;
            count = (work.done / WHOLE) as i32;
            work.done %= WHOLE;
        }
        if count > 0 {
            self.account.made.push(Made { what: format!("{}: {noun}", outcome.grade), count });
        }
    }

    /// Gives the item the points that it has so far, and returns the season in which it was begun.
    fn resume_item(&mut self, item: &mut WondrousItem) -> usize {
        let mut begun = self.index;
        if let Some(index) = self.books.index_of_item(item) {
            let work = self.books.unfinished.remove(index);
            item.progress = work.item.progress;
            begun = work.begun;
        } else if self.books.progress_on(item.number) == Progress::Finished {
            self.account
                .remark(&"That item was already finished, so this season begins another like it.");
        }
        if let Some(points) = self.season.corrected_progress {
            let was = item.progress.get();
            let now = points.get();
            self.account.remark(&format_args!(
                "The item's points so far were corrected from {was} to {now}."
            ));
            item.progress = points;
        }
        begun
    }

    fn enchant(&mut self, helpers: &[usize], worked: &mut Vec<WorkerNumber>) -> bool {
        let mut item = self.season.wondrous.clone();
        item.finished = false;
        item.effort.exertion.supposed = None;
        let begun = self.resume_item(&mut item);
        self.account.item_begun = Some(begun);
        let workshop = self.shop().workshop.staffed_by(helpers);
        let shop = Shop { workshop: &workshop, ..self.shop() };
        let project = shop.enchant(&item);
        worked.extend(shop.helpers(Help::Wondrous).iter().map(|&each| workshop.staff[each].number));
        if shop.craftsman.realm.is_none() {
            self.account.flag(&"Making a wondrous item needs the Virtue Touched by (Realm).");
        }
        let total = project.total.value();
        let (gained, craft_level) = self.points_as_recorded(&project);
        self.account.workshop_total = Some(total);
        self.account.show(&project.total);
        self.account.show(&project.craft_level);

        let name = item.display_name();
        let points = project.progress + gained;
        if points >= craft_level {
            self.account
                .headline(&format_args!("{name} finished, with a Workshop Total of {total}"));
            self.account.summarize(&format_args!("{name} finished"));
            self.account.made.push(Made { what: format!("Wondrous: {name}"), count: 1 });
            self.books.reputation.add("Wondrous items", wondrous_reputation(true).value());
            self.books.finished.push(item.number);
        } else {
            self.account
                .headline(&format_args!("{name}: {points} of {}", count(craft_level, "point")));
            item.progress = Int::clamped(points);
            self.books.unfinished.push(Unfinished { item, craft_level, begun });
        }
        self.books.shoddy_run = 0;
        if gained == 0 {
            let problem = format_args!(
                "No progress: the Workshop Total of {total} must be higher than the Craft Level of {craft_level}."
            );
            self.account.flag(&problem);
        }
        gained > 0
    }

    /// The points that the season gained, and the item's Craft Level.
    fn points_as_recorded(&mut self, project: &Project) -> (i32, i32) {
        let points = project.points();
        let level = project.craft_level.value();
        self.account.figures.points = Some(Int::clamped(points));
        self.account.figures.craft_level = Some(Int::clamped(level));
        let recorded = &self.season.recorded;
        let recorded_points = recorded.points.map_or(points, Int::get);
        let recorded_level = recorded.craft_level.map_or(level, Int::get);
        if (recorded_points, recorded_level) != (points, level) {
            self.account.flag(&format_args!(
                "After your changes, this season would give {} at Craft Level {level}. The item keeps the {recorded_points} recorded at the time.",
                count(points, "point")
            ));
        }
        (recorded_points, recorded_level)
    }

    /// The Labor Point is spent even if the season fails.
    fn write_manual(&mut self, successful: bool) {
        if !self.season.writes_manual {
            return;
        }
        self.book(Entry::Manuals, -1).cite(cite::MANUALS);
        let score = self.shop().manual_score(successful);
        self.account.show(&score);
        match score.value() {
            0 => self.account.flag(
                &"Writing a craft manual needs Artes Liberales 1 and a successful season of work.",
            ),
            score => {
                self.account
                    .remark(&format_args!("A craft manual is written, with a score of {score}."));
                self.account.made.push(Made { what: format!("Manual, score {score}"), count: 1 });
            }
        }
    }

    pub fn repair(&mut self) {
        for item in self.season.repairs.iter() {
            let workshop = self.shop().workshop.staffed_by(&self.helpers_of(MASTER));
            let effort = &self.season.goods.effort;
            let repair = Shop { workshop: &workshop, ..self.shop() }.repair(item, effort);
            if let Some(obstacle) = repair.obstacles.first() {
                self.account
                    .flag(&format_args!("{} is not repaired. {obstacle}", item.display_name()));
            } else {
                let levels = repair.labor_points.value();
                self.book(Entry::Repairs, -levels)
                    .why(format_args!("{}: {}", item.display_name(), count(levels, "damage level")))
                    .cite(cite::REPAIR);
            }
        }
    }
}

/// "Superior at 13: 4 great swords, 18 days each"
fn description(laborer: bool, goods: &Goods, outcome: &Outcome, output: &Output) -> String {
    let made = if laborer { "service".into() } else { output.description(goods) };
    format!("{}, from a total of {}: {made}", outcome.grade, outcome.total.value())
}

/// "4 great swords"
fn summary(laborer: bool, goods: &Goods, outcome: &Outcome, output: &Output) -> String {
    match output.seasons {
        _ if laborer => format!("{} service", outcome.grade),
        2.. => format!("Work on {}", goods.noun(true)),
        _ => format!("{} {}", output.items, goods.noun(output.items != 1)),
    }
}
