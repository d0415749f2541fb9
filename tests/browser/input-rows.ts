import { expect, test } from "vitest";
import { canvasBox, heard, startListener } from "./listener.ts";

const clicks = async (page) =>
  (await page.evaluate(heard)).filter((line) => line.startsWith("button"));

/** A keyboard, a key's place, what it types, what a game should hear, and whether Shift is down. */
const LAYOUTS = [
  ["Caps Lock", "KeyW", "W", "w"],
  ["Shift", "KeyW", "W", "W", true],
  ["Shift and Caps Lock", "KeyW", "w", "W", true],
  ["Shift and a digit", "Digit1", "!", "!", true],
  ["Russian", "KeyW", "ц", "w"],
  ["Russian, Caps Lock", "KeyW", "Ц", "w"],
  ["Russian, Shift", "KeyW", "Ц", "W", true],
  ["Russian, a listed letter", "Semicolon", "Ж", "ж"],
  ["Russian, an unlisted key", "KeyA", "ф", "ф"],
  ["Greek", "KeyW", "ς", "w"],
  ["Greek", "KeyQ", ";", "q"],
  ["Hebrew", "KeyW", "'", "w"],
  ["Hebrew", "KeyQ", "/", "q"],
  ["Arabic", "KeyB", "لا", "b"],
  ["Thai", "KeyB", "ิ", "b"],
  ["AZERTY", "KeyZ", "w", "w"],
  ["AZERTY", "KeyW", "z", "z"],
  ["AZERTY", "Digit1", "&", "1"],
  ["AZERTY", "Digit1", "1", "1", true],
  ["AZERTY", "Digit6", "-", "-"],
  ["Dvorak, Caps Lock", "Comma", "W", "w"],
  ["Dvorak", "KeyW", ",", ","],
];

/**
 * The tests of input that every browser has to pass. `open` gives a blank page, from Playwright or
 * from Puppeteer, so these use only what the two have in common.
 */
