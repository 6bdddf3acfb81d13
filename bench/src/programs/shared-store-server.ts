// Serves Express or Koa with one limiter, and sends its port. It replies to each message with the
// number of requests so far whose middleware waited.
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import Koa from 'koa';
import { SHARED_LIMITERS, type LimiterName } from '../support/shared-limiters.js';

const [framework, limiterName, url] = process.argv.slice(2) as [string, LimiterName, string];
const limiter = await SHARED_LIMITERS[limiterName](url, `limiter${process.pid}`);
let [isInRequestEvent, waitCount] = [false, 0];

/** A handler that runs after the `request` event has returned has waited for its middleware. */
function countWait(): string {
  if (!isInRequestEvent) waitCount++;
  return 'ok';
}

function createApp(): RequestListener {
  if (framework === 'Express')
    return express().use(limiter.express, (_req, res) => res.end(countWait()));
  const handleRequest = new Koa()
    .use(limiter.koa!)
    .use((ctx) => (ctx.body = countWait()))
    .callback();
  return (req, res) => void handleRequest(req, res);
}

const app = createApp();
const server = createServer((req, res) => {
  isInRequestEvent = true;
  app(req, res);
  isInRequestEvent = false;
}).listen(0, '127.0.0.1', () => process.send!((server.address() as AddressInfo).port));
process.on('message', () => process.send!(waitCount));
