//! Seasons that are spent on a familiar.

use super::rules::{Binder, BondPower};
use crate::{
    Document,
    input::{Int, Name, Refusal},
    systems::{
        core::{Cords, Work},
        laboratory::rules::{EffectNumber, Instilled, Progress, SeasonOfWork, Standing},
    },
};

impl Document {
    pub(crate) fn binder(&self) -> Binder<'_> {
        Binder { lab: self.in_lab(), bond: &self.familiar }
    }

    /// For a familiar that was bound before any recorded season. It has the cords that are entered.
    pub(crate) fn set_bound(&mut self, is_bound: bool) {
        let familiar = &mut self.magus.familiar;
        familiar.is_bound = is_bound;
        if !is_bound {
            familiar.cords = Cords::default();
        } else if familiar.cords == Cords::default() {
            familiar.cords = self.familiar.cords.clone();
        } else {
            self.familiar.cords = familiar.cords.clone();
        }
    }

    pub(crate) fn add_bond_power(&mut self) -> Result<(), Refusal> {
        let bond = &self.familiar;
        let number =
            self.next_number(Work::Empowering, bond.powers.iter().map(|power| power.number));
        let power = BondPower {
            number,
            technique: bond.technique,
            form: bond.form,
            ..BondPower::default()
        };
        self.familiar.powers.push(power)
    }

    pub(crate) fn power_standing(&self, power: &BondPower) -> Standing {
        self.standing_of(Work::Empowering, power.number)
    }

    /// The first power that is not finished.
    pub(crate) fn next_bond_power(&self) -> Option<&BondPower> {
        self.familiar.powers.iter().find(|power| !self.power_standing(power).is_finished())
    }

    /// Binds the familiar, or strengthens its cords.
    pub(crate) fn forge_cords(&mut self) -> Result<SeasonOfWork, Refusal> {
        let binder = self.binder();
        if let Some(obstacle) = binder.obstacle() {
            return Err(Refusal(obstacle));
        }
        if !binder.has_cords_to_forge() {
            return Err(Refusal(
                "The cords are forged already. Raise one on the Familiar page first.".into(),
            ));
        }
        let familiar = self.magus.familiar.name.or("the familiar");
        let name = if binder.is_bound() {
            format!("Strengthen the cords of {familiar}")
        } else {
            format!("Bind {familiar}")
        };
        let season = SeasonOfWork {
            name: Name::clipped(&name),
            vis: vec![binder.vis()],
            progress: Progress::on(Instilled::new(
                Int::default(),
                1,
                1,
                Some(binder.lab_total().value()),
            )),
            ..SeasonOfWork::default()
        };
        self.familiar.vis_spent =
            Int::clamped(self.familiar.vis_spent.get() + binder.pawns_needed().value());
        self.magus.familiar.is_bound = true;
        self.magus.familiar.cords = self.familiar.cords.clone();
        Ok(season)
    }

    /// Spends a season on the power with this number. Its first season pays the vis.
    pub(crate) fn empower(&self, number: EffectNumber) -> Result<SeasonOfWork, Refusal> {
        let binder = self.binder();
        let power = self.familiar.powers.iter().find(|power| power.number == number);
        let power =
            power.ok_or_else(|| Refusal("Add the power on the Familiar page first.".into()))?;
        let standing = self.power_standing(power);
        let name = power.display_name();
        let obstacle = match binder.power_gain(power) {
            _ if !binder.is_bound() => "Bind the familiar first.".into(),
            _ if standing.is_finished() => format!("“{name}” is finished."),
            0 => format!("The Lab Total is too low to instill “{name}”."),
            gain => {
                let instilled = Instilled::new(
                    number,
                    power.level.get(),
                    gain,
                    Some(binder.power_total(power).value()),
                );
                let vis = Vec::from_iter((!standing.is_begun()).then(|| binder.power_vis(power)));
                return Ok(SeasonOfWork {
                    name: Name::clipped(name),
                    vis,
                    progress: Progress::on(instilled),
                    ..SeasonOfWork::default()
                });
            }
        };
        Err(Refusal(obstacle))
    }
}
