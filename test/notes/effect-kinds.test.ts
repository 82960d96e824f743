import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MIRA, table } from "../dnd5e/table";

// The fixtures are forms that are in people's vaults. If a test here fails, mend the reader and never the fixture.

async function open(name) {
  const text = readFileSync(new URL(`../fixtures/effect-kinds/${name}`, import.meta.url), "utf8");
  const opened = await table({ Mira: MIRA }, { "magic-rules": "none" }, { "Earlier.md": text });
  return {
    ...opened,
    kinds: async () => (await opened.snapshot()).ledger.effects.map(({ name, kind }) => `${name}: ${kind}`),
    names: async () => (await opened.effects()).map(({ text }) => text),
  };
}

describe("the effects of release 1", () => {
  const KINDS = [
    "Ritual: Alarm: ritual",
    "Ritual: morning prayers: plain",
    "Cannot cast Fireball: lock",
    "Overcome by visions: condition",
    "Portents of doom: condition",
    "Control on Rat: spell",
    "Cinder (fire elemental): elemental",
    "Cinder serves: attack: service",
    "High Magic is one grade harder: condition",
  ];

  test("are recognised, before a checkpoint and after it", async () => {
    const { kinds, cast } = await open("Unstated.md");
    expect(await kinds()).toEqual(KINDS);
    await cast("action: checkpoint");
    expect(await kinds()).toEqual(KINDS);
  });

  test("still do what they did", async () => {
    const { cast, status, names, advance } = await open("Unstated.md");
    await expect(cast("caster: Mira; spell: Fireball")).rejects.toThrow("cannot cast Fireball");
    expect((await status("Mira")).cards.map(({ title }) => title)).toEqual(["Ritual: Alarm"]);
    await cast("action: complete-ritual; caster: Mira");
    expect(await names()).toContain("Alarm");
    await advance("short rest");
    expect(await names()).not.toContain("Control on Rat");
  });
});

describe("a stated kind", () => {
  test("decides what an effect is, whatever its name", async () => {
    const { cast, status, state } = await open("Stated.md");
    expect((await state()).problems).toEqual([]);
    expect((await status("Mira")).cards.map(({ title }) => title)).toEqual(["Chanting"]);
    await expect(cast("caster: Mira; spell: Fireball")).rejects.toThrow(/cannot cast Fireball.*Gagged/);
  });

  test.each([
    ["1 minute", ["Ritual: Alarm", "Chanting", "Scorched", "Gagged", "Din"]],
    ["short rest", ["Ritual: Alarm", "Chanting", "Scorched"]],
    ["3 hours", ["Ritual: Alarm", "Chanting", "Scorched"]],
    ["long rest", ["Ritual: Alarm", "Chanting"]],
  ])("with a span and a break ends at whichever is first: %s", async (span, left) => {
    const { advance, names } = await open("Stated.md");
    await advance(span);
    expect(await names()).toEqual(left);
  });
});

test.each([
  ["Ritual: morning prayers", "until cleared"],
  ["Ritual: Identify", "until cleared"],
  ["Cannot cast Fireball", "until a long rest"],
  ["Madness: babbling", "1 hour"],
])("an effect that a GM calls '%s' is only a name", async (effect, lasts) => {
  const { cast, status } = await table({ Mira: MIRA }, { "magic-rules": "none" });
  await cast(`action: add-effect; caster: Mira; effect: ${effect}; lasts: ${lasts}`);
  await cast("action: checkpoint");
  expect((await status("Mira")).cards).toEqual([]);
  await expect(cast("action: complete-ritual; caster: Mira")).rejects.toThrow("no ritual");
  expect((await cast("caster: Mira; spell: Fireball")).outcome).toBe("clean");
});
