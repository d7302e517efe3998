//! Points of inhabitants, and the servants and teamsters that they need.

use super::{Covenant, Heads, Payroll, cite::COVENFOLK};
use crate::{
    explain::{Step, Total, Warning, Wording},
    input::{Int, Name, choice, record},
};

choice! {
    pub enum CovenantSeason {
        Spring("spring", "Spring") => LEAN,
        Summer("summer", "Summer") => RICH,
        Autumn("autumn", "Autumn") => RICH,
        Winter("winter", "Winter") => LEAN,
    }
    fn points() -> Points;
}

record! {
    /// A magus whom the covenant knows by name.
    pub struct Member {
        /// The id of the saved magus.
        pub entry: Name,
        pub name: Name,
    }
}

impl Member {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or("An unnamed magus")
    }
}

/// The points for each kind of inhabitant. A craftsman counts as a specialist.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Points {
    pub magus: i32,
    pub companion: i32,
    specialist: i32,
    other: i32,
}

const LEAN: Points = Points { magus: 5, companion: 3, specialist: 2, other: 1 };
const RICH: Points = Points { magus: 10, companion: 5, specialist: 3, other: 2 };

pub(crate) struct Census {
    pub servants_needed: Total,
    pub teamsters_needed: Total,
    pub points: Total,
    pub people: i32,
}

fn add_heads(points: &mut Total, heads: i32, each: i32, who: &str) {
    points.add_unless_zero(heads * each, who).why(format_args!("{heads} × {each}")).cite(COVENFOLK);
}

impl Covenant {
    /// A named member counts exactly as one more of the headcount.
    pub(crate) fn all_magi(&self) -> i32 {
        self.magi.get() + self.members.len() as i32
    }

    pub(crate) fn census(&self, payroll: &Payroll, wording: Wording) -> Census {
        let Points { magus, companion, specialist, other } = self.season.points();
        let craftsmen = payroll.craftsmen + self.bookbinders.get() + self.illuminators.get();
        let served = [
            (self.all_magi(), self.magus_points.map_or(magus, Int::get), "Magi"),
            (self.nobles.get(), magus, "Nobles"),
            (
                self.companions.get(),
                self.companion_points.map_or(companion, Int::get),
                "Companions",
            ),
            (self.specialists.get() + self.scribes.get(), specialist, "Specialists and scribes"),
            (craftsmen, specialist, "Craftsmen"),
            (self.grogs.get(), other, "Grogs"),
            (self.dependents.get(), other, "Dependents"),
        ];
        let mut points = Total::new("Points of inhabitants", wording);
        for (heads, each, who) in served {
            add_heads(&mut points, heads, each, who);
        }
        add_heads(&mut points, self.horses.get(), 1, "Horses");
        points.add_unless_zero(self.other_points.get(), "Other points");
        points.at_least(0, "Cannot be below 0");

        let mut servants_needed = Total::new("Servants needed", wording);
        servants_needed.add(points.value(), "Points of the inhabitants served");
        points_to_staff(&mut servants_needed, 5, payroll.servants_by_magic);
        let servants = self.servants.map_or(servants_needed.value(), Heads::get);
        add_heads(&mut points, servants, other, "Servants");

        let mut teamsters_needed = Total::new("Teamsters needed", wording);
        teamsters_needed.add(points.value(), "Points of inhabitants, with servants");
        teamsters_needed
            .add_unless_zero(-2 * payroll.laborers, "Laborers")
            .why("2 points less for each");
        points_to_staff(&mut teamsters_needed, 10, payroll.teamsters_by_magic);
        let teamsters = self.teamsters.map_or(teamsters_needed.value(), Heads::get);
        add_heads(&mut points, teamsters, other, "Teamsters");
        add_heads(&mut points, payroll.laborers, other, "Laborers");

        let people = served.iter().map(|(heads, ..)| heads).sum::<i32>()
            + servants
            + teamsters
            + payroll.laborers;
        Census { servants_needed, teamsters_needed, points, people }
    }

    pub(super) fn check_staff(&self, census: &Census) -> impl Iterator<Item = Warning> {
        let staff = [
            ("servants", self.servants, census.servants_needed.value()),
            ("teamsters", self.teamsters, census.teamsters_needed.value()),
        ];
        staff.into_iter().filter_map(|(who, employed, needed)| {
            let text =
                || format!("The covenant has too few {who}: it needs {needed}. Add more, or the storyguide decides what suffers.");
            (employed?.get() < needed).then(|| Warning::new(who, text()))
        })
    }
}

fn points_to_staff(needed: &mut Total, points_each: i32, by_magic: i32) {
    let label = format_args!("One for every {points_each} points");
    needed.apply(Step::DivideUp(points_each), &label).why("rounded up").cite(COVENFOLK);
    needed.add_unless_zero(-by_magic, "Replaced by magic").why("one for each magnitude");
    needed.at_least(0, "Cannot be below 0");
}
