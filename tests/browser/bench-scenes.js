// What the benchmark types, and into which documents.

const staff = (count) =>
  Array.from({ length: count }, (_, place) => ({
    rank: place % 3 ? "apprentice" : "journeyman",
    characteristic: place % 4,
    craft: 2 + ((place * 5) % 7),
  }));

const master = (hands) => ({
  craftsman: { characteristic: 3, craft: 9, leadership: hands, rank: "master", realm: "magic" },
  workshop: { staff: staff(hands) },
  goods: { product: "longswords" },
});

const unlike = (scores) => ({ ...master(8), workshop: { staff: scores.map((craft, place) => ({ craft, characteristic: place % 4 })) } });

/** A year of goods, a second bench, training and wondrous work, over and over. */
function saga(years) {
  const { craftsman, workshop, goods } = master(3);
  const year = [
    { goods },
    { goods, duties: [{ worker: 1, job: "bench" }] },
    { goods, duties: [{ worker: 2, job: "practise", study: { ability: "Area Lore" } }] },
    { activity: "wondrous", wondrous: { name: "Lamp", effect: { form: "ignem", "base-level": 3 } } },
  ];
  const seasons = Array(years).fill(year).flat().with(0, { goods, adjustments: [{}] });
  return { craftsman, workshop, goods, ledger: { opening: { craftsman, workshop }, seasons } };
}

/** The same as an entry holds it, where the staff have their numbers and items are entries of their own. */
function savedLedger(years) {
  const { craftsman, goods, ledger } = saga(years);
  const workshop = { staff: staff(3).map((assistant, place) => ({ ...assistant, number: place + 1 })) };
  const seasons = ledger.seasons.map((season) => (season.wondrous ? { goods } : season));
  return { craftsman, workshop, goods, ledger: { opening: { craftsman, workshop }, seasons } };
}

async function openFirstSeason(page) {
  while (!(await page.getByText("Spring 1220").locator("xpath=ancestor::button").count())) {
    await page.getByRole("button", { name: /^(Earlier|−10)$/ }).last().click();
  }
  await page.locator(".season").first().click();
  await page.getByText("Adjustments", { exact: true }).first().click();
}

async function fetchGuidelines(page) {
  await page.fill("[name=effect-search]", "light");
  await page.waitForSelector(".match");
}

/** A talisman whose effects differ in Arts and level, so that their order matters. */
function talisman(effects) {
  const [techniques, forms] = [["creo", "perdo", "rego"], ["animal", "corpus", "ignem", "terram"]];
  const arts = Object.fromEntries([...techniques, ...forms].map((art) => [art, { score: 12 }]));
  const effect = (_, place) => ({ effect: { technique: techniques[place % 3], form: forms[place % 4], "base-level": 10 + 5 * (place % 5), range: "touch" } });
  return { magus: { arts, intelligence: 3, "magic-theory": { score: 6 } }, enchantment: { device: { kind: "talisman" }, effects: Array.from({ length: effects }, effect) } };
}

/** Three trades that can take over each other's work, so that no search can try every way. */
function order(lines, makers) {
  const [trades, goods] = [["Blacksmith", "Swordsmith", "Armorer"], ["hoes", "shortswords", "chainmail", "plowshares", "longswords"]];
  const line = (_, place) => ({ goods: { product: goods[place % 5] }, count: 3 + ((place * 7) % 20) });
  const maker = (_, place) => ({ craftsman: { trade: trades[place % 3], characteristic: 2, craft: 5 + (place % 5) } });
  return { order: { "other-trades": true, lines: Array.from({ length: lines }, line), makers: Array.from({ length: makers }, maker) } };
}

