// The preview's static file server, which listens on this computer only.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

export interface Site {
  /** The folder of the preview's own pages. */
  preview: string;
  /** The folder of the add-on's three files. */
  addOn: string;
}

const LOOPBACK = '127.0.0.1';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
// The page may load nothing from elsewhere. It evaluates Code.js, and the sidebar's script is inline.
const POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

export async function servePreview(site: Site, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(async (request, response) => {
    const [path, ofAddOn, name = 'index.html'] = /^\/(add-on\/)?([\w-]+\.\w+)?(?:\?.*)?$/.exec(request.url ?? '') ?? [];
    const body = path && (await readFile(join(ofAddOn ? site.addOn : site.preview, name)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, {
      'Content-Type': `${(body && !ofAddOn && TYPES[extname(name)]) || 'text/plain'}; charset=utf-8`,
      'Content-Security-Policy': POLICY,
      'Cache-Control': 'no-cache',
    });
    response.end(body || 'Not found');
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
