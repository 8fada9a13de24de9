// Runs in_pyodide.py on a folder, under the same Python as the page: bytecode fits no other.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { loadPyodide } = require("pyodide");

const [task, folder, stdLibURL] = process.argv.slice(2);

// A fixed hash seed keeps the bytecode the same from one build to the next. Tracebacks need lines, not columns.
loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } })
  .then(async (pyodide) => {
    pyodide.mountNodeFS("/work", folder);
    pyodide.runPython(readFileSync(join(__dirname, "in_pyodide.py"), "utf8"));
    await pyodide.runPythonAsync(`await ${task}()`);
  })
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
