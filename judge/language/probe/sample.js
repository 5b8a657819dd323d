// Logs where a program is, 200 times a second. mod.rs describes the log.
const gridjudge = ((require) => {
  const PIECES = 9999;
  // The piece, the depth, and then the callers.
  const now = new Int32Array(new SharedArrayBuffer(4 * 66));
  const hits = new Float64Array(new SharedArrayBuffer(8 * PIECES));
  const sampler = `const [now, hits] = require("worker_threads").workerData;
    for (let count = 0; ; count++) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      const pieces = [...now.subarray(2, 2 + Math.min(now[1], 63)), now[0]];
      require("fs").writeSync(2, "\\x1ein " + pieces.join(" ") + "\\n" + (count % 20 ? "" : "\\x1ehits " + hits.join(" ") + "\\n"));
    }`;
  new (require("worker_threads").Worker)(sampler, { eval: true, workerData: [now, hits] }).unref();
  process.on("exit", () => require("fs").writeSync(2, `\x1ehits ${hits.join(" ")}\n\x1eend\n`));
  const again = (piece) => (now[0] = piece);
  const at = (piece) => hits[again(piece)]++;
  const enter = (piece) => {
    const caller = (now[2 + Math.min(now[1]++, 63)] = now[0]);
    at(piece);
    return caller;
  };
  return { again, at, enter, leave: (caller) => (now[1]--, again(caller)) };
})(globalThis.gridjudgeRequire);
