// What a first visit downloads before the first ball. Run by itself, it fails where that is over the ceiling.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../tests/page/support/server.js";

/** A loose guard against a large dependency or a screen that slips into the first download. */
export const CEILING = 400_000;

/**
 * A page test checks that a game asks for no other file.
 * @param {string} file
 */
export const isFirstDownload = (file) => /^(index\.html|tenpin-.*|manifest\.json|icon\.svg)$/.test(file);

/**
 * @param {(file: string) => boolean} counts
 * @returns {number}
 */
export function downloadBytes(counts = isFirstDownload) {
  const files = readdirSync(DIST).filter(counts);
  return files.reduce((sum, file) => sum + execFileSync("gzip", ["-9nc", join(DIST, file)]).length, 0);
}

if (process.argv[1] === import.meta.filename) {
  const bytes = downloadBytes();
  console.log(`${bytes} bytes are downloaded before the first ball; the ceiling is ${CEILING}.`);
  process.exitCode = bytes > CEILING ? 1 : 0;
}
