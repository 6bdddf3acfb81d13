import { isIP } from 'node:net';

/** Whether a field is an IP address, with or without a port. */
export function isAddress(text: string): boolean {
  return isIP(text) > 0 || isIP(text.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1')) > 0;
}
