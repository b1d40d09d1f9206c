// A plain static host, which serves a release from a sub-path.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = process.env.TENPIN_DIST ?? join(import.meta.dirname, "../../../dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** `host.folder` can be changed while it runs, and `host.files` overrides single files; null is a 404. */
export async function serve({ folder = DIST, path = "/some/where/", types = {}, gzip = false, headers: extra } = {}) {
  const host = { folder, files: {}, requests: [] };
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const address = new URL(request.url, "http://host").pathname;
    const name = address.slice(path.length) || "index.html";
    host.requests.push(address);
    let body = name in host.files ? host.files[name] : await readFile(join(host.folder, name)).catch(() => null);
    if (!address.startsWith(path) || body === null) return response.writeHead(404).end();
    const headers = { "Content-Type": { ...TYPES, ...types }[extname(name)], "Cache-Control": "max-age=600", ...extra };
    if (gzip) {
      if (!zipped.has(name)) zipped.set(name, gzipSync(body, { level: 9 }));
      body = zipped.get(name);
      headers["Content-Encoding"] = "gzip";
    }
    response.writeHead(200, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${path}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
