import { once } from 'node:events';
import { IncomingMessage, ServerResponse } from 'node:http';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A factory of synthetic requests. */
export interface RequestSource {
  /** Creates a request and its response, as a server would pass them to an app. */
  createRequest(): [IncomingMessage, ServerResponse];
  readonly isForwarded: boolean;
  close(): void;
}

export interface RequestSourceOptions {
  /** The listen address. The default yields IPv4-mapped IPv6 addresses, like `app.listen(port)`. */
  host?: string;
  /** Returns the `X-Forwarded-For` value of request `index`. */
  getForwardedFor?: (index: number) => string;
  getApiKey?: (index: number) => string;
  getUrl?: (index: number) => string;
}

/** The loopback address on a dual-stack socket, which is Node's default. */
export const DUAL_STACK_LOOPBACK = '::ffff:127.0.0.1';
const CONNECTION_COUNT = 50;

/** Opens a source of requests on real loopback sockets. */
export async function openRequestSource({
  host = DUAL_STACK_LOOPBACK,
  getForwardedFor,
  getApiKey,
  getUrl = () => '/',
}: RequestSourceOptions = {}): Promise<RequestSource> {
  const server = createServer().listen(0, host);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const clients: Socket[] = [];
  const sockets: Socket[] = [];
  while (sockets.length < CONNECTION_COUNT) {
    clients.push(connect(port, '127.0.0.1'));
    sockets.push(((await once(server, 'connection')) as [Socket])[0]);
  }

  let requestCount = 0;
  return {
    isForwarded: getForwardedFor !== undefined,
    createRequest() {
      const req = new IncomingMessage(sockets[requestCount % CONNECTION_COUNT]!);
      const headers = {
        host: 'localhost',
        accept: '*/*',
        'x-forwarded-for': getForwardedFor?.(requestCount),
        'x-api-key': getApiKey?.(requestCount),
      };
      for (const [name, value] of Object.entries(headers))
        if (value) req.rawHeaders.push(name, (req.headers[name] = flattenString(value)));
      const url = flattenString(getUrl(requestCount++));
      Object.assign(req, { method: 'GET', url, httpVersionMajor: 1, httpVersionMinor: 1 });
      return [req, new ServerResponse(req)];
    },
    close() {
      for (const socket of [...clients, ...sockets]) socket.destroy();
      server.close();
    },
  };
}

export function formatIpv4(index: number): string {
  return `${11 + ((index >> 24) & 63)}.${(index >> 16) & 255}.${(index >> 8) & 255}.${index & 255}`;
}

export function createIpv4Key(index: number): string {
  return flattenString(formatIpv4(index * 1009));
}

export function createIpv4Keys(count: number): string[] {
  return Array.from({ length: count }, (_, index) => createIpv4Key(index));
}

/** Copies `text` through a Buffer into a new flat string, like those from the HTTP parser. */
function flattenString(text: string): string {
  return Buffer.from(text).toString('latin1');
}
