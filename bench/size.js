// What a first visit downloads. Run by itself, it fails where that has grown 5% past the record.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../tests/page/support/server.js";

/** Lower this when the page shrinks. docs/performance.md has the same figure. */
const REACHED = 296_000;

/**
 * The service worker stores every file, so all of them count.
 * @returns {number}
 */
export function downloadBytes() {
  const sizes = readdirSync(DIST).map((file) => execFileSync("gzip", ["-9nc", join(DIST, file)]).length);
  return sizes.reduce((sum, size) => sum + size);
}

if (process.argv[1] === import.meta.filename) {
  const [bytes, limit] = [downloadBytes(), Math.floor(REACHED * 1.05)];
  console.log(`A first visit downloads ${bytes} bytes; the limit is ${limit}.`);
  process.exitCode = bytes > limit ? 1 : 0;
}
