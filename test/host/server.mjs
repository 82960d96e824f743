import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const page = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Browser host</title>` +
  `<meta name="viewport" content="width=device-width, initial-scale=1">` +
  `<link rel="icon" href="data:,"><link rel="stylesheet" href="/host.css"><body>${body}`;

/** Nothing that a note or a plugin holds can reach beyond this server. */
const POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'";

/**
 * Serves the bundled host on loopback. `disk.files` maps each path in the vault to its text; the host's writes
 * change that map and nothing else. `disk.setup` says how the host starts. Both are read at each page load.
 */
export async function serveHost({ bundleDir, disk, port = 0, cache = false }) {
  const routes = {
    "GET /": () => ["text/html", page('<script src="/host.js"></script>')],
    "GET /popout": () => ["text/html", page("")],
    "GET /blank": () => ["text/html", '<!doctype html><link rel="icon" href="data:,">'],
    "GET /host.js": async () => ["text/javascript", await readFile(join(bundleDir, "host.js"))],
    "GET /host.css": async () => ["text/css", await readFile(join(bundleDir, "host.css"))],
    "GET /disk": () => ["application/json", JSON.stringify({ files: [...disk.files], setup: disk.setup })],
    "PUT /disk": async (request) => {
      for (const [path, text] of await json(request)) {
        if (text === null) disk.files.delete(path);
        else disk.files.set(path, text);
      }
      return ["text/plain", ""];
    },
  };
  const server = createServer(async (request, response) => {
    const route = routes[`${request.method} ${request.url}`];
    if (!route || !/^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host))
      return response.writeHead(404).end();
    try {
      const [type, body] = await route(request);
      response
        .setHeader("content-type", `${type}; charset=utf-8`)
        .setHeader("content-security-policy", POLICY);
      // The browser keeps a cached script's compiled code too.
      if (cache && request.url.startsWith("/host.")) response.setHeader("cache-control", "max-age=3600");
      response.end(body);
    } catch (error) {
      response.writeHead(500).end(error.message);
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
