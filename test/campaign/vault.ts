import { propertiesOf } from "../support/notes";
import { openCampaign } from "../support/open-campaign";

export const sheet = propertiesOf;

/** +6 on the spellcasting test, and slots 4/3/2. */
export const MIRA = sheet({ class: "Wizard", level: 5, int: 16 });
export const FIREBALL = "caster: Mira\nspell: Fireball";
/** The test passes, and no phenomenon follows. */
export const CLEAN = [20, 10];
export const SESSION = "Session.md";
export const glow = (lasts, more = "") => `action: add-effect\neffect: Glow\nlasts: ${lasts}\n${more}`;

/** An entry as a person could type it. A later stamp is a later entry. */
export function entry(stamp, ...changes) {
  const header = `[!magic-cast|note v1-${stamp.toString(36)}-test plain] Entry ${stamp}`;
  const lines = [header, ...changes.map((change) => `- ${change}`), "", "#magic-cast"];
  return lines.map((line) => `> ${line}`.trimEnd() + "\n").join("");
}

/** Mira, a session note and whatever else is given. */
export async function vault(others = {}, options = {}) {
  const opened = await openCampaign({ "Mira.md": MIRA, [SESSION]: "# Session\n", ...others }, options);
  const { campaign, notes } = opened;
  const note = SESSION;
  return {
    ...opened,
    cast: (request = FIREBALL, dice = CLEAN, more = {}) => campaign.cast(request, { note, dice, ...more }),
    roll: (table, dice, choices = []) => campaign.roll(table, { note, dice, choices }),
    advance: (span) => campaign.advance(span, { note }),
    state: () => campaign.state(),
    slots: async (level = 3, name = "Mira") =>
      (await campaign.state()).casters[name].resources[`slot ${level}`],
    effects: async () => (await campaign.state()).effects.map(({ text }) => text),
    problems: async () => (await campaign.state()).problems,
    text: (path = note) => notes.get(path),
    /** The user changes the session note. */
    type(from, to) {
      const before = notes.get(note);
      const after = before.replace(from, to);
      if (after === before) throw new Error(`The note has no ${from}`);
      notes.set(note, after);
    },
    reopen: () => vault(Object.fromEntries(notes), options),
  };
}
