import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { type Shared, linkTo, sharedIn } from "../../src/page/link";

const PAGE = "https://example.org/some/folder/?query";
const MAX_JSON_BYTES = 8 << 20;

// People have shared links like these, so they must never be edited to make a test pass.
const INPUT_LINK = "#1.eJyrVioorarKSVWyUkrOz8xT0lEqSa0oAfIMFcxi8kw8PIwMTWJAwpnFzokFBakpSlYlRaWptQD29hHK";
const PROGRAM_LINK =
  "#1.eJyrVioorarKSVWyUspJTElJLVLSUcpLzAXx3zSted295PWyNXoFlUo6SiWpFSVKVkrKCq82NLxeOOdNy4I3c1sUXrdNft015XX3kpi8gqLMvBINXUPNmDylWgB2uyb0";

/** Every printable ASCII character, and some Korean, so that the link uses all 64 letters. */
const VARIED_TEXT = Array.from({ length: 400 }, (_, at) => String.fromCharCode(32 + (at % 95), 0xac00 + 27 * at)).join(
  "",
);

/** A fragment of format 1, made without the code under test. */
function fragmentHolding(json: string): string {
  return `#1.${deflateSync(json).toString("base64url")}`;
}

function inputOfSize(jsonBytes: number): string {
  const around = JSON.stringify({ puzzle: "coin", text: "" });
  return JSON.stringify({ puzzle: "coin", text: "1".repeat(jsonBytes - around.length) });
}

test("links of format 1 open whole", async () => {
  expect(await sharedIn(INPUT_LINK)).toEqual({ puzzle: "coin", text: "1 6\n4HH214\n", isCapped: true });
  expect(await sharedIn(PROGRAM_LINK)).toEqual({
    puzzle: "ladder",
    name: "사다리.py",
    text: "# 가로선을 놓는다\nprint(-1)\n",
  });
});

test("a link is the page's address, and then format 1 in base64url with no padding", async () => {
  for (const length of [800, 799, 798, 797, 796, 795]) {
    const shared: Shared = { puzzle: "coin", text: VARIED_TEXT.slice(0, length) };
    const [address, letters = ""] = (await linkTo(shared, `${PAGE}#old`)).split("#1.");
    expect(address).toBe(PAGE);
    expect(letters).toMatch(/^[\w-]+$/);
    expect(inflateSync(Buffer.from(letters, "base64url")).toString()).toBe(JSON.stringify(shared));
  }
});

test("programs and inputs come back as they went", async () => {
  const samples: Shared[] = [
    { puzzle: "ladder", name: "사다리 조작.cpp", text: '// 가로선 🪜\r\nputs("답");\n' },
    { puzzle: "coin", name: "a.py", text: VARIED_TEXT.repeat(500) },
    { puzzle: "ladder", text: "", isCapped: false },
  ];
  for (const shared of samples) {
    const { hash } = new URL(await linkTo(shared, PAGE));
    expect(await sharedIn(hash)).toEqual(shared);
  }
});

test("a link that is cut short anywhere is refused", async () => {
  for (let length = 0; length < PROGRAM_LINK.length; length++) {
    await expect(sharedIn(PROGRAM_LINK.slice(0, length)), `${length} characters`).rejects.toThrow();
  }
});

test("a link with a changed letter is refused", async () => {
  for (const letter of ["A", "!", "가"]) {
    await expect(sharedIn(INPUT_LINK.slice(0, 40) + letter + INPUT_LINK.slice(41)), letter).rejects.toThrow();
  }
});

test("a link of another version is refused", async () => {
  for (const prefix of ["#0.", "#2.", "#11.", "#"]) {
    await expect(sharedIn(INPUT_LINK.replace("#1.", prefix)), prefix).rejects.toThrow("version");
  }
});

test("a link that holds neither a program nor an input is refused", async () => {
  for (const json of [
    "not JSON",
    "null",
    "[]",
    '{"text":"1"}',
    '{"puzzle":"chess","text":"1"}',
    '{"puzzle":"coin"}',
    '{"puzzle":"coin","text":1}',
    '{"puzzle":"coin","text":"1","name":1}',
  ]) {
    await expect(sharedIn(fragmentHolding(json)), json).rejects.toThrow();
  }
});

test("a link may unpack to 8 MiB, and no more", async () => {
  const largest = await sharedIn(fragmentHolding(inputOfSize(MAX_JSON_BYTES)));
  expect(JSON.stringify(largest).length).toBe(MAX_JSON_BYTES);
  // Were it to open, the report should not print all of it.
  const tooLarge = sharedIn(fragmentHolding(inputOfSize(MAX_JSON_BYTES + 1))).then(() => "opened");
  await expect(tooLarge).rejects.toThrow("too large");
});
