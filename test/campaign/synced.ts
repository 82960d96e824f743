import { campaignApi } from "../../src/campaign/api/api";
import { openCampaign } from "../support/open-campaign";
import { MIRA, sheet } from "./vault";

export const WITCH = `# Witch
*Medium fey*

**Armor Class** 12
**Hit Points** 40 (9d8)
**CHA** 18 (+4)
**Challenge** 5 (1,800 XP)

***Spellcasting.*** The witch casts one of the following spells, using Charisma as the spellcasting ability (spell save DC 15):

- 2/day each: invisibility, hold person, fly

## Actions

***Veil (Recharges after a Short or Long Rest).*** The witch casts darkness.
`;

export const [A, B] = ["C/Session A.md", "C/Session B.md"];

/** Two devices with one clock. Each writes to a note of its own, and `sync` swaps those. */
export async function twoDevices(others: Record<string, string> = {}) {
  let clock = 1.8e12;
  const device = async (mark: string, note: string) => {
    const opened = await openCampaign(
      {
        "C/Campaign.md": sheet({ "magic-campaign": true, "magic-rules": [] }),
        "C/Mira.md": MIRA,
        "C/Witch.md": WITCH,
        "C/Vex.md": "# Vex\n**Class & Level:** Wizard 9\n**INT:** 18 (+4)\n",
        [A]: "# A\n",
        [B]: "# B\n",
        ...others,
      },
      { device: { mark, now: () => (clock += 1000), sessionNote: () => note } },
    );
    const { campaign, campaigns } = opened;
    // With no path, it would follow a note into the archive.
    const { state } = campaignApi(campaigns, "C/Campaign.md");
    return {
      ...opened,
      act: (keys: string, more = {}) => campaign.cast(keys.replaceAll("; ", "\n"), { note, ...more }),
      problems: async () => (await state()).problems,
      players: () => state({ players: true }),
    };
  };
  const [a, b] = [await device("aa", A), await device("bb", B)];
  const sync = () => {
    b.notes.set(A, a.notes.get(A)!);
    a.notes.set(B, b.notes.get(B)!);
  };
  return { a, b, sync };
}
