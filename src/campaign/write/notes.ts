import { Refusal } from "../../core/text/refusal";
import { writeProperties, type Properties } from "../../markdown/properties";
import type { Campaigns } from "../campaigns";
import { REFERENCE } from "../index/note-index";

export async function setProperty(
  campaigns: Campaigns,
  path: string,
  key: string,
  value: string | number | boolean | string[],
): Promise<void> {
  await campaigns.enqueue(() => campaigns.store.setProperty(path, key, value));
  campaigns.noteCache.markStale(path);
}

export async function createNote(
  { store, noteCache }: Campaigns,
  path: string,
  body: string,
  properties: Properties = {},
): Promise<string> {
  if (store.has(path)) throw new Refusal(`${path} exists already, and was left as it is.`);
  await store.create(
    path,
    Object.keys(properties).length > 0 ? writeProperties(properties, store.yaml) + body : body,
  );
  noteCache.markStale(path);
  return path;
}

/** Named "Recap.md", else "Recap 2.md", and so on. */
export function createReference(campaigns: Campaigns, stem: string, text: string): Promise<string> {
  let path = `${stem}.md`;
  for (let copy = 2; campaigns.hasNote(path); copy++) path = `${stem} ${copy}.md`;
  return createNote(campaigns, path, text, { [REFERENCE]: true });
}
