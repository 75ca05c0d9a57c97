// What a visitor does with a program.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { SLOW, changed, inRepository, test } from "./site";

const JS = inRepository("examples/coin/right.js");

test("the example gets its counterexample, line and fix, which can be applied and undone", async ({ site, page }) => {
  expect(site.server.requests.filter((path) => path.includes("runtimes"))).toEqual([]);
  await page.getByRole("button", { name: "Try a wrong example" }).click();
  await expect(page.locator("#working")).toContainText("Python");
  expect(await site.finished()).toBe("wrong_answer");
  await expect(page.locator("#above pre")).toHaveText("2 1 2\n1 1");
  await expect(page.locator(".faulty-line")).toHaveText("for i in range(top, h):");
  expect(await page.locator("#results").innerHTML()).not.toMatch(/top, h \+ 1|>h \+ 1</);
  await page.getByRole("button", { name: "Next →" }).click();
  await expect(page.locator("#below output")).toContainText("line 1");

  await page.getByRole("button", { name: "한국어" }).click();
  await expect(page.locator("#above .result")).toContainText("틀렸습니다");
  await page.getByRole("button", { name: "고치는 방법 보기" }).click();
  await expect(page.locator(".diff ins")).toContainText("range(top, h + 1)");
  await page.keyboard.press("Enter");
  await expect(page.locator("#judged")).toHaveAttribute("data-verdict", "passed", SLOW);
  await page.locator("#undo").click();
  expect((await site.stored()).program.text).toBe(inRepository("examples/ladder/last_row.py"));
  await expect(page.locator("#stale")).toBeVisible();

  const fetched = site.server.requests.filter((path) => path.includes("runtimes"));
  expect(fetched.filter((path) => path.includes("llvm"))).toEqual([]);
  await page.reload();
  expect(await site.verdict("ladder", "zero.py", "print(0)")).toBe("wrong_answer");
  expect(site.server.requests.filter((path) => path.includes("runtimes"))).toEqual(fetched);
});

test("C and C++ get their lines from the checks, from the compiler and from an edit", async ({ site, page }) => {
  await site.begin("coin", "typo.cpp", "#include <bits/stdc++.h>\nint main() {\n  std::cout << 1\n}\n");
  expect(await site.finished()).toBe("compile_error");
  await expect(page.locator(".faulty-line")).toHaveText("std::cout << 1");
  await site.paste("#program", '#include <stdio.h>\nint main(void) {\n  puts("1")\n}\n');
  await page.locator("#start").click();
  await expect(page.locator(".faulty-line")).toHaveText('puts("1")', SLOW);
  await site.finished();
  const slip = changed(inRepository("examples/coin/right.c"), "way < 4", "way <= 4");
  await site.begin("coin", "slip.c", slip);
  await site.finished();
  await expect(page.locator("#line")).toContainText("steps[4]");
  await page.locator("#reveal").click();
  await expect(page.locator(".diff ins")).toContainText("way < 4");
});

test("a file opens as it was saved, and a pasted program's language is recognised", async ({ site, page }) => {
  const inCp949 = [
    ...Buffer.from("# "),
    0xbb,
    0xe7,
    0xb4,
    0xd9,
    0xb8,
    0xae,
    0x20,
    0xc1,
    0xb6,
    0xc0,
    0xdb,
    ...Buffer.from("\r\nprint(0)\r\n"),
  ];
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "풀이.txt"));
    document
      .querySelector("#program .cm-content")!
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, inCp949);
  await expect(page.locator("#name")).toHaveText("풀이.py");
  expect((await site.stored()).program.text).toBe("# 사다리 조작\nprint(0)\n");
  await site.open("photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0xff, 0, 0, 0]));
  await expect(page.locator("#notice")).toContainText("not a text file");

  for (const file of [
    "Right.java",
    "Right.kt",
    "no_memo.cpp",
    "right.c",
    "right.go",
    "right.js",
    "right.rs",
    "recursion_limit.py",
  ]) {
    await site.paste("#program", inRepository(`examples/coin/${file}`));
    await expect(page.locator("#extension")).toHaveValue(file.split(".")[1]!);
  }
  await page.locator("#extension").selectOption("js");
  await site.page.locator("#program .cm-content").press("End");
  await page.keyboard.type("#");
  await page.reload();
  await expect(page.locator("#extension")).toHaveValue("js");
});

