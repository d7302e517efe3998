//! Choosing an improvement, and spending seasons on it.

use super::rules::{Change, Improvement, Instilled, Laboratory, Progress, SeasonOfWork, Standing};
use crate::{
    Document,
    input::{Name, Refusal},
    systems::core::Work,
};

impl Document {
    pub(crate) fn improvement_standing(&self) -> Standing {
        self.standing_of(Work::Improving, self.laboratory.number)
    }

    pub(crate) fn improvement_description(&self) -> String {
        self.laboratory.improvement.description(&self.enchantment.laboratory)
    }

    /// An improvement that takes no time is made at once. Returns what to tell the player.
    pub(crate) fn choose_improvement(
        &mut self,
        improvement: &Improvement,
    ) -> Result<String, Refusal> {
        let description = improvement.description(&self.enchantment.laboratory);
        if improvement.seasons() == 0 {
            improvement.apply_to(&mut self.enchantment.laboratory)?;
            return Ok(format!("Done, with no season spent: {description}."));
        }
        if self.improvement_standing().is_begun() {
            return Err(Refusal(format!(
                "“{}” is under way. Finish it or give it up first.",
                self.improvement_description()
            )));
        }
        self.laboratory.improvement = improvement.clone();
        Ok(format!("Planned: {description}."))
    }

    pub(crate) fn drop_improvement(&mut self) {
        self.laboratory.number =
            self.next_number(Work::Improving, [self.laboratory.number].into_iter());
        self.laboratory.improvement = Improvement::default();
    }

    /// The laboratory as the planned improvement leaves it.
    pub(crate) fn improved_laboratory(&self) -> Result<Laboratory, Refusal> {
        let improvement = &self.laboratory.improvement;
        let mut improved = self.enchantment.laboratory.clone();
        improvement.apply_to(&mut improved)?;
        let rolled = self.in_lab().refining_roll().read(&improvement.dice).index();
        if let Some(outcome) = rolled.filter(|_| improvement.change == Some(Change::Refine)) {
            improved.take_refining_result(outcome)?;
        }
        Ok(improved)
    }

    pub(crate) fn finish_improvement(&mut self) -> Result<(), Refusal> {
        self.enchantment.laboratory = self.improved_laboratory()?;
        self.drop_improvement();
        Ok(())
    }

    /// The last season of an improvement also makes the change.
    pub(crate) fn improve_laboratory(&mut self) -> Result<SeasonOfWork, Refusal> {
        let improvement = &self.laboratory.improvement;
        if improvement.change.is_none() {
            return Err(Refusal("Choose an improvement on the Laboratory page first.".into()));
        }
        let needed = improvement.seasons().max(1);
        let season = SeasonOfWork {
            name: Name::clipped(&self.improvement_description()),
            progress: Progress::on(Instilled::new(self.laboratory.number, needed, 1, None)),
            ..SeasonOfWork::default()
        };
        if self.improvement_standing().points + 1 >= needed {
            self.finish_improvement()?;
        }
        Ok(season)
    }
}
