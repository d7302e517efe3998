//! The choices that change a design's period. Each clears a typed period length, which would
//! override the new period.

use super::rules::{DesignKind, Period, SlowTechnique};
use crate::Document;

impl Document {
    pub(super) fn choose_design_kind(&mut self, kind: DesignKind) -> Option<&'static str> {
        self.time_period.design.kind = kind;
        self.drop_period_length()
    }

    pub(super) fn choose_period(&mut self, period: Period) -> Option<&'static str> {
        self.time_period.design.period = period;
        self.drop_period_length()
    }

    pub(super) fn choose_slow_technique(
        &mut self,
        technique: SlowTechnique,
    ) -> Option<&'static str> {
        self.time_period.design.weapon.technique = technique;
        self.drop_period_length()
    }

    fn drop_period_length(&mut self) -> Option<&'static str> {
        let days = self.time_period.design.period_days.take();
        days.map(
            |_| "This work has its own period, so the period length that you typed is cleared.",
        )
    }
}
