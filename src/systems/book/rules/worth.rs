//! What a book is worth, in Build Points and in vis.

use super::{BookKind, Figures, Subject};
use crate::explain::{Shown, Step, Total};

const SOURCE: &str = "Core rules, Covenant Library";

impl Figures {
    pub fn build_points(self) -> Total {
        let mut points = Total::written("Build Points");
        if self.kind != BookKind::Tractatus {
            points.add(self.level, "Level");
        }
        match self.kind {
            BookKind::LabText => {
                points
                    .apply(Step::DivideUp(5), &"1 for every 5 levels")
                    .why("rounded up")
                    .cite(SOURCE);
                return points;
            }
            BookKind::Summa if self.subject != Subject::Art => {
                _ = points.apply(Step::Times(3), &"An Ability")
            }
            _ => {}
        }
        points.add(self.quality, "Quality").cite(SOURCE);
        points
    }

    /// Why a new covenant cannot buy the book with Build Points.
    pub fn obstacle_to_buying(self) -> Option<String> {
        let (most_level, most_quality) = match (self.kind, self.subject) {
            (BookKind::LabText, _) => return None,
            (BookKind::Tractatus, _) => (i32::MAX, 11),
            (BookKind::Summa, Subject::Art) => (20, (31 - self.level).min(22)),
            (BookKind::Summa, _) => (8, (35 - 3 * self.level).min(22)),
        };
        if self.level > most_level {
            return Some(format!("Build Points buy no such book above Level {most_level}."));
        }
        (self.quality > most_quality)
            .then(|| format!("Build Points buy no such book above Quality {most_quality}."))
    }

    /// The price in pawns, and the grade that gives it. `None` for Laboratory Texts.
    pub fn price(self) -> Option<(Shown, &'static str)> {
        let (is_vain, is_sound) = match (self.kind, self.build_points().value()) {
            (BookKind::LabText, _) => return None,
            (BookKind::Summa, points) => (points <= 25, points <= 34),
            (BookKind::Tractatus, points) => (points <= 8, points <= 13),
        };
        Some(match self.kind {
            _ if self.subject == Subject::Ability => {
                ("A pound".into(), "a book on a mundane Ability is bought with silver")
            }
            BookKind::Summa if is_vain => {
                ((self.level / 2).max(1).into(), "Covenants grades it as vain: poor for its kind")
            }
            BookKind::Summa if is_sound => (
                self.level.into(),
                "Covenants grades it as sound; up to a fifth more if a copy is ready",
            ),
            _ if is_vain => (1.into(), "Covenants grades it as vain: poor for its kind"),
            _ if is_sound => (2.into(), "Covenants grades it as sound; 3 if a copy is ready"),
            _ => ("Not for sale".into(), "Covenants grades it as excellent"),
        })
    }
}
