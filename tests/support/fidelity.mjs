/** Plays seeded visits on Pyodide as npm has it, and on a slice, and counts where they part. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";

const job = JSON.parse(readFileSync(0, "utf8"));
const require = createRequire(`${process.cwd()}/`);
const { instantiate } = require(job.instance);
const slice = new WebAssembly.Module(gunzipSync(readFileSync(job.slice)));

const pyodide = await require("pyodide").loadPyodide({
  env: { PYTHONHASHSEED: "0" },
  stdout() {},
});
pyodide.FS.writeFile("/lib/riddlebook.zip", readFileSync(job.riddlebook));
for (const zip of job.zips) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(zip)), "zip", { extractDir: "/riddlebook" });
}
pyodide.globals.set("setup", JSON.stringify(job.setup));
pyodide.runPython(`
  import json, os, sys
  sys.path[:0] = "/lib/riddlebook.zip", "/riddlebook"
  os.makedirs("/riddlebook", exist_ok=True)
  os.chdir("/riddlebook")
  from riddlebook._engine.bridge import Bridge
  from riddlebook._slice import visits
  from riddlebook._words.language import Language
  from riddlebook._words.locale import Locale, using
  setup = json.loads(setup)
  locale = Locale(setup["strings"], language=Language(**setup["language"]))

  def visit(widgets, seed):
      if seed % 10 == 0:
          visits._watched.clear()  # This reader watches a timer to its end.
      with using(locale):
          requests = visits.make(json.loads(widgets), 2**32 + seed, False)["requests"]
      bridge = Bridge()
      bridge.locale = locale
      return json.dumps([*zip(requests, map(bridge.handle, requests))])
`);
const visit = pyodide.globals.get("visit");

const counts = {};
for (const game of new Set(job.widgets.map(([name]) => name))) {
  const own = job.widgets.filter(([name]) => name === game);
  const visits = game.startsWith("widgets.") ? job.authorsVisits : job.visits;
  const count = { visits, missed: 0, replies: 0, different: 0 };
  for (let seed = 0; seed < visits; seed++) {
    // As on the page, every widget is opened.
    const widgets = JSON.stringify([own[seed % own.length], ...job.widgets]);
    const handle = instantiate(slice);
    try {
      for (const [request, reply] of JSON.parse(visit(widgets, seed))) {
        count.different += handle(request) !== reply;
        count.replies++;
      }
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      count.missed++;
    }
  }
  counts[game] = count;
}
console.log(JSON.stringify(counts));