/** So many times the rows of Semita Errabunda. */
function covenant(times) {
  const trades = ["Brewer", "Carpenter", "Thatcher", "Furniture maker", "Blacksmith", "Candlemaker", "Tinker", "Cobbler"];
  const [roster, magic, laboratories] = [trades.map((trade) => ({ maker: { craftsman: { trade, craft: 6 } } })), Array(4).fill({ level: 10 }), Array(5).fill({})];
  const rows = Object.entries({ roster, magic, laboratories }).map(([name, list]) => [name, Array(times).fill(list).flat()]);
  return { covenant: { magi: 5 * times, ...Object.fromEntries(rows) } };
}

/** Two plans for a master with three staff, neither of which ever reaches its ambition. */
const career = (years) => ({ ...master(3), career: { years, compares: true, plan: { "keeps-means": true }, "other-plan": { "keeps-means": true, pastime: "practice" } } });

/** A magus who knows so many spells, and is designing another. */
function spellbook(spells) {
  const { magus, enchantment } = talisman(spells + 1);
  const [shown, ...others] = enchantment.effects.map(({ effect }, number) => ({ number, effect, name: `Spell ${number}`, "is-known": number > 0 }));
  return { magus, spell: { shown, others } };
}

/** Fifty Virtues and Flaws, most of which have a Specialization to choose. */
function laboratory() {
  const kinds = [{ virtue: "specimens", picks: ["corpus"] }, { virtue: "lesser-feature", feature: "pit", picks: ["perdo"] }, { virtue: "person", picks: ["mentem"] }, { virtue: "unstable" }, { virtue: "guard" }];
  return { enchantment: { laboratory: { size: 20, virtues: Array(10).fill(kinds).flat() } } };
}

const grogs = { route: "covenant", field: "grogs", values: [21, 20] };
const items = { route: "order", field: "line-count", values: [13, 12] };
const invests = { route: "career", field: "plan-invested", values: [5, 6] };
const theory = { route: "enchantment", field: "magic-theory", values: [7, 6] };
const firstSeason = { route: "ledger", reveal: openFirstSeason, field: "adjust-labor-points", values: [5, 6] };
const fiftyDice = { verditius: { "risky-pawns": 50 } };
const craft = { field: "craft", values: [7, 6] };

/** Lines of her own goods, which any trade can make, so that every maker has a share of each. */
function largestOrder() {
  const line = (_, place) => ({ goods: { custom: { name: `goods ${place}`, rate: 1 + (place % 30) } }, count: 999 });
  return { order: { ...order(0, 50).order, lines: Array.from({ length: 200 }, line) } };
}

/**
 * The entries of a saga, in multiples of 50 people and 200 items. Of each 50, 10 are magi with a laboratory each, and one
 * craftsman has 50 years of seasons. With `everyLedger` all the craftsmen have them.
 */
function troupe(times, everyLedger = false) {
  const many = (count, entry) => Array.from({ length: Math.round(count * times) }, (_, index) => entry(index));
  const { magus, enchantment } = talisman(3);
  const [smiths, magi] = [Math.round(40 * times), Math.round(10 * times)];
  const smith = (index) => ({ ...(everyLedger || index % 40 === 0 ? savedLedger(50) : master(3)), title: `Smith ${index}` });
  const design = (index) =>
    index % 2
      ? { enchanted: true, magus: `magus${index % magi}`, inputs: { enchantment, title: `Talisman ${index}` } }
      : { wondrous: true, maker: `smith${(index / 2) % smiths}`, inputs: { wondrous: { effect: { "base-level": 3 } }, title: `Lamp ${index}` } };
  return [
    { id: "saga", kind: "settings" },
    ...many(40, (index) => ({ id: `smith${index}`, inputs: smith(index), edited: index ? "" : "last" })),
    ...many(10, (index) => ({ id: `magus${index}`, kind: "magus", laboratory: `lab${index}`, inputs: { magus, title: `Magus ${index}` }, edited: index === 1 ? "last" : "" })),
    ...many(10, (index) => ({ id: `lab${index}`, kind: "laboratory", inputs: { enchantment: { laboratory: { aura: 5 } } } })),
    ...many(200, (index) => ({ id: `item${index}`, kind: "item", ...design(index) })),
  ];
}

