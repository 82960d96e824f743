import { UNNOTICED } from "../../../core/tables/rules";
import { DAY, HOUR, MINUTE, MONTH, WEEK } from "../../../core/ledger/span";
import { nights, type Timing } from "../../../core/ledger/timing";
import { onePerFace, type Row, type Table } from "../../../core/tables/table";
import { effect, onCaster, onPlace } from "./rows";

const THAT_NIGHT: Timing = { from: "nightfall", until: "dawn" };
const NEXT_SLEEP: Timing = { from: "sleep", until: 8 * HOUR };

export const MINOR_PHENOMENON: Table = {
  id: "minor-phenomenon",
  name: "Minor phenomenon",
  outcome: "minor",
  rules: [UNNOTICED],
  severity: "minor",
  command: "Roll Minor Phenomenon",
  ...onePerFace([
    onCaster("For 3 hours, the caster's eyes glow.", "Glowing eyes", 3 * HOUR),
    onPlace(
      "Every animal within 2 miles faces east, and stays that way for 1 hour.",
      "Animals face east",
      HOUR,
    ),
    { text: "Any plant within 5 feet of the caster droops and wilts." },
    { text: "Everyone nearby feels a cold breeze sweep past." },
    onCaster("For 1 minute, a little aurora plays about the caster.", "Aurora", MINUTE),
    onCaster("The caster's hair turns another colour.", "Changed hair colour", "permanent"),
    onCaster(
      "Distant scenes flash before the caster for 10 minutes, unbidden and unexplained.",
      "Glimpses of faraway scenes",
      10 * MINUTE,
    ),
    { text: "Cloud draws over until the whole sky is overcast." },
    { text: "Every shadow shifts a little." },
    unnoticed(
      onPlace(
        "When they next sleep, people within 1 mile dream of the caster.",
        "Dreams of the caster",
        NEXT_SLEEP,
      ),
    ),
    onCaster("For 1 week, insects flee wherever the caster goes.", "Insects flee", WEEK),
    unnoticed(
      onPlace(
        "For 1 day, whatever is harvested from an animal within 1/4 mile comes out spoiled.",
        "Animal produce spoils",
        DAY,
      ),
    ),
    unnoticed(
      onPlace(
        "Somewhere within 1 mile, the pages of one random book go blank.",
        "A book gone blank",
        "permanent",
      ),
    ),
    { text: "For a few seconds, everyone nearby hears whispers that they cannot make out." },
    { text: "Motes of light wink into being, drift to the ground and go out." },
    { text: "The nearest door swings shut and its lock turns." },
    { text: "Every plant within 100 yards bursts into bloom." },
    onCaster("For 1 week, something disfigures the caster's face.", "Disfigured face", WEEK),
    { text: "A faint tremble runs through the ground." },
    { text: "Every baby within 1/4 mile starts crying." },
  ]),
};

export const MODERATE_PHENOMENON: Table = {
  id: "moderate-phenomenon",
  name: "Moderate phenomenon",
  outcome: "moderate",
  rules: [UNNOTICED],
  severity: "moderate",
  command: "Roll Moderate Phenomenon",
  ...onePerFace([
    onPlace("For 10 minutes, every background noise falls silent.", "Ambient silence", 10 * MINUTE),
    onCaster("For 1 day, smoke curls around the caster's hands.", "Smoking hands", DAY),
    onCaster("Moonlight falls on the caster until the next full moon.", "Lit by moonlight", "full moon"),
    { text: "Every bird within 10 miles takes wing at once." },
    { text: "Something hurls the nearest 2d10 pieces of furniture about." },
    onPlace("For 1 hour, every fire within 1 mile has pure white flames.", "White fires", HOUR),
    onPlace("For 1 minute, the air within 50 feet is as thick as syrup.", "Syrupy air", MINUTE),
    onCaster(
      "For 6 hours, one pebble within 30 feet of the caster shoots skyward every 10 seconds, and flies on until something stops it.",
      "Rocketing pebbles",
      6 * HOUR,
    ),
    onPlace("For 1 week, dark and ominous birds circle overhead here.", "Dark birds circle", WEEK),
    onCaster(
      "For 3 hours, the caster's hair and clothes drift as though underwater.",
      "Floating hair and clothes",
      3 * HOUR,
    ),
    onPlace(
      "For 3 hours, standing water within 1/2 mile keeps up a gentle bubbling.",
      "Bubbling water",
      3 * HOUR,
    ),
    unnoticed(
      onPlace(
        "The colour drains out of 1 random object within 1 mile.",
        "An object without colour",
        "permanent",
      ),
    ),
    { text: "Within 1/4 mile, the ground turns white with frost." },
    onPlace("For 1 week, dense fog lies within 15 miles each day from 3pm to 9am.", "Thick fog", {
      until: WEEK,
      daily: { from: 15 * HOUR, to: 9 * HOUR },
    }),
    unnoticed({ text: "In 1 household within 5 miles, every scrap of food spoils at once." }),
    onPlace(
      "For 3 nights, anyone within 100 yards who tries to sleep hears loud, uneven tapping from the floor or the earth.",
      "Tapping in the night",
      nights(3),
    ),
    { text: "Thunder rolls, once." },
    unnoticed({
      text: "Within 1 mile, 2d12 people dream prophetic dreams when they next sleep, and live with déjà vu for 1 week.",
      lasts: [effect("place", "Prophetic dreams", NEXT_SLEEP), effect("place", "Constant déjà vu", WEEK)],
    }),
    onCaster(
      "For 3 days, the caster looks loathsome to anyone who sees them only at the edge of sight.",
      "Loathsome at a glimpse",
      3 * DAY,
    ),
    unnoticed(
      onPlace(
        "For 1 day, 1 random person within 10 miles cannot speak a coherent sentence.",
        "Someone cannot speak coherently",
        DAY,
      ),
    ),
  ]),
};