test("a program runs on the visitor's own input", async ({ site, page }) => {
  await site.choose("puzzle", "coin");
  await site.open("talk.js", `console.error("<b>thinking</b>"); console.log("so");\n${JS}`);
  await page.locator("#own summary").click();
  await site.paste("#own-input", "1 2\n1x");
  await page.locator("#attempt").click();
  await expect(page.locator("#own-refusal")).toContainText("`x`");
  await expect(page.locator("#own .at-fault")).toHaveText("x");
  await site.paste("#own-input", "1 6\n4HH214");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.locator("#attempted tr").first()).toHaveText("Expected4");
  await expect(page.locator("#attempted pre")).toHaveText(["so\n4", "<b>thinking</b>"]);
});

test("the counterexample is copied whole", async ({ site, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site.verdict("ladder", "zero.js", "console.log(0)");
  await page.getByRole("button", { name: "Copy" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("2 1 1\n1 1\n");
});

test("Java is not judged here, and gets the way to the desktop and the suite", async ({ site, page }) => {
  expect(await site.verdict("coin", "Main.java", inRepository("examples/coin/Right.java"))).toBe("error");
  await expect(page.locator("#desktop")).toContainText("ladderhop judge coin Main.java");
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#suite").click()]);
  const names = execFileSync("python3", ["-m", "zipfile", "--list", await download.path()], { encoding: "utf8" });
  expect([/\.in /g, /\.out /g].map((kind) => names.match(kind)?.length)).toEqual([226, 226]);
});

test("a download that fails blames nobody, and can be tried again or stopped", async ({ site, page }) => {
  site.server.refuses = /runtimes/;
  expect(await site.verdict("coin", "right.js", JS)).toBe("error");
  expect(await site.said).toContain("HTTP 404");
  site.server.refuses = undefined;
  await site.open("zero.py", "print(0)");
  await page.locator("#start").click();
  await expect(page.locator("#working")).toContainText("Python");
  expect(await site.stop()).toBe("stopped");
  expect(await site.verdict("coin", "right.js", JS)).toBe("passed");
});

test("a program that comes by link does not run, and replaces nothing for good", async ({ site, page }) => {
  await site.paste("#program", "console.log('친구')");
  await site.choose("puzzle", "coin");
  const link = await site.share();
  await site.choose("puzzle", "ladder");
  await site.paste("#program", "print('mine')");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator("#notice")).toContainText("has not been run");
  await expect(page.locator("#program")).toContainText("친구");
  await expect(page.locator("[value=coin]")).toBeChecked();
  await page.reload();
  await page.locator("#restore").click();
  await expect(page.locator("#program")).toContainText("mine");
  expect(site.server.requests.filter((path) => path.includes("runtimes"))).toEqual([]);
  await page.goto(link.slice(0, -9));
  await expect(page.locator("#notice")).toContainText("damaged");
});

test("a draft and a link of format 1 open", async ({ page, site }) => {
  const program = { name: "a.py", text: "print(1)", isGuess: false, isBorrowed: false };
  const inputs = { ladder: "2 0 1\n", coin: "1 1\n2\n" };
  const draft = {
    version: 1,
    language: "ko",
    tab: "judge",
    puzzle: "coin",
    program,
    shelf: [],
    ownInputs: inputs,
    inputs,
    isCapped: false,
  };
  await page.evaluate((text) => localStorage.setItem("ladderhop.draft.1", text), JSON.stringify(draft));
  await page.reload();
  await expect(page.locator("#program")).toContainText("print(1)");
  await expect(page.locator("#start")).toHaveText("채점하기");
  await page.goto(
    `${site.server.address}#1.eJyrVioorarKSVWyUkrOz8xT0lEqSa0oAfIMFcxi8kw8PIwMTWJAwpnFzokFBakpSlYlRaWptQD29hHK`,
  );
  await expect(page.locator("#picture .result")).toContainText("답: 4");
  const shelvedInputs = { ladder: [], coin: [] };
  expect(await site.stored()).toEqual({ ...draft, tab: "play", isCapped: true, shelvedInputs });
});

test("a second tab does not lose the first one's program", async ({ site, page, context }) => {
  const other = await context.newPage();
  await other.goto(site.server.address);
  await site.paste("#program", "print('first')");
  await other.locator("#program .cm-content").click();
  await other.keyboard.insertText("print('second')");
  await other.locator("#restore").click();
  await expect(other.locator("#program")).toContainText("first");
  await expect(page.locator("#program")).toContainText("first");
});
