//! Help in the laboratory.

use super::{LabVirtue, MagusInLab, cite};
use crate::{
    explain::{
        Total, Warning,
        words::{Signed, count},
    },
    input::{Characteristic, Int, Name, record},
};

record! {
    pub struct Helper {
        pub name: Name,
        pub intelligence: Characteristic,
        pub magic_theory: Int<0, 99, 1>,
        /// The modifier from the helper's own Virtues and Flaws.
        pub virtues: Int<-99, 99>,
        pub familiar: bool,
        pub ungifted: bool,
    }
}

impl Helper {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or(if self.familiar { "The familiar" } else { "A helper" })
    }

    fn obstacle(&self) -> Option<&'static str> {
        match self.magic_theory.get() {
            0 => Some("a helper needs Magic Theory 1"),
            _ => (self.ungifted && !self.familiar)
                .then_some("only the Gifted or a familiar can help"),
        }
    }
}

impl MagusInLab<'_> {
    /// A bound familiar helps once it has Magic Theory, unless the helpers list a familiar already.
    fn bound_familiar(&self) -> Option<Helper> {
        let familiar = &self.magus.familiar;
        let is_listed = self.helpers.iter().any(|helper| helper.familiar);
        (familiar.is_bound && !is_listed).then(|| Helper {
            name: familiar.name.clone(),
            intelligence: Int::clamped(familiar.intelligence.get()),
            magic_theory: Int::clamped(familiar.magic_theory.get()),
            familiar: true,
            ..Helper::default()
        })
    }

    /// How many helpers count, and how many the magus can lead.
    pub fn helpers_and_limit(&self) -> (i32, i32) {
        let familiar = self.bound_familiar();
        let helping = || self.helpers.iter().chain(&familiar).filter(|it| it.obstacle().is_none());
        let least = 1 + i32::from(helping().any(|helper| helper.familiar));
        (helping().count() as i32, self.magus.leadership.get().max(least))
    }

    pub fn check_helpers(&self) -> Option<Warning> {
        let (helpers, limit) = self.helpers_and_limit();
        (helpers > limit).then(|| {
            let text = format!(
                "The magus's Leadership allows {}, but there are {helpers}. The Lab Total still counts them all.",
                count(limit, "helper")
            );
            Warning::new("leadership", text)
        })
    }

    /// The Virtues Assistant and Familiar restate a helper's bonus, so each stands for one helper.
    pub(super) fn add_helpers(&self, total: &mut Total) {
        let restated = |virtue| {
            let rows = self.laboratory.virtues.iter();
            rows.filter(|row| row.virtue == virtue && row.score.get() != 0).count()
        };
        let mut assistants = restated(LabVirtue::Assistant);
        let mut familiars = restated(LabVirtue::Familiar);
        let familiar = self.bound_familiar();
        for helper in self.helpers.iter().chain(&familiar) {
            let name = helper.display_name();
            let restated = if helper.familiar { &mut familiars } else { &mut assistants };
            if let Some(obstacle) = helper.obstacle() {
                total.not_counted(name).why(obstacle).cite(cite::HELP);
            } else if *restated > 0 {
                *restated -= 1;
                total.not_counted(name).why("counted in General Quality, as a laboratory Virtue");
            } else {
                let intelligence = helper.intelligence.get();
                let theory = helper.magic_theory.get();
                let virtues = helper.virtues.get();
                total
                    .add(intelligence + theory + virtues, name)
                    .why(format_args!(
                        "Intelligence {}, Magic Theory {theory}, Virtues and Flaws {}",
                        Signed(intelligence),
                        Signed(virtues)
                    ))
                    .cite(cite::HELP);
            }
        }
    }
}
