// A plain file server on loopback, with no rewriting rules. Run as a program, it serves dist/ on the given port.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/** Serves `root`. `types` overrides content types by extension, and `headers` go on every file.
 * `relays` always takes the place of the site's list, so that no test can reach a public broker. */
export async function startHost(root, { port = 0, types = {}, headers = {}, gzip = false, relays = [] } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = await readFile(join(root, path)).catch(() => null);
    const body = path.endsWith("/relays.txt") ? Buffer.from(relays.join("\n")) : file;
    if (!body) return response.writeHead(404).end("Not found");
    response.writeHead(200, {
      "Content-Type": { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream",
      ...(gzip && { "Content-Encoding": "gzip" }),
      ...headers,
    });
    response.end(gzip ? gzipSync(body) : body);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await startHost(DIST, { port: Number(process.argv[2]) });
