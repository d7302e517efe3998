use super::{Dice, Rolled, Table};
use crate::input::{Control, Input, Refusal};

/// Room for fifty dice that each call for a hundred botch dice.
const MAX_FACES: usize = 6000;

/// The faces that ten-sided dice showed, 0 to 9, in the order they were thrown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faces(pub(super) Vec<u8>);

impl Faces {
    /// Reads faces with spaces or commas between them, such as "1 1 5". A 10 is the face 0.
    pub fn new(typed: &str) -> Result<Self, Refusal> {
        let words = typed.split(|c: char| c.is_whitespace() || ",;.".contains(c));
        let mut faces = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            // `09` is two dice without their space, not a 9.
            let Some(face) = (0..=10_u8).find(|face| face.to_string() == word) else {
                return Err(Refusal(
                    "A die shows 0 to 9, or 10. Put a space between dice, as in 1 1 5.".into(),
                ));
            };
            if faces.len() == MAX_FACES {
                return Err(Refusal(format!("The limit is {MAX_FACES} faces.")));
            }
            faces.push(face % 10);
        }
        Ok(Self(faces))
    }

    pub(crate) fn of_simple_die(value: i32) -> Self {
        Self(vec![(value % 10) as u8])
    }

    /// The value of a roll, if these are exactly the faces that it needs.
    pub(crate) fn settle(&self, roll: &dyn Fn(&mut dyn Dice) -> Rolled<i32>) -> Option<i32> {
        let mut table = Table::typed(self);
        roll(&mut table).ok().filter(|_| table.unused() == 0 && !self.0.is_empty())
    }

    pub fn get(&self) -> &[u8] {
        &self.0
    }
}

impl Input for Faces {
    fn control(&self) -> Control {
        Control::Faces
    }

    fn text(&self) -> String {
        let faces: Vec<_> = self.0.iter().map(u8::to_string).collect();
        faces.join(" ")
    }

    fn is_default(&self) -> bool {
        self.0.is_empty()
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        *self = Self::new(typed)?;
        Ok(())
    }
}
