// Runs a student's program in a Python of its own. See maze/check/student.py.
const MOST_MEMORY = 512 * 2 ** 20;
const REACHING = [
  ...["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport", "EventSource"],
  ...["Worker", "importScripts", "caches", "indexedDB", "BroadcastChannel", "navigator"],
];

// Past the limit Python raises MemoryError, long before the browser would end the whole tab.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

onmessage = async ({ data: { runtime, runner, code, facts, cells, costs } }) => {
  try {
    const { loadPyodide } = await import(`${runtime}pyodide/pyodide.mjs`);
    const stdLibURL = `${runtime}pyodide/python_stdlib_full.zip`;
    const python = await loadPyodide({ stdLibURL, jsglobals: {}, stdin: () => null });
    for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
      for (const name of REACHING) delete scope[name];
    }
    python.runPython(runner);
    const send = (text) => postMessage({ kind: "print", text });
    const run = python.globals.get("run");
    const [text, looks] = run(code, facts, python.toPy(cells), python.toPy(costs), send).toJs();
    postMessage({ kind: "done", text, looks });
  } catch (error) {
    postMessage({ kind: "crash", text: String(error.message).trim().split("\n").pop() });
  }
};
