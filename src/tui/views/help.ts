import { BREED_NAMES, BREEDS } from "../../game/breeds.js";
import { thinkRate } from "../../game/routes.js";
import { ALARM_TICKS, CAT_PACE, LURE_RANGE, MAX_BONES, MEAL_TICKS, THROW_RANGE } from "../../game/rules.js";
import type { Game } from "../../game/state.js";
import type { Span } from "../canvas.js";
import { ink } from "../ink.js";
import { HIGH_GROUND, INK, PLAIN_GROUND, SCENERY } from "../palette.js";
import { padded, widthOf, wrapped } from "../text.js";
import { brief } from "../words.js";
import type { Offer } from "./chrome.js";
import { THING_GLYPHS } from "./floor.js";
import { GROUND_GLYPHS } from "./ground.js";
import { MARKS, ROUTE_GLYPHS } from "./marks.js";
import { characterOf } from "./narration.js";

/** A screenful to read: a title, and rows of spans. */
export interface Page {
  title: string;
  rows: readonly (readonly Span[])[];
}

type Entry = readonly [glyphs: string, ink: number, means: string];

const { caves } = SCENERY;

const GROUND: Entry[] = [
  [GROUND_GLYPHS.plain, ink(caves.plain[1], PLAIN_GROUND[1]), "plain: 1 tick (dim: unseen)"],
  [GROUND_GLYPHS.slope + GROUND_GLYPHS.peak, ink(caves.peak[1], HIGH_GROUND[1]), "mountain: 3 ticks, hides you"],
  [GROUND_GLYPHS.wall, ink(caves.wall[1], caves.wallFace[1]), "wall"],
];

const SEARCH: Entry[] = [
  [ROUTE_GLYPHS, INK.route, "route, on plain and mountain"],
  [MARKS.closed.glyphs, MARKS.closed.ink, "closed: already expanded"],
  [MARKS.open.glyphs, MARKS.open.ink, "open: waiting its turn"],
];

const IN_PLAY: Entry[] = [
  [THING_GLYPHS.cat, INK.cat, "you, the cat"],
  [THING_GLYPHS.loot, INK.marker, "loot: opens the stairs"],
  [THING_GLYPHS.stairs, INK.bone, "stairs"],
  [THING_GLYPHS.bone, INK.bone, "bone: pays for a bite"],
  [THING_GLYPHS.thrown, INK.bone, "a bone that you threw"],
  ...GROUND,
  [MARKS.watched.glyphs, MARKS.watched.ink, "a dog sees or smells here"],
  [MARKS.hunted.glyphs, MARKS.hunted.ink, "the same, fainter in a chase"],
  ...SEARCH,
  ["T", INK.dog, "a dog, by its breed's letter"],
  ["T", INK.hunter, "hunting you"],
  ["T", INK.thinker, "thinking: it stands still"],
  ["T", INK.sleeper, "busy with a bone"],
  ["t", INK.sleeper, "asleep"],
  [THING_GLYPHS.ghost, INK.ghost, "what if: a dog as recorded"],
];

const LOOKING: Offer[] = [
  ["[ ]", "lower, raise the weight"],
  ["{ }", "believed mountain cost"],
  ["0", "the breeds' own again"],
  ["Tab", "select a dog, to tune its breed"],
  ["o", "overlay: routes, search, off"],
  ["x", "look at a tile: g, h and f"],
  ["L", "the lab, on a dog's search"],
];

const rulesOf = (game: Game): Page => ({
  title: "The rules, and the dogs",
  rows: [
    ...prose(
      `Take the loot, then reach the stairs. The theft rings the alarm, which tells every dog where you are each ${ALARM_TICKS} ticks. A bite costs a bone, and with no bone ends the run. You hold up to ${MAX_BONES}. A thrown bone flies ${THROW_RANGE} tiles and lures every awake dog within ${LURE_RANGE}, to eat for ${MEAL_TICKS} ticks.`,
    ),
    [],
    ...prose(
      `A dog stands still while it thinks: a tick for every ${brief(thinkRate(game))} tiles that its A* search expands. A low weight buys a good route with a long pause; a high one sets off at once and blunders over mountains. The panel gives each dog's weight, what it thinks a mountain costs, the tiles it expanded (~ if it has yet to search), and how far its route is over the best.`,
    ),
    [],
    [[`${"".padEnd(11)} pace  (yours is ${CAT_PACE})`, INK.faint]],
    ...BREED_NAMES.map((name): Span[] => {
      const { letter, pace } = BREEDS[name];
      return [
        [`${letter} `, INK.dog],
        [name.padEnd(11), INK.title],
        [`${pace}    ${characterOf(game, name)}`, INK.text],
      ];
    }),
  ],
});

