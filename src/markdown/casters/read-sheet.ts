import { Fields } from "../../core/engine/fields";
import { foldKey, foldName } from "../../core/text/names";
import { Refusal } from "../../core/text/refusal";
import { outline, type Fence } from "../outline";
import {
  fieldsOf,
  readProperties,
  recordOf,
  type ParseYaml,
  type Properties,
  type Yaml,
} from "../properties";

const SCORE_MAP = /^(?:stats|abilities|abilityscores|attributes|characteristics)$/;

/** A caster's properties, over the scores that their note keeps in a nested property or another plugin's block. */
export function readSheet(text: string, name: string, yaml: Yaml): Fields {
  const { parseYaml } = yaml;
  const properties = readProperties(text, yaml);
  const written = fieldsOf(properties);
  const fences = /ability|statblock/.test(text) ? outline(text).fences : [];
  const names = [name, ...written.items("name"), ...written.items("aliases")];
  const scores = [
    statblockScores(fences, names, parseYaml),
    toolkitScores(fences, parseYaml),
    ...Object.entries(properties).map(([key, value]) =>
      SCORE_MAP.test(foldKey(key)) ? recordOf(value) : {},
    ),
  ];
  return new Fields([...scores.flatMap((each) => fieldsOf(each).all), ...written.all], name);
}

/** From Fantasy Statblocks. A block with another name, such as a familiar's, is not the caster's. */
function statblockScores(
  fences: readonly Fence[],
  names: readonly string[],
  parseYaml: ParseYaml,
): Properties {
  for (const { language, body } of fences) {
    const { name, stats } = (language === "statblock" && mapIn(body, parseYaml)) || {};
    const isTheirs = typeof name !== "string" || names.some((each) => foldName(each) === foldName(name));
    if (stats && isTheirs) return { stats };
  }
  return {};
}

/** From DnD UI Toolkit, where a bonus goes to the saving throw unless it says `modifies: score`. */
function toolkitScores(fences: readonly Fence[], parseYaml: ParseYaml): Properties {
  const fence = fences.find(({ language }) => language === "ability");
  if (!fence) return {};
  const block = mapIn(fence.body, parseYaml);
  if (!block) throw new Refusal(`its ability block on line ${fence.first + 1} is not valid YAML.`);
  const scores = { ...recordOf(block.abilities) };
  for (const { target, value, modifies } of [block.bonuses].flat().map(recordOf)) {
    if (modifies === "score" && typeof target === "string" && Object.hasOwn(scores, target))
      scores[target] = Number(scores[target]) + Number(value);
  }
  return scores;
}

function mapIn(yaml: string, parseYaml: ParseYaml): Properties | undefined {
  try {
    return recordOf(parseYaml(yaml));
  } catch {
    return undefined;
  }
}
