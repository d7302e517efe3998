use super::rules::{Attempt, Casting, Fate, SpellKind};
use crate::{
    Document,
    dice::{Chance, Odds},
    explain::words::{Signed, count, joined},
    report::{Block, Figure, Report, Section, Verdict, View, chart},
    systems::{
        common::{money::Money, quality::Grade},
        core::{Duration, spell_levels::magnitude},
        crafts::rules::{Maker, Material, catalogue::Price},
    },
};

fn casting(document: &Document) -> Casting<'_> {
    document.craft_magic.by(&document.magus, &document.rulings)
}

fn chance(attempt: &Attempt, odds: &Odds, is_wanted: &dyn Fn(Fate) -> bool) -> Chance {
    odds.of(&|outcome| is_wanted(attempt.fates[outcome]))
}

pub(crate) fn answer(document: &Document) -> Report {
    let casting = casting(document);
    let attempt = casting.attempt();
    let aim = casting.aim();
    let work = casting.work;
    let success = if casting.needs_roll() {
        chance(&attempt, &attempt.roll.odds(), &|fate| fate >= Fate::Made(aim))
    } else {
        Chance { yes: 1.0, no: 0.0 }
    };
    let goods = format!("{} {}", work.count.get(), work.goods.noun(work.count.get() > 1));
    let note = match work.mundane_ease_factor {
        Some(_) => "chance of doing the task".into(),
        None if casting.needs_roll() => format!("chance of making {goods}, {aim} or better"),
        None => format!("chance of making {goods} of Standard quality"),
    };
    let vis = Some(casting.vis().value())
        .filter(|&pawns| pawns > 0)
        .map(|pawns| format!("; {} of vis", count(pawns, "pawn")));
    let caption = match attempt.roll.read(&work.faces).caption() {
        _ if !casting.needs_roll() => "No Finesse roll needed".into(),
        Some(rolled) => rolled,
        None => format!(
            "Finesse roll at {} against Ease Factor {}",
            Signed(casting.bonus().value()),
            casting.ease_factor(aim).value()
        ),
    };
    let lacks_magus = casting.needs_roll() && !document.magus.is_entered();
    let request = lacks_magus.then_some("No magus yet: enter a Finesse score under Roll");
    let verdict = Verdict {
        answer: Figure::new("success-chance", "Chance", success).note(note).awaiting(request),
        total: Some(Figure::of("spell-level", &work.level())),
        gauge: Vec::new(),
        caption: caption + &vis.unwrap_or_default(),
    };
    Report { verdict: Some(verdict), sections: Vec::new(), warnings: casting.check() }
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let casting = casting(document);
    let mut sections =
        vec![Section::adding_up(&casting.work.level()), spell(casting), odds(casting)];
    if casting.needs_roll() {
        sections.push(Section::of(
            "The Ease Factor",
            Block::Working(casting.ease_factor(casting.aim())),
        ));
    }
    sections.extend(casting.work.mundane_ease_factor.is_none().then(|| by_hand(casting, document)));
    sections
}

fn spell(casting: Casting) -> Section {
    let work = casting.work;
    let mut section = Section::new("The spell").shown_in(View::Spell);
    let level = work.level().value();
    let effect = work.effect();
    section.figure(
        Figure::words("spell", "Arts and level", format!("{} {level}", effect.arts())).note(
            format!(
                "Target Individual covers {}; Group covers ten times that",
                work.an_individual()
            ),
        ),
    );
    let time = if work.kind == SpellKind::Ritual {
        format!("{} to cast", count(15 * magnitude(level), "minute"))
    } else {
        String::new()
    };
    section.figure(Figure::of("vis-pawns", &casting.vis()).note(time));
    section.note(match (work.is_creo(), work.duration) {
        (false, _) => "Goods made by Rego are permanent. The magus needs the raw materials.",
        (true, Duration::Momentary) if work.kind == SpellKind::Ritual => {
            "Goods made by a Momentary Ritual are permanent."
        }
        (true, _) => "The goods vanish when the spell ends.",
    });
    section
        .note("The odds assume that the spell is cast successfully. The casting roll is separate.");
    section
}

