import { expect, test } from "vitest";
import { dogstar, jsonOf, levelFile } from "../support/program.js";

const play = (level, keys) => ["play", levelFile(`think: 1000\n${level}`), "--keys", keys];

/** The hound cannot move, and smells the corridor from x = 4. */
const PAST_A_HOUND = `
  @..............>
  ################
  ################
  ##########H#####`;

test("travel stops short of where a dog would notice the cat, and says why", () => {
  expect(jsonOf(play(PAST_A_HOUND, "l>"))).toMatchObject({ cat: { x: 3 }, dogs: [{ state: "patrolling" }] });
  expect(dogstar(play(PAST_A_HOUND, "l>")).stdout).toContain("The hound would notice your next step.");
});

test("asked again, travel takes the step that is noticed", () => {
  expect(jsonOf(play(PAST_A_HOUND, "l>>")).cat.x).toBe(4);
});

test("travel goes straight past a dog that is asleep", () => {
  expect(jsonOf(play(PAST_A_HOUND.replace("H", "h"), "l>")).outcome).toBe("escaped");
});

test("travel walks up to a watchdog that bars the only way, and does not pay it", () => {
  expect(jsonOf(play("bones: 1\n@...W.>", ">>")).cat).toMatchObject({ x: 3, bones: 1 });
});
