/** Bundles the host's TypeScript and styles. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { partClasses } from "./parts.mjs";
import { guardWasmGc } from "./wasm-gc.mjs";

/** Returns the names of the npm packages that ended up in the bundles. */
export async function buildScripts(out) {
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  const bundle = (name, options) =>
    build({
      bundle: true,
      minify: true,
      metafile: true,
      charset: "utf8",
      legalComments: "none",
      logLevel: "error",
      target: ["chrome117", "firefox121", "safari16.4"],
      outfile: join(out, name),
      ...options,
    });
  // Some styles travel in their script, so that no first move waits for them.
  const stylesOf = async (name) => {
    const built = await bundle(name, { entryPoints: [`styles/${name}`], write: false });
    return JSON.stringify(built.outputFiles[0].text);
  };
  const results = await Promise.all([
    bundle("host.js", { entryPoints: ["src/main.ts"], format: "iife" }),
    bundle("ahead.js", { entryPoints: ["src/ahead.ts"], format: "iife" }),
    bundle("embed.js", {
      entryPoints: ["src/embed/index.ts"],
      format: "iife",
      define: { STYLES: await stylesOf("embed.css") },
    }),
    bundle("own-marker.js", { entryPoints: ["src/own-marker.ts"], format: "esm" }),
    bundle("editor.js", { entryPoints: ["src/code/editing.ts"], format: "esm" }),
    bundle("terminal.js", {
      entryPoints: ["src/code/terminal/index.ts"],
      format: "esm",
      define: { TERMINAL_STYLES: await stylesOf("terminal.css") },
    }),
    bundle("drawing.js", {
      entryPoints: ["src/code/drawing/index.ts"],
      format: "esm",
      define: { DRAWING_STYLES: await stylesOf("turtle-player.css") },
    }),
    bundle("showing.js", {
      entryPoints: ["src/code/showing/index.ts"],
      format: "esm",
      define: { PART_CLASSES: JSON.stringify(partClasses()) },
    }),
    bundle("replay.js", { entryPoints: ["src/game/replay.ts"], format: "esm" }),
    bundle("hands.js", { entryPoints: ["src/game/hands/index.ts"], format: "esm" }),
    bundle("marking.js", { entryPoints: ["src/marking/index.ts"], format: "esm" }),
    bundle("algebra.js", { entryPoints: ["src/questions/algebra/index.ts"], format: "esm" }),
    bundle("units.js", { entryPoints: ["src/marking/units/index.ts"], format: "esm" }),
    bundle("arranging.js", { entryPoints: ["src/questions/arranging/index.ts"], format: "esm" }),
    bundle("gaps.js", { entryPoints: ["src/questions/filling/index.ts"], format: "esm" }),
    bundle("foot.js", {
      entryPoints: ["src/foot/index.ts"],
      format: "esm",
      define: {
        FOOT_STYLES: await stylesOf("foot.css"),
        HANDOUT_STYLES: await stylesOf("handout.css"),
      },
    }),
    bundle("sheet.js", { entryPoints: ["src/sheet/index.ts"], format: "esm" }),
    // These stand in a right-to-left page itself.
    bundle("right-to-left/page.js", { entryPoints: ["src/right-to-left.ts"], format: "iife" }),
    bundle("right-to-left/page.css", { entryPoints: ["styles/right-to-left.css"] }),
    // The build proves keys with these, in QuickJS, which has no modules. No site gets them.
    ...Object.entries({
      marking: "src/proof.ts",
      algebra: "src/marking/algebra/index.ts",
      units: "src/marking/units/index.ts",
    }).map(([name, entry]) =>
      bundle(`proof/${name}.js`, { entryPoints: [entry], format: "iife", globalName: name }),
    ),
    // `riddlebook scorm` puts these in a package's pages. No site gets them.
    bundle("scorm/launcher.js", { entryPoints: ["src/scorm/launcher.ts"], format: "iife" }),
    bundle("scorm/guard.js", { entryPoints: ["src/scorm/guard.ts"], format: "iife" }),
    bundle("scorm/launcher.css", { entryPoints: ["styles/launcher.css"] }),
    bundle("service-worker.js", { entryPoints: ["src/offline/service-worker.ts"], format: "iife" }),
    bundle("slice.js", { entryPoints: ["src/python/slice/worker.ts"], format: "iife" }),
    bundle("worker.js", {
      entryPoints: ["src/python/worker.ts"],
      format: "esm",
      external: ["node:*", "ws"],
      plugins: [guardWasmGc("node_modules/pyodide")],
      // Pyodide tells some of its classes apart by their names.
      minify: false,
      minifyWhitespace: true,
      define: { PYODIDE_LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })) },
    }),
    bundle("host.css", { entryPoints: ["styles/index.css"] }),
    ...readdirSync("styles/parts").map((name) =>
      bundle(`parts/${name}`, { entryPoints: [`styles/parts/${name}`], legalComments: "inline" }),
    ),
  ]);
  // mathjs imports packages of which nothing is left once the unused code has gone.
  const inputs = results
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap((output) =>
      Object.keys(output.inputs).filter((at) => output.inputs[at].bytesInOutput),
    );
  const names = inputs.map((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]);
  return [...new Set(names.filter(Boolean))].sort();
}
