//! A season of ordinary work: the Workshop Total against the ladder of Craft Levels.

use super::{
    CustomGoods, Effort, Exertion, Product, Quality, Shop,
    assistants::Help,
    cite,
    quality::{Grade, first_bonus},
};
use crate::{
    explain::{Total, Warning, div_up},
    input::{Int, Level, record},
};

const STANDARD_LEVEL: i32 = 6;

record! {
    pub struct Goods {
        pub product: Product,
        /// Read only while the product is `Product::Custom`.
        pub custom: CustomGoods,
        /// Blank takes the product's usual Size.
        pub size: Option<Int<-10, 20>>,
        /// How many a customer has ordered.
        pub order: Level,
        /// The best quality wanted; blank takes the best he can make.
        pub at_most: Option<Quality>,
        /// For a specialty in one quality, such as "excellent helmets".
        pub specialty_quality: Option<Quality>,
        pub lock_level: Int<0, 999, 15>,
        pub effort: Effort,
    }
}

/// What a season at the bench comes to.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub total: Total,
    pub basic_level: Total,
    pub effective_craft: Total,
    /// Present from the excellent Craft Level up.
    pub excellent_bonus: Option<Total>,
    pub best: Grade,
    /// The grade made, which may be lower than the best by choice.
    pub grade: Grade,
}

impl Outcome {
    pub fn bonus_cap(&self) -> i32 {
        div_up(self.effective_craft.value(), 3)
    }
}

impl Shop<'_> {
    pub(crate) fn make(&self, goods: &Goods) -> Outcome {
        let outcome = self.attempt(goods, &goods.effort);
        match goods.specialty_quality {
            Some(quality) if goods.effort.specialty && outcome.grade.quality() != Some(quality) => {
                let mut outcome =
                    self.attempt(goods, &Effort { specialty: false, ..goods.effort.clone() });
                let reason = format_args!("it covers only {quality} work");
                outcome.total.not_counted("Specialty").why(reason).cite(cite::SPECIALTY);
                outcome
            }
            _ => outcome,
        }
    }

    /// The grade that he would make if exertion added `bonus`.
    pub(crate) fn grade_with_bonus(&self, goods: &Goods, bonus: i32) -> Grade {
        let exertion = if bonus > 0 { Exertion::with_die(bonus) } else { Exertion::default() };
        self.make(&Goods { effort: Effort { exertion, ..goods.effort.clone() }, ..goods.clone() })
            .grade
    }

    pub(crate) fn help_with_goods(&self) -> Help {
        if self.craftsman.laborer && !self.craftsman.rank.is_master() {
            Help::Nobody
        } else {
            Help::Everyone
        }
    }

    pub(crate) fn makes_locks(&self, goods: &Goods) -> bool {
        goods.product == Product::Locks && !self.craftsman.laborer
    }

    /// The standard Craft Level before the season's troubles.
    pub(crate) fn untroubled_level(&self, goods: &Goods) -> Total {
        let laborer = self.craftsman.laborer;
        let mut level = Total::new(
            if laborer { "Profession Level" } else { "Basic Craft Level" },
            self.wording,
        );
        if laborer {
            level.add(STANDARD_LEVEL, "Standard service").cite(cite::LABORERS);
        } else if self.makes_locks(goods) {
            level.add(goods.lock_level.get(), "A standard lock").cite(cite::LOCKS);
        } else {
            level.add(STANDARD_LEVEL, "Standard goods").cite(cite::CRAFT_LEVELS);
        }
        level
    }

    fn attempt(&self, goods: &Goods, effort: &Effort) -> Outcome {
        let (help, laborer) = (self.help_with_goods(), self.craftsman.laborer);
        let mut total = self.workshop_total(effort, help);
        if self.makes_locks(goods) {
            total
                .add(self.craftsman.artes_liberales.get(), "Artes Liberales")
                .why("a lock's geometry")
                .cite(cite::LOCKS);
        }
        if !laborer {
            effort.exertion.add_to(&mut total);
        }
        let mut basic_level = self.untroubled_level(goods);
        self.add_hindrances(&mut basic_level, effort, false);

        let effective_craft = self.effective_craft(effort, help);
        let margin = total.value() - basic_level.value();
        let reaches = |quality: Quality| margin >= quality.offset();
        let excellent_bonus = (reaches(Quality::Excellent) && !laborer).then(|| {
            self.excellent_bonus(margin - Quality::Excellent.offset(), effective_craft.value())
        });
        let best = match &excellent_bonus {
            Some(bonus) => Grade::Excellent(bonus.value()),
            None if reaches(Quality::Superior) => Grade::Superior,
            None if reaches(Quality::Standard) => Grade::Standard,
            // A laborer's service has no floor.
            None if reaches(Quality::Shoddy) || laborer => Grade::Shoddy,
            None => Grade::Nothing,
        };
        let grade = goods.at_most.map_or(best, |quality| best.min(Grade::of(quality, i32::MAX)));
        Outcome { total, basic_level, effective_craft, excellent_bonus, best, grade }
    }

    fn excellent_bonus(&self, surplus: i32, craft: i32) -> Total {
        let mut bonus = Total::new("Excellent bonus", self.wording);
        bonus
            .add(first_bonus(self.rulings), "Excellent Craft Level reached")
            .ruled(self.rulings.excellent_starts_at_two)
            .cite(cite::EXCELLENT);
        bonus.modify(surplus / 3, format_args!("{surplus} points to spare")).why("+1 for every 3");
        bonus
            .at_most(div_up(craft, 3), "Held down by Craft")
            .why(format_args!("{craft} ÷ 3, rounded up"))
            .ruled(self.rulings.bare_score)
            .cite(cite::EXCELLENT);
        bonus
    }

    pub(crate) fn check_goods(&self, goods: &Goods) -> Vec<Warning> {
        let mut warnings = Vec::new();
        self.craftsman.check(&mut warnings);
        self.check_staff(&mut warnings);
        goods.effort.exertion.check(self.craftsman, &mut warnings);
        if self.makes_locks(goods) {
            if self.craftsman.artes_liberales.get() == 0 {
                warnings
                    .push(Warning::new("artes-liberales", "A lock maker needs Artes Liberales 1."));
            }
            if !goods.effort.specialty {
                warnings.push(Warning::new(
                    "product",
                    "A lock maker needs Blacksmith with a specialty in locks.",
                ));
            }
        }
        warnings
    }
}