export function testInput(open) {
  async function listening(fields = {}) {
    const page = await open();
    await page.evaluate(startListener, fields);
    return page;
  }

  test("a game takes the focus, and hears Racket's names for keys", async () => {
    const page = await listening();
    for (const key of [
      "ArrowLeft",
      " ",
      "Enter",
      "Backspace",
      "Delete",
      "Escape",
      "PageUp",
      "F2",
      "ShiftRight",
    ]) {
      await page.keyboard.press(key);
    }
    const presses = (await page.evaluate(heard)).filter((line) => line.startsWith("+"));
    expect(presses).toEqual([
      "+left",
      "+ ",
      "+\r",
      "+\b",
      "+\u007F",
      "+escape",
      "+prior",
      "+f2",
      "+rshift",
    ]);
  });

  test.each([
    ["the window loses focus", () => window.dispatchEvent(new Event("blur"))],
    ["the canvas loses focus", () => document.querySelector("canvas")?.blur()],
    ["the game is paused", () => games[0].pause()],
  ])("a held key is released exactly once when %s", async (_, interrupt) => {
    const page = await listening();
    await page.keyboard.down("ArrowLeft");
    await page.evaluate(interrupt);
    expect(await page.evaluate(heard)).toEqual(["+left", "-left"]);
    await page.keyboard.up("ArrowLeft");
    expect(await page.evaluate(heard)).toEqual(["+left", "-left"]);
  });

  test("a paused game hears nothing until it resumes", async () => {
    const page = await listening();
    await page.evaluate(() => games[0].pause());
    await page.keyboard.press("a");
    await page.mouse.click(50, 50);
    await page.evaluate(() => games[0].resume());
    await page.keyboard.press("b");
    expect(await page.evaluate(heard)).toEqual(["+b", "-b"]);
  });

  test("tapping up does not release a held left", async () => {
    const page = await listening();
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("ArrowUp");
    expect(await page.evaluate(heard)).toEqual(["+left", "+up", "-up"]);
  });

  test.each([
    [true, ["+p", "+p", "+p", "-p"]],
    [false, ["+p", "-p"]],
  ])("with keyRepeat %s, a held key is heard as %o", async (keyRepeat, expected) => {
    const page = await listening({ keyRepeat });
    for (let repeat = 0; repeat < 3; repeat += 1) await page.keyboard.down("p");
    await page.keyboard.up("p");
    expect(await page.evaluate(heard)).toEqual(expected);
  });

  test("arrows and space do not scroll the page, but Tab, F5 and chords reach the browser", async () => {
    const page = await listening();
    await page.evaluate(() => {
      document.body.style.height = "5000px";
      window.passed = [];
      addEventListener("keydown", (event) => {
        if (!event.defaultPrevented) passed.push(event.key);
        if (event.key === "F5") event.preventDefault();
      });
    });
    for (const key of ["ArrowDown", " ", "PageDown", "F5"]) await page.keyboard.press(key);
    for (const modifier of ["Control", "Meta"]) {
      await page.keyboard.down(modifier);
      await page.keyboard.press("c");
      await page.keyboard.up(modifier);
    }
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => [scrollY, passed])).toEqual([
      0,
      ["F5", "Control", "c", "Meta", "c", "Tab"],
    ]);
    expect(await page.evaluate(heard)).not.toContain("+c");
  });

  test("keys go only to what has the focus", async () => {
    const page = await open();
    await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
    await page.evaluate(startListener, {});
    await page.evaluate(startListener, {});
    await page.keyboard.type("a b");
    await page.evaluate(() => document.querySelectorAll("canvas")[1].focus());
    await page.keyboard.press("c");
    expect(await page.evaluate(() => document.querySelector("input").value)).toBe("a b");
    expect(await page.evaluate(() => games.map((game) => game.world()))).toEqual([
      [],
      ["+c", "-c"],
    ]);
  });

  test("a drag ends with a button-up, even outside the canvas", async () => {
    const page = await listening();
    const { x, y } = await canvasBox(page);
    await page.mouse.move(x + 10, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 700, y + 30);
    await page.mouse.up();
    await expect
      .poll(() => page.evaluate(heard))
      .toEqual([
        "enter 10,20",
        "move 10,20",
        "button-down 10,20",
        "drag 700,30",
        "button-up 700,30",
        "leave 700,30",
      ]);
  });

  test("the left button goes down and up by itself while the right one is held", async () => {
    const page = await listening();
    await page.evaluate(() => addEventListener("contextmenu", (event) => event.preventDefault()));
    const { x, y } = await canvasBox(page);
    await page.mouse.move(x + 10, y + 20);
    await page.mouse.down();
    await page.mouse.down({ button: "right" });
    await page.mouse.up();
    await page.mouse.move(x + 30, y + 20);
    await page.mouse.down();
    await page.mouse.up({ button: "right" });
    await page.mouse.up();
    await expect
      .poll(() => clicks(page))
      .toEqual(["button-down 10,20", "button-up 10,20", "button-down 30,20", "button-up 30,20"]);
    expect(await page.evaluate(heard)).toContain("move 30,20");
  });

  test("the keys in controls work on any keyboard, and a program that takes text gets what was typed", async () => {
    const page = await open();
    const game = { w: "up", q: "quit", b: "bomb", 1: "one", "-": "less", ж: "beetle" };
    for (const controls of [game, { ...game, "\b": "erase" }, {}]) {
      await page.evaluate(startListener, { controls });
    }
    // A driver has only an American keyboard, so the page sends what the others would.
    const [played, ...typed] = await page.evaluate((rows) => {
      for (const canvas of document.querySelectorAll("canvas")) {
        for (const [, code, key, , shiftKey] of rows) {
          canvas.dispatchEvent(new KeyboardEvent("keydown", { code, key, shiftKey }));
          canvas.dispatchEvent(new KeyboardEvent("keyup", { code, key: "x" }));
        }
      }
      return games.map((each) => each.world());
    }, LAYOUTS);
    const strokes = (keys) => keys.flatMap((key) => [`+${key}`, `-${key}`]);
    expect(played).toEqual(strokes(LAYOUTS.map((row) => row[3])));
    const characters = LAYOUTS.map((row) => row[2]).filter((key) => key.length === 1);
    expect(typed).toEqual([strokes(characters), strokes(characters)]);
  });

  test("a Shift that is a control changes no other, whichever goes down or comes up first", async () => {
    const page = await listening({ controls: { shift: "run", d: "right" }, keyRepeat: false });
    for (const stroke of "+Shift +KeyD -Shift -KeyD +KeyD +Shift -KeyD -Shift".split(" ")) {
      await page.keyboard[stroke.startsWith("+") ? "down" : "up"](stroke.slice(1));
    }
    expect((await page.evaluate(heard)).join(" ")).toBe("+shift +d -shift -d +d +shift -d -shift");
  });

  test.each(["shift", "rshift"])(
    "with %s listed, Shift and a key is that key on any keyboard, unless its capital is listed",
    async (shift) => {
      const keys = [shift, "d", "z", "Z", "1", "2", "@"];
      const page = await listening({ controls: Object.fromEntries(keys.map((key) => [key, key])) });
      const rows = [
        ["KeyD", "D", "d"],
        ["KeyD", "d", "d"], // Caps Lock
        ["KeyD", "В", "d"], // Russian
        ["Digit1", "!", "1"],
        ["Digit2", "@", "@"],
        ["KeyZ", "Z", "Z"],
        ["KeyX", "X", "X"],
      ];
      await page.evaluate((all) => {
        for (const [code, key] of all) {
          for (const type of ["keydown", "keyup"]) {
            document.activeElement.dispatchEvent(
              new KeyboardEvent(type, { code, key, shiftKey: true }),
            );
          }
        }
      }, rows);
      expect(await page.evaluate(heard)).toEqual(
        rows.flatMap(([, , key]) => [`+${key}`, `-${key}`]),
      );
    },
  );

  test.each([
    ["shrunk", "canvas { width: 300px }", 0.5, 0],
    ["scrolled", "body { padding: 2000px 0 }", 1, 0],
    ["zoomed", "html { zoom: 1.5 }", 1.5, 0],
    [
      "transformed and framed",
      "canvas { scale: 0.5; border: 12px solid; padding: 8px; max-width: none }",
      0.5,
      10,
    ],
  ])(
    "mouse coordinates are the scene's when the canvas is %s",
    async (_, content, scale, inset) => {
      const page = await listening();
      await page.addStyleTag({ content });
      await page.evaluate(() =>
        document.querySelector("canvas").scrollIntoView({ block: "center" }),
      );
      const { x, y } = await canvasBox(page);
      await page.mouse.click(x + inset + 400 * scale, y + inset + 100 * scale);
      expect(await clicks(page)).toEqual(["button-down 400,100", "button-up 400,100"]);
    },
  );

  test("one tap is one button-down and one button-up, at its place in the scene", async () => {
    const page = await listening();
    const { x, y } = await canvasBox(page);
    await page.touchscreen.tap(x + 120, y + 80);
    await expect.poll(() => clicks(page)).toEqual(["button-down 120,80", "button-up 120,80"]);
  });
}
