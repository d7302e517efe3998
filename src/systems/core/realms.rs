use super::cite;
use crate::{
    explain::{
        Total,
        words::{Lazy, Signed},
    },
    input::choice,
};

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

/// What an aura of this realm and rating gives to a power. Rounding a half up is a troupe ruling.
pub(crate) fn add_aura(total: &mut Total, aura: Realm, rating: i32, power: Realm, rounds_up: bool) {
    let halves = aura.interaction()[power as usize];
    let is_odd = halves * rating % 2 != 0;
    let rounding = if !is_odd {
        ""
    } else if rounds_up {
        ", rounded up"
    } else {
        ", rounded down"
    };
    let rate = Lazy(|| match halves {
        0 => "no modifier".into(),
        1 => "+½ for each point of aura".into(),
        _ => format!("{} for each point of aura", Signed(halves / 2)),
    });
    total
        .add(
            (halves * rating + i32::from(rounds_up)).div_euclid(2),
            format_args!("{aura} aura {rating}"),
        )
        .why(format_args!("{rate}, for {power} powers{rounding}"))
        .changed_by_ruling(is_odd && rounds_up)
        .cite(cite::REALMS);
}
