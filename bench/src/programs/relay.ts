// Relays connections to a database, and delays each reply. A message from the parent sets the delay.
import { startProxy } from '@headgate/servers';

const proxy = await startProxy(Number(process.argv[2]));
process.on('message', (delayMs: number) => {
  proxy.delayMs = delayMs;
  process.send!(delayMs);
});
process.send!(proxy.port);
