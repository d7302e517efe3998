//! A season of ordinary work: the Workshop Total against the ladder of Craft Levels.

use super::{CustomGoods, Effort, Exertion, Material, Product, Shop, assistants::Help, cite};
use crate::{
    explain::{Total, Warning, Wording, div_up, fewest_points},
    input::{Int, Level, Pence, record},
    systems::{
        Rulings,
        common::quality::{Grade, Quality, first_bonus},
    },
};

pub(crate) const STANDARD_LEVEL: i32 = 6;

record! {
    pub struct Goods {
        pub product: Product,
        /// Used only while the product is `Product::Custom`.
        pub custom: CustomGoods,
        /// The price of a standard item of the chart's goods; 0 takes the catalogue's.
        pub pence: Pence<9_999_999>,
        /// The goods' Size; blank takes the product's usual Size.
        pub size: Option<Int<-10, 20>>,
        /// How many a customer has ordered.
        pub order: Level,
        /// The lowest quality that counts towards the order; blank takes any that is usable.
        pub order_quality: Option<Quality>,
        /// The best quality wanted; blank takes the best that the craftsman can make.
        pub at_most: Option<Quality>,
        /// For a specialty in one quality, such as "excellent helmets".
        pub specialty_quality: Option<Quality>,
        pub lock_level: Int<0, 999, 15>,
        pub effort: Effort,
    }
}

/// The result of a season of ordinary work.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub total: Total,
    pub basic_level: Total,
    pub effective_craft: Total,
    /// The bonus, once the total reaches the excellent Craft Level.
    pub excellent_bonus: Option<Total>,
    pub best: Grade,
    /// The grade made, which may be lower than the best by choice.
    pub grade: Grade,
}

/// The highest excellent bonus that a Craft score allows.
pub(crate) fn bonus_cap(effective_craft: i32) -> i32 {
    div_up(effective_craft, 3)
}

impl Outcome {
    pub fn bonus_cap(&self) -> i32 {
        bonus_cap(self.effective_craft.value())
    }

    /// The grade that follows `grade`. A low Craft may hold the first excellent bonus down.
    pub fn grade_above(&self, grade: Grade, rulings: &Rulings) -> Grade {
        match (grade, grade.next(rulings)) {
            (Grade::Superior, Grade::Excellent(bonus)) => {
                Grade::Excellent(bonus.min(self.bonus_cap()).max(1))
            }
            (_, next) => next,
        }
    }
}

impl Goods {
    /// The job as a laborer's service, which has no product, tools or exertion.
    fn as_service(&self) -> Self {
        let effort = Effort {
            material: Material::default(),
            exertion: Exertion::default(),
            ..self.effort.clone()
        };
        Self { effort, ..Self::default() }
    }
}

impl Shop<'_> {
    pub(crate) fn make(&self, goods: &Goods) -> Outcome {
        self.make_with(goods, 0)
    }

    /// Makes the goods with `more` added to the total.
    fn make_with(&self, goods: &Goods, more: i32) -> Outcome {
        if self.craftsman.laborer {
            let service = goods.as_service();
            return self.attempt(&service, &service.effort, more);
        }
        let outcome = self.attempt(goods, &goods.effort, more);
        self.without_specialty(goods, outcome.grade, more).unwrap_or(outcome)
    }

    /// The total as it would count towards this grade.
    pub(crate) fn aim_for(&self, goods: &Goods, grade: Grade) -> Outcome {
        match self.without_specialty(goods, grade, 0) {
            _ if self.craftsman.laborer => self.make(goods),
            Some(outcome) => outcome,
            None => self.attempt(goods, &goods.effort, 0),
        }
    }

    /// The outcome without the specialty, if the specialty is in a quality other than this grade's.
    fn without_specialty(&self, goods: &Goods, grade: Grade, more: i32) -> Option<Outcome> {
        let quality = goods
            .specialty_quality
            .filter(|&it| goods.effort.specialty && grade.quality() != Some(it))?;
        let mut outcome =
            self.attempt(goods, &Effort { specialty: false, ..goods.effort.clone() }, more);
        let reason = format_args!("it covers only {quality} work");
        outcome.total.not_counted("Specialty").why(reason).cite(cite::SPECIALTY);
        Some(outcome)
    }

    /// The craftsman's best grade, whatever limit is set on the quality.
    pub(crate) fn best_grade(&self, goods: &Goods) -> Grade {
        self.make(&Goods { at_most: None, ..goods.clone() }).best
    }

    /// The grade above the craftsman's best.
    pub(crate) fn next_grade(&self, goods: &Goods) -> Grade {
        let best = self.best_grade(goods);
        self.aim_for(goods, best.next(self.rulings)).grade_above(best, self.rulings)
    }

    /// What the total lacks for a grade above the best, or `None` if no total reaches it.
    pub(crate) fn points_to(&self, goods: &Goods, grade: Grade) -> Option<i32> {
        let shop = Shop { wording: Wording::Skipped, ..*self };
        let goods = Goods { at_most: None, ..goods.clone() };
        fewest_points(&|more| shop.make_with(&goods, more).best >= grade)
    }

    /// The grade that the craftsman would make if exertion added `bonus`.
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

    fn attempt(&self, goods: &Goods, effort: &Effort, more: i32) -> Outcome {
        let help = self.help_with_goods();
        let laborer = self.craftsman.laborer;
        let mut total = self.workshop_total(effort, help);
        if self.makes_locks(goods) {
            total
                .add(self.craftsman.artes_liberales.get(), "Artes Liberales")
                .why("a lock's geometry")
                .cite(cite::LOCKS);
        }
        effort.exertion.add_to(&mut total);
        total.add_unless_zero(more, "Assumed bonus");
        let mut basic_level = self.untroubled_level(goods);
        self.add_hindrances(&mut basic_level, effort, false);

        let effective_craft = self.effective_craft(effort, help);
        let margin = total.value() - basic_level.value();
        let reaches = |quality: Quality| margin >= quality.offset();
        // Craft 0 allows no bonus, and so nothing excellent.
        let is_skilled = !laborer && effective_craft.value() > 0;
        let excellent_bonus = (reaches(Quality::Excellent) && is_skilled).then(|| {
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
            .changed_by_ruling(self.rulings.excellent_starts_at_two)
            .cite(cite::EXCELLENT);
        bonus
            .add_unless_zero(
                surplus / 3,
                format_args!("Workshop Total is {surplus} above that level"),
            )
            .why("+1 for every 3");
        bonus
            .at_most(div_up(craft, 3), "Limited by Craft")
            .why(format_args!("{craft} ÷ 3, rounded up"))
            .changed_by_ruling(self.rulings.bare_score)
            .cite(cite::EXCELLENT);
        bonus
    }

    pub(crate) fn check_goods(&self, goods: &Goods) -> Vec<Warning> {
        let mut warnings = Vec::new();
        self.craftsman.check(&mut warnings);
        self.check_staff(&mut warnings);
        if !self.craftsman.laborer {
            goods.effort.exertion.check(self.craftsman, &mut warnings);
        }
        if self.makes_locks(goods) {
            warnings.extend(self.check_lock_maker(&goods.effort));
        }
        warnings
    }

    pub(super) fn check_lock_maker(&self, effort: &Effort) -> Vec<Warning> {
        Warning::for_broken_rules(&[
            (
                self.craftsman.artes_liberales.get() == 0,
                "artes-liberales",
                "A lock maker needs Artes Liberales 1.",
            ),
            (
                !effort.specialty,
                "product",
                "A lock maker needs Blacksmith with a specialty in locks.",
            ),
        ])
    }
}
