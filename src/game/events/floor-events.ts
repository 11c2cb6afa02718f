import { step } from "../compass.js";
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
    apply({ cat }, direction) {
      cat.at = step(cat.at, direction);
    },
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

  loot: defineEvent({
    fields: [],
    check: alwaysSound,
    apply(game) {
      game.cat.loot = true;
      game.alarmAt = game.tick + 1;
    },
    tell: () => "You take the loot. The stairs open, and the alarm wakes every dog!",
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
