import { sheet } from "../campaign/vault";
import { openCampaign } from "../support/open-campaign";

export const SESSION = "Session.md";
export const system = (lines, below = "") => `\`\`\`magic-system\n${lines}\n\`\`\`\n${below}`;
export const keys = (values) => Object.entries(values).map(([key, value]) => `${key}: ${value}`);

/** Wren, in a campaign whose game is the note "Rules" unless `rulings` say otherwise. */
export async function playBy(note, { wren = {}, rulings = { "magic-game": "[[Rules]]" }, others = {} } = {}) {
  const opened = await openCampaign({
    "Camp.md": sheet({ "magic-campaign": true, ...rulings }),
    "Wren.md": sheet(wren),
    "Rules.md": note,
    [SESSION]: "",
    ...others,
  });
  const { campaign } = opened;
  const request = (values = {}) => keys({ caster: "Wren", spell: "Shield", ...values }).join("\n");
  return {
    ...opened,
    cast: (values, dice = [], choices = []) =>
      campaign.cast(request(values), { note: SESSION, dice, choices }),
    odds: (values) => campaign.odds(request(values)),
    advance: (span) => campaign.advance(span, { note: SESSION }),
    counts: async () => (await campaign.state()).casters.Wren.resources,
    effects: async () => (await campaign.state()).effects.map(({ text }) => text),
    problems: async () => (await campaign.state()).problems,
  };
}

/** Exact chances from whole-number weights, written as the API writes them. */
export function fractions(weights) {
  const all = Object.values(weights).reduce((sum, weight) => sum + weight);
  const gcd = (a, b) => (!b ? a : gcd(b, a % b));
  const write = (n) => (n === all ? "1" : `${n / gcd(n, all)}/${all / gcd(n, all)}`);
  return Object.fromEntries(Object.entries(weights).flatMap(([key, n]) => (n > 0 ? [[key, write(n)]] : [])));
}

/** Counts `outcomeOf` over every order in which dice with these sides can fall. */
export function countOver(sides, outcomeOf) {
  const weights = {};
  const visit = (faces) => {
    if (faces.length === sides.length) {
      const outcome = outcomeOf(...faces);
      weights[outcome] = (weights[outcome] ?? 0) + 1;
    } else for (let face = 1; face <= sides[faces.length]; face++) visit([...faces, face]);
  };
  visit([]);
  return fractions(weights);
}

export const mostAlike = (faces) =>
  Math.max(...faces.map((face) => faces.filter((each) => each === face).length));
