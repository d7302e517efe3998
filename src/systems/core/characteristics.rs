use crate::input::choice;

choice! {
    /// Dexterity comes first because most crafts use it.
    pub enum CharacteristicName {
        Dexterity("dexterity", "Dexterity"),
        Strength("strength", "Strength"),
        Stamina("stamina", "Stamina"),
        Quickness("quickness", "Quickness"),
        Intelligence("intelligence", "Intelligence"),
        Perception("perception", "Perception"),
        Presence("presence", "Presence"),
        Communication("communication", "Communication"),
    }
}
