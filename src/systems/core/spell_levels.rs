use super::{ArtName, Form, Proviso, Technique, cite};
use crate::{
    explain::{Total, Wording, div_up, words::Signed},
    input::{Choice, Int, List, Modifier, Name, choice, record},
};

choice! {
    pub enum Range {
        Personal("personal", "Personal") => 0,
        Touch("touch", "Touch") => 1,
        Eye("eye", "Eye") => 1,
        Voice("voice", "Voice") => 2,
        Sight("sight", "Sight") => 3,
        ArcaneConnection("arcane-connection", "Arcane Connection") => 4,
    }
    fn steps() -> i32;
}

choice! {
    pub enum Duration {
        Momentary("momentary", "Momentary") => 0,
        Concentration("concentration", "Concentration") => 1,
        Diameter("diameter", "Diameter") => 1,
        Sun("sun", "Sun") => 2,
        Ring("ring", "Ring") => 2,
        Moon("moon", "Moon") => 3,
        Year("year", "Year") => 4,
    }
    fn steps() -> i32;
}

choice! {
    pub enum Target {
        Individual("individual", "Individual") => 0,
        Circle("circle", "Circle") => 0,
        Part("part", "Part") => 1,
        Group("group", "Group") => 2,
        Room("room", "Room") => 2,
        Structure("structure", "Structure") => 3,
        Boundary("boundary", "Boundary") => 4,
        Taste("taste", "Taste") => 0,
        Touch("touch", "Touch") => 1,
        Smell("smell", "Smell") => 2,
        Hearing("hearing", "Hearing") => 3,
        Vision("vision", "Vision") => 4,
    }
    fn steps() -> i32;
}

choice! {
    pub enum UsesPerDay {
        One("1", "1") => 0,
        Two("2", "2") => 1,
        Three("3", "3") => 2,
        Six("6", "up to 6") => 3,
        Twelve("12", "up to 12") => 4,
        TwentyFour("24", "up to 24") => 5,
        Fifty("50", "up to 50") => 6,
        Unlimited("unlimited", "unlimited") => 10,
    }
    fn modifier() -> i32;
}

record! {
    /// Magnitudes that a guideline names, such as 2 for metal.
    pub struct Extra {
        pub label: Name,
        pub magnitudes: Int<-99, 99>,
    }
}

record! {
    /// A Hermetic effect, built up from the base level of a guideline.
    pub struct Effect {
        pub technique: Technique,
        pub form: Form,
        pub technique_requisites: List<Technique, 4>,
        pub form_requisites: List<Form, 9>,
        pub guideline: Name,
        pub proviso: Proviso,
        pub base_level: Int<1, 999, 1>,
        pub range: Range,
        pub duration: Duration,
        pub target: Target,
        pub extras: List<Extra, 50>,
        /// Further magnitudes for size, material, complexity or a requisite that adds to the effect.
        pub extra_steps: Int<-99, 99>,
        pub extra_levels: Modifier,
    }
}

impl Effect {
    pub(crate) fn in_arts(technique: Technique, form: Form) -> Self {
        Self { technique, form, ..Self::default() }
    }

    pub(crate) fn primary_arts(&self) -> [ArtName; 2] {
        [self.technique.into(), self.form.into()]
    }

    /// The Techniques and the Forms, each with the primary Art before the requisites.
    pub(crate) fn arts_with_requisites(&self) -> [Vec<ArtName>; 2] {
        fn gather<T: Copy + Into<ArtName>>(primary: T, requisites: &[T]) -> Vec<ArtName> {
            [&primary].into_iter().chain(requisites).map(|&art| art.into()).collect()
        }
        [
            gather(self.technique, &self.technique_requisites),
            gather(self.form, &self.form_requisites),
        ]
    }

    /// The magnitudes by which the effect exceeds its guideline.
    pub(crate) fn steps(&self) -> i32 {
        let extras: i32 = self.extras.iter().map(|extra| extra.magnitudes.get()).sum();
        let parameters = self.range.steps() + self.duration.steps() + self.target.steps();
        parameters + self.extra_steps.get() + extras
    }

    pub(crate) fn level(&self, wording: Wording) -> Total {
        self.level_lasting(self.duration, wording)
    }

    pub(crate) fn level_lasting(&self, duration: Duration, wording: Wording) -> Total {
        let mut level = Total::new("Effect level", wording);
        let technique = self.technique;
        let form = self.form;
        level
            .add(self.base_level.get(), format_args!("{technique} {form} base level"))
            .why(self.guideline.get());
        let parameters = [
            (self.range.label(), self.range.steps()),
            (duration.label(), duration.steps()),
            (self.target.label(), self.target.steps()),
            ("Extra magnitudes", self.extra_steps.get()),
        ];
        let extras = self.extras.iter().map(|extra| (extra.label.get(), extra.magnitudes.get()));
        for (name, steps) in parameters.into_iter().chain(extras) {
            let before = level.value();
            let after = stepped(level.value(), steps);
            let scale = if before.min(after) < 5 {
                "; below level 5, a magnitude is only 1 level"
            } else {
                ""
            };
            level
                .add_unless_zero(after - before, name)
                .why(format_args!("magnitude {}{scale}", Signed(steps)))
                .cite(cite::SPELL_LEVELS);
        }
        level.add_unless_zero(self.extra_levels.get(), "Extra levels");
        level.at_least(1, "No effect is below level 1");
        level
    }

    /// "Muto Corpus (Animal)"
    pub(crate) fn arts(&self) -> String {
        let techniques = self.technique_requisites.iter().map(|art| art.label());
        let forms = self.form_requisites.iter().map(|art| art.label());
        match techniques.chain(forms).collect::<Vec<_>>().join(", ").as_str() {
            "" => format!("{} {}", self.technique, self.form),
            requisites => format!("{} {} ({requisites})", self.technique, self.form),
        }
    }
}

pub(crate) fn magnitude(level: i32) -> i32 {
    div_up(level, 5)
}

/// Moves along the scale 1, 2, 3, 4, 5, 10, 15, 20…
pub(crate) fn stepped(level: i32, steps: i32) -> i32 {
    (0..steps.abs()).fold(level, |level, _| match (steps > 0, level) {
        (true, ..5) => level + 1,
        (true, _) => level + 5,
        (false, ..=5) => (level - 1).max(1),
        (false, _) => (level - 5).max(5),
    })
}
