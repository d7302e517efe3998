use crate::{
    Document,
    explain::Wording,
    systems::crafts::advice::staff::{Aim, plans},
};

impl Document {
    /// As the plan with this aim has them.
    pub(crate) fn seat_staff(&mut self, aim: Aim) {
        self.number_newcomers();
        let plans = plans(self.shop(Wording::Skipped), &self.goods);
        plans.iter().filter(|plan| plan.aim == aim).for_each(|plan| plan.seat(&mut self.workshop));
    }
}
