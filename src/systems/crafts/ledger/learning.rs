//! Experience: what each person gains in a season, and the scores that it buys.

use super::{
    Activity, Books, Job, MASTER, Study, WorkerNumber,
    books::{Skill, find_or_add},
    replay::Turn,
};
use crate::{
    explain::{
        Wording,
        words::{Signed, listed},
    },
    input::{Int, Score},
    systems::{
        core::experience::{self, ADVENTURE, EXPOSURE, PRACTICE},
        crafts::rules::Craftsman,
    },
};

/// An Ability left blank is the learner's Craft.
pub(super) const OWN_CRAFT: &str = "";

/// Experience that is due once everyone's season is known.
struct Lesson<'a> {
    worker: WorkerNumber,
    ability: &'a str,
    quality: i32,
    /// The most that a pupil can take in without passing the trainer.
    limit: i32,
    source: &'static str,
}

/// The master's other Abilities that the rules read.
fn on_sheet<'a>(master: &'a mut Craftsman, ability: &str) -> Option<&'a mut Score> {
    match ability.to_ascii_lowercase().as_str() {
        "leadership" => Some(&mut master.leadership),
        "artes liberales" => Some(&mut master.artes_liberales),
        "bargain" => Some(&mut master.bargain),
        _ => None,
    }
}

impl Books {
    fn is_craft(&self, ability: &str) -> bool {
        let names = [OWN_CRAFT, "Craft", self.business.craftsman.ability()];
        names.iter().any(|name| name.eq_ignore_ascii_case(ability))
    }

    /// All of a worker's experience in the Craft.
    pub fn craft_experience(&self, worker: WorkerNumber) -> i32 {
        let master = &self.business.craftsman;
        let staff = &self.business.workshop.staff;
        let (score, towards_next) = match self.business.index_of(worker) {
            Some(index) => (staff[index].craft, staff[index].craft_experience),
            None => (master.craft, master.craft_experience),
        };
        experience::for_score(score.get()) + towards_next.get()
    }

    /// A worker's Abilities other than the Craft, with all the experience in each.
    pub fn skills_of(&self, worker: WorkerNumber) -> impl Iterator<Item = (&str, i32)> {
        let own = self.skills.iter().filter(move |skill| skill.worker == worker);
        own.filter(|skill| skill.experience > 0).map(|skill| (&*skill.name, skill.experience))
    }

    fn has_affinity(&self, worker: WorkerNumber) -> bool {
        let index = self.business.index_of(worker);
        index.map_or(self.business.craftsman.affinity, |at| {
            self.business.workshop.staff[at].affinity
        })
    }

    /// Returns the worker's new total of experience in the Ability.
    fn add_experience(&mut self, worker: WorkerNumber, ability: &str, amount: i32) -> i32 {
        if !self.is_craft(ability) {
            return self.add_to_skill(worker, ability, amount);
        }
        let total = (self.craft_experience(worker) + amount).clamp(0, experience::for_score(99));
        let score = experience::score(total);
        let towards_next = Int::clamped(total - experience::for_score(score));
        if let Some(index) = self.business.index_of(worker) {
            let assistant = &mut self.business.workshop.staff[index];
            assistant.craft = Int::clamped(score);
            assistant.craft_experience = towards_next;
        } else {
            self.business.craftsman.craft = Int::clamped(score);
            self.business.craftsman.craft_experience = towards_next;
        }
        total
    }

    fn add_to_skill(&mut self, worker: WorkerNumber, ability: &str, amount: i32) -> i32 {
        let skill = find_or_add(
            &mut self.skills,
            |skill| skill.worker == worker && skill.name.eq_ignore_ascii_case(ability),
            || Skill { worker, name: ability.into(), experience: 0 },
        );
        let sheet = on_sheet(&mut self.business.craftsman, ability).filter(|_| worker == MASTER);
        // The sheet takes priority, because it holds the opening score and any correction since.
        if let Some(score) = &sheet
            && score.get() != experience::score(skill.experience)
        {
            skill.experience = experience::for_score(score.get());
        }
        skill.experience += amount;
        if let Some(score) = sheet {
            *score = Int::clamped(experience::score(skill.experience));
        }
        skill.experience
    }
}

