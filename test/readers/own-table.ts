import { sheet } from "../campaign/vault";
import { table } from "../players/table";

export const grid = (header: string, ...rows: string[]) =>
  [header, header.replace(/[^|]+/g, "-"), ...rows].map((row) => `| ${row} |\n`).join("");

export const system = (...lines: string[]) => ["```magic-system", ...lines, "```", ""].join("\n");

const WIZARD = { class: "Wizard", level: 9, int: 16 };

/** A campaign with Mira, and `text` as the note T. */
export async function withTable(text: string, rulings = {}, notes = {}, mira: object = WIZARD) {
  const opened = await table({
    "Campaign.md": sheet({ "magic-campaign": true, ...rulings }),
    "Mira.md": sheet(mira),
    "T.md": text,
    ...notes,
  });
  const play = async (request: string, dice: number[], choices: string[] = []) =>
    (await opened.act(request, dice, { choices })).markdown;
  return {
    ...opened,
    play,
    roll: (dice: number[], keys = "", link = "[[T]]") =>
      play(`action: roll; caster: Mira; table: ${link}; ${keys}`, dice),
    problems: async () => (await opened.campaign.check()).map(({ message }) => message),
  };
}

/** Each effect that an entry begins, as "Blinded for 2 rounds". */
export const begun = (markdown: string) =>
  [...markdown.matchAll(/ is under "(.*)" (.*)/g)].map(([, name, timing]) => `${name} ${timing}`);