/** Ten magi and ten craftsmen, with a record for every season. Each magus has a talisman to carry on with. */
function board(years) {
  const { magus, enchantment } = talisman(20);
  const ten = (entry) => Array.from({ length: 10 }, (_, index) => entry(index));
  const season = (_, index) => ({ date: { year: 1220 + (index >> 2), season: ["spring", "summer", "autumn", "winter"][index % 4] }, text: "Study", vis: [{ art: "vim", pawns: 1 }], "paid-from-stock": true });
  const seasons = Array.from({ length: 4 * years }, season);
  return [
    { id: "saga", kind: "settings" },
    { id: "vis", kind: "stock", inputs: { stock: { rows: [{ art: "vim", opening: 9999 }] } } },
    ...ten((index) => ({ id: `smith${index}`, inputs: { ...savedLedger(years), title: `Smith ${index}` } })),
    ...ten((index) => ({ id: `magus${index}`, kind: "magus", laboratory: `lab${index}`, inputs: { magus, "magus-seasons": seasons, title: `Magus ${index}` } })),
    ...ten((index) => ({ id: `lab${index}`, kind: "laboratory" })),
    ...ten((index) => ({ id: `item${index}`, kind: "item", enchanted: true, magus: `magus${index}`, inputs: { enchantment } })),
  ];
}

async function openFirstCell(page) {
  while (!(await page.locator(".board[aria-label$='1220']").count())) await page.getByRole("button", { name: "Earlier" }).click();
  await page.locator(".board td button").first().click();
}

const BOARDS = [5, 50].map((years) => ({ name: `Board of ${years} years`, route: "seasons", entries: board(years) }));

/** Each run presses the buttons in turn, and times the last. */
export const PRESSES = BOARDS.flatMap((scene) => [
  { ...scene, name: `${scene.name}: drawing a recorded year`, buttons: ["^Earlier$", "^Earlier$", "^Later$"], runs: 3 },
  { ...scene, name: `${scene.name}: listing a season for everyone`, buttons: ["^Record .* for everyone$"], after: "^Back to the board$", runs: 9 },
  { ...scene, name: `${scene.name}: recording a season for everyone`, buttons: ["^Record .* for everyone$", "^Record \\w+ \\d+$"], runs: 9 },
]);

/** As near to the limit of 2,000 entries as whole people allow. */
const AT_THE_LIMIT = 7.68;
const SAGAS = [
  { size: "260 entries", entries: troupe(1) },
  { size: "260 entries, 40 long ledgers", entries: troupe(1, true) },
  { size: "1,997 entries", entries: troupe(AT_THE_LIMIT) },
];

export const STARTS = SAGAS.map(({ size, entries }) => ({ name: `Saga of ${size}: start`, entries }));

export const OPENINGS = [{ name: "Opening the largest order", route: "order", document: largestOrder() }];

