use crate::input::choice;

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
