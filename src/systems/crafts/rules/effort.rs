use super::Exertion;
use crate::input::{Modifier, Note, Score, choice, record};

choice! {
    pub enum Material {
        Usual("usual", "The trade's own") => 0,
        Unusual("unusual", "Unusual (−1)") => -1,
        Foreign("foreign", "Outside the trade (−3)") => -3,
    }
    fn penalty() -> i32;
}

record! {
    /// What a craftsman brings to one job, whether ordinary goods or a wondrous item.
    pub struct Effort {
        /// Whether the craftsman's specialty covers this job.
        pub specialty: bool,
        pub material: Material,
        /// The score of the manual that the craftsman follows.
        pub manual: Score,
        pub manual_is_own: bool,
        pub manual_is_off_topic: bool,
        /// The bonus of the single best tool.
        pub tools: Score,
        pub exertion: Exertion,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub other_level: Modifier,
        pub other_level_note: Note,
    }
}
