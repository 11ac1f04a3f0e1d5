import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSiteServer } from './site-server.ts';
import { Failure, printLines } from './terminal.ts';

const SITE = fileURLToPath(new URL('../../site', import.meta.url));
const HOST = '127.0.0.1';
const USUAL_PORT = 4321;

/** Resolves to the error code if the port cannot be had. */
async function listen(server: Server, port: number): Promise<string | undefined> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code;
  }
}

export async function serve(port?: number): Promise<void> {
  if (!existsSync(join(SITE, 'index.html'))) throw new Failure('The site is not built. Run npm run build.');
  const server = createSiteServer(SITE);
  let fault = await listen(server, port ?? USUAL_PORT);
  if (fault && port === undefined) fault = await listen(server, 0);
  if (fault) {
    const cause = fault === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${fault})`;
    throw new Failure(`Port ${port} ${cause}. Choose another with --port.`);
  }
  printLines([`Reelmath is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`]);
}
