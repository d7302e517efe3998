//! The lines that nobody can make, and what each would take.

use crate::{
    explain::{
        Warning,
        words::{Signed, joined, listed},
    },
    systems::{
        Rulings,
        common::quality::Grade,
        crafts::rules::{Maker, Material},
        order::rules::{Line, Schedule},
    },
};

/// The most lines that are explained. The rest are only named, because finding the nearest maker
/// takes a search.
const EXPLAINED: usize = 8;

pub(super) fn of(plan: &Schedule, rulings: &Rulings) -> Vec<Warning> {
    let (first, rest) = plan.unmade.split_at(plan.unmade.len().min(EXPLAINED));
    let explain = |line: &&Line| {
        let sentences = [
            format!("Nobody can make {}.", line.description()),
            needs(line, rulings),
            nearest(plan, line, rulings),
        ];
        joined(&sentences.each_ref().map(String::as_str), " ")
    };
    let rest: Vec<_> = rest.iter().map(|line| line.so_many(line.left())).collect();
    let rest = (!rest.is_empty()).then(|| format!("Nor can anyone make {}.", listed(&rest)));
    first.iter().map(explain).chain(rest).map(|text| Warning::new("lines", text)).collect()
}

fn needs(line: &Line, rulings: &Rulings) -> String {
    let who = line.goods.makers();
    let anyone = Maker::default();
    let total = line
        .grade()
        .craft_level(anyone.shop(rulings).untroubled_level(&line.goods).value(), rulings);
    let craft = match line.grade() {
        Grade::Excellent(bonus @ 2..) => format!(" and Craft {}", 3 * bonus - 2),
        _ => String::new(),
    };
    format!("That needs {who} with a Workshop Total of {total}{craft}.")
}

fn nearest(plan: &Schedule, line: &Line, rulings: &Rulings) -> String {
    let shortfall = |(index, maker): (usize, &Maker)| {
        let penalty = maker.penalty_on(&line.goods);
        let shop = maker.shop(rulings);
        let job = maker.job(&line.goods, penalty);
        let outcome = shop.make(&job);
        let short =
            if outcome.best >= line.grade() { Some(0) } else { shop.points_to(&job, line.grade()) };
        let is_skilled = !maker.craftsman.laborer && outcome.effective_craft.value() > 0;
        Some((short.filter(|_| is_skilled)?, penalty, index))
    };
    let Some((short, penalty, index)) = plan.makers.iter().enumerate().filter_map(shortfall).min()
    else {
        return String::new();
    };
    let name = plan.makers[index].description();
    let modifier = Signed(penalty.penalty());
    match (short, penalty) {
        (0, _) => {
            format!("{name} could, at {modifier} to Craft, if you allow work in other trades.")
        }
        (_, Material::Usual) => format!("{name} needs {short} more on the Workshop Total."),
        _ => format!(
            "{name} needs {short} more on the Workshop Total, after {modifier} for working outside the trade."
        ),
    }
}
