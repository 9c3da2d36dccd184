import type { Method, Methods } from "./protocol.js";

export type * from "./protocol.js";

/**
 * Starts an engine, which offers the four games and holds matches of its own.
 *
 * @param wasm The bytes of souls.wasm, if you load them yourself.
 */
export function open(wasm?: ArrayBuffer | Uint8Array): Promise<Engine>;

/** An engine answers as a judge. A bot holds up the thread while it thinks. */
export interface Engine {
  /** Calls a method. A refusal rejects with an Error, whose `cause` is the ProtocolError. */
  readonly call: <M extends Method>(method: M, ...params: ParamsOf<M>) => Promise<Methods[M]["result"]>;
  /** Answers the text of a JSON-RPC request or batch. A notification gets null. */
  readonly request: (message: string) => string | null;
}

/** A method's parameters may be left out if it needs none of them. */
type ParamsOf<M extends Method> = {} extends Methods[M]["params"] ? [params?: Methods[M]["params"]] : [params: Methods[M]["params"]];
