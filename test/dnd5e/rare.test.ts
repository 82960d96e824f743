import { describe, expect, test } from "vitest";
import { dnd5e } from "../../src/games/dnd5e/game";
import { MIRA, table } from "./table";

const FIREBALL = "caster: Mira; spell: Fireball";
const CLERIC = { class: "Cleric", level: 9, wis: 16 };
const rare = (rulings = {}) =>
  table({ Mira: MIRA, Tam: { ...MIRA, int: 18 }, Odo: CLERIC }, { "magic-rules": ["rare"], ...rulings });

async function materialOf({ snapshot }, name, caster?) {
  const world = await snapshot();
  return dnd5e.material(world.spellbook("5e").find(name), caster && world.caster(caster), world);
}

describe("materials", () => {
  test("are needed and consumed, and casting anyway does not overdraw them", async () => {
    const { cast, stock, components, plan } = await rare();
    await stock("Mira", "fireball", 1);
    expect((await plan(FIREBALL)).details.join()).toMatch(/2 of 2 left.*guano.*1 casting left/);
    await cast(FIREBALL);
    await expect(cast(FIREBALL)).rejects.toThrow(/guano/);
    await cast(`${FIREBALL}; force: yes`);
    expect(Object.values(await components())).toEqual([0]);
  });

  test("cantrips, and spells with no material, need nothing", async () => {
    const { cast } = await rare();
    for (const spell of ["Light", "Shield"]) {
      expect((await cast(`caster: Mira; spell: ${spell}`)).markdown).not.toContain("component");
    }
  });

  test.each([
    [false, 0],
    [true, 1],
  ])("with magic-keep-materials %s, a discharge leaves %i", async (keep, left) => {
    const { cast, stock, components } = await rare({ "magic-keep-materials": keep });
    await stock("Mira", "Fireball", 1);
    await cast(`${FIREBALL}; rules: rare, dangerous`, [1, 5]);
    expect(await components()).toEqual({ Fireball: left });
  });

  test("spells can share an item, and an item can be reusable", async () => {
    const { cast, stock, components } = await rare({
      "magic-shared-items": [{ Diamond: ["Revivify", "Raise Dead"] }],
      "magic-reusable": ["Augury"],
    });
    await expect(cast("caster: Odo; spell: Augury")).rejects.toThrow(/marked sticks/);
    await stock("Odo", "Diamond", 2);
    await stock("Odo", "Augury", 1);
    for (const spell of ["Revivify", "Raise Dead", "Augury", "Augury"])
      await cast(`caster: Odo; spell: ${spell}`);
    expect(await components("Odo")).toEqual({ Diamond: 0, Augury: 1 });
  });

  test("a campaign can override materials, and add the high-level ones", async () => {
    const strict = await rare({
      "magic-high-materials": true,
      "magic-materials": ["Shield: a scale, worth 1,200 gp", "Fireball: none"],
    });
    expect(await materialOf(strict, "Shield")).toMatchObject({ text: "a scale, worth 1,200 gp", gp: 1200 });
    expect(await materialOf(strict, "Fireball")).toBeUndefined();
    expect((await materialOf(strict, "Scatter")).text).toMatch(/Five.*needles/);
    expect(await materialOf(await rare(), "Wish")).toBeUndefined();
  });

  test.each([
    ["Revivify", 300],
    ["Clone", 3000],
    ["Legend Lore", 450],
    ["Warding Bond", 100],
    ["Fireball", undefined],
  ])("%s costs %s gp", async (spell, gp) => expect((await materialOf(await rare(), spell)).gp).toBe(gp));

  test("an unlisted spell spends stock kept under its name", async () => {
    const { cast, stock, components } = await rare();
    await stock("Mira", "Zzyzx Bolt", 2);
    await cast("caster: Mira; spell: Zzyzx Bolt; level: 1");
    expect(await components()).toEqual({ "Zzyzx Bolt": 1 });
  });
});

test("a copied scroll's material stays hidden until a week's research succeeds", async () => {
  const game = await rare();
  const research = "action: research; caster: Mira; spell: Fireball";
  await game.cast("action: copy-scroll; caster: Mira; spell: Fireball");
  await expect(game.cast(FIREBALL)).rejects.toThrow(/not researched/);
  await expect(game.cast(research)).rejects.toMatchObject({ key: "arcana" });

  const failed = await game.cast(`${research}; arcana: 6`, [11]);
  expect(failed.outcome).toBe("failure");
  expect(failed.markdown).not.toContain("guano");
  expect((await materialOf(game, "Fireball", "Mira")).unknown).toBe(true);

  expect((await game.cast(`${research}; arcana: 6`, [12])).markdown).toMatch(/guano[^]*18 against DC 18/);
  expect((await materialOf(game, "Fireball", "Mira")).unknown).toBe(false);
  expect((await game.state()).seconds).toBe(14 * 86400);
});

