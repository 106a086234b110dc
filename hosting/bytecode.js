// node bytecode.js FOLDER: runs FOLDER/bytecode.py there under Pyodide, since bytecode suits only the Python that made it.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", Reflect.get(globalThis, "process").argv[2]);
pyodide.runPython("import os, runpy; os.chdir('/work'); runpy.run_path('bytecode.py', run_name='__main__')");
