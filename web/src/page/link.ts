// A program or a puzzle in a link's fragment, which no browser sends to a server.
// The fragment is `#1.` and then zlib-compressed JSON in base64url.

import type { PuzzleName } from "../../generated/core";

const PREFIX = "#1.";
/** A short link can unpack to more than a tab can hold. */
const MAX_JSON_BYTES = 8 << 20;

/** With a `name` it is a program, and without one an input. */
export interface Shared {
  puzzle: PuzzleName;
  text: string;
  name?: string;
  isCapped?: boolean;
}

type Bytes = Uint8Array<ArrayBuffer>;

export async function linkTo(shared: Shared, pageAddress: string): Promise<string> {
  const packed = await compress(JSON.stringify(shared));
  return new URL(PREFIX + toBase64Url(packed), pageAddress).href;
}

/** Rejects a fragment that `linkTo` did not make. */
export async function sharedIn(fragment: string): Promise<Shared> {
  if (!fragment.startsWith(PREFIX)) throw new Error("not a link of this version");
  const packed = fromBase64Url(fragment.slice(PREFIX.length));
  const content: unknown = JSON.parse(await decompress(packed));
  if (!isShared(content)) throw new Error("neither a program nor an input");
  return content;
}

function isShared(content: unknown): content is Shared {
  if (typeof content !== "object" || content === null) return false;
  const { puzzle, text, name } = content as Record<string, unknown>;
  const isPuzzle = puzzle === "ladder" || puzzle === "coin";
  return isPuzzle && typeof text === "string" && typeof (name ?? "") === "string";
}

async function compress(text: string): Promise<Bytes> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

function decompress(packed: Bytes): Promise<string> {
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(unpacked.pipeThrough(limitTo(MAX_JSON_BYTES))).text();
}

/** Passes bytes on, and fails as soon as there are too many. */
function limitTo(maxBytes: number): TransformStream<Bytes, Bytes> {
  let total = 0;
  return new TransformStream({
    transform(chunk, output) {
      total += chunk.length;
      if (total > maxBytes) output.error(new Error("too large for a link"));
      else output.enqueue(chunk);
    },
  });
}

function toBase64Url(bytes: Bytes): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(letters: string): Bytes {
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
