//! A plan on trial: its seasons are in the ledger, marked, until they are kept or put back.

use super::{
    forecast::{Forecast, Until},
    rules::Plan,
};
use crate::{Document, explain::words::count, input::Refusal};

impl Document {
    /// Tries the plan up to the ambition, or else for all the years of the forecast.
    pub(crate) fn try_plan(&mut self, plan: fn(&Self) -> &Plan) -> Result<String, Refusal> {
        self.require_no_trial()?;
        let until = if Forecast::of(self, plan(self), Until::Ambition).steps.is_empty() {
            Until::Horizon
        } else {
            Until::Ambition
        };
        let forecast = Forecast::of(self, plan(self), until);
        let steps = forecast.steps.len();
        let end = forecast.date(steps - 1);
        let what = format!("{} of a career plan, up to {end}", count(steps as i32, "season"));
        self.try_seasons(forecast.steps.into_iter().map(|step| step.season).collect(), &what)?;
        Ok(String::new())
    }
}
