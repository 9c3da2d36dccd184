// Plays a game of each ruleset through the npm package. CI copies this into a fresh
// project, where it must both type-check and run.

import { open, type CombatVerb, type Engine, type ProtocolError, type Request, type Result } from "@soulrules/souls";

const seed = (n: number) => n.toString(16).padStart(64, "0");

// Seat 1 sends back one of the actions that it is offered, and a bot plays the other.
async function play({ call }: Engine, ruleset: string): Promise<Result> {
  const { match } = await call("start", { ruleset, seed: seed(1) });
  for (;;) {
    const { step, legal, result } = await call("view", { match, seat: 1 });
    if (result) return result;
    if (legal) await call("apply", { match, step, action: legal[step % legal.length].action });
    else await call("bot", { match, step, iterations: 10, seed: seed(step) });
  }
}

async function refused(code: ProtocolError["code"], reply: Promise<unknown>) {
  const cause = await reply.then(
    () => undefined,
    (error: Error) => error.cause as ProtocolError,
  );
  if (cause?.code !== code) throw new Error(`wanted error ${code}, and got ${JSON.stringify(cause)}`);
}

const [engine, other] = await Promise.all([open(), open()]);
for (const ruleset of ["soulreaper", "battleofsouls", "codex", "combat"]) {
  const { winner } = await play(engine, ruleset);
  if (!winner) throw new Error(`${ruleset} had no winner`);
  console.log(`${ruleset}: seat ${winner} wins`);
}

const { match } = await engine.call("start", { ruleset: "combat" });
await refused(6, other.call("view", { match }));
if (engine.request('{"jsonrpc":"2.0","method":"hello"}') !== null) throw new Error("a notification had a reply");

// The types refuse what the engine does.
await engine.call("hello");
// @ts-expect-error
await refused(-32601, engine.call("begin"));
// @ts-expect-error
await refused(-32602, engine.call("start"));
// @ts-expect-error
await refused(-32602, engine.call("view", { match, seat: "1" }));

// These only have to type-check.
const jsonrpc = "2.0";
({ jsonrpc, method: "hello" }) satisfies Request;
({ jsonrpc, method: "apply", params: { step: 1, action: { verb: "pass" } } }) satisfies Request<"apply">;
// @ts-expect-error
({ jsonrpc, method: "start" }) satisfies Request<"start">;
"pass" satisfies CombatVerb;
// @ts-expect-error
"upgrade" satisfies CombatVerb;
