import type { Table } from "../core/tables/table";
import { didYouMean, foldKey } from "../core/text/names";
import { messageOf, Missing, Refusal } from "../core/text/refusal";
import { capitalised } from "../core/text/words";
import { requireClosed } from "../markdown/blocks";
import { repair } from "../markdown/entries/edit-entry";
import { linesOf } from "../markdown/lines";
import { outline, type Fence } from "../markdown/outline";
import { lineOfProperty, readProperties } from "../markdown/properties";
import { BLOCKS, DISPLAY_KEYS, readBlock } from "./block-kinds";
import { EXTEND, REPLACE } from "./campaign-tables";
import type { Campaigns } from "./campaigns";
import { planIn } from "./casting";
import { nameOrLink, type Chronicle, type Scene } from "./chronicle";
import type { Problem } from "./problem";
import { staleLinksIn } from "./stale-links";
import { problemsIn, standingOf } from "./standing";

/** Reads every note of the campaign, tagged or not, and lists all that is wrong, by note and line. */
export async function checkCampaign(campaigns: Campaigns, chronicle: Chronicle): Promise<Problem[]> {
  const { store, library } = campaigns;
  const texts = new Map<string, string>();
  for (const path of store.paths()) {
    if (!path.endsWith(".md") || library.directory.campaignOf(path) !== chronicle.path) continue;
    // A note that cannot be read is left to the library, which reports it.
    const text = await store.read(path).catch(() => undefined);
    if (text === undefined || /\[!magic-cast/i.test(text)) library.touch(path);
    if (text?.includes("magic-")) texts.set(path, text);
    await store.breathe();
  }

  const inNotes: Problem[] = [];
  for (const [path, text] of texts) {
    try {
      readProperties(text, store.parseYaml);
    } catch (error) {
      inNotes.push({ path, message: capitalised(messageOf(error)) });
    }
    for (const fence of outline(text).fences.filter(({ language }) => BLOCKS.includes(language))) {
      inNotes.push(
        ...(await blockProblems(campaigns, chronicle, fence)).map((problem) => ({ ...problem, path })),
      );
    }
    await store.breathe();
  }

  const scene = await chronicle.scene();
  const sheets = scene.casters.flatMap((caster) => {
    const path = scene.setting.casters.pathOf(nameOrLink(caster));
    return path ? (standingOf(caster, scene).problems ?? []).map((message) => ({ path, message })) : [];
  });
  const all = [
    ...problemsIn(scene),
    ...inNotes,
    ...rulingProblems(scene),
    ...tableProblems(scene),
    ...scene.setting.spells.problems,
    ...sheets,
  ];
  const placed = await Promise.all(all.map((problem) => withLine(campaigns, problem)));
  const unique = new Map(
    placed.map((problem) => [JSON.stringify([problem.path, problem.line, problem.message]), problem]),
  );
  return [...unique.values()].sort(
    (a, b) => (a.path ?? "").localeCompare(b.path ?? "") || (a.line ?? 0) - (b.line ?? 0),
  );
}

/** Counts an entry that was typed by hand, or gives one back its tag. */
export function remedy(campaigns: Campaigns, { path = "", line = 1 }: Problem): Promise<string> {
  return campaigns.inTurn(async () => {
    const chronicle = await campaigns.of(path);
    await chronicle.scene();
    return campaigns.edit(path, (text) => repair(text, line - 1, campaigns.nextId(chronicle)));
  });
}

async function blockProblems(campaigns: Campaigns, chronicle: Chronicle, fence: Fence): Promise<Problem[]> {
  const line = fence.first + 1;
  const problems: Problem[] = [];
  try {
    const request = readBlock(fence.language, requireClosed(fence).body);
    const scene = await chronicle.scene(request);
    for (const { link } of staleLinksIn(request, scene, campaigns))
      problems.push({ line, message: `${link} leads to no note.` });
    if (!DISPLAY_KEYS.has(fence.language) && !scene.setting.fault) planIn(scene, request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // What is merely missing gets asked for at the table.
    if (!(error instanceof Missing))
      problems.push({ line: line + (error.line ?? 0), message: capitalised(error.reason) });
  }
  return problems;
}

function rulingProblems({ chronicle, game, rulings, table }: Scene): Problem[] {
  const ids = chronicle.games.flatMap(({ tables }) => tables.map(({ id }) => id));
  return rulings.all.flatMap(({ key }) => {
    const prefix = [REPLACE, EXTEND].find((each) => foldKey(key).startsWith(foldKey(each)));
    try {
      const ruling = game.rulings.find((input) => foldKey(input.key) === foldKey(key));
      if (ruling) rulings.get(ruling);
      if (!prefix) return [];
      const id = ids.find((each) => foldKey(prefix + each) === foldKey(key));
      if (!id)
        throw new Refusal(
          `${key} names no built-in table.${didYouMean(
            key,
            ids.map((each) => prefix + each),
          )}`,
        );
      table(id);
      return [];
    } catch (error) {
      return [
        {
          path: chronicle.path,
          message: messageOf(error).includes(key) ? messageOf(error) : `${key}: ${messageOf(error)}`,
        },
      ];
    }
  });
}

function tableProblems(scene: Scene): Problem[] {
  const { tables } = scene.setting;
  return [...tables.loaded].flatMap(([link, table]) => {
    if (table instanceof Refusal) return [];
    const path = tables.pathOf(link);
    return [...(table.problems ?? []), ...chainFaults(table, scene).map((message) => ({ message }))].map(
      (problem) => ({ ...problem, path }),
    );
  });
}

/** Rows that lead to a table which cannot be read, or back to their own. */
function chainFaults(start: Table, scene: Scene): string[] {
  const faults = new Set<string>();
  const reached = new Set([start]);
  for (const table of reached) {
    for (const link of new Set(table.rows.flatMap(({ next }) => next ?? []))) {
      try {
        const next = scene.table(link);
        if (next.rows === start.rows || next.id === start.id)
          faults.add(`${start.name} leads back to itself, by way of ${link}.`);
        reached.add(next);
      } catch (error) {
        if (table === start) faults.add(`A row of ${start.name} leads nowhere: ${messageOf(error)}`);
      }
    }
  }
  return [...faults];
}

/** A problem with a sheet or spell points at the line that it names, else at the first property that it names. */
async function withLine({ store }: Campaigns, problem: Problem): Promise<Problem> {
  const { path, line, message } = problem;
  if (!path || line) return problem;
  const named = /\bline (\d+)/i.exec(message)?.[1];
  if (named) return { ...problem, line: Number(named) };
  const text = await store.read(path).catch(() => "");
  const head = linesOf(text).slice(0, 200).join("\n");
  const lines = (message.match(/[\w-]{3,}/g) ?? []).map((word) => lineOfProperty(head, word));
  return { ...problem, line: lines.find(Boolean) ?? 1 };
}
