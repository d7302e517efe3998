use crate::input::{Choice, choice};

choice! {
    pub enum Technique {
        Creo("creo", "Creo"),
        Intellego("intellego", "Intellego"),
        Muto("muto", "Muto"),
        Perdo("perdo", "Perdo"),
        Rego("rego", "Rego"),
    }
}

choice! {
    pub enum Form {
        Animal("animal", "Animal"),
        Aquam("aquam", "Aquam"),
        Auram("auram", "Auram"),
        Corpus("corpus", "Corpus"),
        Herbam("herbam", "Herbam"),
        Ignem("ignem", "Ignem"),
        Imaginem("imaginem", "Imaginem"),
        Mentem("mentem", "Mentem"),
        Terram("terram", "Terram"),
        Vim("vim", "Vim"),
    }
}

choice! {
    /// A Technique or a Form.
    pub enum ArtName {
        Creo("creo", "Creo"),
        Intellego("intellego", "Intellego"),
        Muto("muto", "Muto"),
        Perdo("perdo", "Perdo"),
        Rego("rego", "Rego"),
        Animal("animal", "Animal"),
        Aquam("aquam", "Aquam"),
        Auram("auram", "Auram"),
        Corpus("corpus", "Corpus"),
        Herbam("herbam", "Herbam"),
        Ignem("ignem", "Ignem"),
        Imaginem("imaginem", "Imaginem"),
        Mentem("mentem", "Mentem"),
        Terram("terram", "Terram"),
        Vim("vim", "Vim"),
    }
}

impl ArtName {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }
}

impl From<Technique> for ArtName {
    fn from(technique: Technique) -> Self {
        Self::ALL[technique.index()]
    }
}

impl From<Form> for ArtName {
    fn from(form: Form) -> Self {
        Self::ALL[Technique::ALL.len() + form.index()]
    }
}
