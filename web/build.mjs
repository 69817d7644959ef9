// Puts one of the two builds of the page together.
// Usage: node build.mjs static FOLDER ENGINE_FOLDER   The site, with the WebAssembly engine and its workers.
//        node build.mjs served FOLDER                 The page that `puri open` serves.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const [kind, site, engine] = process.argv.slice(2);
const root = fileURLToPath(new URL("..", import.meta.url));
/** @type {(...parts: string[]) => string} */
const inProject = (...parts) => path.join(root, ...parts);
/** @type {(...parts: string[]) => string} */
const textOf = (...parts) => fs.readFileSync(inProject(...parts), "utf8");
/** @type {(name: string, text: string) => void} */
const addFile = (name, text) => fs.writeFileSync(path.join(site, name), text);

/** The files of a folder by their names. @type {(folder: string, pattern: RegExp) => Record<string, string>} */
function filesIn(folder, pattern) {
  const names = fs
    .readdirSync(inProject(folder), { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name));
  return Object.fromEntries(names.map((name) => [name, textOf(folder, name)]));
}

/** The npm packages that have gone into the bundles. @type {Set<string>} */
const packages = new Set();

/** @param {esbuild.BuildOptions} options */
async function bundle(options) {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    outdir: site,
    bundle: true,
    minify: true,
    legalComments: "none", // notices.txt has every licence
    target: "es2022",
    charset: "utf8",
    conditions: [kind], // chooses "#engine" in page/package.json
    ...options,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) packages.add(name);
  }
}

/** @param {RegExp} samples @param {boolean} splitting Whether what the first screen does not need is loaded later. */
async function addScripts(samples, splitting) {
  const define = { SAMPLES: JSON.stringify(filesIn("web/samples", samples)) };
  await bundle({ entryPoints: { main: "web/page/main.js", style: "web/style.css" }, format: "esm", define, splitting });
  await bundle({ entryPoints: ["web/page/appearance.js"], format: "iife" });
}

async function addWorkers() {
  /** @type {(program: string, ...words: string[]) => string} */
  const outputOf = (program, ...words) => execFileSync(program, words, { cwd: root, encoding: "utf8" });
  const options = {
    alias: { "node:util": "node-inspect-extracted", "puri-engine": path.join(engine, "puri.mjs") },
    // The workers tell by the names what a judge has and a browser lacks.
    define: {
      NODE_NAMES: outputOf(process.execPath, "--no-warnings", "web/node_names.cjs"),
      PYTHON_FILES: JSON.stringify({
        "real_names.json": outputOf("python3", "web/python_names.py"),
        ...filesIn("src/languages/python/driver", /\.py$/),
        ...filesIn("web/workers", /\.py$/),
      }),
    },
  };
  const modules = { "engine-worker": "web/workers/engine.js", "python-worker": "web/workers/python.js" };
  await bundle({ ...options, entryPoints: modules, format: "esm" });
  // Only a classic worker has importScripts().
  await bundle({ ...options, entryPoints: { "javascript-worker": "web/workers/javascript.js" }, format: "iife" });

  fs.copyFileSync(path.join(engine, "puri.wasm"), path.join(site, "puri.wasm"));
  for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]) {
    // Not every host knows that .mjs is JavaScript.
    fs.cpSync(inProject("node_modules/pyodide", name), path.join(site, "pyodide", name.replace(/\.mjs$/, ".js")));
  }
}

/** A build on GitHub knows its repository. Any other takes the text along. @param {string} doc Its path in the project. */
function addressOf(doc) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  if (server && repository) return `${server}/${repository}/blob/HEAD/${doc}`;
  const name = `${path.basename(doc, ".md")}.txt`;
  addFile(name, `\uFEFF${textOf(doc)}`); // a host may not say that it is UTF-8
  return name;
}

const html = () =>
  textOf("web/index.html")
    .replace(/<!--(static|served)-->([^]*?)<!--\/\1-->/g, (_, only, part) => (only === kind ? part : ""))
    .replace(/^ *(<!--.*-->\n)?/gm, "")
    .replace(/(?<=href=")docs\/[^"]+/g, addressOf);

function notices() {
  const licences = [...packages].sort().map((name) => {
    const texts = Object.values(filesIn(`node_modules/${name}`, /^licen[cs]e[^/]*$/i));
    return `\n\n== ${name}\n\n${texts.join("\n")}`;
  });
  return textOf(`web/notices.${kind}.txt`) + licences.join("");
}

fs.rmSync(site, { recursive: true, force: true });
if (kind === "static") {
  // A sample is there to be run, but any language has its template.
  await addScripts(/\.(py|js)$|template\./, true);
  await addWorkers();
} else {
  await addScripts(/\.\w+$/, false);
}
addFile("index.html", html());
addFile("icon.svg", textOf("web/icon.svg"));
addFile("notices.txt", notices());
