import { Notice } from "obsidian";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { REPLACE } from "../../campaign/state/tables";
import type { Scene } from "../../campaign/state/campaign";
import { addCaster, copyTable, setProperty, setUpCampaign } from "../../campaign/write/set-up";
import { CALENDAR_RULINGS } from "../../core/engine/calendar-rulings";
import type { FieldValues } from "../../core/engine/fields";
import { textInput, type Input } from "../../core/engine/inputs";
import type { Table } from "../../core/tables/table";
import { messageOf, Refusal } from "../../core/text/refusal";
import { openAt } from "../../obsidian/editors";
import type { Desk } from "../context";
import { useRequest } from "../hooks";
import { useDesk } from "../mount";
import { Chips, Form } from "../parts/controls";
import { Field } from "../parts/field";
import { ErrorText } from "../parts/messages";
import { confirm } from "./confirm";
import { openDialog } from "./dialog";

const NAME = textInput({ key: "name", label: "Name" });
/** So that each form fits a tablet's screen. The rest are a tap away. */
const SHOWN_AT_FIRST = { rulings: 1, sheet: 6 };

export async function openCampaignForm(desk: Desk, scene: Scene): Promise<void> {
  const session = await openDialog<string>(desk, "Set up a campaign", (close) => (
    <CampaignForm scene={scene} close={close} />
  ));
  if (!session) return;
  if (desk.preferences.values.pinnedNote) await desk.preferences.set({ pinnedNote: session });
  await openAt(desk.app, session);
}

export async function openCasterForm(desk: Desk, scene: Scene): Promise<void> {
  const path = await openDialog<string>(desk, "Add a caster", (close) => (
    <NoteForm
      scene={scene}
      inputs={scene.game.sheet}
      shown={SHOWN_AT_FIRST.sheet}
      button="Add the caster"
      write={async (name, values) => close(await addCaster(desk.campaigns, scene, name, values))}
    />
  ));
  if (path) new Notice(`Wrote ${path}.`);
}

export async function copyTableIntoVault(desk: Desk, scene: Scene, table: Table): Promise<void> {
  const { path, link } = await copyTable(desk.campaigns, scene, table);
  await openAt(desk.app, path);
  const campaign = scene.chronicle.path;
  const key = REPLACE + table.id;
  if (!campaign)
    return void new Notice(`To play with this copy, set up a campaign and give it the property ${key}.`, 0);
  const lines = [
    `This sets ${key} in ${campaign}. Obsidian then tidies that note's properties, dropping any comments among them.`,
  ];
  const isWanted = await confirm(desk, `Play with this copy in ${scene.chronicle.name}?`, lines, [
    { label: "Use the copy" },
  ]);
  if (isWanted) await setProperty(desk.campaigns, campaign, key, link);
}

function CampaignForm({ scene, close }: { scene: Scene; close: (session: string) => void }): VNode {
  const { campaigns } = useDesk();
  const [game, setGame] = useState(campaigns.games[0]);
  return (
    <>
      <Chips
        label="Game"
        options={campaigns.games.map(({ id, name }) => ({ value: id, label: name }))}
        isOn={(id) => id === game.id}
        toggle={(id) => setGame(campaigns.games.find((each) => each.id === id) ?? game)}
      />
      <NoteForm
        scene={scene}
        inputs={[...game.rulings, ...CALENDAR_RULINGS]}
        shown={Math.min(SHOWN_AT_FIRST.rulings, game.rulings.length)}
        button="Make the campaign's folder"
        write={async (name, values) => close(await setUpCampaign(campaigns, name, game, values))}
      />
    </>
  );
}

interface NoteFormProps {
  scene: Scene;
  inputs: readonly Input[];
  shown: number;
  button: string;
  write: (name: string, values: FieldValues) => Promise<void>;
}

function NoteForm({ scene, inputs, shown, button, write }: NoteFormProps): VNode {
  const desk = useDesk();
  const [request, change] = useRequest({});
  const [error, setError] = useState<Refusal>();
  const field = (input: Input): VNode => <Field key={input.key} {...{ input, request, scene, change }} />;
  const submit = (): Promise<void> =>
    write(request.get(NAME) ?? "", request.values).catch((cause) => setError(new Refusal(messageOf(cause))));
  return (
    <Form submit={() => desk.act(submit)}>
      {[NAME, ...inputs.slice(0, shown)].map(field)}
      {inputs.length > shown && (
        <details>
          <summary>More</summary>
          {inputs.slice(shown).map(field)}
        </details>
      )}
      <div class="magic-cast-footer">
        {error && <ErrorText error={error} />}
        <button class="mod-cta">{button}</button>
      </div>
    </Form>
  );
}
