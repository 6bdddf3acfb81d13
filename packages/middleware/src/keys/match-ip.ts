import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { checkOptions, copyString, createValueError, isIPv4, isIPv6 } from '#core';
import type { RequestAccess } from '../adapter/adapter.js';
import { createIpCallback, type ByIpOptions } from './by-ip.js';
import { UNKNOWN_ADDRESS } from './ip-key.js';
import { bindAccess, createPortable } from './request.js';

type Range = [address: ipaddr.IPv4 | ipaddr.IPv6, prefixLength: number];

const MAX_CACHED_ADDRESSES = 10_000;

/** Returns a predicate for requests whose client address is in one of `ranges`. */
export function createIpMatcher(
  access: RequestAccess,
  ranges: readonly string[],
  options: ByIpOptions = {},
): (request: unknown) => boolean {
  if (!Array.isArray(ranges))
    throw createValueError('matchIp: ranges', ranges, "an array such as ['10.0.0.0/8']");
  checkOptions('matchIp', options, ['ipv6Prefix', 'hops', 'header']);
  const subnets = { match: Array.from(ranges, parseRange) };
  // With the full prefix length, an address's key is the address itself.
  const readAddress = createIpCallback(access, { ...options, ipv6Prefix: 128 });
  const results = new LRUCache<string, boolean>({
    maxSize: MAX_CACHED_ADDRESSES,
    sizeCalculation: () => 1,
  });

  function isInRanges(key: string): boolean {
    let isMatch = results.get(key);
    if (isMatch === undefined) {
      const address = key === UNKNOWN_ADDRESS.key ? undefined : ipaddr.parse(key.split('/')[0]!);
      isMatch = address !== undefined && ipaddr.subnetMatch(address, subnets, '') === 'match';
      results.set(copyString(key), isMatch);
    }
    return isMatch;
  }

  return createPortable(access, (framework) => {
    const readKey = bindAccess(readAddress, framework);
    return (request: unknown) => isInRanges(readKey(request));
  });
}

function parseRange(range: unknown, index: number): Range {
  const [, address = '', length] =
    /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(typeof range === 'string' ? range.trim() : '') ?? [];
  const maxLength = isIPv4(address) ? 32 : isIPv6(address) ? 128 : -1;
  const prefixLength = length === undefined ? maxLength : Number(length);
  const option = `matchIp: ranges[${index}]`;
  if (maxLength < 0 || prefixLength > maxLength)
    throw createValueError(option, range, "an IP address or a CIDR range, such as '10.0.0.0/8'");
  const parsed = ipaddr.parse(address);
  // Clients with such addresses are matched by their IPv4 address.
  if (parsed.range() === 'ipv4Mapped') throw createValueError(option, range, 'written as IPv4');
  return [parsed, prefixLength];
}