fn odds(casting: Casting) -> Section {
    let mut section = Section::new("The odds").shown_in(View::Roll);
    let attempt = casting.attempt();
    section.figure(Figure::of("finesse-bonus", &casting.bonus()));
    if !casting.needs_roll() {
        let note = "Creo makes a Standard item without a roll. Choosing one detail is Ease Factor 0. Choosing two or three, or one precisely, is Ease Factor 3";
        section.figure(
            Figure::words("finesse-ease-factor", "Finesse Ease Factor", "No roll").note(note),
        );
        section.figure(Figure::new("botch-chance", "A botch", Chance { yes: 0.0, no: 1.0 }));
        return section;
    }
    let odds = attempt.roll.odds();
    section.figure(Figure::of("finesse-ease-factor", &casting.ease_factor(casting.aim())));
    section.blocks.push(chart(&attempt.roll.outcomes, &odds));
    if attempt.fates.last() > Some(&Fate::Made(Grade::Superior)) {
        let excellent = chance(&attempt, &odds, &|fate| fate > Fate::Made(Grade::Superior));
        let note =
            format!("of any grade; the magus's Finesse allows up to +{}", casting.bonus_cap());
        section.figure(Figure::new("excellent-chance", "Excellent", excellent).note(note));
    }
    let dice = if casting.work.simple_die {
        "on a simple die".into()
    } else {
        format!("botch dice: {}", casting.botch_dice())
    };
    section.figure(
        Figure::new(
            "botch-chance",
            "A botch",
            chance(&attempt, &odds, &|fate| fate == Fate::Botch),
        )
        .note(dice),
    );
    section
}

fn by_hand(casting: Casting, document: &Document) -> Section {
    let work = casting.work;
    let mut section = Section::new("From a craftsman instead").shown_in(View::Goods);
    let number = work.count.get();
    let source = if work.work_days.is_some() {
        "as entered".into()
    } else {
        let craft = format!("with Craft {}", work.craft.get());
        joined(&[&craft, &work.goods.rate_estimate().unwrap_or_default()], "; ")
    };
    section
        .figure(Figure::new("craftsman-days", "Time", casting.work_done().in_days()).note(source));
    if let Some(Price { each, source, .. }) = work.goods.price() {
        let each = each.percent(work.aim.price_percent());
        let note = format!("{number} × {each} at {} quality · {source}", work.aim);
        section
            .figure(Figure::money("price", "Price", Money(each.0 * i64::from(number))).note(note));
    }
    if document.has_maker() {
        add_own_craftsman(&mut section, casting, &document.maker());
    }
    let pawns = casting.vis().value();
    if pawns > 0 {
        section.note(format!("The spell's vis is worth about £{}, at £10 a pawn.", 10 * pawns));
    }
    section
}

fn add_own_craftsman(section: &mut Section, Casting { work, rulings, .. }: Casting, maker: &Maker) {
    let craftsman = &maker.craftsman;
    let penalty = craftsman.penalty_on(&work.goods).unwrap_or(Material::Usual);
    let (outcome, output) =
        maker.work(&mut maker.job(&work.goods, penalty), Grade::Excellent(1), rulings);
    let time = match output.items {
        0 => "never finishes".into(),
        _ => format!("takes {}", output.work_in(work.count.get()).in_days()),
    };
    let figure = Figure::words("own-craftsman", craftsman.display_name(), outcome.grade);
    section.figure(figure.note(format!("{}; {time}", craftsman.ability())));
    if penalty != Material::Usual {
        let whose = work.goods.whose_work();
        let penalty = Signed(penalty.penalty());
        section.note(format!(
            "⚠ {whose} {} makes these goods at a penalty of {penalty}.",
            craftsman.display_name()
        ));
    }
}
