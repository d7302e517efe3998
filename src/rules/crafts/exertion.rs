use super::cite;
use crate::{dice::Faces, explain::Total, input::record};

record! {
    /// The dice of a season of exertion; blank while he works at his usual pace.
    pub struct Exertion {
        pub die: Faces,
    }
}

impl Exertion {
    pub(crate) fn add_to(&self, total: &mut Total) {
        if let Some(&face) = self.die.get().first() {
            let value = if face == 0 { 10 } else { face.into() };
            total.add(value, "Exertion").why("simple die").cite(cite::EXERTION);
        }
    }
}
