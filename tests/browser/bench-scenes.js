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

const craft = { field: "craft", values: [7, 6] };

export const SCENES = [
  { name: "Workshop, Klaus", route: "preset/klaus", ...craft },
  { name: "Wondrous, Klaus", route: "preset/klaus-lantern-sword", ...craft },
  { name: "Workshop, 8 staff", route: "workshop", document: master(8), ...craft },
  {
    name: "Workshop, 50 staff and a far goal",
    route: "workshop",
    document: { ...master(50), goal: { quality: "excellent", bonus: 5 }, goods: { effort: { "other-level": 125 } } },
    ...craft,
  },
  { name: "Rolls, stress check", route: "preset/sword-stress-check", field: "wielder-ability", values: [6, 5] },
  { name: "Rolls, opposed sale", route: "rolls", document: { rolls: { kind: "opposed-sale" } }, field: "bargain", values: [3, 2] },
];
