import { formatBurstCommand } from '../support/serve.js';

/** Returns sample shell commands for the server at `origin`. */
export function getCommands(origin: string): string[] {
  const asSupport = "-H 'x-api-key: support-key'";
  return [
    `${formatBurstCommand(`${origin}/v1/me`)} -H 'x-api-key: free-key'`,
    `curl -X POST ${origin}/v1/export -H 'x-api-key: other-free-key'`,
    `curl ${origin}/v1/usage -H 'x-api-key: other-free-key'`,
    `curl ${origin}/support/top-ups ${asSupport} --json '{"org":"acme","total":500}'`,
    `curl ${origin}/support/overrides ${asSupport} --json '{"limitName":"burst","key":"acme-1","factor":10,"ttl":"1h"}'`,
  ];
}