const PLAY: Page[] = [
  keysAndLegend("Help: take the loot, then reach the stairs", IN_PLAY, [
    ["Arrows", "step; also hjkl, wasd, keypad"],
    [". 5", "wait"],
    ["t", "throw a bone, then a direction"],
    ["$ >", "travel to the loot, the stairs"],
    ["click", "travel there; also x, Enter"],
    ...LOOKING,
    ["v", "view the message log"],
    ["m", "menu: retry, replay, new run"],
    ["Esc", "cancel"],
    ["q", "leave; the run is saved"],
  ]),
];

const REPLAY: Page[] = [
  keysAndLegend("Help: replays. Tune the dogs to ask what if", IN_PLAY, [
    ["Space", "play, pause"],
    ["Arrows", "a turn sideways, ten up or down"],
    ["+ -", "faster, slower"],
    ["PgUp PgDn", "seek; also Home, End, a click"],
    ["b $ >", "next bite, theft, floor"],
    ["B <", "last bite, last floor"],
    ["p", "where a what-if parts"],
    ["T", "take over, as practice"],
    ...LOOKING.map(([key, does]): Offer => [key, key === "0" ? "the run as recorded again" : does]),
    ["Esc q", "back, leave"],
  ]),
];

const LAB: Page[] = [
  keysAndLegend(
    "Help: A* expands the open tile with the lowest f = g + weight × h",
    [
      ["AB", INK.marker, "the start and the goal"],
      ...GROUND,
      ...SEARCH,
      ["g", INK.text, "cost from the start, so far"],
      ["h", INK.text, "steps to the goal, if clear"],
    ],
    [
      ["[ ]", "lower, raise the weight"],
      ["{ }", "believed mountain cost"],
      ["Tab + -", "next pane, add one, drop one"],
      ["a b x", "hold the start, goal, cursor"],
      ["Arrows", "move it; also hjkl, the mouse"],
      ["r", "another start and goal"],
      ["Space", "run the searches, pause"],
      ["n N", "an expansion on, back"],
      ["Home End", "their start, their end"],
      ["c", "the full chart"],
      ["# . ^", "paint; the mouse paints on"],
      ["$ > %", "place loot, stairs, a bone"],
      [BREED_NAMES.map((name) => BREEDS[name].letter).join(""), `place a dog; ${THING_GLYPHS.cat} the cat`],
      ["z", "send a dog to sleep, wake it"],
      ["u", "undo"],
      ["s p", "save the level, play it"],
      ["Esc q", "back, leave; edits are kept"],
    ],
  ),
];

const HELP = { play: PLAY, replay: REPLAY, lab: LAB };

/** The keys of a screen and then, where it shows a game, that game's rules. */
export function helpPages(topic: keyof typeof HELP, game?: Game): Page[] {
  return game ? [...HELP[topic], rulesOf(game)] : HELP[topic];
}

function keysAndLegend(title: string, legend: readonly Entry[], keys: readonly Offer[]): Page {
  const rows = Array.from({ length: Math.max(legend.length, keys.length) }, (_, i): Span[] => {
    const [key, does] = keys[i] ?? ["", ""];
    const [glyphs, ink, means] = legend[i] ?? ["", INK.text, ""];
    return [
      [padded(key, 10), INK.key],
      [padded(does, 34), INK.text],
      [glyphs, ink],
      [" ".repeat(3 - widthOf(glyphs)) + means, INK.text],
    ];
  });
  return { title, rows };
}

function prose(text: string): Span[][] {
  return wrapped(text, 76).map((line) => [[line, INK.text]]);
}
