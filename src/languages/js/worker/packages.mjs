// Observes which npm packages and modules the book's own code imports.

const { findPackageJSON, isBuiltin, registerHooks } = process.getBuiltinModule("node:module");
const { dirname, join, relative } = process.getBuiltinModule("node:path");
const { fileURLToPath } = process.getBuiltinModule("node:url");

/** @import { Job } from "./loader.mjs" */

/** Matches the package's name, with its scope, at the start of a bare specifier. */
const PACKAGE_NAME = /^(?:@[^/]+\/)?[^./#:][^/:]*(?=\/|$)/;

/**
 * Returns the sets to which later calls of `import` and `require` add. Without a tracer, `modulePaths` is the
 * only report of what an imported module imports.
 * @param {Job} job
 */
export function observeImports(job) {
  /** @type {Set<string>} */
  const packageNames = new Set();
  /** @type {Set<string>} */
  const modulePaths = new Set();
  registerHooks({
    resolve(specifier, context, resolveNext) {
      const resolution = resolveNext(specifier, context);
      const name = isBuiltin(specifier) ? undefined : PACKAGE_NAME.exec(specifier)?.[0];
      const importer = context.parentURL;
      // benchbook reads each version from the chapters' directory, where another copy may be the nearest.
      if (name && importer && !importer.includes("/node_modules/")) {
        const expectedManifest = findManifest(name, join(job.chaptersDirectory, "index.mjs"));
        if (findManifest(name, importer) === expectedManifest) packageNames.add(name);
      }
      if (resolution.url.startsWith("file:") && !resolution.url.includes("/node_modules/")) {
        const path = fileURLToPath(resolution.url);
        if (path !== job.entryPath) modulePaths.add(relative(dirname(job.entryPath), path));
      }
      return resolution;
    },
  });
  return { packageNames, modulePaths };
}

/**
 * @param {string} packageName
 * @param {string} importer The path or URL of a file.
 */
function findManifest(packageName, importer) {
  try {
    return findPackageJSON(packageName, importer);
  } catch {
    return undefined;
  }
}
