//! The craftsman, the staff and the workshop.

use std::sync::Arc;

use crate::{
    Document,
    explain::{Wording, words::count},
    form::*,
    input::{Choice, Input, Key, Name},
    systems::{
        core::CharacteristicName,
        crafts::rules::{Assistant, Craftsman, Rank, Shop, Workshop},
    },
};

/// Which craftsman a form edits.
#[derive(Clone)]
pub struct Sheet {
    craftsman: Lens<Craftsman>,
    workshop: Lens<Workshop>,
    /// Whether the sheet is today's, where a new name must be copied to every season. A name on the
    /// opening sheet reaches the seasons through the replay.
    is_today: bool,
}

impl Sheet {
    pub fn today() -> Self {
        Self { craftsman: at!(craftsman), workshop: at!(workshop), is_today: true }
    }

    pub fn opening() -> Self {
        Self {
            craftsman: at!(ledger.opening.craftsman),
            workshop: at!(ledger.opening.workshop),
            is_today: false,
        }
    }

    fn characteristic(&self) -> Node {
        let primary = Words::about(&self.craftsman, |craftsman| craftsman.primary.to_string());
        hinted(
            "characteristic",
            primary,
            "primary Characteristic",
            at!(self.craftsman => characteristic),
        )
    }

    fn craft(&self) -> Node {
        let craftsman = &self.craftsman;
        let label = Words::about(craftsman, |craftsman| craftsman.ability().into());
        ability(
            "craft",
            label,
            "score without Puissant".into(),
            at!(craftsman => craft),
            at!(craftsman => puissant),
        )
    }

    /// The field for a Characteristic, which edits the primary score if that is the one named.
    fn other_characteristic(&self, name: CharacteristicName) -> Node {
        let value = self.craftsman.find::<dyn Input>(
            move |craftsman| Some(craftsman.score_of(name)),
            move |craftsman| Some(craftsman.kept_score(name)?),
        );
        field(name.key(), name.label(), value)
    }

    pub fn artes_liberales(&self) -> Node {
        hinted(
            "artes-liberales",
            "Artes Liberales",
            "needed to read or write craft manuals, and for making locks",
            at!(self.craftsman => artes_liberales),
        )
    }

    /// `beside_puissant` is a chip that shares a line with Puissant.
    pub fn scores(&self, beside_puissant: Option<Node>) -> Vec<Node> {
        let identity = group("Name, trade and rank", "", [self.names(), self.standing()].concat());
        vec![self.characteristic(), self.craft(), self.puissant(beside_puissant), identity]
    }

    /// The scores of a craftsman who has no name or trade yet, with those two asked first.
    pub fn introduction(&self, beside_puissant: Node) -> Vec<Node> {
        let scores = vec![
            self.characteristic(),
            self.craft(),
            self.puissant(Some(beside_puissant)),
            group("Rank and wealth", "", self.standing()),
        ];
        [self.names(), scores].concat()
    }

    fn puissant(&self, beside: Option<Node>) -> Node {
        let puissant = field("puissant", "Puissant +2", at!(self.craftsman => puissant));
        chips([puissant].into_iter().chain(beside).collect())
    }

    fn names(&self) -> Vec<Node> {
        let craftsman = &self.craftsman;
        let name = field("name", "Name", at!(craftsman => name));
        vec![
            if self.is_today { name.runs(Document::rename_craftsman) } else { name },
            hinted("trade", "Trade", "such as Blacksmith", at!(craftsman => trade)),
            field("primary", "Primary Characteristic", at!(craftsman => primary)),
        ]
    }

    fn standing(&self) -> Vec<Node> {
        let craftsman = &self.craftsman;
        let contract = hinted(
            "contract",
            "Contract",
            "Labor Points that the contract adds or takes away each season",
            at!(craftsman => contract),
        );
        vec![
            field("rank", "Guild rank", at!(craftsman => rank)),
            field("wealth", "Wealth", at!(craftsman => wealth)),
            field("income", "Income band", at!(craftsman => income))
                .when_blank("As usual for the rank"),
            chips(vec![field(
                "laborer",
                "A laborer, with a Profession",
                at!(craftsman => laborer),
            )]),
            when_at(
                craftsman,
                |craftsman| craftsman.laborer,
                vec![self.other_characteristic(CharacteristicName::Communication)],
            ),
            when_at(craftsman, |craftsman| craftsman.rank == Rank::Journeyman, vec![contract]),
        ]
    }

    pub fn touched(&self) -> Vec<Node> {
        vec![
            hinted(
                "realm",
                "Touched by (Realm)",
                "Choose the realm of the craftsman's Virtue.",
                at!(self.craftsman => realm),
            ),
            pair(
                field("first-form", "First Form", at!(self.craftsman => first_form)),
                field("second-form", "Second Form", at!(self.craftsman => second_form)),
            ),
        ]
    }

