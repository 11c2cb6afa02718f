import fc from "fast-check";
import { expect, test } from "vitest";
import { InputDecoder } from "../../src/tui/terminal/decoder.js";
import { playing } from "../support/emulator.js";
import { SOAK } from "../support/soak.js";

/** What comes out for reads of bytes. A number among them is a silence of that many milliseconds. */
function decoded(...reads) {
  const decoder = new InputDecoder();
  const silence = (time) => {
    const { patience } = decoder;
    return patience <= time ? [...decoder.timeOut(), ...silence(time - patience)] : [];
  };
  return reads.flatMap((read) =>
    typeof read === "number" ? silence(read) : decoder.feed(Buffer.from(read, "latin1")),
  );
}

const utf8 = (text) => Buffer.from(text).toString("latin1");
const left = (x, y) => ({ x, y, button: "left", drag: false });

// biome-ignore format: a table
const KNOWN = [
  ["\x1b[A", ["up"]], ["\x1bOD", ["left"]], ["\x1b[1;5C", ["right"]], ["\x1b[G", ["5"]], ["\x1bOu", ["5"]],
  ["\x1b[7~", ["home"]], ["\x1b[8~", ["end"]], ["\xc2\x9bB", ["down"]], [utf8("猫"), ["猫"]], ["\r\n", ["enter"]],
  ["\x1b[<0;3;4M", [left(2, 3)]], ["\x1b[M q$", [left(80, 3)]], ["\x1b[M \xc2\x9b", [left(161, 122)]],
  [`\x1b[200~all ${utf8("猫")}\x1b[A\r\x1b[201~`, [{ pasted: "all 猫[A" }]],
  ...["\x1b[[A", "\x1b[d", "\x1b[5^", "\x1b[3$", "\x1bO2P", "\x1b[97;5u", "\x1ba", utf8("\x1bé"), "\x1b\x1b[A", "\x1b[M#ql",
    "\x1b[<0;3;4m", "\x1b[?1;2$y", "\x1b[I", "\x1b(B", "\x1b[1;2R", "\x1b[u", "\x1b\r"].map((bytes) => [bytes, []]),
];

test.each(KNOWN)("%j is %j", (bytes, inputs) => {
  expect(decoded(bytes, 5000, "x")).toEqual([...inputs, "x"]);
});

const bytesIn = (low, high, size) =>
  fc.array(fc.integer({ min: low, max: high }), size).map((codes) => String.fromCharCode(...codes));
const joined = (...parts) => fc.tuple(...parts).map((texts) => [texts.join(""), []]);
const wellFormed = fc.oneof(
  fc.constantFrom(...KNOWN),
  fc.constantFrom(..."hjkl[O]q").map((key) => [key, [key]]),
  joined(
    fc.constantFrom("\x1b[?", "\x1b[>", "\x1b[99;"),
    bytesIn(0x30, 0x3f),
    bytesIn(0x20, 0x2f),
    bytesIn(0x40, 0x7e, { minLength: 1, maxLength: 1 }),
  ),
  joined(
    fc.constantFrom(..."]P^_X").map((kind) => `\x1b${kind}`),
    bytesIn(0x20, 0x7e),
    fc.constantFrom("\x07", "\x1b\\"),
  ),
);

test("no part of a well-formed sequence comes out as a key, wherever it is split", () => {
  const pauses = fc.infiniteStream(fc.constantFrom(null, null, 0, 60));
  const property = fc.property(fc.array(wellFormed, { minLength: 1 }), pauses, (items, pause) => {
    const reads = [""];
    for (const byte of items.map(([bytes]) => bytes).join("")) {
      const { value } = pause.next();
      reads.push(...(value === null ? [reads.pop() + byte] : [value, byte]));
    }
    expect(decoded(...reads, 5000)).toEqual(items.flatMap(([, inputs]) => inputs));
  });
  fc.assert(property, { seed: 4, numRuns: 2000 * SOAK });
});

test.each([
  [
    ["\x1b", 150, "l"],
    ["escape", "l"],
  ],
  [
    ["\x1b\x1b", 150],
    ["escape", "escape"],
  ],
  [
    ["\x1b", 150, "[", 500],
    ["escape", "["],
  ],
  [
    ["\x1b", 250, "[", 250, "A"],
    ["escape", "up"],
  ],
  [["\x1b]", 2000, "l"], ["l"]],
  [["\x1b[1;", "\x03"], ["ctrl-c"]],
  [["\x1b[200~hjkl", 60_000, "hjkl", "\x03"], ["ctrl-c"]],
])("a person's keys get through after a pause: %j", (reads, inputs) => {
  expect(decoded(...reads)).toEqual(inputs);
});

test("function keys and pastes play nothing, and a key that is not bound says so", async () => {
  const user = await playing("@.....>");
  expect(user.term.modes.bracketedPasteMode).toBe(true);
  await user.type("\x1b[[A\x1bl\x1b[200~all is well. q\x1b[201~");
  await user.type("H");
  await user.sees("The key H is not bound here. Is Caps Lock on?");
  await user.type("д");
  await user.sees("The key д is not bound");
  expect(user.screen.session.run.turn).toBe(0);
});

test("Ctrl-L paints over stray output", async () => {
  const user = await playing("@.....>");
  const before = user.text();
  user.term.write("\x1b[5;5Hstray");
  await user.sees("stray");
  await user.type("\x0c");
  expect(user.text()).toBe(before);
});
