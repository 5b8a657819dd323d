// Logs where a program is, a hundred times a second. mod.rs describes the log.
const gridjudgeLines = new Int32Array(new SharedArrayBuffer(4 * 4096));
function gridjudgeAt(line) {
  gridjudgeLines[line % 4096] = 1;
  gridjudgeLines[0] = line;
}
new (require("worker_threads").Worker)(
  `const lines = require("worker_threads").workerData;
  setInterval(() => {
    const ran = [...lines.keys()].filter((line) => line > 0 && Atomics.exchange(lines, line, 0));
    require("fs").writeSync(2, "\\x1eat " + lines[0] + "\\n\\x1eran " + ran.join(" ") + "\\n");
  }, 10);`,
  { eval: true, workerData: gridjudgeLines },
).unref();
