import { HOUR, MINUTE } from "../../../core/ledger/span";
import { onePerFace, type Table } from "../../../core/tables/table";
import { onCaster, onPlace } from "./rows";

export const MISCAST: Table = {
  id: "miscast",
  name: "Miscast",
  outcome: "miscast",
  rules: [
    "astray",
    "swapped",
    "kindred",
    "reversed",
    "impotent",
    "draining",
    "searing",
    "visions",
    "discharge",
  ],
  command: "Roll miscast",
  ...onePerFace([
    { text: "Astray. A random creature in range becomes the target.", rule: "astray" },
    {
      text: "Swapped. Out comes another of the caster's spells, at random, of the same level.",
      rule: "swapped",
    },
    {
      text: "Kindred. Out comes another of the caster's spells, at random, of the same school. It uses up the intended spell's slot.",
      rule: "kindred",
    },
    { text: "Reversed. Caster and target trade roles for all of the spell's effects.", rule: "reversed" },
    { text: "Impotent. Its damage, area and duration are all halved, rounding down.", rule: "impotent" },
    { text: "Draining. The spell fails unless it is fed a second slot, at least as high.", rule: "draining" },
    { text: "Unfocused. Its attack rolls have disadvantage, and saves against it have advantage." },
    { text: "Searing. The spell goes off, then will not come again before a long rest.", rule: "searing" },
    {
      ...onCaster(
        "Visions. For 1 minute the caster cannot keep concentration, and has disadvantage on attacks and on Perception checks.",
        "Overcome by visions",
        MINUTE,
        "no concentration, disadvantage on attacks",
      ),
      rule: "visions",
    },
    { text: "The spell is not cast, and discharges instead.", rule: "discharge", next: "discharge" },
  ]),
};

export const DISCHARGE: Table = {
  id: "discharge",
  name: "Discharge",
  outcome: "discharge",
  rules: ["dispel"],
  command: "Roll discharge",
  ...onePerFace([
    { text: "The magic summons creatures, 1d6 in all, which the GM picks and controls." },
    { text: "The air fills with 2d8 illusions, of whatever creatures or objects the GM likes." },
    onPlace(
      "Hold Monster seizes every creature within 1d8 × 5 feet: WIS save ({save DC}) or be paralysed for up to 1 minute.",
      "Hold Monster",
      MINUTE,
      "reminder",
    ),
    {
      text: "A bolt hits one random creature within 60 feet for 1d10 × {spell level} lightning damage. A DEX save ({save DC}) halves it.",
    },
    {
      text: "A small earthquake knocks every creature within 60 feet prone, unless it passes a STR save ({save DC}).",
    },
    onCaster(
      "The dead flock to the caster as Spirit Guardians for up to 10 minutes, hostile to everyone else within 15 feet: 3d8 necrotic damage, halved by a WIS save ({save DC}).",
      "Hostile Spirit Guardians",
      10 * MINUTE,
    ),
    {
      text: "Dispel Magic, at level 3, strikes every magical effect within 30 feet of the caster.",
      rule: "dispel",
    },
    onPlace(
      "Portents of doom beset every creature within 120 feet. For 1 hour, their saves have disadvantage.",
      "Portents of doom",
      HOUR,
      "disadvantage on saves",
    ),
    { text: "Within 15 feet, every metal item that is not magical rusts away to dust at once." },
    {
      text: "Flame bursts from the caster, dealing 2d8 + 1d8 × {spell level} fire damage to creatures within 20 feet. A DEX save ({save DC}) halves it.",
    },
  ]),
};
