import { escapeName, toBoundedKey } from '#core';
import type { DocumentCommand, DocumentReply } from '#remote-store';
import type { RecordWrite } from './database.js';

/** No limiter's keys start with a colon, so `list` and `resetAll` never reach a document. */
const PREFIX = ':document:';
/** The `expiresAt` of a document. */
export const NO_EXPIRY = Number.MAX_SAFE_INTEGER;

export function getDocumentKeys({ scope, names }: DocumentCommand): string[] {
  return names.map((name) => `${PREFIX}${escapeName(toBoundedKey(scope))}:${name}`);
}

export function isDocumentKey(key: string): boolean {
  return key.startsWith(PREFIX);
}

/** The documents that one transaction has read. */
export class Documents {
  readonly values = new Map<string, string>();
  private readonly changedKeys = new Set<string>();

  runCommand(
    { update }: DocumentCommand,
    keys: readonly string[],
  ): Pick<DocumentReply, 'documents' | 'isWritten'> {
    const documents = keys.map((key) => this.values.get(key)!);
    if (!update || update.expected !== documents[0]) return { documents, isWritten: false };
    keys.forEach((key, index) => {
      this.values.set(key, update.values[index]!);
      this.changedKeys.add(key);
    });
    return { documents: [], isWritten: true };
  }

  /** Returns the write for `key`, if it has changed. A document never expires, and an empty one has expired. */
  getWrite(key: string): RecordWrite | undefined {
    if (!this.changedKeys.has(key)) return undefined;
    const value = this.values.get(key)!;
    return { key, value, expiresAt: value ? NO_EXPIRY : 0 };
  }
}