describe("rituals", () => {
  test.each([
    ["Water Breathing", "rare", 180],
    ["Find Familiar", "rare", 70],
    ["Water Breathing", "none", 10],
  ])("%s under %s takes %i minutes and no slot", async (spell, rules, minutes) => {
    const { cast, stock, state, slots } = await rare();
    await stock("Mira", spell, 1);
    await cast(`caster: Mira; spell: ${spell}; ritual: yes; rules: ${rules}`);
    expect((await state()).seconds).toBe(minutes * 60);
    expect(await slots()).toEqual({ "slot 1": 4, "slot 2": 3, "slot 3": 2 });
  });

  test("what a ritual leaves behind is counted from its end", async () => {
    const { cast, effects } = await rare();
    await cast("caster: Mira; spell: Detect Magic; ritual: yes; rules: rare, weird", [1, 5]);
    expect(await effects()).toEqual([
      { text: "Detect Magic", subject: "Mira" },
      { text: "Aurora", subject: "Mira" },
    ]);
  });

  test("only a ritual spell will do, and every member needs it on their class list", async () => {
    const { cast } = await rare();
    await expect(cast("caster: Mira; spell: Shield; ritual: yes")).rejects.toThrow(/not a ritual/);
    await expect(cast("caster: Mira; spell: Alarm; ritual: yes; with: Tam, Odo")).rejects.toThrow(
      /class list of Odo,/,
    );
  });

  async function begun() {
    const game = await rare({ "magic-rules": ["rare", "dangerous"] });
    await game.stock("Mira", "Water Breathing", 1);
    await game.cast("action: begin-ritual; caster: [[Mira]]; spell: Water Breathing; with: [[Tam]]");
    const press = async (caster, label, dice?) => {
      const { request } = (await game.status(caster)).cards[0].buttons.find((each) => each.label === label);
      return game.cast(
        Object.entries(request)
          .map((pair) => pair.join(": "))
          .join("; "),
        dice,
      );
    };
    return { ...game, press };
  }

  test("a group ritual survives its lead's interruption, and completes in the time that is left", async () => {
    const { press, advance, state, components, effects } = await begun();
    await advance("1 hour");
    expect((await press("Mira", "Interrupt Mira")).outcome).toBe("interrupted");
    expect((await press("Tam", "Complete", [6])).markdown).toContain("+ 4 modifier + 3 proficiency = 13");
    expect((await state()).seconds).toBe(3 * 3600);
    expect(await components()).toEqual({ "Water Breathing": 0 });
    expect(await effects()).toEqual([{ text: "Water Breathing", subject: "Tam" }]);
  });

  test("it stops when all are interrupted, and the materials are kept", async () => {
    const { press, cast, components } = await begun();
    await press("Mira", "Interrupt Tam");
    expect((await press("Mira", "Interrupt Mira")).outcome).toBe("stopped");
    expect(await components()).toEqual({ "Water Breathing": 1 });
    await expect(cast("action: complete-ritual; caster: Mira")).rejects.toThrow(/no ritual under way/);
  });

  test("a pending ritual keeps the keys of a caster with no note", async () => {
    const { cast } = await table();
    await cast(
      "action: begin-ritual; caster: Zed; spell: Zzyzx Rite; level: 2; modifier: 1; proficiency: 2; save-dc: 17",
    );
    expect((await cast("action: complete-ritual; caster: Zed", [1, 5])).markdown).toMatch(
      /4 against DC 12[^]*DC 17/,
    );
  });
});

test("a material that is listed after its spell is stocked for that spell", async () => {
  const { stock, components } = await table({ Mira: MIRA });
  await stock("Mira", "Fireball: bat guano", 2);
  await stock("Mira", "Fireball - sulphur", 1);
  await stock("Mira", "Chalk: blue", 1);
  expect(await components()).toEqual({ Fireball: 3, "Chalk: blue": 1 });
});

test("a campaign's materials may be nested, as YAML invites", async () => {
  const { cast, stock, components } = await table(
    { Mira: MIRA },
    {
      "magic-rules": "rare",
      "magic-materials": { Shield: "a glass bead" },
      "magic-shared-items": { Coal: ["Fireball", "Web"] },
    },
  );
  await expect(cast("caster: Mira; spell: Shield")).rejects.toThrow("a glass bead");
  await stock("Mira", "Coal", 2);
  await cast("caster: Mira; spell: Web");
  expect(await components()).toEqual({ Coal: 1 });
});

test.each([
  ["magic-materials", "Leomund's Tiny Hut: a glass bead", "Tiny Hut", "a glass bead"],
  ["magic-reusable", "Tasha's Hideous Laughter", "Hideous Laughter", "(reusable)"],
])("%s knows a spell by any name: %s", async (key, value, spell, words) => {
  const { stock, plan } = await table({ Mira: MIRA }, { "magic-rules": "rare", [key]: [value] });
  await stock("Mira", spell, 1);
  expect((await plan(`caster: Mira; spell: ${spell}`)).details.join()).toContain(words);
});

test("failed research takes away no material that they have had", async () => {
  const { stock, cast } = await table({ Mira: MIRA }, { "magic-rules": "rare" });
  await stock("Mira", "Identify", 1);
  await cast("action: research; caster: Mira; spell: Identify; arcana: 0", [1]);
  expect((await cast("caster: Mira; spell: Identify")).outcome).toBe("clean");
});

test.each([
  ["Otto's Irresistible Dance", 1],
  ["Fool's Wish", 0],
])("with high materials, a note for %s has %i warnings", async (name, count) => {
  const others = {
    [`${name}.md`]: "---\ntags: [spell]\nlevel: 6\nschool: enchantment\ncomponents: V\n---\n",
  };
  const rulings = { "magic-rules": "rare", "magic-high-materials": true };
  const { plan } = await table({ Mira: { ...MIRA, level: 17 } }, rulings, others);
  expect((await plan(`caster: Mira; spell: ${name}`)).warnings).toHaveLength(count);
});