export const SCENES = [
  { name: "Workshop, Klaus", route: "preset/klaus", ...craft },
  { name: "Wondrous, Klaus", route: "preset/klaus-lantern-sword", ...craft },
  { name: "Wondrous, effect finder", route: "preset/klaus-lantern-sword", reveal: fetchGuidelines, field: "effect-search", values: ["a cloak that lets its wearer fly", "a ring that gives courage in battle"] },
  { name: "Workshop, 8 staff", route: "workshop", document: master(8), ...craft },
  { name: "Workshop, 8 staff of 6 to 27", route: "workshop", document: unlike([6, 9, 12, 15, 18, 21, 24, 27]), ...craft },
  // No two sets of these have the same sum, apart from those with 99, so few results can be reused.
  { name: "Workshop, 8 staff of 1 to 99", route: "workshop", document: unlike([1, 2, 4, 8, 16, 32, 64, 99]), ...craft },
  {
    name: "Workshop, 50 staff and a far goal",
    route: "workshop",
    document: { ...master(50), goal: { quality: "excellent", bonus: 5 }, goods: { effort: { "other-level": 125 } } },
    ...craft,
  },
  { name: "Workshop, with a 50-year ledger", route: "workshop", document: saga(50), ...craft },
  { name: "Ledger, Klaus", route: "preset/klaus-year", field: "opening-labor-points", values: [5, 6] },
  { name: "Ledger, first season of 50 years", document: saga(50), ...firstSeason },
  { name: "Ledger, first season of 500 years", document: saga(500), ...firstSeason },
  { name: "Rolls, stress check", route: "preset/sword-stress-check", field: "wielder-ability", values: [6, 5] },
  { name: "Rolls, opposed sale", route: "rolls", document: { rolls: { kind: "opposed-sale" } }, field: "bargain", values: [3, 2] },
  ...SAGAS.flatMap(({ size, entries }) => [
    { name: `Saga of ${size}: Workshop`, route: "workshop", entries, ...craft },
    { name: `Saga of ${size}: Enchantment`, entries, ...theory },
    { name: `Saga of ${size}: search`, route: "presets", entries, field: "library-search", values: ["smith 1", "smith"] },
  ]),
  ...BOARDS.flatMap((scene) => [
    { ...scene, name: `${scene.name}: a magus's first season`, reveal: openFirstCell, field: "paid-pawns", values: [2, 1] },
    { ...scene, name: `${scene.name}: a craftsman's first season`, ...firstSeason },
  ]),
  { name: "Enchantment, 5 effects", document: talisman(5), ...theory },
  { name: "Enchantment, 50 effects", document: talisman(50), ...theory },
  { name: "Spell, Carolus", route: "preset/carolus-grip", field: "base-level", values: [15, 10] },
  { name: "Spell, 200 known spells", route: "spell", document: spellbook(200), field: "base-level", values: [15, 10] },
  { name: "Laboratory, Darius", route: "preset/darius-laboratory", field: "size", values: [3, 2] },
  { name: "Laboratory, 50 Virtues and Flaws", route: "laboratory", document: laboratory(), field: "size", values: [21, 20] },
  { name: "Book", route: "preset/quintus-summa", field: "author-score", values: [26, 24] },
  { name: "Longevity, Darius", route: "preset/darius-ritual", field: "age", values: [40, 34] },
  { name: "Longevity, the longest life", route: "longevity", document: { magus: { life: { aging: { "ritual-bonus": 999 } } } }, field: "age", values: [31, 30] },
  { name: "Familiar", route: "preset/mari-familiar", field: "familiar-might", values: [11, 10] },
  { name: "Vis", route: "preset/medium-vis", field: "form-score", values: [9, 8] },
  { name: "Craft Magic", route: "preset/conjured-sword", field: "finesse", values: [7, 6] },
  { name: "Covenant, Semita Errabunda", ...grogs, route: "preset/semita-errabunda" },
  { name: "Covenant, ten times its rows", document: covenant(10), ...grogs },
  { name: "Order, 20 lines and 8 makers", document: order(20, 8), ...items },
  { name: "Order, 200 lines and 8 makers", document: order(200, 8), ...items },
  { name: "Order, 200 lines and 50 makers", document: order(200, 50), ...items },
  { name: "Career, two plans of 60 years", document: career(60), ...invests },
  { name: "Career, two plans of 600 years", document: career(600), ...invests },
  { name: "Legendary Smithing", route: "preset/kusanagi", field: "smithing", values: [9, 8] },
  { name: "Verditius", route: "preset/risky-enchantment", field: "verditius", values: [4, 3] },
  { name: "Verditius, 50 dice, score 10", route: "verditius", document: fiftyDice, field: "verditius", values: [10, 9] },
  { name: "Verditius, 50 dice, score 99", route: "verditius", document: fiftyDice, field: "verditius", values: [99, 98] },
  { name: "Time-Period", route: "preset/master-smith", field: "crafting-total", values: [25, 24] },
  { name: "House Rules", route: "preset/created-servant", field: "finesse", values: [6, 5] },
];
