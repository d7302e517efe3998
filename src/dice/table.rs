//! Dice on the table: faces that were typed in, or that are thrown as they are needed.

use std::fmt::{Display, Write};

use super::{Dice, Faces, Missing, Rolled};

pub(crate) struct Table<'a> {
    faces: Vec<u8>,
    used: usize,
    random_byte: Option<&'a mut dyn FnMut() -> u8>,
    pub story: String,
}

impl<'a> Table<'a> {
    pub fn typed(faces: &Faces) -> Self {
        Self { faces: faces.0.clone(), used: 0, random_byte: None, story: String::new() }
    }

    pub fn random(random_byte: &'a mut dyn FnMut() -> u8) -> Self {
        Self { random_byte: Some(random_byte), ..Self::typed(&Faces::default()) }
    }

    pub fn unused(&self) -> usize {
        self.faces.len() - self.used
    }

    pub fn into_faces(self) -> Faces {
        Faces(self.faces)
    }
}

impl Dice for Table<'_> {
    fn face(&mut self, kind: &'static str) -> Rolled<i32> {
        while self.unused() == 0 {
            let byte = self.random_byte.as_mut().ok_or(Missing { dice: 1, kind })?();
            // 256 is no multiple of 10, so the last six values would favour the low faces.
            if byte < 250 {
                self.faces.push(byte % 10);
            }
        }
        self.used += 1;
        Ok(self.faces[self.used - 1].into())
    }

    fn botches(&mut self, dice: i32, below: i32) -> Rolled<i32> {
        let mut botches = 0;
        for left in (1..=dice).rev() {
            let kind = if left == 1 { "botch die" } else { "botch dice" };
            botches += i32::from(self.face(kind).or(Err(Missing { dice: left, kind }))? < below);
        }
        Ok(botches)
    }

    fn has_more(&self) -> bool {
        self.unused() > 0
    }

    fn ignore_rest(&mut self, whose: &str) {
        if self.has_more() {
            self.used = self.faces.len();
            self.say(&format_args!("{whose} die is not needed, and is ignored."));
        }
    }

    fn say(&mut self, sentence: &dyn Display) {
        let gap = if self.story.is_empty() { "" } else { " " };
        _ = write!(self.story, "{gap}{sentence}");
    }
}
