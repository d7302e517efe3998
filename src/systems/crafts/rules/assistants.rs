use std::cmp::Reverse;

use super::{Shop, cite};
use crate::{
    explain::{
        Total, Warning, div_up,
        words::{Lazy, count, listed},
    },
    input::{Characteristic, Choice, Int, Level, Name, Score, choice, record},
};

/// What the Flaw Independent Craftsman takes from Craft and Leadership in company.
pub(super) const INDEPENDENCE: i32 = 3;

choice! {
    pub enum AssistantRank {
        Apprentice("apprentice", "Apprentice"),
        Journeyman("journeyman", "Journeyman"),
        LaborGang("labor-gang", "Labor gang"),
    }
}

record! {
    pub struct Assistant {
        /// Identifies the assistant in a ledger; 0 until a ledger includes the assistant.
        pub number: Int<0, 999_999>,
        pub name: Name,
        pub rank: AssistantRank,
        /// The primary Characteristic, used only when the assistant leads a separate bench.
        pub characteristic: Characteristic,
        pub craft: Score,
        /// Experience towards the next score.
        pub craft_experience: Level,
        pub puissant: bool,
        pub affinity: bool,
        pub specialty: bool,
        pub independent: bool,
        /// On the payroll, but not helping with this job.
        pub elsewhere: bool,
        /// While `elsewhere` is set, the number of the assistant being helped; 0 is working alone.
        pub helps: Int<0, 999_999>,
    }
}

impl Assistant {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or(self.rank.label())
    }

    /// A labor gang only hauls.
    pub(crate) fn is_skilled(&self) -> bool {
        self.rank != AssistantRank::LaborGang
    }

    /// The assistant's Craft score as a helper, before it is halved.
    pub(crate) fn contribution(&self) -> i32 {
        let bonuses = 2 * i32::from(self.puissant) + i32::from(self.specialty);
        (self.craft.get() + bonuses - INDEPENDENCE * i32::from(self.independent)).max(0)
    }

    fn working(&self) -> String {
        let parts = [
            (self.puissant, " + 2 Puissant"),
            (self.specialty, " + 1 specialty"),
            (self.independent, " − 3 Independent"),
        ];
        if self.contribution() == 0 {
            return "0".into();
        }
        let applying = parts.iter().filter(|(applies, _)| *applies);
        applying.fold(self.craft.get().to_string(), |text, (_, term)| text + term)
    }
}

/// How many of the willing staff a job can use.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Help {
    Everyone,
    Wondrous,
    /// A laborer has no helpers without being the master of a service guild.
    Nobody,
}

impl Shop<'_> {
    /// Leadership as it counts towards staff.
    pub(crate) fn leadership(&self) -> i32 {
        (self.craftsman.leadership.get() - self.independence()).max(0)
    }

    fn independence(&self) -> i32 {
        INDEPENDENCE * i32::from(self.craftsman.independent)
    }

    /// Even without Leadership there is room for one apprentice.
    pub(crate) fn places(&self) -> i32 {
        self.leadership().max(1)
    }

    fn has_journeyman(&self) -> bool {
        self.workshop.staff.iter().any(|assistant| assistant.rank == AssistantRank::Journeyman)
    }

    fn is_overstaffed(&self) -> bool {
        self.workshop.staff.len() as i32 > self.places()
    }

    fn cannot_lead_journeyman(&self) -> bool {
        self.has_journeyman() && self.craftsman.rank.is_master() && self.leadership() == 0
    }

    pub(crate) fn lacks_leadership(&self) -> bool {
        self.is_overstaffed() || self.cannot_lead_journeyman()
    }

    pub(crate) fn helper_limit(&self, help: Help) -> usize {
        match help {
            Help::Everyone => usize::MAX,
            Help::Wondrous if self.rulings.helpers_by_leadership => {
                (self.leadership() / 2).max(1) as usize
            }
            Help::Wondrous => 1,
            Help::Nobody => 0,
        }
    }

    /// The indices of the staff who help. If their number is limited, the best are chosen.
    pub(crate) fn helpers(&self, help: Help) -> Vec<usize> {
        let staff = &self.workshop.staff;
        let willing = |&index: &usize| !staff[index].elsewhere && staff[index].is_skilled();
        let mut helpers: Vec<usize> = (0..staff.len()).filter(willing).collect();
        while helpers.len() > self.helper_limit(help) {
            let weakest =
                helpers.iter().copied().max_by_key(|&index| Reverse(staff[index].contribution()));
            helpers.retain(|&index| Some(index) != weakest);
        }
        helpers
    }

    pub(super) fn add_assistants(&self, total: &mut Total, help: Help) {
        let staff = &self.workshop.staff;
        let helpers = self.helpers(help);
        let each = |text: &dyn Fn(usize) -> String| -> Vec<String> {
            helpers.iter().map(|&index| text(index)).collect()
        };
        if !helpers.is_empty() {
            let sum = helpers.iter().map(|&index| staff[index].contribution()).sum();
            total
                .add(div_up(sum, 2), Lazy(|| listed(&each(&|index| self.workshop.name_of(index)))))
                .why(Lazy(|| match each(&|index| staff[index].working()).join(" + ") {
                    sum if sum.contains(' ') => format!("({sum}) ÷ 2, rounded up"),
                    score => format!("{score} ÷ 2, rounded up"),
                }))
                .changed_by_ruling(help == Help::Wondrous && helpers.len() > 1)
                .cite(if help == Help::Wondrous { cite::WONDROUS } else { cite::ASSISTANTS });
        }
        for (index, assistant) in
            staff.iter().enumerate().filter(|(index, _)| !helpers.contains(index))
        {
            total.not_counted(Lazy(|| self.workshop.name_of(index))).why(match help {
                _ if assistant.elsewhere => "not helping with this job",
                _ if !assistant.is_skilled() => "a labor gang hauls, but adds no skill",
                Help::Nobody => "only a service guild's master has helpers",
                _ if helpers.len() == 1 => "a wondrous item allows one helper",
                _ => "one helper for every 2 points of Leadership",
            });
        }
    }

    /// A warning, if there are more staff than Leadership allows.
    pub(crate) fn overstaffing(&self) -> Option<String> {
        let flaw =
            if self.craftsman.independent { ", less 3 for Independent Craftsman," } else { "" };
        let places = self.places();
        let hired = self.workshop.staff.len();
        self.is_overstaffed().then(|| {
            let places = count(places, "worker");
            format!("Leadership{flaw} allows {places}, but the workshop has {hired}. All are still counted. Raise Leadership or remove staff.")
        })
    }

    pub(crate) fn check_staff(&self, warnings: &mut Vec<Warning>) {
        warnings.extend(self.overstaffing().map(|text| Warning::new("leadership", text)));
        if self.has_journeyman() && !self.craftsman.rank.is_master() {
            warnings.push(Warning::new("rank", "Journeymen work only for a guild master."));
        }
        if self.cannot_lead_journeyman() {
            let text = "Without Leadership, a craftsman can have only one worker, who must be an apprentice.";
            warnings.push(Warning::new("leadership", text));
        }
    }
}
