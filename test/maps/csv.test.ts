import { expect, test } from "vitest";
import { costRows, loadMap } from "../support/map-files.js";

const load = (text, costs?: string) => loadMap(text, "MAP.CSV", costs);

test.each([
  "1,2.5,0\n3,1,1",
  "\ufeff1;2,5;0;\r\n;;;\r\n\r\n3;1;1;\r\n",
  Buffer.from("\ufeff1\t2,5\t0\r\n3\t1\t1\r\n", "utf16le"),
  "  1  2,5 0\n  3    1 1\n",
  "| 1 | 2.5 | 0 |\n| 3 | 1 | 1 |\n",
  '"1","2,5","0"\n"3", "1", "1"\n',
  "1,\t2.5,\t0\n3,\t1,\t1\n",
  "sep=;\n1;2,5;0\n3;1;1\n",
  "# made by numpy\n1.000000e+00 2.500000e+00 inf\n3.000000e+00 1.000000e+00 1.000000e+00\n",
  "My map\n\na,b,c\n1,2.5,0\n3,1,1\n",
  ",0,1,2\n0,1,2.5,0\n1,3,1,1\n",
  "y\\x,0,1,2\n0,1,2.5,0\n1,3,1,1\n",
  "   0    1  2\n0  1  2.5  0\n1  3  1.0  1\n",
  '"","V1","V2","V3"\n"1",1,2.5,0\n"2",3,1,1\n',
  '"V1" "V2" "V3"\n"1" 1 2.5 0\n"2" 3 1 1\n',
  "row,a,b,c\n1,1,2.5,0\n2,3,1,1\n",
  "line,x0,x1,x2\n0,1,2.5,0\n1,3,1,1\n",
  "north,1,2.5,0\nsouth,3,1,1\n",
])("reads %j", async (text) => {
  expect(costRows(await load(text)).join(" ")).toBe("1,2.5,0 3,1,1");
});

test.each([
  ["", /no map/],
  ["a,b\n", /:1:1: column 1 must be a number/],
  ["1,1,1\n\n1,1\n", /:3:3: this row has 2 values, but the row on line 1 has 3/],
  ["1,1,1\n1,x,1\n", /:2:2: column 2 must be a number, not "x"/],
  ["1,1,1\n1,,1\n", /:2:2: column 2 is empty/],
  [",1,2\n3,1,1\n", /:1:1: column 1 is empty/],
  ["W,W,W\n1,1,1\n", /:1:1: .*"W"/],
  ["#,1,1\n1,1,1\n", /:1:1: .*"#"/],
  ['1,"1,000"\n1,1\n', /ambiguous/],
  ['1,"1\n1,1\n', /quotes/],
  ["0,1,2,3\n1,1,1,1\n", /:1:1: this row .* header/],
  ["0,1\n1,1\n2,1\n3,1\n", /this column .* header/],
  ["1,".repeat(4097), /at most 4096/],
  ["1\n".repeat(4097), /at most 4096/],
  ["1,-1\n-1,3\n", /-1 \(2 tiles\).*\n.*--costs "1=1,3=3,-1=wall"/],
])("refuses file %#", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test("with --costs, the numbers only name terrain", async () => {
  expect(costRows(await load("30,0.0\n-1,7\n", "30.0=1,0=2,-1=wall,other=4")).join(" ")).toBe("1,2 0,4");
  await expect(load("30,10\n10,30\n", "30=1")).rejects.toThrow(/10 \(2 tiles\)\n.*--costs "30=1,10=10"/);
  await expect(load("1,1", "T=1")).rejects.toThrow(/are numbers/);
});
