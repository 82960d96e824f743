import { Notice } from "obsidian";
import type { Recorded } from "../../campaign/write/record";
import type { Fields } from "../../core/engine/fields";
import { noteName } from "../../core/text/links";
import { plainTitle } from "../../markdown/entries/header";
import { titleOf } from "../../markdown/entries/write-entry";
import type { DiceMode } from "../../obsidian/preferences";
import type { Destination } from "../actions";
import type { UiContext } from "../context";
import { perform } from "../perform";
import { CastForm } from "../sidebar/cast/cast-form";
import { openDialog } from "./dialog";

/** The sidebar's form in a dialog. `caster` is the name or link that it opens on. */
export function composeCast(
  ui: UiContext,
  title: string,
  { path }: Destination,
  { button, caster }: { button?: string; caster?: string },
): Promise<{ request: Fields; dice?: DiceMode } | undefined> {
  return openDialog(
    ui,
    title,
    (close) => (
      <CastForm {...{ path, button }} first={caster} submit={(request, dice) => close({ request, dice })} />
    ),
    { writesTo: path },
  );
}

export async function castInDialog(
  ui: UiContext,
  to: Destination,
  caster?: string,
): Promise<Recorded | undefined> {
  const cast = await composeCast(ui, "Cast a spell", to, { caster });
  return cast && perform(ui, { request: cast.request, ...to }, cast.dice);
}

/** Says where an entry went, for a GM who may be looking elsewhere. */
export function announce(recorded: Recorded | undefined): void {
  if (recorded?.id) new Notice(`${plainTitle(titleOf(recorded.report))} (in ${noteName(recorded.path)})`);
}