export const MAJOR_PHENOMENON: Table = {
  id: "major-phenomenon",
  name: "Major phenomenon",
  outcome: "major",
  rules: [UNNOTICED],
  severity: "major",
  command: "Roll Major Phenomenon",
  ...onePerFace([
    onPlace("Tonight the stars wheel backwards across the sky.", "The stars run backwards", THAT_NIGHT),
    onPlace("In an instant, the crops within 1 mile crumble to ash.", "Crops turned to ash", "permanent"),
    onPlace("For 1 full day, daylight is twice as bright.", "Doubled daylight", DAY),
    onPlace("For 2 days, sleep comes to no one within 1/2 mile.", "Nobody can sleep", 2 * DAY),
    onPlace(
      "An oily film coats every piece of worked metal within 5 miles.",
      "Oily film on metal",
      "permanent",
    ),
    unnoticed(
      onPlace(
        "The nearest forest now stands 2 miles from where it did, in a random direction.",
        "A forest has moved",
        "permanent",
      ),
    ),
    { text: "Every creature within 1 mile feels, with dreadful certainty, that it is being watched." },
    onPlace("At the next dusk, a pillar of flame stands on the horizon.", "Pillar of flame", {
      from: "dusk",
      until: HOUR,
    }),
    unnoticed(
      onPlace("Within 10 miles, 5d100 head of livestock turn up dead.", "Dead livestock", "permanent"),
    ),
    unnoticed(
      onPlace(
        "For 1 minute, a dead relative's ghost calls on a gathering of 5 or more people within 1 mile.",
        "A relative's ghost visits",
        MINUTE,
      ),
    ),
    onCaster("For 1 day, lightning crackles off the caster and harms no one.", "Harmless lightning", DAY),
    onCaster(
      "For 1 month, children scream and run at the sight of the caster.",
      "Children run screaming",
      MONTH,
    ),
    unnoticed(
      onPlace(
        "A road or path nearby, one that everyone knows, is no longer there.",
        "A road has vanished",
        "permanent",
      ),
    ),
    onPlace("For 10 seconds the ground heaves wildly, yet does no harm.", "The ground shakes", 10),
    onPlace("For 2 weeks, glowing clouds of strange colours hang in the night sky.", "Glowing clouds", {
      until: 2 * WEEK,
      daily: "night",
    }),
    onPlace("Tonight no moon rises.", "No moon rises", THAT_NIGHT),
    onPlace(
      "For 5 minutes, the sounds of a distant place and age fill the air.",
      "Sounds of long ago",
      5 * MINUTE,
    ),
    onCaster(
      "For 10 minutes, the caster floats 3 inches off the ground without meaning to.",
      "Levitating",
      10 * MINUTE,
    ),
    onPlace("For 1 hour, darkness within 1 mile presses down like a heavy blanket.", "Heavy darkness", HOUR),
    unnoticed(
      onPlace("For 10 seconds, 1 random person within 1 mile sees Death in person.", "Death appears", 10),
    ),
  ]),
};

/** It happens out of everyone's sight, so it starts hidden from the players. */
function unnoticed(row: Omit<Row, "from" | "to">): Omit<Row, "from" | "to"> {
  return { ...row, rule: UNNOTICED };
}
