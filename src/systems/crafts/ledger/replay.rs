//! Runs the seasons in order. A season with a problem is flagged, and the replay carries on.

use std::{cell::RefCell, fmt::Display, sync::Arc};

use super::{
    Activity, Books, Business, Entry, Gap, Ledger, Made, RecordedFigures, SEASONS_A_YEAR, Season,
    WorkerNumber, books::find_or_add,
};
use crate::{
    explain::{Step, Total, Wording, words::joined},
    input::Choice,
    systems::{Rulings, common::quality::Grade, crafts::rules::Situation},
};

/// A season's changes to the purse.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pounds {
    pub income: i32,
    pub adjusted: i32,
    /// The pounds invested, as a negative number.
    pub invested: i32,
}

/// What one season came to.
#[derive(Clone, Debug)]
pub(crate) struct Account {
    /// The Labor Points, from the balance brought forward to the balance carried on.
    pub labor_points: Total,
    /// The changes in Labor Points, by the index of their kind.
    pub(super) bookings: [i32; Entry::ALL.len()],
    pub pounds: Pounds,
    pub reputation_xp: i32,
    /// The master's Workshop Total, in a season spent making something.
    pub workshop_total: Option<i32>,
    /// The best grade that the master could have made, in a season spent making goods.
    pub best_grade: Option<Grade>,
    pub made: Vec<Made>,
    /// The season in which this season's wondrous item was begun.
    pub item_begun: Option<usize>,
    /// The figures that an item or an order rests on, as this replay works them out.
    pub figures: RecordedFigures,
    /// What was entered and does not work.
    pub problems: Vec<String>,
    /// The season in one line. Like the account's other descriptions, it needs `Wording::Written`.
    pub headline: String,
    /// The headline in two or three words.
    pub summary: String,
    pub remarks: Vec<String>,
    pub workings: Vec<Total>,
    pub experience: Vec<String>,
    /// Each lesson's learner and Source Quality, before any Affinity or limit.
    pub source_qualities: Vec<(WorkerNumber, i32)>,
    wording: Wording,
}

impl Account {
    /// The Labor Points of one kind.
    pub fn booked(&self, entry: Entry) -> i32 {
        self.bookings[entry.index()]
    }

    /// The Labor Points gained, and those paid out. This needs `Wording::Written`.
    pub fn earned_and_spent(&self) -> [i32; 2] {
        let changes = self.labor_points.lines().iter().skip(1);
        changes.fold([0, 0], |[earned, spent], line| match line.step {
            Step::Add(points) => [earned + points.max(0), spent - points.min(0)],
            _ => [earned, spent],
        })
    }

    /// The change in Labor Points, the experience, the remarks and the note, a line to each.
    pub fn details(&self, season: &Season) -> String {
        let changes = self.labor_points.lines().iter().skip(1);
        let changes: Vec<_> =
            changes.map(|line| format!("{}: Labor Points {}", line.label, line.step)).collect();
        joined(
            &[
                &changes.join(", "),
                &self.experience.join("; "),
                &self.remarks.join(" "),
                if season.activity == Activity::Other { "" } else { season.note.get() },
            ],
            "\n",
        )
    }

    pub(super) fn headline(&mut self, text: &dyn Display) {
        if self.wording == Wording::Written {
            self.headline = text.to_string();
            self.summary = text.to_string();
        }
    }

    pub(super) fn summarize(&mut self, text: &dyn Display) {
        if self.wording == Wording::Written {
            self.summary = text.to_string();
        }
    }

    pub(super) fn remark(&mut self, text: &dyn Display) {
        if self.wording == Wording::Written {
            self.remarks.push(text.to_string());
        }
    }

    pub(super) fn flag(&mut self, text: &dyn Display) {
        self.problems.push(text.to_string());
    }

    pub(super) fn show(&mut self, working: &Total) {
        if self.wording == Wording::Written {
            self.workings.push(working.clone());
        }
    }
}

/// A season while it is being worked out.
pub(super) struct Turn<'a> {
    pub ledger: &'a Ledger,
    pub rulings: &'a Rulings,
    pub wording: Wording,
    pub index: usize,
    pub season: &'a Season,
    pub situation: Situation,
    pub books: &'a mut Books,
    pub account: Account,
}

/// One season in words.
pub(crate) struct NarratedSeason {
    /// The books as they stood before the season.
    pub books: Books,
    /// The craftsman and staff who work in the season.
    pub business: Business,
    pub account: Account,
}

#[derive(Debug)]
pub(crate) struct Replay {
    ledger: Ledger,
    rulings: Rulings,
    year_openings: Vec<Books>,
    /// Each season's account, without its wording.
    pub accounts: Vec<Account>,
    pub made: Vec<Made>,
    pub today: Books,
}

