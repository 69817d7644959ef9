// Puts the site together. Usage: node build.mjs ENGINE_FOLDER SITE_FOLDER
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const [engine, site] = process.argv.slice(2);
const root = fileURLToPath(new URL("..", import.meta.url));
/** @type {(...parts: string[]) => string} */
const inProject = (...parts) => path.join(root, ...parts);

/** The files of a folder by their names. @type {(folder: string, pattern: RegExp) => Record<string, string>} */
function filesIn(folder, pattern) {
  const names = fs
    .readdirSync(inProject(folder), { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name));
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(inProject(folder, name), "utf8")]));
}

// The workers tell by these what a judge has and a browser lacks.
const nodeNames = execFileSync(process.execPath, ["--no-warnings", inProject("web/node_names.cjs")], {
  encoding: "utf8",
});
const pythonNames = execFileSync("python3", [inProject("web/python_names.py")], { encoding: "utf8" });

/** @type {(entryPoints: Record<string, string>, format: esbuild.Format) => Promise<string[]>} */
async function bundle(entryPoints, format) {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints,
    format,
    outdir: site,
    bundle: true,
    minify: true,
    legalComments: "none", // notices.txt has every licence
    metafile: true,
    target: "es2022",
    charset: "utf8",
    alias: { "node:util": "node-inspect-extracted", "puri-engine": path.join(engine, "puri.mjs") },
    define: {
      SAMPLES: JSON.stringify(filesIn("web/samples", /\.(py|js)$/)),
      NODE_NAMES: nodeNames,
      PYTHON_FILES: JSON.stringify({
        "real_names.json": pythonNames,
        ...filesIn("src/languages/python/driver", /\.py$/),
        ...filesIn("web/workers", /\.py$/),
      }),
    },
  });
  return Object.keys(metafile.inputs);
}

/** @param {string[]} inputs */
function notices(inputs) {
  const packages = new Set(inputs.flatMap((input) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? []));
  const licences = [...packages].sort().map((name) => {
    const texts = Object.values(filesIn(`node_modules/${name}`, /^licen[cs]e[^/]*$/i));
    return `\n\n== ${name}\n\n${texts.join("\n")}`;
  });
  return fs.readFileSync(inProject("web/notices.txt"), "utf8") + licences.join("");
}

fs.rmSync(site, { recursive: true, force: true });
const inputs = [
  ...(await bundle(
    {
      main: "web/page/main.js",
      style: "web/style.css",
      "engine-worker": "web/workers/engine.js",
      "python-worker": "web/workers/python.js",
    },
    "esm",
  )),
  // Only a classic worker has importScripts().
  ...(await bundle({ "javascript-worker": "web/workers/javascript.js", appearance: "web/page/appearance.js" }, "iife")),
];
fs.writeFileSync(path.join(site, "notices.txt"), notices(inputs));
for (const name of ["index.html", "icon.svg"]) fs.copyFileSync(inProject("web", name), path.join(site, name));
fs.copyFileSync(path.join(engine, "puri.wasm"), path.join(site, "puri.wasm"));
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]) {
  // Not every host knows that .mjs is JavaScript.
  fs.cpSync(inProject("node_modules/pyodide", name), path.join(site, "pyodide", name.replace(/\.mjs$/, ".js")));
}
