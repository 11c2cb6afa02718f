import { step } from "../compass.js";
import type { PatchKind } from "../content/tricks.js";
import { BARE_GROUND } from "../ground.js";
import { chargesLeft } from "../state.js";
import { counted, nameOfDog } from "../words.js";
import { alwaysSound, checkRoute, checkTile, countOf, defineEvent, silent } from "./definition.js";
import { moveCat } from "./floor-events.js";

const LAYING: Record<PatchKind, string> = {
  pepper: "You scatter pepper around you.",
  marbles: "You spill marbles around you.",
  crates: "You topple a row of crates.",
};

/** What tricks bring about. A time here is a number of ticks from now. */
export const TRICK_EVENTS = {
  spend: defineEvent({
    fields: ["trick"],
    check: (game, trick) => (chargesLeft(game, trick) > 0 ? undefined : "uses a trick that the cat does not have"),
    apply({ cat }, trick) {
      cat.spent = [...cat.spent, trick];
    },
    tell: silent,
  }),

  whistled: defineEvent({
    fields: ["dog", "mind", "count"],
    check: alwaysSound,
    apply({ tick }, dog, mind, ticks) {
      dog.whistled = { mind, until: tick + ticks };
      dog.mousedUntil = -1;
    },
    tell: (story, _, { weight }) => `You whistle ${counted(countOf(story, "whistled"), "dog")} to weight ${weight}.`,
  }),

  lay: defineEvent({
    fields: ["patch", "tiles", "count"],
    check: (game, _, tiles) => tiles.map(([x, y]) => checkTile(game, x, y)).find(Boolean),
    apply(game, kind, tiles, ticks) {
      const patch = { kind, tiles: tiles.map(([x, y]) => ({ x, y })), until: game.tick + ticks };
      game.ground = { ...game.ground, patches: [...game.ground.patches, patch] };
    },
    tell: (_, kind) => LAYING[kind],
  }),

  /** Whatever has had its time goes. */
  expire: defineEvent({
    fields: [],
    check: alwaysSound,
    apply(game) {
      const { tick, ground, mouse } = game;
      const patches = ground.patches.filter(({ until }) => until >= tick);
      if (patches.length < ground.patches.length)
        game.ground = patches.length + ground.chains.length === 0 ? BARE_GROUND : { ...ground, patches };
      if (mouse && mouse.until < tick) game.mouse = null;
    },
    tell(story) {
      const gone = story.before.ground.patches.find(({ until }) => until < story.before.tick + countOf(story, "tick"));
      return gone !== undefined && `The ${gone.kind} ${gone.kind.endsWith("s") ? "are" : "is"} gone.`;
    },
  }),

  skid: defineEvent({
    fields: ["dog", "count"],
    check: alwaysSound,
    apply(_, dog, beats) {
      dog.owed = Math.max(dog.owed, beats);
    },
    tell: (_, dog) => `${nameOfDog(dog)} skids on the marbles.`,
  }),

  /** It thinks for this much longer. */
  ponder: defineEvent({
    fields: ["dog", "count"],
    check: alwaysSound,
    apply({ tick }, dog, ticks) {
      dog.busyUntil = Math.max(dog.busyUntil, tick + 1) + ticks;
    },
    tell: (_, dog, ticks) => `${nameOfDog(dog)} must learn the floor again, for ${ticks} ticks.`,
  }),

  leap: defineEvent({
    fields: ["coordinate", "coordinate"],
    check: checkTile,
    apply: ({ cat }, x, y) => moveCat(cat, { x, y }),
    tell: () => "You pounce.",
  }),

  /** The mouse starts from the cat's tile. */
  mouse: defineEvent({
    fields: ["direction", "count"],
    check: alwaysSound,
    apply(game, direction, ticks) {
      game.mouse = { at: game.cat.at, direction, until: game.tick + ticks };
    },
    tell: (story) => `You let a mouse go, and it fools ${counted(countOf(story, "fooled"), "dog")}.`,
  }),

  scurry: defineEvent({
    fields: [],
    check: (game) =>
      game.mouse ? checkRoute(game, game.mouse.at, game.mouse.direction) : "moves a mouse that is not there",
    apply(game) {
      game.mouse &&= { ...game.mouse, at: step(game.mouse.at, game.mouse.direction) };
    },
    tell: silent,
  }),

  /** It is after the mouse. */
  fooled: defineEvent({
    fields: ["dog", "count"],
    check: alwaysSound,
    apply({ tick }, dog, ticks) {
      dog.mousedUntil = tick + ticks;
    },
    tell: silent,
  }),

  /** It gets news of the mouse. */
  hear: defineEvent({
    fields: ["dog", "coordinate", "coordinate"],
    check: (game, _, x, y) => checkTile(game, x, y),
    apply(_, dog, x, y) {
      dog.target = { x, y };
      dog.news = true;
    },
    tell: silent,
  }),

  box: defineEvent({
    fields: ["count"],
    check: alwaysSound,
    apply({ tick, cat }, ticks) {
      cat.boxedUntil = tick + ticks;
    },
    tell: (_, ticks) => `You hide in a box, for ${ticks} ticks.`,
  }),
};
