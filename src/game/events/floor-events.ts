import { type Point, step } from "../compass.js";
import { withPick } from "../kit.js";
import type { Cat } from "../state.js";
import { counted } from "../words.js";
import { alwaysSound, checkBone, checkRoute, checkTile, countOf, defineEvent, silent } from "./definition.js";

/** What happens to the cat, and to the floor as a whole. */
export const FLOOR_EVENTS = {
  tick: defineEvent({
    fields: [],
    check: alwaysSound,
    apply(game) {
      game.tick++;
    },
    tell: silent,
  }),

  walk: defineEvent({
    fields: ["direction"],
    check: (game, direction) => checkRoute(game, game.cat.at, direction) && "takes the cat into a wall or off the map",
    apply: ({ cat }, direction) => moveCat(cat, step(cat.at, direction)),
    tell: silent,
  }),

  bone: defineEvent({
    fields: [],
    check: alwaysSound,
    apply(game) {
      game.cat.bones++;
      game.taken = [...game.taken, game.cat.at];
    },
    tell: () => "You pick up a bone.",
  }),

  fish: defineEvent({
    fields: [],
    check: alwaysSound,
    apply({ cat }) {
      cat.fish++;
      cat.hasFloorFish = true;
    },
    tell: () => "You take the fish. It is worth a second pick at the stairs.",
  }),

  loot: defineEvent({
    fields: [],
    check: alwaysSound,
    apply(game) {
      game.cat.loot = true;
      game.alarmAt = game.tick + 1;
    },
    tell: (story) =>
      `You take the loot. The stairs open, and the alarm ${countOf(story, "muffle") > 0 ? "will soon ring" : "rings"}!`,
  }),

  /** The alarm will next ring on the given tick. */
  muffle: defineEvent({
    fields: ["count"],
    check: alwaysSound,
    apply(game, next) {
      game.alarmAt = next;
    },
    tell: silent,
  }),

  /** The cat may take this many of these. */
  offer: defineEvent({
    fields: ["picks", "count"],
    check: ({ outcome }, names) =>
      outcome === "escaped" && names.length > 0 ? undefined : "comes with no stairs, or is empty",
    apply(game, names, picks) {
      game.offers = { names, picks };
    },
    tell: silent,
  }),

  gain: defineEvent({
    fields: ["pick"],
    check: ({ offers }, pick) => (offers?.names.includes(pick) ? undefined : "takes what was not offered"),
    apply(game, pick) {
      game.cat.kit = withPick(game.cat.kit, pick);
      game.offers = null;
    },
    tell: (_, pick) => `You take the ${pick}.`,
  }),

  throw: defineEvent({
    fields: ["coordinate", "coordinate"],
    check: (game, x, y) => checkBone(game) ?? checkTile(game, x, y),
    apply({ cat }) {
      cat.bones--;
    },
    tell(story) {
      const lured = countOf(story, "lure");
      return lured > 0
        ? `You throw a bone, and lure ${counted(lured, "dog")}.`
        : "You throw a bone, but no dog is near enough to care.";
    },
  }),

  escape: defineEvent({
    fields: [],
    check: alwaysSound,
    apply(game) {
      game.outcome = "escaped";
    },
    tell: () => "You slip down the stairs.",
  }),

  /** It rings now, and next on the given tick. */
  alarm: defineEvent({
    fields: ["count"],
    check: alwaysSound,
    apply(game, next) {
      game.alarmAt = next;
      game.rings++;
    },
    tell: ({ before }) => before.tick === 0 && "The alarm rings: every dog knows where you are.",
  }),

  tune: defineEvent({
    fields: ["tuning"],
    check: alwaysSound,
    apply(game, tuning) {
      game.tuning = tuning;
    },
    tell: () => "The dogs are tuned.",
  }),
};

export function moveCat(cat: Cat, to: Point): void {
  cat.at = to;
  cat.trail = { at: to, before: cat.trail };
}
