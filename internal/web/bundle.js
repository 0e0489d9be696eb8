// Makes pages/third_party from the ProseMirror packages that package-lock.json names: npm run bundle.
// The result is committed, so that building llano needs only Go.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const folder = "pages/third_party";
const { metafile } = buildSync({
  // The declarations name all that the desk uses, and are valid JavaScript too.
  stdin: { contents: readFileSync(`${folder}/prosemirror.d.ts`, "utf8"), resolveDir: "." },
  outfile: `${folder}/prosemirror.js`,
  banner: { js: "// ProseMirror, bundled by internal/web/bundle.js. Do not edit. Its licences are in prosemirror-licences.txt." },
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
});

const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/[^/]+/) ?? []));
const licences = [...packages].sort().map((path) => {
  const { name, version } = JSON.parse(readFileSync(`${path}/package.json`, "utf8"));
  return `${name} ${version}\n\n${readFileSync(`${path}/LICENSE`, "utf8").trim()}\n`;
});
writeFileSync(`${folder}/prosemirror-licences.txt`, licences.join("\n\n"));
