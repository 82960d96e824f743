import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { withSecretKey } from "../../campaign/players/unseen";
import type { CampaignSnapshot } from "../../campaign/state/campaign";
import { planIn } from "../../campaign/state/plan";
import { Fields, type FieldValues } from "../../core/engine/fields";
import type { Action } from "../../core/engine/game";
import { CASTER, distinctName } from "../../core/engine/keys";
import { shownName } from "../../core/engine/shown-name";
import { unlink } from "../../core/text/links";
import { Missing, orRefusal, Refusal } from "../../core/text/refusal";
import type { UiContext } from "../context";
import { useSnapshot } from "../hooks";
import { useKeyedRequest } from "../npc-key";
import { ActionFields } from "../parts/action-fields";
import { Form, takeFocus } from "../parts/controls";
import { Preview } from "../parts/preview";
import { Secrecy } from "../parts/secrecy";
import { castersFor } from "../party-first";
import { isMistaken, isWarned, overruled } from "../plan-state";
import { openDialog } from "./dialog";

interface Props {
  action: Action;
  path: string | undefined;
  initial?: FieldValues;
}

/** The form of any action, made from its inputs. Resolves with the request. */
export async function askRequest(ui: UiContext, props: Props): Promise<Fields | undefined> {
  const { action, initial } = props;
  // A hidden action's form has no field for whom or what it is about.
  const about = action.hidden && Fields.of(initial ?? {});
  const name = about ? about.text(CASTER.key) : undefined;
  const caster = name && (await ui.campaigns.snapshot(props.path)).readableCaster(name);
  const subject = about && (about.text("effect") ?? (caster ? shownName(caster) : name));
  const title = subject ? `${action.name}: ${unlink(subject)}` : action.name;
  return openDialog<Fields>(ui, title, (close) => <ActionForm {...props} close={close} />, {
    writesTo: props.path,
  });
}

function ActionForm({
  action,
  path,
  initial,
  close,
}: Props & { close: (request: Fields) => void }): VNode | null {
  const { asked, change, keyed, isBehind } = useKeyedRequest({ ...initial, action: action.id });
  const read = useSnapshot(path, asked);
  const filled = (request: Fields, snapshot: CampaignSnapshot): Fields =>
    withSecretKey(keyed(request, snapshot), snapshot);
  const request = read ? filled(asked, read.snapshot) : asked;
  const loaded = useMemo(
    () => read && { ...read, request: filled(read.request, read.snapshot) },
    [read, asked],
  );
  // If only one caster could do it, the form opens with them chosen.
  useLayoutEffect(() => {
    if (!loaded || !action.isFor || request.has(CASTER.key)) return;
    const [only, other] = castersFor(action, loaded.snapshot);
    if (only && !other) change({ [CASTER.key]: distinctName(only, loaded.snapshot) });
  }, [!loaded]);
  // The preset is laid in when the form opens, and again for each caster who is chosen.
  useLayoutEffect(() => {
    const preset = loaded && orRefusal(() => action.preset?.(loaded.request, loaded.snapshot));
    if (!preset || preset instanceof Refusal) return;
    change(Object.fromEntries(Object.entries(preset).filter(([key]) => !initial?.[key])));
  }, [!loaded, loaded?.request.text(CASTER.key)]);
  const plan = loaded && orRefusal(() => planIn(loaded.snapshot, loaded.request));
  // A button that needs one more thing, such as the damage, opens ready for typing it.
  const footer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (action.hidden && plan instanceof Missing) takeFocus(footer.current?.parentElement ?? null);
  }, [!loaded]);
  if (!loaded || !plan) return null;
  // A card's button has already said whom this is about. An action that has `offered` chooses for itself.
  const settled = action.hidden && !action.offered ? action.inputs.filter(({ key }) => initial?.[key]) : [];
  return (
    <Form submit={() => close(overruled(request, plan))}>
      <ActionFields
        action={action}
        request={request}
        snapshot={loaded.snapshot}
        change={change}
        without={settled}
      />
      <div class="magic-cast-footer" ref={footer}>
        <Preview plan={plan} loaded={loaded} takeOffer={change} />
        <Secrecy loaded={loaded} change={change} />
        <div class="magic-cast-row">
          <button class="mod-cta" disabled={isMistaken(plan) || isBehind(loaded.request)}>
            {isWarned(plan) ? "Do it anyway" : action.name}
          </button>
        </div>
      </div>
    </Form>
  );
}
