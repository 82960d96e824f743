import type { ComponentChildren, VNode } from "preact";
import type { Scene } from "../../campaign/state/campaign";
import { Refusal } from "../../core/text/refusal";
import { openAt } from "../../obsidian/editors";
import { useDesk } from "../mount";

/** Opens the note at an entry's callout, wherever that is by the time of the tap. */
export function EntryLink({
  id,
  scene,
  children,
}: {
  id: string;
  scene: Scene;
  children: ComponentChildren;
}): VNode {
  const desk = useDesk();
  const open = async (): Promise<void> => {
    const { chronicle } = await scene.chronicle.scene();
    const { journal } = chronicle;
    // An archived entry lives on in the checkpoint that restated it.
    const restating = journal.filed.filter(({ entry }) =>
      entry.changes.some((change) => change.kind === "begin" && change.origin === id),
    );
    const [copy] = [...journal.copiesOf(id), ...journal.copiesOf(restating.at(-1)?.entry.id ?? "")];
    if (!copy) throw new Refusal("That entry is no longer in the campaign.");
    await openAt(desk.app, copy.path, copy.entry.line);
  };
  return (
    <button class="magic-cast-link" onClick={() => desk.act(open)}>
      {children}
    </button>
  );
}
