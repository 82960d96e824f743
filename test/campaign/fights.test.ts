import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { TrackerFollower } from "../../src/campaign/write/follow-tracker";
import { glow, SESSION, vault } from "./vault";

const START = "action: start-fight";

async function fight(notes = {}) {
  const opened = await vault(notes);
  const round = async ({ campaigns } = opened) =>
    (await (await campaigns.of(SESSION)).snapshot()).ledger.round;
  return { ...opened, round };
}

describe("a fight", () => {
  it("counts rounds, which outlive a restart and go back with undo", async () => {
    const { cast, advance, round, reopen, campaign, state } = await fight();
    await cast(START);
    await advance("1 round");
    const { markdown } = await advance("1 round");
    expect(markdown).toMatch(/^> \[!magic-cast.*\]-? Round 3\n/);
    expect((await cast()).markdown).toContain("Day 1, 08:00, round 3");
    expect(await round(await reopen())).toBe(3);
    await campaign.undo();
    await campaign.undo();
    expect([await round(), (await state()).seconds]).toEqual([2, 6]);
  });

  it("says what ends in each round, and keeps a secret end from the players", async () => {
    const { cast, advance } = await fight();
    await cast(glow("2 rounds", "caster: Mira"));
    await cast("action: add-effect\neffect: Hidden ward\nlasts: 2 rounds\nsecret: yes");
    expect((await cast(START)).markdown).not.toContain("Ends this round");
    const second = (await advance("1 round")).markdown;
    expect(second).toContain("> Ends this round: Glow (Mira).");
    expect(second).toMatch(/magic-secret[^]*> > Ends this round: Hidden ward/);
    expect(second.split("magic-secret")[0]).not.toContain("Hidden ward");
    expect((await advance("1 round")).markdown).toContain("Glow (Mira) ends.");
  });

  it.each([
    "action: end-fight",
    "action: end-scene",
    "action: pass-time\nspan: short rest",
    "action: pass-time\nspan: 10 minutes",
  ])("is ended by %j", async (request) => {
    const { cast, round } = await fight();
    await cast(START);
    await cast(request);
    expect(await round()).toBeUndefined();
  });

  it("goes on through a minute and a checkpoint", async () => {
    const { cast, advance, round } = await fight();
    await cast(START);
    await advance("1 minute");
    await cast("action: checkpoint");
    expect(await round()).toBe(11);
  });

  it("cannot be started twice, or ended when there is none", async () => {
    const { cast } = await fight();
    await expect(cast("action: end-fight")).rejects.toThrow("No fight is on.");
    await cast(START);
    await expect(cast(START)).rejects.toThrow("A fight is on already, in round 1.");
  });

  it("is read from the lines that it has always been written as", async () => {
    const { round, problems, campaign } = await fight({
      [SESSION]: readFileSync("test/fixtures/fights/Session.md", "utf8"),
    });
    expect([await round(), await problems()]).toEqual([undefined, []]);
    await campaign.undo({ force: true });
    expect(await round()).toBe(5);
  });
});

describe("following a tracker", () => {
  /** Each event is a round, with "x" if combat is stopped. Gives our round after each, and the rounds that passed. */
  async function follow(events: string, first?: string) {
    const { cast, round, state } = await fight();
    if (first) await cast(first);
    const follower = new TrackerFollower();
    const rounds = [];
    for (const event of events.split(" ")) {
      const heard = { round: parseInt(event), isRunning: !event.endsWith("x") };
      for (const values of follower.requestsFor(heard, await round()))
        await cast(
          Object.entries(values)
            .map((pair) => pair.join(": "))
            .join("\n"),
        );
      rounds.push((await round()) ?? "-");
    }
    return [rounds.join(" "), (await state()).seconds / 6];
  }

  it.each([
    ["starts, goes on and stops with it", "1x 1 1 2 2 3 3x", "- 1 1 2 2 3 -", 2],
    ["counts no round twice after a step back", "1 2 3 2 1 2 3 4", "1 2 3 3 3 3 3 4", 3],
    ["nor after a step back and a pause", "1 2 3 2 2x 2 3 4", "1 2 3 3 - 3 3 4", 3],
    ["begins afresh with a new encounter", "1 2 3 1x 1 2", "1 2 3 - 1 2", 3],
    ["even one that is loaded running", "1 2 3 1 2", "1 2 3 1 2", 3],
    ["ignores the encounter that the tracker was left with", "5 5 6", "- - 6", 0],
  ])("%s", async (_, events, rounds, passed) => {
    expect(await follow(events)).toEqual([rounds, passed]);
  });

  it("takes over a fight that the GM started", async () => {
    expect(await follow("1x 1 2", START)).toEqual(["1 1 2", 1]);
  });
});
