// A stub for your account database, which should store only the hashes of API keys.
import type { IncomingHttpHeaders } from 'node:http';
import { apiKey } from 'headgate/http';

export interface Account {
  user: string;
  org: string;
  plan: 'free' | 'team' | 'enterprise';
}

/** Express's `req` and Koa's `ctx` both have this. */
export interface Request {
  headers: IncomingHttpHeaders;
}

const accounts = new Map<string, Account>([
  [apiKey('free-key'), { user: 'acme-1', org: 'acme', plan: 'free' }],
  [apiKey('other-free-key'), { user: 'acme-2', org: 'acme', plan: 'free' }],
  [apiKey('team-key'), { user: 'initech-1', org: 'initech', plan: 'team' }],
  [apiKey('enterprise-key'), { user: 'globex-1', org: 'globex', plan: 'enterprise' }],
]);
const SUPPORT_KEY = apiKey('support-key');

const readApiKey = ({ headers }: Request): string => apiKey(String(headers['x-api-key'] || 'none'));

export const findAccount = (request: Request): Account | undefined =>
  accounts.get(readApiKey(request));
export const isSupport = (request: Request): boolean => readApiKey(request) === SUPPORT_KEY;

/** For a request that has been authenticated. */
export const getAccount = (request: Request): Account => findAccount(request)!;

export function getPlanName(org: string): Account['plan'] {
  const account = accounts.values().find((candidate) => candidate.org === org);
  if (!account) throw new RangeError('The organisation is unknown.');
  return account.plan;
}
