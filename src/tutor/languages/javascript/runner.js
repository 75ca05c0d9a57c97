// Runs each requested source as if it were a process of its own.
// `cli/native/warm.rs` describes the protocol.
const { Console } = require("node:console");
const fs = require("node:fs");
const realProcess = require("node:process");
const { Writable } = require("node:stream");
const vm = require("node:vm");

const requests = fs.openSync(realProcess.argv[2], "r");
const ownGlobals = new Set(Object.keys(globalThis));
/** What `process.exit` throws. */
const leaving = {};
/** @type {{ output: string, status?: number, exitCode?: number }} */
let run = { output: "" };

/** @param {string} path */
function start(path) {
  const thisRun = (run = /** @type {typeof run} */ ({ output: "" }));
  const stdout = new Writable({
    write(chunk, _, done) {
      if (thisRun.status === undefined) thisRun.output += chunk;
      done();
    },
  });
  const stderr = new Writable({ write: (_, __, done) => done() });
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  const exit = (status = thisRun.exitCode ?? 0) => {
    thisRun.status ??= status;
    throw leaving;
  };
  const ownProcess = Object.create(realProcess, {
    stdin: { get: () => (stdin ??= fs.createReadStream("", { fd: 0, autoClose: false })) },
    stdout: { value: stdout },
    stderr: { value: stderr },
    exit: { value: exit },
    exitCode: {
      get: () => thisRun.exitCode,
      set(code) {
        thisRun.exitCode = code;
      },
    },
  });
  const names = { require, module: { exports: {} }, __dirname: ".", __filename: path };
  Object.assign(globalThis, { console: new Console(stdout, stderr), process: ownProcess });
  vm.compileFunction(fs.readFileSync(path, "utf8"), Object.keys(names))(...Object.values(names));
}

function replyAndGoOn() {
  const hasFailed = Number(run.status ?? run.exitCode ?? 0) !== 0;
  fs.writeSync(1, `${run.output}\0exit ${Number(hasFailed)}\n`);
  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  const request = Buffer.alloc(4096);
  const length = fs.readSync(requests, request);
  if (length > 0) setImmediate(start, request.toString("utf8", 0, length - 1));
}

realProcess.on("uncaughtException", (error) => {
  if (error !== leaving) run.status ??= 1;
});
// A program has ended when nothing is left to wait for.
realProcess.on("beforeExit", replyAndGoOn);
