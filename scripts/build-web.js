// @ts-check
/** @file Builds the client: generated sources into build/generated, and the pages and their files into build/web. */

import { build } from "esbuild";
import { mkdirSync, readFileSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { compileRaw } from "pbf/compile";
import { resolve } from "pbf/resolve";
import { PALETTE, variableOf } from "../web/src/palette.js";
import { PARTS, cutLanguages } from "./build-languages.js";

/** The packages whose code or fonts reach the browser. */
const SHIPPED_PACKAGES = [
  "@fontsource-variable/nunito",
  "@fontsource/jersey-10",
  "fflate",
  "htm",
  "pbf",
  "preact",
  "uqr",
];
const BROWSERS = ["chrome110", "firefox115", "safari16"];
/** A break in a template that means nothing: between tags and values, or before a tag's end. */
const BETWEEN_TAGS = /(?<=[>}])\n +(?=<|\$\{)|\n +(?=\/?>)/g;
const BEFORE_ATTRIBUTE = /\n +(?=[\w-]+=["$]|\.\.\.\$\{)/g;
const STATIC_FOLDER = "build/web/static";
/** An image this small weighs less than the headers of a request for it. */
const INLINED_MAX_BYTES = 512;
/** Each has a bundle of its own, so players download none of the staff's panel. */
const PAGES = ["index.html", "admin.html"];
/** What this fetches with `import()`, the studio, is split off, and shares the modules that both use. */
const GAME = "web/src/main.js";
/** In a page, `{path}` is a source, and becomes the URL of what is built from it. The daemon fills in `%NAME%`. */
const SOURCE_IN_PAGE = /\{([\w/.]+)\}/g;

/** @type {(path: string, contents: string | Uint8Array) => void} */
function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

function generateProtocol() {
  const schema = resolve("server/protocol/client.proto");
  write("build/generated/client.js", compileRaw(schema));
  write("build/generated/client.d.ts", compileRaw(schema, { dts: true }));
}

function generatePalette() {
  const variables = Object.entries(PALETTE).map(([name, colour]) => `${variableOf(name)}: ${colour};`);
  write("build/generated/palette.css", `:root { ${variables.join(" ")} }`);
}

/** @param {object[]} index */
function generateLanguages(index) {
  write("build/generated/languages.js", `export const SHIPPED_LANGUAGES = ${JSON.stringify(index)};`);
  // The daemon checks packs' translations against it.
  write("build/web/interface.json", JSON.stringify(Object.assign({}, ...Object.values(PARTS))));
}

function gatherLicences() {
  const texts = SHIPPED_PACKAGES.map((name) => `# ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
  write("build/generated/licences.txt", texts.join("\n\n"));
}

/** @type {(path: string, bytes: number) => import("esbuild").Loader} */
function imageLoaderFor(path, bytes) {
  // The page names these images itself, so they need no module to give their URLs.
  if (["favicon.png", "card.png"].includes(basename(path))) return "copy";
  return bytes > INLINED_MAX_BYTES ? "file" : "dataurl";
}

/** @type {import("esbuild").Plugin} */
const images = {
  name: "images",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.png$/ }, ({ path }) => {
      const contents = readFileSync(path);
      return { contents, loader: imageLoaderFor(path, contents.length) };
    }),
};

/**
 * Minifying leaves templates alone, though htm ignores their indentation, and the breaks between their tags.
 * The studio is left as it is, since it has Lua in templates too.
 * @type {import("esbuild").Plugin}
 */
const unindented = {
  name: "unindented",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\/web\/src\/.*\.js$/ }, ({ path }) => {
      if (path.includes("/web/src/builder/")) return undefined;
      const source = readFileSync(path, "utf8");
      return { contents: source.replace(BETWEEN_TAGS, "").replace(BEFORE_ATTRIBUTE, " ").replace(/\n +/g, "\n") };
    }),
};

/** @type {(entryPoints: string[], splitting: boolean) => Promise<import("esbuild").Metafile["outputs"]>} */
async function bundleFrom(entryPoints, splitting) {
  const { metafile } = await build({
    entryPoints,
    splitting,
    outdir: STATIC_FOLDER,
    publicPath: "/static",
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".txt": "copy" },
    plugins: [unindented, images],
    bundle: true,
    minify: true,
    format: "esm",
    target: BROWSERS,
    metafile: true,
    logLevel: "warning",
  });
  return metafile.outputs;
}

async function bundle() {
  const pages = PAGES.map((name) => ({ name, text: readFileSync(`web/${name}`, "utf8") }));
  const sources = pages.flatMap(({ text }) => Array.from(text.matchAll(SOURCE_IN_PAGE), ([, source]) => source));
  const others = [...new Set(sources)].filter((source) => source !== GAME);
  const outputs = { ...(await bundleFrom([GAME], true)), ...(await bundleFrom(others, false)) };

  /** @param {string} source */
  function urlOf(source) {
    const built = Object.entries(outputs).find(
      ([, { entryPoint }]) => entryPoint && realpathSync(entryPoint) === realpathSync(source),
    );
    if (!built) throw new Error(`nothing was built from ${source}`);
    return `/static/${basename(built[0])}`;
  }
  // Without these, the browser would learn of them only once it had the game's script.
  const preloads = outputs[`${STATIC_FOLDER}/${basename(urlOf(GAME))}`].imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="/static/${basename(path)}" />`);
  for (const { name, text } of pages) {
    const built = text
      .replace("<!-- preloads -->", preloads.join(""))
      .replace(SOURCE_IN_PAGE, (_, source) => urlOf(source));
    write(`build/web/${name}`, built);
  }
  for (const file of readdirSync(STATIC_FOLDER)) {
    if (!(`${STATIC_FOLDER}/${file}` in outputs)) rmSync(`${STATIC_FOLDER}/${file}`);
  }
}

generateProtocol();
generatePalette();
gatherLicences();
const languages = cutLanguages();
generateLanguages(languages.index);
await bundle();
for (const [url, text] of languages.files) write(`build/web${url}`, text);
