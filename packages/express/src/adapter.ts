import type { Request, Response } from 'express';
import {
  observeMethod,
  nodeRequestAccess,
  nodeResponseAccess,
  reportHandlerReturned,
  trustsAnyProxy,
  type NodeAdapter,
} from '#node-http';

export const adapter: NodeAdapter<Request, Response> = {
  ...nodeRequestAccess,
  ...nodeResponseAccess,
  trustsEveryHop,
  getRewrittenTarget,
  getConnection: (req) => (overridesIp(req) ? undefined : req.socket),
  getDecision: (req) => req.rateLimit,
  setDecision: (req, decision) => void (req.rateLimit = decision),
  onEnd(res, clock, listeners) {
    // After a disconnect, `sendFile` ends no response and reports no error, even for a missing file.
    observeMethod(res, 'sendFile', () => reportHandlerReturned(res));
    nodeResponseAccess.onEnd(res, clock, listeners);
  },
};

/** A router removes its mount path from `req.url`, and adds a slash if nothing is left. Neither is a rewrite. */
function getRewrittenTarget({
  url,
  originalUrl = url,
  baseUrl = '',
}: Partial<Request>): string | undefined {
  if (url === originalUrl) return undefined;
  const isMountRoot = url === '/' || url!.startsWith('/?');
  const target = baseUrl + url!;
  const isUnchanged =
    originalUrl === target || (isMountRoot && originalUrl === baseUrl + url!.slice(1));
  return isUnchanged ? undefined : target;
}

/** Caches `trustsEveryHop` by the value of `trust proxy`, of which a process has only a few. */
const trustCache = new Map<unknown, boolean>();

function trustsEveryHop(req: Request): boolean {
  // A mock request has no app.
  const { app } = req as { app?: { settings: Record<string, unknown> } };
  const setting = app?.settings['trust proxy'];
  if (!setting || setting === true) return setting === true;
  return trustCache.getOrInsertComputed(setting, () =>
    trustsAnyProxy((probe) => Reflect.get(req, 'ip', { ...probe, app, connection: probe.socket })),
  );
}

let checkedPrototype: unknown;
let appOverridesIp = false;

/** Whether the request or its app overrides `ip`, which Express allows. */
function overridesIp(req: Request): boolean {
  const prototype: unknown = Object.getPrototypeOf(req);
  if (prototype !== checkedPrototype) {
    let definitionCount = 0;
    for (let object = prototype; object; object = Object.getPrototypeOf(object)) {
      if (Object.hasOwn(object, 'ip')) definitionCount++;
    }
    [checkedPrototype, appOverridesIp] = [prototype, definitionCount !== 1];
  }
  return appOverridesIp || Object.hasOwn(req, 'ip');
}
