use crate::input::choice;

choice! {
    pub enum Realm {
        Magic("magic", "Magic") => [2, 0, 1, -2],
        Divine("divine", "Divine") => [-6, 2, -8, -10],
        Faerie("faerie", "Faerie") => [1, 0, 2, -2],
        Infernal("infernal", "Infernal") => [-2, 0, -4, 2],
    }
    /// The Realm Interaction Table: what each point of this aura gives a Magic, Divine, Faerie
    /// and Infernal power, in halves.
    fn interaction() -> [i32; 4];
}

/// Twice the modifier that an aura gives to a power; the caller rounds the half.
pub(crate) fn aura_halves(aura: Realm, rating: i32, power: Realm) -> i32 {
    aura.interaction()[power as usize] * rating
}
