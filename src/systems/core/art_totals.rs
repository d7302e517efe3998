//! The terms that a Lab Total and a Casting Score share: the Arts, the aura and Deficiencies.

use super::{ArtName, Effect, Form, Magus, Realm, cite, realms};
use crate::{
    explain::{Step, Total, words::Lazy},
    input::Choice,
};

const ELEMENTS: [Form; 4] = [Form::Aquam, Form::Auram, Form::Ignem, Form::Terram];

pub(crate) fn halve_for(total: &mut Total, flaw: &str) {
    total.apply(Step::DivideDown(2), &flaw).why("rounded down").cite(cite::VIRTUES);
}

impl Magus {
    /// Adds the effect's Technique and Form, and returns their scores after any requisites.
    pub(crate) fn add_arts(
        &self,
        total: &mut Total,
        effect: &Effect,
        in_focus: bool,
        source: &'static str,
    ) -> [i32; 2] {
        let arts = effect.arts_with_requisites();
        let [technique, form] = arts.map(|arts| self.add_art(total, &arts, effect.form, source));
        total
            .add_if(in_focus, technique.min(form), "Magical Focus")
            .why("the lower Art counts twice")
            .cite(cite::VIRTUES);
        [technique, form]
    }

    /// Adds the lowest score of an Art and its requisites, and returns that score.
    fn add_art(
        &self,
        total: &mut Total,
        arts: &[ArtName],
        primary_form: Form,
        source: &'static str,
    ) -> i32 {
        let is_element = |art: ArtName| ELEMENTS.iter().any(|&element| art == element.into());
        let spares_elements = self.virtues.elemental_magic && ELEMENTS.contains(&primary_form);
        let counted = arts
            .iter()
            .copied()
            .filter(|&art| art == arts[0] || !(spares_elements && is_element(art)));
        let lowest = counted.min_by_key(|&art| self.art(art).value()).unwrap_or(arts[0]);
        let art = self.art(lowest);
        let reason = Lazy(|| {
            let puissant = art.puissant.then(|| format!("{} + 3 Puissant", art.score.get()));
            let requisite = (lowest != arts[0])
                .then(|| format!("a requisite, used because it is lower than {}", arts[0].label()));
            puissant.into_iter().chain(requisite).collect::<Vec<_>>().join("; ")
        });
        let source = if lowest == arts[0] { source } else { cite::REQUISITES };
        total.add(art.value(), lowest.label()).why(reason).cite(source);
        art.value()
    }

    pub(crate) fn add_aura(&self, total: &mut Total, realm: Realm, rating: i32) {
        if realm == Realm::Faerie && self.virtues.faerie_magic {
            total
                .add_unless_zero(rating, "Faerie aura")
                .why("in full, with Faerie Magic")
                .cite(cite::REALMS);
        } else if rating > 0 {
            realms::add_aura(total, realm, rating, Realm::Magic, false);
        }
    }

    /// The names of the Deficiencies that halve a total for this effect.
    pub(crate) fn deficiencies(&self, effect: &Effect) -> impl Iterator<Item = &'static str> {
        let arts = effect.arts_with_requisites().into_iter();
        arts.zip(["Deficient Technique", "Deficient Form"])
            .filter(|(arts, _)| arts.iter().any(|&art| self.art(art).deficient))
            .map(|(_, flaw)| flaw)
    }
}