impl Replay {
    /// A long ledger is slow to replay, and an edit, the report, the form and the season board all
    /// ask for it, so the latest are remembered.
    pub fn of(ledger: &Ledger, rulings: &Rulings) -> Arc<Self> {
        const MOST_REPLAYS: usize = 60;
        const MOST_SEASONS: usize = 10_000;
        thread_local!(static LATEST: RefCell<Vec<Arc<Replay>>> = RefCell::default());
        LATEST.with_borrow_mut(|latest| {
            let replay = match latest.iter().position(|replay| replay.is_of(ledger, rulings)) {
                Some(index) => latest.remove(index),
                None => Arc::new(Self::new(ledger, rulings)),
            };
            latest.insert(0, replay.clone());
            latest.truncate(MOST_REPLAYS);
            while latest.iter().map(|it| it.accounts.len()).sum::<usize>() > MOST_SEASONS {
                latest.pop();
            }
            replay
        })
    }

    fn new(ledger: &Ledger, rulings: &Rulings) -> Self {
        let mut replay = Self {
            ledger: ledger.clone(),
            rulings: rulings.clone(),
            year_openings: Vec::new(),
            accounts: Vec::new(),
            made: Vec::new(),
            today: Books::default(),
        };
        // A ledger that was written by hand may have no numbers.
        replay.ledger.number_staff(&mut ledger.highest_number());
        let mut books = Books::open(&replay.ledger);
        for (index, season) in replay.ledger.seasons.iter().enumerate() {
            if index % SEASONS_A_YEAR == 0 {
                replay.year_openings.push(books.clone());
            }
            let account = replay.play(&mut books, index, season, Wording::Skipped);
            for Made { what, count } in &account.made {
                let new = || Made { what: what.clone(), count: 0 };
                let kind = find_or_add(&mut replay.made, |each| each.what == *what, new);
                kind.count = kind.count.saturating_add(*count);
            }
            replay.accounts.push(account);
        }
        Self { today: books, ..replay }
    }

    pub fn is_of(&self, ledger: &Ledger, rulings: &Rulings) -> bool {
        self.ledger == *ledger && self.rulings == *rulings
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// The seasons of one year in words.
    pub fn tell_year(&self, year: usize) -> Vec<NarratedSeason> {
        let Some(mut books) = self.year_openings.get(year).cloned() else { return Vec::new() };
        let seasons = self.ledger.seasons.iter().enumerate().skip(year * SEASONS_A_YEAR);
        let narrate = |(index, season): (usize, &Season)| {
            let before = books.clone();
            let mut business = books.business.clone();
            season.revision.apply(&mut business);
            let account = self.play(&mut books, index, season, Wording::Written);
            NarratedSeason { books: before, business, account }
        };
        seasons.take(SEASONS_A_YEAR).map(narrate).collect()
    }

    pub fn play(
        &self,
        books: &mut Books,
        index: usize,
        season: &Season,
        wording: Wording,
    ) -> Account {
        let mut account = Account {
            labor_points: Total::new("Labor Points", wording),
            bookings: Default::default(),
            pounds: Pounds::default(),
            reputation_xp: 0,
            workshop_total: None,
            best_grade: None,
            item_begun: None,
            figures: RecordedFigures::default(),
            made: Vec::new(),
            problems: Vec::new(),
            headline: String::new(),
            summary: String::new(),
            remarks: Vec::new(),
            workings: Vec::new(),
            experience: Vec::new(),
            source_qualities: Vec::new(),
            wording,
        };
        account.labor_points.add(books.labor_points.value(), "Brought forward");
        match (season.gap, season.activity) {
            (Some(gap), _) => account.headline(&gap),
            (_, Activity::Other) => account.headline(&season.note.or(Activity::Other.label())),
            (_, activity) => account.headline(&activity),
        }
        let Self { ledger, rulings, .. } = self;
        let situation = season.situation.clone();
        Turn { ledger, rulings, wording, index, season, situation, books, account }.run()
    }
}

impl Turn<'_> {
    fn run(mut self) -> Account {
        self.revise();
        match self.season.gap {
            None => self.play_recorded_season(),
            Some(Gap::Unrecorded) => self.account.flag(&"Nothing is recorded for this season."),
            Some(Gap::BeforeOpening) => self.books.opened_this_year = true,
        }
        self.pay_upkeep();
        self.rise();
        self.adjust_craftsman();
        if self.ends_year() {
            self.close_year();
            self.grow_older();
        }
        Account { reputation_xp: self.books.reputation.value(), ..self.account }
    }

    fn play_recorded_season(&mut self) {
        self.books.has_record_this_year = true;
        self.check_decrepitude();
        self.adjust_accounts();
        self.earn();
        let worked = self.work();
        self.repair();
        self.improve();
        self.learn(&worked);
        self.pay_for_exertion();
    }

    pub fn ends_year(&self) -> bool {
        self.index % SEASONS_A_YEAR == SEASONS_A_YEAR - 1
    }

    fn revise(&mut self) {
        let revision = &self.season.revision;
        if self.wording == Wording::Written {
            let changes = revision.description(&self.books.business);
            self.account.remarks.extend(changes.into_iter().map(|change| change + "."));
        }
        self.account.problems = revision.apply(&mut self.books.business);
        if !revision.hired.is_empty()
            && let Some(problem) = self.shop().overstaffing()
        {
            self.account.flag(&problem);
        }
        if !self.season.smooth_turnover {
            self.situation.new_employee |= !revision.hired.is_empty();
            self.situation.lost_employee |= !revision.dismissed.is_empty();
        }
    }
}
