import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Admission } from 'headgate';
import { runDetached, type Engine } from '#core';
import { observeMethod } from '../messages/response.js';

/**
 * Charges a body in one call, for a request that has no socket to pace, as under a serverless
 * wrapper. That can take the key over its limit, which delays its next request.
 */
export function chargeWholeBody(
  engine: Engine,
  admission: Admission,
  res: ServerResponse,
  isUpload: boolean,
): void {
  const settleBytes = (byteCount: number): void =>
    runDetached(() => engine.settle('bandwidth', admission, byteCount));
  // A mock response may have no request.
  const req = res.req as IncomingMessage | undefined;
  if (isUpload) return settleBytes(Number(req?.headers['content-length'] ?? 0));

  let byteCount = 0;
  const countBytes = (chunk: unknown, encoding: unknown): void => {
    if (typeof chunk !== 'string' && !ArrayBuffer.isView(chunk)) return;
    byteCount += Buffer.byteLength(chunk as string, encoding as BufferEncoding);
  };
  observeMethod(res, 'write', countBytes);
  observeMethod(res, 'end', (chunk, encoding) => {
    countBytes(chunk, encoding);
    settleBytes(byteCount);
  });
}
