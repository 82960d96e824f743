import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { propertiesUsing } from "../../campaign/reports/own-tables";
import { readingOf, type NoteReading } from "../../campaign/reports/reading";
import { copyTable } from "../../campaign/write/set-up";
import { rollOnTable, TABLE } from "../../core/engine/actions/roll";
import { ALSO_NAMED, type Fact } from "../../core/engine/reading";
import type { Table } from "../../core/tables/table";
import { noteName, withoutExtension } from "../../core/text/links";
import { Refusal } from "../../core/text/refusal";
import { capitalised } from "../../core/text/words";
import { openActionForm, type Destination } from "../actions";
import { chosenCasterFor } from "../chosen-caster";
import type { UiContext } from "../context";
import { useAsync } from "../hooks";
import { useUi } from "../mount";
import { ErrorText } from "../parts/error-text";
import { LongList } from "../parts/long-list";
import { ProblemList } from "../parts/problem-list";
import { openDialog } from "./dialog";
import { offerCopy } from "./set-up-dialogs";

/** The keys that do not say what they are. */
const LABELS: Readonly<Record<string, string>> = {
  [ALSO_NAMED]: "Named, not read",
  "magic-pools": "Uses",
  "magic-casts": "Cast with",
  "magic-npc": "NPC",
  "spell-dc": "Save DC",
  castingTime: "Casting time",
};

/** Opens a form to cast as whoever a link means. */
type CastAs = (caster: string, to: Destination) => Promise<void>;

interface Read {
  path: string;
  found: NoteReading[];
}

/** Shows a file's caster, spell or tables as they are understood. */
export async function showReading(
  ui: UiContext,
  path = ui.app.workspace.getActiveFile()?.path,
  castAs?: CastAs,
): Promise<void> {
  if (path === undefined) throw new Refusal("Open the note of a caster, a spell or a table first.");
  const found = await readingOf(ui.campaigns, path);
  await openDialog<void>(
    ui,
    `What Magic Cast reads in ${noteName(path)}`,
    (close) => <Readings first={{ path, found }} {...{ close, castAs }} />,
    { holdsNothing: true },
  );
}

/** Reads the note again when it is changed or renamed from elsewhere, so that no button acts on old lines. */
function Readings({ first, close, castAs }: Pick<Props, "close" | "castAs"> & { first: Read }): VNode {
  const ui = useUi();
  const [redraws, setRedraws] = useState(0);
  useEffect(() => ui.onRedraw(() => setRedraws((count) => count + 1)), [ui]);
  const readAgain = async (): Promise<Read> => {
    const path = ui.campaigns.currentPath(first.path);
    return redraws > 0 ? { path, found: await readingOf(ui.campaigns, path) } : first;
  };
  const read = useAsync(readAgain, [redraws]) ?? first;
  if (read instanceof Refusal) return <ErrorText error={read} />;
  const { path, found } = read;
  const isCrowded = found.filter(({ caster }) => caster).length > 1;
  return found.length > 0 ? (
    <>
      {found.map((each) => (
        <Section reading={each} isFolded={isCrowded && !!each.caster} {...{ path, close, castAs }} />
      ))}
    </>
  ) : (
    <p>
      No caster, spell or table. A caster needs labelled values, such as "Class: Wizard 5", or a stat block.
      Prose is never guessed at, and what a query or a script would show is not read.
    </p>
  );
}

async function rollOn(ui: UiContext, path: string, link?: string): Promise<void> {
  const to = await ui.campaigns.sessionEnd(path);
  const caster = chosenCasterFor(ui, await ui.campaigns.snapshot(to.path), rollOnTable);
  await openActionForm(ui, rollOnTable, { [TABLE.key]: link, ...caster }, to);
}

async function makeCleanCopy(ui: UiContext, path: string, table: Table): Promise<void> {
  const snapshot = await ui.campaigns.snapshot(path);
  const remark = `\nA copy of a table in [[${withoutExtension(path)}]]. Whatever links there still rolls the original. To change how long an effect lasts, edit the column Lasts too.\n`;
  const renamed = { ...table, id: "table", name: `${table.name} (clean copy)` };
  const copy = await copyTable(ui.campaigns, snapshot, renamed, remark);
  await ui.show(copy.path);
  for (const { key, links } of propertiesUsing(snapshot, path, table, copy.link))
    await offerCopy(ui, snapshot, key, links);
}

interface Props {
  reading: NoteReading;
  /** Its facts are folded away, so that the next caster is in sight. */
  isFolded: boolean;
  path: string;
  close: () => void;
  castAs?: CastAs;
}

function Section({ reading, isFolded, path, close, castAs }: Props): VNode {
  const { title, summary, facts, problems, table, link, caster } = reading;
  const ui = useUi();
  const leaveFor = (work: () => Promise<unknown>): void => {
    close();
    ui.act(work);
  };
  const item = ({ key, label = key, items, line, isGuess }: Fact): VNode => (
    <li>
      <strong>{LABELS[key] ?? capitalised(label.replace(/^magic-/, "").replace(/(\p{L})-/gu, "$1 "))}</strong>
      <span>
        {items.join("; ")} {isGuess && <mark>{line ? "guess" : "not in the note"}</mark>}
      </span>
      {line && (
        <button class="magic-cast-link" onClick={() => leaveFor(() => ui.show(path, line - 1))}>
          line {line}
        </button>
      )}
    </li>
  );
  const list = (
    <div class="magic-cast-facts">
      <LongList label="Facts" items={facts} item={item} step={40} />
    </div>
  );
  return (
    <section class="magic-cast-reading">
      <h4>{title}</h4>
      {summary && <p class="magic-cast-hint">{summary}</p>}
      {problems.length > 0 && (
        <ProblemList problems={problems.map((each) => ({ ...each, path }))} onLeave={close} />
      )}
      {caster && castAs && (
        <div class="magic-cast-row">
          <button onClick={() => leaveFor(async () => castAs(caster, await ui.campaigns.sessionEnd(path)))}>
            Cast a spell
          </button>
        </div>
      )}
      {table && (
        <div class="magic-cast-row">
          <button onClick={() => leaveFor(() => rollOn(ui, path, link))}>Roll on it</button>
          <button onClick={() => leaveFor(() => makeCleanCopy(ui, path, table))}>
            Make a clean copy to correct
          </button>
        </div>
      )}
      {isFolded ? (
        <details>
          <summary>What was read</summary>
          {list}
        </details>
      ) : (
        list
      )}
    </section>
  );
}
