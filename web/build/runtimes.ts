// Packs each sandbox's script and files into `public/runtimes/`, and lists them for the core.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { commands, runLLVM } from "@yowasp/clang";
import { type Rolldown, build } from "vite";

const FOLDER = "public/runtimes";
const inPackage = (folder: string, names: string): string[] =>
  names.split(" ").map((name) => `node_modules/${folder}/${name}`);
const PRECOMPILED = "generated/precompiled.pch";
const RUNTIMES = {
  clang: [
    "clang.ts",
    ...inPackage(
      "@yowasp/clang/gen",
      "llvm.core.wasm llvm.core2.wasm llvm.core3.wasm llvm.core4.wasm llvm-resources.tar",
    ),
    PRECOMPILED,
  ],
  wasi: ["wasi.ts"],
  python: ["python.ts", ...inPackage("pyodide", "pyodide.asm.wasm python_stdlib.zip pyodide-lock.json")],
  node: ["node/main.ts"],
};

/** One script with no imports, since a sandbox can load nothing. */
async function bundled(entry: string): Promise<string> {
  const [built] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    // The runtimes are handed their files, so Vite is not to inline them.
    plugins: [
      { name: "given-files", enforce: "pre", transform: (code) => code.replaceAll("import.meta.url", '"given:/"') },
    ],
    build: {
      write: false,
      lib: { entry: `src/sandbox/${entry}`, formats: ["iife"], name: "sandbox" },
      rolldownOptions: { external: [/^node:/, "ws"] },
    },
  })) as Rolldown.RolldownOutput[];
  return built!.output[0].code;
}

/** It takes half a minute, so it is made again only when what it is made from has changed. */
async function precompileHeaders(): Promise<void> {
  const sources = ["../src/tutor/languages/c/precompiled.h", "node_modules/@yowasp/clang/package.json"];
  if (existsSync(PRECOMPILED) && sources.every((source) => statSync(source).mtimeMs < statSync(PRECOMPILED).mtimeMs))
    return;
  const words =
    "-std=gnu++17 -O2 -D_WASI_EMULATED_PROCESS_CLOCKS -fpch-instantiate-templates -Xclang -fno-pch-timestamp -x c++-header precompiled.h -o pch";
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const made = await commands["clang++"](words.split(" "), { "precompiled.h": readFileSync(sources[0]!) });
  writeFileSync(PRECOMPILED, made!.pch as Uint8Array);
}

/** Not every host compresses these, and one that sees `.gz` may unpack it on the way. */
function packed(name: string, bytes: Buffer): { name: string; path: string; bytes: number } {
  const file = `${name}.${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.bin`;
  if (!existsSync(`${FOLDER}/${file}`)) writeFileSync(`${FOLDER}/${file}`, gzipSync(bytes));
  return { name, path: `runtimes/${file}`, bytes: statSync(`${FOLDER}/${file}`).size };
}

export async function packRuntimes(): Promise<void> {
  await precompileHeaders();
  mkdirSync(FOLDER, { recursive: true });
  const listed: Record<string, ReturnType<typeof packed>[]> = {};
  for (const [runtime, [entry, ...files]] of Object.entries(RUNTIMES)) {
    listed[runtime] = [
      packed("script", Buffer.from(await bundled(entry!))),
      ...files.map((file) => packed(basename(file), readFileSync(file))),
    ];
  }
  const list = JSON.stringify(listed);
  readdirSync(FOLDER)
    .filter((file) => !list.includes(file))
    .forEach((file) => rmSync(`${FOLDER}/${file}`));
  writeFileSync("generated/runtimes.json", list);
}
