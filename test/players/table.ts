import { screenOf } from "../../src/campaign/players/screen";
import { playersView } from "../../src/campaign/players/players-view";
import { Fields } from "../../src/core/engine/fields";
import { readRequest } from "../../src/markdown/request";
import { sheet } from "../campaign/vault";
import { openCampaign } from "../support/open-campaign";

export const SESSION = "Session.md";

const lines = (request: string) => request.replaceAll("; ", "\n");

/** Requests put "; " between keys. */
export async function table(initial: Record<string, string>) {
  const opened = await openCampaign({ [SESSION]: "", ...initial });
  const { campaign, campaigns } = opened;
  const snapshot = async (request?) => (await campaigns.of(SESSION)).snapshot(request);
  const screen = async (request?: string) => {
    const cast = request === undefined ? undefined : readRequest(lines(request));
    const now = await snapshot(cast);
    return screenOf(campaigns, now, { count: now.entries.length, cast });
  };
  return {
    ...opened,
    snapshot,
    screen,
    act: (request: string, dice: number[] = [], more = {}) =>
      campaign.cast(lines(request), { note: SESSION, dice, seed: "1", ...more }),
    players: () => campaign.state({ players: true }),
    /** Everything that the players are ever shown, as one text. */
    async shown() {
      const { stocks } = playersView(await snapshot(), { components: new Fields() });
      const views = [await campaign.state({ players: true }), await screen(), stocks];
      return (await campaign.recap({ players: true })) + JSON.stringify(views);
    },
  };
}

export const WIZARDS = {
  "Campaign.md": sheet({ "magic-campaign": true }),
  "Mira.md": sheet({ class: "Wizard", level: 17, int: 16, con: 14 }),
  "Vexmoor.md": sheet({ class: "Wizard", level: 9, int: 18, con: 12, "magic-npc": true }),
};

const mage = { pow: 18, int: 16, con: 10, "magic-skill": 80 };
export const MICE = {
  "Campaign.md": sheet({ "magic-campaign": true, "magic-game": "high-magic", "magic-party": ["[[Mira]]"] }),
  "Mira.md": sheet(mage),
  "Vexmoor.md": sheet(mage),
};

const delver = { "magic-game": "dungeon", "magic-skill": 4, "spell-points": 6, level: 3 };
export const DELVERS = {
  "Campaign.md": sheet({ "magic-campaign": true, "magic-game": "dungeon", "magic-party": ["[[Mira]]"] }),
  "Mira.md": sheet(delver),
  "Vexmoor.md": sheet(delver),
};

export const HEDGE_WITCHES = {
  "Campaign.md": sheet({ "magic-campaign": true, "magic-game": "[[Hedge]]", "magic-party": ["[[Mira]]"] }),
  "Hedge.md": [
    "```magic-system",
    "sheet: rank",
    "track: mana = rank * 2, refills on a long rest",
    "track: strain = 0, resets at dawn",
    "roll: check = 2d6",
    "spend: 1 mana",
    "if: check < 7",
    "  outcome: backlash, bad",
    "  gain: 1 strain",
    "  lock: until a long rest",
    "else:",
    "  outcome: cast, good",
    "```",
  ].join("\n"),
  "Mira.md": sheet({ rank: 3 }),
  "Vexmoor.md": sheet({ rank: 4 }),
};
