/* eslint-disable @typescript-eslint/no-explicit-any -- one suite covers frameworks with different types */
// Hono and plain Fetch handlers, served on Node so that the middleware suite can run on them.
import type { ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import * as fetchAdapter from 'headgate/fetch';
import * as honoAdapter from 'headgate/hono';
import { Hono as Hono5 } from 'hono';
import { Hono as Hono4 } from 'hono4';
import { onAbort } from '#connection';
import type { Framework, Handler } from './frameworks.js';

/** Returns a listener for `fetch`, whose `env` also has the `res` that the suite's handlers read. */
const serveOnNode = (fetch: (request: Request, env: any) => unknown) =>
  getRequestListener((request, env) => fetch(request, { ...env, res: env.outgoing }), {
    overrideGlobalObjects: false,
  });

/** Like `serveOnNode`, with only what Deno provides: an address, and a signal that aborts on every client disconnect. */
const serveAsDeno: typeof serveOnNode = (fetch) =>
  serveOnNode(({ url, method, headers }, { res }) => {
    const disconnectController = new AbortController();
    onAbort(res, () => res.writableEnded || disconnectController.abort());
    const remoteAddr = { hostname: res.req.socket.remoteAddress };
    return fetch(new Request(url, { method, headers, signal: disconnectController.signal }), {
      remoteAddr,
      res,
    });
  });

/** Returns the headers and path of any framework's `request`, in the format of `node:http`. */
export function normalizeRequest(request: any): {
  headers: Record<string, string | undefined>;
  url: string;
} {
  const webRequest = typeof request.req?.header === 'function' ? request.req.raw : request;
  if (typeof webRequest.headers.get !== 'function') return request;
  return { headers: Object.fromEntries(webRequest.headers), url: new URL(webRequest.url).pathname };
}

/** Runs `handler`, which is written for `res`, and returns a `Response`. Its first `write` starts a stream. */
function runHandler(handler: Handler, request: any, outgoing: ServerResponse, decision: any) {
  return new Promise<Response>((resolve, reject) => {
    let stream: ReadableStreamDefaultController | undefined;
    const res = {
      statusCode: 200,
      req: outgoing.req,
      get destroyed() {
        return outgoing.destroyed;
      },
      write(text: string) {
        const start = (controller: any) => void (stream = controller);
        const cancel = () => void (stream = { enqueue() {}, close() {} } as any);
        if (!stream)
          resolve(new Response(new ReadableStream({ start, cancel }), getResponseInit()));
        stream!.enqueue(Buffer.from(text));
      },
    };
    const getResponseInit = () => ({ status: res.statusCode });
    (async () => handler(normalizeRequest(request), res as any, decision))().then((body: any) => {
      if (stream) return (res.write(body), stream.close());
      resolve(new Response(body, getResponseInit()));
    }, reject);
  });
}

/** @param serveFetch Converts the app's `fetch` to a request listener. */
const createHonoFramework = (
  name: string,
  Hono: any,
  serveFetch: typeof serveOnNode,
): Framework => ({
  name,
  entryPoint: 'hono',
  adapter: honoAdapter as any,
  createResponder: (getBody) => async (c: any) => c.text(await getBody(c.env.res.req)),
  createApp(middleware, { handler }) {
    const app = new Hono().onError((_: Error, c: any) => c.text('error', 500));
    for (const layer of middleware) app.use(layer);
    app.all('*', (c: any) =>
      // Hono's error handling accepts only instances of Error.
      runHandler(handler, c, c.env.res, c.get('rateLimit')).catch((cause) => {
        throw new Error('The handler failed.', { cause });
      }),
    );
    return serveFetch(app.fetch);
  },
});

export const honoFrameworks = [
  createHonoFramework('Hono 4', Hono4, serveOnNode),
  createHonoFramework('Hono 5', Hono5, serveOnNode),
  createHonoFramework('Hono as on Deno', Hono5, serveAsDeno),
];

/** A `Request` has no address, so the suite's default key reads it from the server's argument. */
const getPeerAddress = (_: Request, env: any) => env.remoteAddr.hostname;

export const fetchFramework: Framework = {
  name: 'Fetch',
  entryPoint: 'fetch',
  adapter: {
    ...fetchAdapter,
    rateLimit: (options: any) =>
      fetchAdapter.rateLimit(
        (options.limits ?? options.limiter ?? options.routes)
          ? { key: getPeerAddress, ...options }
          : options,
      ),
  } as any,
  createResponder: (getBody) => async (_: Request, env: any) =>
    new Response(await getBody(env.res.req)),
  createApp(middleware, { handler }) {
    function handleRequest(request: Request, env: any) {
      const decisions = middleware.map((limit) => limit.decisionOf(request));
      const lastAdmission = decisions.findLast((decision) => decision?.allowed);
      return runHandler(handler, request, env.res, lastAdmission);
    }
    const app = middleware.reduceRight((inner, limit) => limit(inner), handleRequest);
    return serveAsDeno((...args) =>
      app(...args).catch(() => new Response('error', { status: 500 })),
    );
  },
};
