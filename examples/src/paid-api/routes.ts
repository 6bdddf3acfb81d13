// The route table. Every request also counts under its plan's `burst`, `org` and `month`.
import { concurrency, slidingWindowLog } from 'headgate';
import { getAccount, type Request } from './accounts.js';

const perMinute = (limit: number): ReturnType<typeof slidingWindowLog> =>
  slidingWindowLog({ limit, window: '1m' });
const getUser = (request: Request): string => getAccount(request).user;
const getOrg = (request: Request): string => getAccount(request).org;

const free = { exclude: ['month'] };
const write = { limits: { writes: perMinute(60) }, key: getUser, cost: { month: 2 } };
const remove = { limits: { deletes: perMinute(10) }, key: getUser };
const search = { limits: { search: perMinute(30) }, key: getUser, cost: { month: 5 } };

export const routes = {
  'GET /v1/usage': { skip: true },
  'GET /v1/me': free,
  'GET /v1/invoices{/:id}': free,
  'GET /v1/projects': { cost: { month: 2 } },
  'POST /v1/projects': write,
  'PATCH /v1/projects/:id': write,
  'DELETE /v1/projects/:id': remove,
  'GET /v1/projects/:id/tasks': { cost: { month: 2 } },
  'POST /v1/projects/:id/tasks': write,
  'PATCH /v1/tasks/:id': write,
  'DELETE /v1/tasks/:id': remove,
  'POST /v1/tasks/:id/comments': write,
  'PATCH /v1/comments/:id': write,
  'DELETE /v1/comments/:id': remove,
  'GET /v1/files/*path': { cost: { month: 3 } },
  'PUT /v1/files/*path': { limits: { uploads: concurrency({ limit: 2 }) }, key: getUser },
  'DELETE /v1/files/*path': remove,
  'GET /v1/members': free,
  'POST /v1/members': { limits: { invitations: perMinute(5) }, key: getOrg },
  'DELETE /v1/members/:id': remove,
  'POST /v1/webhooks': write,
  'POST /v1/webhooks/:id/test': { limits: { webhookTests: perMinute(3) }, key: getOrg },
  'DELETE /v1/webhooks/:id': remove,
  'POST /v1/keys': { limits: { keys: perMinute(2) }, key: getOrg, exclude: ['month'] },
  'DELETE /v1/keys/:id': free,
  '/v1/search{/*rest}': search,
  'GET /v1/suggestions': { ...search, exclude: ['burst'] },
  'GET /v1/reports/:name': { limits: { reports: concurrency({ limit: 1 }) }, key: getOrg },
  'POST /v1/import': { limits: { imports: perMinute(1) }, key: getOrg, cost: { month: 50 } },
  'POST /v1/export': { limits: { exports: perMinute(2) }, key: getOrg, cost: { month: 40 } },
};
