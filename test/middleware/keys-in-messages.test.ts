/* eslint-disable @typescript-eslint/no-explicit-any -- the arguments are invalid on purpose */
// Errors and warnings reach logs, so none may contain a client's key.
import { createLimiter } from 'headgate';
import { apiKey, byApiKey, rateLimit } from 'headgate/http';
import { listen } from '../support/frameworks.js';
import { createHourlyQuota } from '../support/limits.js';

const KEY = '4815162342';
const limits = createHourlyQuota(1);

/** Sends two requests with a newly loaded adapter, since each warning is emitted once. */
async function collectMessages(options: object, headers = {}) {
  const messages: string[] = [];
  jest.spyOn(process, 'emitWarning').mockImplementation((text) => void messages.push(String(text)));
  jest.resetModules();
  const limit = jest.requireActual('headgate/http').rateLimit({ limits, ...options });
  const app = await listen((req, res) =>
    limit(req, res, (error?: Error) => {
      if (error) messages.push(error.message);
      res.end();
    }),
  );
  await app.getStatuses([headers, headers]);
  await limit.limiter.flush();
  return messages.join('\n');
}

test.each([
  ['key', BigInt(KEY)],
  ['key', Symbol(KEY)],
  ['key', new String(KEY)],
  ['key', new Error(KEY)],
  ['key', [KEY]],
  ['key', { default: [KEY] }],
  ['skip', KEY],
  ['skip', Number(KEY)],
  ['dryRun', KEY],
  ['limits', KEY],
  ['limits', { user: KEY }],
  ['cost', KEY],
  ['count', KEY],
  ['blockFor', `user:${KEY}`],
])('a %s callback that returns %p is reported by type', async (option, result) => {
  const messages = await collectMessages({ [option]: () => result });
  expect(messages).toMatch(new RegExp(`${option}\\(\\).*Received a value of type`));
  expect(messages).not.toContain(KEY);
});

test('a thrown string is reported by type', async () => {
  const messages = await collectMessages({ key: () => Promise.reject(KEY) });
  expect(messages).toContain('threw a value of type string');
  expect(messages).not.toContain(KEY);
});

describe.each([
  ['a key', { key: (req: any) => req.headers.user }],
  ['a record of keys', { key: { default: (req: any) => req.headers.user } }],
])('%s', (_, options) => {
  test.each(['onDecision', 'count', 'blockFor'])(
    'is redacted from an error of %s',
    async (name) => {
      const rejectWithKey = () => Promise.reject(new Error(`No account ${KEY}.`));
      const messages = await collectMessages({ ...options, [name]: rejectWithKey }, { user: KEY });
      expect(messages).toMatch(new RegExp(`^${name} failed.*: No account \\[key\\]\\.$`));
    },
  );
});

test.each([
  ['a BigInt key', (limiter: any) => limiter.take(BigInt(KEY))],
  ['a BigInt in a record', (limiter: any) => limiter.reset({ default: BigInt(KEY) })],
  ['a key passed as options', (limiter: any) => limiter.reset('user', KEY)],
  ['a key passed as a cost', (limiter: any) => limiter.take('user', { cost: KEY })],
  ['a secret passed as isKnown', () => byApiKey(KEY as any)],
  ['a secret that is a number', () => apiKey(Number(KEY) as any)],
  ['a key passed as skip', () => rateLimit({ limits, skip: KEY as any })],
])('%s is reported by type', async (_, callIncorrectly) => {
  const error: any = await Promise.try(callIncorrectly, createLimiter({ limits })).catch(
    (error) => error,
  );
  expect(error.message).toMatch(/Received .*of type/);
  expect(error.message).not.toContain(KEY);
});