impl<'a> Turn<'a> {
    /// `worked` lists the staff who made something or helped to make it.
    pub fn learn(&mut self, worked: &[WorkerNumber]) {
        let season = self.season;
        let mut idle = Vec::new();
        let mut people = vec![(MASTER, master_as_staff(season.activity), &season.study)];
        for assistant in self.books.business.workshop.staff.iter().filter(|each| each.is_skilled())
        {
            let worker = assistant.number;
            let duty = season.duty(worker);
            let job = match duty.job {
                Job::Help if !worked.contains(&worker) => {
                    idle.push(worker);
                    Job::Rest
                }
                job => job,
            };
            people.push((worker, job, &duty.study));
        }
        self.remark_on_idlers(&idle);
        let is_work = |job| matches!(job, Job::Help | Job::Bench | Job::Train);
        let mut trainers: Vec<_> = people
            .iter()
            .filter(|&&(_, job, _)| is_work(job))
            .map(|&(worker, ..)| worker)
            .collect();
        let mut lessons = Vec::new();
        for (worker, job, study) in people {
            self.books.habits_of(worker).seasons_worked += i32::from(is_work(job));
            let lesson = |ability, quality, source| Lesson {
                worker,
                ability,
                quality,
                limit: i32::MAX,
                source,
            };
            let first = study.ability.get();
            let second = study.second_ability.get();
            let quality = |usual| study.source_quality.map_or(usual, Int::get);
            match job {
                Job::Rest => {}
                Job::Practise => lessons.push(lesson(first, quality(PRACTICE), "Practice")),
                Job::BeTrained => lessons.extend(self.training(worker, study, &mut trainers)),
                Job::Story => {
                    let [most, rest] = experience::adventure(quality(ADVENTURE));
                    lessons.push(lesson(first, most, "Adventure"));
                    if rest > 0 && second.is_empty() {
                        self.account
                            .flag(&"An Adventure gives at most 5 experience to one Ability. Name a second Ability for the rest.");
                    } else if rest > 0 {
                        lessons.push(lesson(second, rest, "Adventure"));
                    }
                }
                Job::Help | Job::Bench | Job::Train => {
                    let share = if second.is_empty() { 0 } else { quality(EXPOSURE) / 2 };
                    lessons.push(lesson(first, quality(EXPOSURE) - share, "Exposure"));
                    lessons.push(lesson(second, share, "Exposure"));
                }
            }
        }
        if self.wording == Wording::Written {
            self.account.source_qualities =
                lessons.iter().map(|it| (it.worker, it.quality)).collect();
        }
        for Lesson { worker, ability, quality, limit, source } in lessons {
            let affinity = self.books.has_affinity(worker) && self.books.is_craft(ability);
            self.gain(
                worker,
                ability,
                experience::advancement(quality, affinity).min(limit),
                source,
            );
        }
    }

    /// Core rules, Exposure: this experience is earned only by working with the Ability.
    fn remark_on_idlers(&mut self, idle: &[WorkerNumber]) {
        if !idle.is_empty() && self.wording == Wording::Written {
            let names: Vec<_> =
                idle.iter().map(|&each| self.books.business.name_of(each)).collect();
            self.account.remark(&format_args!(
                "No Exposure experience for {}, because there was no work to help with. Working separately would earn it.",
                listed(&names)
            ));
        }
    }

    /// `trainers` lists the people at work who have no pupil yet.
    fn training(
        &mut self,
        worker: WorkerNumber,
        study: &'a Study,
        trainers: &mut Vec<WorkerNumber>,
    ) -> Option<Lesson<'a>> {
        let ability = study.ability.get();
        let free = trainers.iter().position(|&each| each == study.trainer);
        let score = match (study.outside_trainer, free) {
            (Some(score), _) => Some(score.get()),
            (None, Some(index)) => Some(experience::score(self.books.add_experience(
                trainers.remove(index),
                ability,
                0,
            ))),
            (None, None) => None,
        };
        let known = self.books.add_experience(worker, ability, 0);
        let lesson = score
            .ok_or("the trainer must be working this season, and can take only one pupil")
            .and_then(|score| {
                let limit = experience::training_limit(score, known)?;
                let quality = study.source_quality.map_or(experience::training(score), Int::get);
                Ok(Lesson { worker, ability, quality, limit, source: "Training" })
            });
        if let Err(problem) = lesson {
            let name = self.books.business.name_of(worker);
            self.account.flag(&format_args!("{name} learns nothing: {problem}."));
        }
        lesson.ok()
    }

    pub fn gain(&mut self, worker: WorkerNumber, ability: &str, amount: i32, source: &str) {
        if amount == 0 {
            return;
        }
        let total = self.books.add_experience(worker, ability, amount);
        if self.wording == Wording::Written {
            let business = &self.books.business;
            let ability =
                if self.books.is_craft(ability) { business.craftsman.ability() } else { ability };
            let name = business.name_of(worker);
            let score = experience::score(total);
            let has_risen = score > experience::score(total - amount);
            let risen =
                if has_risen { format!(", making the score {score}") } else { String::new() };
            let amount = Signed(amount);
            self.account
                .experience
                .push(format!("{name}: {amount} experience in {ability} ({source}){risen}"));
        }
    }
}

/// The master learns as one of the staff would from the same kind of season.
fn master_as_staff(activity: Activity) -> Job {
    match activity {
        Activity::Goods | Activity::Wondrous => Job::Bench,
        Activity::Train => Job::Train,
        Activity::BeTrained => Job::BeTrained,
        Activity::Practise | Activity::Innovation | Activity::RawMaterials => Job::Practise,
        Activity::Story => Job::Story,
        Activity::Rest | Activity::NextClass | Activity::Other => Job::Rest,
    }
}
