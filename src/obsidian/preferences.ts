import * as v from "valibot";
import { Refusal } from "../core/text/refusal";

const VERSION = 1;

/** Who rolls: the plugin, the player for their own checks, or the table for every die. */
export const DICE_MODES = {
  plugin: "Roll for me",
  checks: "Real dice for checks",
  all: "Real dice for everything",
};
export type DiceMode = keyof typeof DICE_MODES;

const DiceModeSchema = v.picklist(["plugin", "checks", "all"]);
/** Loose, so that a key from a later release of the same version survives a save. */
const Schema = v.looseObject({
  version: v.optional(v.literal(VERSION), VERSION),
  pinnedNote: v.optional(v.string(), ""),
  dice: v.optional(DiceModeSchema, "plugin"),
  /** Absent until the GM has been asked. */
  followsTracker: v.optional(v.boolean()),
  /** By name. */
  diceByCaster: v.optional(v.record(v.string(), DiceModeSchema), {}),
  /** By the path of the caster's note. */
  diceBySheet: v.optional(v.record(v.string(), DiceModeSchema)),
  /** The names in `diceByCaster` whose choice has been copied to `diceBySheet`. */
  tiedNames: v.optional(v.array(v.string())),
});
type Values = v.InferOutput<typeof Schema>;

interface DataFile {
  exists(): Promise<boolean>;
  load(): Promise<unknown>;
  save(data: unknown): Promise<void>;
}

/** `data.json`. It holds no game state, so the plugin can always run on the defaults. */
export class Preferences {
  values: Values = v.parse(Schema, {});
  /** Why the file could not be used. While this is set, the file is left as it is. */
  fault?: string;

  constructor(
    private readonly file: DataFile,
    private readonly onChange: () => void,
  ) {}

  async load(): Promise<void> {
    const data = await this.file.load().catch(() => undefined);
    const isAbsent = (data === null || data === undefined) && !(await this.file.exists());
    // The schema would take a list for an object, and a save would then write over it.
    const content = Array.isArray(data) ? undefined : data;
    const read = v.safeParse(Schema, isAbsent ? {} : content);
    this.values = read.success ? read.output : v.parse(Schema, {});
    this.fault = read.success ? undefined : faultIn(data, v.getDotPath(read.issues[0]));
    this.onChange();
  }

  /** Takes effect for now even when it cannot be saved. */
  async set(changes: Partial<Values>): Promise<void> {
    const read = v.safeParse(Schema, { ...this.values, ...changes });
    if (!read.success) throw new Refusal(read.issues[0].message);
    const values = (this.values = read.output);
    this.onChange();
    if (this.fault) return;
    await this.file.save(values);
    // The app does not report a failed save, so the file is read back. If the values have changed again, that call checks.
    const isSaved = JSON.stringify(await this.file.load()) === JSON.stringify(values);
    if (!isSaved && values === this.values)
      throw new Refusal(
        "Magic Cast's data.json could not be saved, so this choice lasts only until a restart.",
      );
  }

  /** Overwrites a file that could not be used. Only ever at the GM's request. */
  async replaceFile(): Promise<void> {
    this.fault = undefined;
    await this.set({});
  }
}

function faultIn(data: unknown, key: string | null): string {
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) }), data)) {
    return "was written by a newer version of Magic Cast";
  }
  return key ? `has a value for ${key} that cannot be read` : "cannot be read";
}
