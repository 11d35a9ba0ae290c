import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The path of the first of `names` that is on PATH. */
export function findProgram(...names) {
  const [path] = spawnSync("which", names, { encoding: "utf8" }).stdout.split("\n");
  if (!path) throw new Error(`${names.join(" or ")} is not on PATH`);
  return path;
}

export function launchBrowser() {
  const args = ["--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? findProgram("chromium"), args });
}
