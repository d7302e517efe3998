use crate::{
    Document,
    explain::Wording,
    systems::crafts::advice::staff::{Aim, plans},
};

impl Document {
    /// Assigns the staff according to the plan that has this aim.
    pub(crate) fn seat_staff(&mut self, aim: Aim) {
        self.number_newcomers();
        let plans = plans(self.shop(Wording::Skipped), &self.goods);
        for plan in plans.iter().filter(|plan| plan.aim == aim) {
            plan.seat(&mut self.workshop);
        }
    }
}
