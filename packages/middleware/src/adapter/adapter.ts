// The interfaces between the request handler and a framework.
import type { Decision, Limiter } from 'headgate';
import type { Awaitable, Clock } from '#core';

/** Connects the handler to one framework. User callbacks receive `(request, response)`. */
export interface Adapter<Request, Response>
  extends RequestAccess<Request>, DecisionAccess<Request>, ResponseAccess<Response> {}

export interface DecisionAccess<Request> {
  /** Stores `decision` where the app reads it, such as `req.rateLimit`. */
  setDecision(request: Request, decision: Decision): void;
  /** Returns the stored value, which another library may have set. */
  getDecision(request: Request): unknown;
}

/** Reads a request's method, target, headers and addresses. Header names are in lower case. */
export interface RequestAccess<Request = unknown> {
  getMethod(request: Request): string | undefined;
  /** Returns the request target as the client sent it, whatever the mount path. It may be an absolute URL. */
  getTarget(request: Request): string;
  /** Returns the target by which the framework will route the request, if the app has rewritten it. */
  getRewrittenTarget?(request: Request): string | undefined;
  /** Whether the framework's router lets a path parameter match an empty segment. */
  readonly allowsEmptyParameters?: boolean;
  getRequestHeader(request: Request, name: string): string | undefined;
  /** Returns the remote address of the connection. */
  getPeerAddress(request: Request): string | undefined;
  /**
   * Returns the address list that the framework would read, if the request has one, or `''` if the
   * request has only `Forwarded` or `X-Real-IP`.
   */
  getForwardedFor(request: Request): string | undefined;
  /** Whether the framework trusts that whole list, so that a client can spoof its address. */
  trustsEveryHop(request: Request): boolean;
  /** Returns the client address that the framework reports, or else the peer address. */
  getClientAddress(request: Request): string | undefined;
  /**
   * For a framework whose `getClientAddress` is slow. Returns the connection, if that alone
   * determines the address of a non-forwarded request. The key is then cached per connection.
   */
  getConnection?(request: Request): object | undefined;
  /** Set if no request has an address. The reason, as a clause for the set-up error. */
  readonly noAddressReason?: string | undefined;
  /** Wraps a user callback that takes arguments other than `(request, response)`. */
  adaptCallback?(callback: (...args: unknown[]) => unknown): UserCallback;
}

/** A callback in the options. Its result is not validated. */
export type UserCallback = (request: unknown, response: unknown) => unknown;

/** Reads and writes a response's headers. Names are in lower case. */
export interface HeaderAccess<Response = unknown> {
  /** Returns `''` for a header that is not set. */
  getHeader(response: Response, name: string): string;
  /** Throws if the headers have been sent. */
  setHeader(response: Response, name: string, value: string): void;
  /** Returns the object that a request's limiters share, if each has its own `response`. */
  getHeaderTarget?(response: Response): object;
}

export interface ResponseAccess<Response = unknown> extends HeaderAccess<Response> {
  getStatus(response: Response): number;
  hasSentHeaders(response: Response): boolean;
  /** Whether the client has disconnected, or other code has ended the response. */
  isClosed(response: Response): boolean;
  /** Aborts a response that is in progress. */
  destroy(response: Response): void;
  /**
   * Calls `listener` on a client disconnect, immediately if that has happened. On Node it is also
   * called when the response closes for any other reason. Returns an unsubscribe function.
   */
  onAbort(response: Response, listener: () => void): () => void;
  /** Calls `listener` on server shutdown, if detectable. Returns an unsubscribe function. */
  onShutdown(response: Response, listener: () => void): (() => void) | undefined;
  onEnd(response: Response, clock: Clock, listeners: EndListeners): void;
}

/** Listeners for the end of an admitted request. They may be called in either order. */
export interface EndListeners {
  /**
   * The app's handler is done, or is idle. `isDisconnected` is true if the client disconnected
   * first. In that case the listener is called again if the handler resumes.
   */
  onHandled(isDisconnected: boolean): void;
  /** The response has closed. After a client disconnect, the handler may still be running. */
  onClosed(): void;
}

/**
 * The adapter's next action: call the app's handler (`'pass'`), also report when that handler
 * returns (`'pass-and-report-handler-return'`), do nothing (`'closed'`), or send a refusal.
 */
export type Outcome = 'pass' | 'pass-and-report-handler-return' | 'closed' | Rejection;

/** The status to log for the outcome `'closed'`. nginx uses it for a client disconnect. */
export const CLIENT_CLOSED_REQUEST = 499;

/** A refusal whose headers are set. `problem` is its default body, in RFC 9457 format. */
export interface Rejection {
  readonly status: number;
  readonly problem: string;
  /** Set if no decision caused it. `respond`, which expects one, is then not called. */
  readonly lacksDecision?: true;
}

/** The framework-independent part of a middleware. */
export interface RequestHandler<Request, Response, Properties = { readonly limiter: Limiter }> {
  /** The properties to assign to the middleware function. */
  readonly properties: Properties;
  /** Returns a promise only if a callback or the store does, or if the request waits. */
  readonly handle: (request: Request, response: Response) => Awaitable<Outcome>;
}
