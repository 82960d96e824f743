import { expect, test } from "vitest";
import { MIRA, table } from "./table";

const OPTIONS = ["weird", "rare", "dangerous", "free"];
const COMBINATIONS = Array.from({ length: 16 }, (_, bits) => [OPTIONS.filter((_, bit) => bits & (1 << bit))]);

test.each(COMBINATIONS)("%j takes exactly its own steps, in order", async (rules) => {
  const { cast, stock, slots, components, effects, odds } = await table(
    { Mira: MIRA },
    { "magic-rules": rules },
  );
  const [weird, rare, dangerous, free] = OPTIONS.map((option) => rules.includes(option));
  const request = `caster: Mira; spell: Fireball; free: ${free}`;
  await stock("Mira", "Fireball", 1);
  expect("phenomenon" in (await odds(request))).toBe(weird);

  const dice = [...(free ? [11] : []), ...(dangerous ? [5, 7] : []), ...(weird ? [2, 1] : [])];
  const { outcome, markdown } = await cast(request, dice);

  expect(outcome).toBe(dangerous ? "miscast" : "clean");
  expect(markdown.match(/Free Magic check|Spellcasting test|Weird Magic/g) ?? []).toEqual(
    [free && "Free Magic check", dangerous && "Spellcasting test", weird && "Weird Magic"].filter(Boolean),
  );
  expect((await slots())["slot 3"]).toBe(1);
  expect(await components()).toEqual({ Fireball: rare ? 0 : 1 });
  expect(await effects()).toEqual(weird ? [{ text: "Glowing eyes", subject: "Mira" }] : []);
});

test("all four together multiply their odds", async () => {
  const { odds } = await table({ Mira: MIRA }, { "magic-rules": OPTIONS });
  // The check passes 1/2. Then 14/20 are clean, and 4/20 reach the Miscast table, where 1/10 discharge.
  expect(await odds("caster: Mira; spell: Fireball; free: yes")).toEqual({
    outcome: { clean: "7/20", miscast: "9/100", discharge: "3/50", surge: "1/2" },
    phenomenon: { none: "217/250", minor: "33/250", moderate: "0", major: "0" },
  });
});
