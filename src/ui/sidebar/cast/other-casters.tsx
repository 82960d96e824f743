import type { VNode } from "preact";
import { quotedCasters } from "../../../campaign/reports/other-casters";
import type { CampaignSnapshot } from "../../../campaign/state/campaign";
import type { Caster } from "../../../core/engine/game";
import { nameOrLink } from "../../../core/engine/keys";
import { isPresent } from "../../../core/engine/world";
import { noteName } from "../../../core/text/links";
import { pickOtherCaster } from "../../dialogs/pick-caster";
import { openCampaignForm, openCasterForm } from "../../dialogs/set-up-dialogs";
import { useUi } from "../../mount";

interface Props {
  snapshot: CampaignSnapshot;
  choose: (nameOrLink: string) => void;
}

/** The ways to cast for someone who has no tile yet. */
export function OtherCasters({ snapshot, choose }: Props): VNode {
  const ui = useUi();
  const isEmpty = snapshot.casters.length === 0;
  const link = (label: string, work: () => Promise<unknown> | void, atFirst = ""): VNode => (
    <button class={isEmpty ? atFirst : "magic-cast-link"} onClick={() => ui.act(work)}>
      {label}
    </button>
  );
  const someoneElse = link("Someone else", () => pickOtherCaster(ui, snapshot, choose));
  return (
    <div class={isEmpty ? "magic-cast-row" : "magic-cast-others"}>
      {!isEmpty && someoneElse}
      {link("Add a caster", () => openCasterForm(ui, snapshot), "mod-cta")}
      {!snapshot.campaign.path && link("Set up a campaign", () => openCampaignForm(ui, snapshot))}
      {isEmpty && someoneElse}
    </div>
  );
}

/** For a note with several stat blocks that has just been picked whole: a button for each that casts. */
export function CastersInNote({ snapshot, caster, choose }: Props & { caster: Caster }): VNode | null {
  const { casters } = snapshot.config;
  const who = nameOrLink(caster);
  const path = casters.isQuoted(who) || isPresent(caster, snapshot) ? undefined : casters.noteOf(who);
  const note = path && casters.readingAt(path);
  const found = note ? quotedCasters(path, note, snapshot) : [];
  if (!path || found.length === 0) return null;
  return (
    <div class="magic-cast-field" role="group" aria-label="Casters in the note">
      <span>In {noteName(path)}</span>
      <div class="magic-cast-row">
        {found.map(({ label, name }) => (
          <button onClick={() => choose(name)}>{label}</button>
        ))}
      </div>
    </div>
  );
}