    pub fn staff(&self) -> Vec<Node> {
        let craftsman = self.craftsman.clone();
        let staff = at!(self.workshop => staff);
        let counted = at!(self.workshop => staff);
        let staff_limit = Words::Live(Arc::new(move |document| {
            let (Some(craftsman), Some(staff)) = (craftsman.get(document), counted.get(document))
            else {
                return String::new();
            };
            let places = Shop { craftsman, ..document.shop(Wording::Skipped) }.places();
            format!(
                "Limits the number of staff: {} of {} filled.",
                staff.len(),
                count(places, "place")
            )
        }));
        let workshop = self.workshop.clone();
        let is_today = self.is_today;
        let staff_row = move |key: Key, each: Lens<Assistant>, remove| {
            let about = |read: fn(&Workshop, usize) -> String| {
                let workshop = workshop.clone();
                Words::live(move |document| {
                    let read_text = |it: &Workshop| Some(read(it, it.staff.index_of(key)?));
                    workshop.get(document).and_then(read_text).unwrap_or_default()
                })
            };
            let role = about(|workshop, index| {
                let lead_name = workshop.lead_of(index).map(|lead| workshop.name_of(lead));
                role(&workshop.staff[index])
                    + &lead_name.map(|it| format!(", helping {it}")).unwrap_or_default()
            });
            let mut name = name_field(&each);
            if is_today {
                name = name.runs(move |document, name: Name| document.rename_assistant(key, name));
            }
            let [score, details] = assistant(&each, [about(Workshop::name_of), role], name, remove);
            let helping = inverted_tick("assistant-helping", "Helping", at!(each => elsewhere));
            vec![score, chips(vec![helping]), details]
        };
        vec![
            hinted("leadership", "Leadership", staff_limit, at!(self.craftsman => leadership)),
            each_keyed(&staff, Assistant::display_name, staff_row),
            chips(vec![add_to("Add assistant", &staff)]),
        ]
    }

    pub fn aura(&self) -> Vec<Node> {
        vec![
            field("aura", "Aura", at!(self.workshop => aura)),
            field("aura-realm", "Aura's realm", at!(self.workshop => aura_realm)),
        ]
    }

    pub fn improvements(&self) -> Vec<Node> {
        vec![
            hinted(
                "innovation",
                "Innovation",
                "better tools and methods, bought with Labor Points",
                at!(self.workshop => innovation),
            ),
            hinted(
                "raw-materials",
                "Raw Materials",
                "better supplies, bought with Labor Points",
                at!(self.workshop => raw_materials),
            ),
        ]
    }

    pub fn health(&self) -> Vec<Node> {
        let aging = at!(self.craftsman => aging);
        vec![
            field("age", "Age", at!(aging => age)),
            hinted(
                "living-conditions",
                "Living Conditions",
                "town −2, peasant 0, wealthy +2",
                at!(aging => living_conditions),
            ),
            hinted(
                "aging-modifier",
                "Other aging modifier",
                "For example, eating superior bread all year gives −1.",
                at!(aging => other),
            ),
            hinted(
                "aging-points",
                "Aging Points so far",
                "the total across all Characteristics",
                at!(aging => points),
            ),
            hinted(
                "longevity-bonus",
                "Longevity Ritual's bonus",
                "Leave empty without one. A Crisis spends the ritual.",
                at!(aging => ritual_bonus),
            ),
            self.other_characteristic(CharacteristicName::Stamina),
        ]
    }

    pub fn virtues(&self) -> Node {
        let craftsman = &self.craftsman;
        let nodes = vec![
            chips(vec![
                field("affinity", "Affinity with the Craft", at!(craftsman => affinity)),
                field("dwarf-blood", "Dwarf Blood", at!(craftsman => dwarf_blood)),
                field("independent", "Independent Craftsman", at!(craftsman => independent)),
            ]),
            hinted(
                "primitive-equipment",
                "Primitive Equipment",
                "This Flaw adds 1 to 3 to Craft Levels (0 for simple work). Leave empty without it.",
                at!(craftsman => primitive_equipment),
            ),
            field("necessary-aura", "Necessary Aura", at!(craftsman => necessary_aura)),
        ];
        group("Virtues and Flaws", "none", nodes)
    }

    pub fn experience(&self) -> Node {
        hinted(
            "craft-experience",
            "Craft experience",
            "points gained towards the next Craft score",
            at!(self.craftsman => craft_experience),
        )
    }
}

/// An assistant's rank, and any options inside the fold that change the score.
fn role(assistant: &Assistant) -> String {
    let craft = format!("{}'s Craft", assistant.rank.label().to_ascii_lowercase());
    let marks = [
        (assistant.puissant, ", Puissant"),
        (assistant.specialty, ", specialty"),
        (assistant.independent, ", Independent"),
    ];
    marks.iter().filter(|(applies, _)| *applies).fold(craft, |text, (_, mark)| text + mark)
}

pub fn newcomer(hire: Lens<Assistant>, remove: Node) -> Vec<Node> {
    let words = [Words::about(&hire, |it| it.display_name().into()), Words::about(&hire, role)];
    assistant(&hire, words, name_field(&hire), remove).into()
}

fn name_field(assistant: &Lens<Assistant>) -> Node {
    field("assistant-name", "Name", at!(assistant => name))
}

/// An assistant's score, and a fold with the rest.
fn assistant(
    assistant: &Lens<Assistant>,
    [label, role]: [Words; 2],
    name: Node,
    remove: Node,
) -> [Node; 2] {
    let details = vec![
        name,
        field("assistant-rank", "Rank", at!(assistant => rank)),
        hinted(
            "assistant-characteristic",
            "Characteristic",
            "Used only when this assistant makes goods separately.",
            at!(assistant => characteristic),
        ),
        field("assistant-experience", "Craft experience", at!(assistant => craft_experience)),
        chips(vec![
            field("assistant-puissant", "Puissant +2", at!(assistant => puissant)),
            field("assistant-specialty", "Specialty applies", at!(assistant => specialty)),
            field("assistant-affinity", "Affinity", at!(assistant => affinity)),
            field("assistant-independent", "Independent Craftsman", at!(assistant => independent)),
            remove,
        ]),
    ];
    let score = ability(
        "assistant-craft",
        label,
        role,
        at!(assistant => craft),
        at!(assistant => puissant),
    );
    [score, folded("Edit", details)]
}
