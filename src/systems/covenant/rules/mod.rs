//! A covenant's finances, by the core rules and Covenants.

mod census;
mod gifts;
mod laboratories;
mod savers;
mod sheet;

pub(crate) use census::Census;
pub use census::{CovenantSeason, Member};
pub use gifts::Book;
pub(crate) use gifts::Gift;
pub use laboratories::Lab;
pub use savers::{Artisan, Magic, Replaces};
pub(crate) use savers::{Payroll, Pool};
pub use sheet::{Other, WageLevel};
pub(crate) use sheet::{POUND, Sheet, in_coins, pounds};

pub(crate) use crate::systems::common::books::SKILLED;
pub use crate::systems::{
    common::books::{Resonance, Subject},
    core::LabUse,
};

use crate::input::{Int, List, Name, Note, Pence, record};

pub type Heads = Int<0, 999>;
pub type Pounds = Int<0, 99_999>;

record! {
    pub struct Covenant {
        pub name: Name,
        pub season: CovenantSeason,
        /// The magi who are not among the `members`.
        pub magi: Heads,
        pub nobles: Heads,
        pub companions: Heads,
        /// The specialists other than scribes.
        pub specialists: Heads,
        /// The scribes who are not on the roster. Bookbinders and illuminators are counted
        /// likewise.
        pub scribes: Heads,
        pub bookbinders: Heads,
        pub illuminators: Heads,
        pub grogs: Heads,
        pub dependents: Heads,
        pub horses: Heads,
        pub laborers: Heads,
        /// The servants employed. Blank employs as many as are needed.
        pub servants: Option<Heads>,
        /// The teamsters employed. Blank employs as many as are needed.
        pub teamsters: Option<Heads>,
        /// The points of a frugal magus. Blank takes the points for the covenant's season.
        pub magus_points: Option<Int<0, 99>>,
        pub companion_points: Option<Int<0, 99>>,
        pub other_points: Int<-9999, 9999>,
        pub roster: List<Artisan, 200>,
        pub magic: List<Magic, 200>,
        pub laboratories: List<Lab, 200>,
        pub arms_points: Int<0, 99_999>,
        /// The Minor Boons that add to the buildings.
        pub minor_boons: Int<0, 99>,
        pub major_boons: Int<0, 99>,
        pub wages: WageLevel,
        /// The daily pay of all the professional soldiers together.
        pub soldiers_pence: Pence<9999>,
        /// The percentage of Provisions that laborers can save.
        pub laborer_limit: Int<0, 100, 50>,
        pub others: List<Other, 200>,
        pub inflation: Pounds,
        pub tithes: Pounds,
        pub sundries: Int<0, 99_999, 1>,
        pub income: Int<0, 99_999, 100>,
        pub treasury: Int<-99_999, 99_999>,
        /// The Craft of a craftsman who might be hired.
        pub newcomer_craft: Int<0, 99, 6>,
        pub book: Book,
        /// The notes from an import, kept until the player dismisses them.
        pub remarks: List<Note, 50>,
        pub members: List<Member, 200>,
    }
}

pub(crate) mod cite {
    pub const COVENFOLK: &str = "Core rules, Covenfolk Categories";
    pub const EXPENDITURE: &str = "Core rules, Yearly Expenditure Categories";
    pub const SAVING: &str = "Core rules, Cost Saving";
    pub const SUNDRIES: &str = "Covenants, Sundry Expenses";
    pub const LABORATORIES: &str = "Covenants, Laboratories";
}
