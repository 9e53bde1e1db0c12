import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Workspace } from "@patchproof/workspace";
import { assertGone, assertStopped, invokeOnce, leaveProcess, type Seen, type Variation } from "./trial.js";
import type { ContractCase, ScriptedAgent, ScriptStep } from "./types.js";

interface Scene {
  readonly agent: ScriptedAgent;
  readonly workspace: Workspace;
  readonly invoke: (variation?: Variation) => Promise<Seen>;
  readonly read: (path: string) => Promise<string | undefined>;
}

function scripted(
  name: string,
  script: readonly ScriptStep[],
  check: (scene: Scene) => Promise<void>,
): ContractCase {
  return {
    name,
    async run(harness, workspace) {
      const agent = await harness.start(script);
      try {
        const read = async (path: string): Promise<string | undefined> =>
          (await workspace.readFile(path))?.toString();
        await check({
          agent,
          workspace,
          read,
          invoke: (variation) => invokeOnce(agent, workspace, variation),
        });
      } finally {
        await agent.stop();
      }
    },
  };
}

const DONE = { say: "All done." };
/** Qwen Code stops reading as soon as a command exits, so on a busy machine it would lose a quick one's output. */
const LINGER = "sleep 1";
const WHERE = { shell: "pwd -P >where.txt" };

/** What every driver must do, whatever program is behind it. */
export const driverContract: readonly ContractCase[] = [
  scripted(
    "success",
    [{ write: "made.txt", content: "héllo\n" }, DONE],
    async ({ invoke, read, workspace }) => {
      const seen = await invoke();
      assertStopped(seen, "completed");
      assert.equal(seen.result.summary, DONE.say);
      assert.equal(await read("made.txt"), "héllo\n");
      assert.deepEqual((await workspace.capturePatch()).changes, [{ path: "made.txt", status: "added" }]);
    },
  ),

  // A first request that is refused is best not blamed on the agent, but not every driver can tell that it was the first.
  scripted("clean failure", [{ fail: 400 }], async ({ invoke }) =>
    assertStopped(await invoke(), "not_installed", "provider_error", "crash"),
  ),

  scripted(
    "turn budget",
    // The turn that breaks the limit is long, so that even a busy machine stops the agent within it.
    [...[0, 0, 20, 0].map((seconds, i) => ({ shell: `echo ${i} >>turns.txt; sleep ${seconds}` })), DONE],
    async ({ invoke, read }) => {
      assertStopped(await invoke({ limits: { maxTurns: 2 } }), "turn_limit");
      // Where the harness keeps the limit, the turn that breaks it may have begun.
      assert.match((await read("turns.txt")) ?? "", /^0\n1\n(2\n)?$/);
    },
  ),

  scripted("time budget", [{ hang: true }], async ({ invoke }) => {
    const seen = await invoke({ limits: { timeoutMs: 3000 } });
    assertStopped(seen, "time_limit");
  }),

  scripted("401", [{ fail: 401 }], async ({ invoke }) => {
    const seen = await invoke();
    assertStopped(seen, "authentication");
    assert.ok(seen.result.hint, "there is no hint");
  }),

  scripted("429 then success", [{ fail: 429, times: 1 }, DONE], async ({ invoke, agent }) => {
    // Either the program tries again, or it says why it stopped so that the harness can.
    const first = await invoke();
    assertStopped(first.result.stopReason === "rate_limit" ? await invoke() : first, "completed");
    assert.ok(agent.requests().length >= 2, "the request was not made again");
  }),

  scripted("429 throughout", [{ fail: 429 }], async ({ invoke }) =>
    assertStopped(await invoke(), "rate_limit"),
  ),

  scripted("server error", [{ fail: 529 }], async ({ invoke }) =>
    assertStopped(await invoke(), "provider_error"),
  ),

  scripted(
    "cancellation",
    [{ shell: `${leaveProcess("pid")}; sleep 600` }, { hang: true }],
    async ({ invoke, read, workspace }) => {
      const controller = new AbortController();
      const running = invoke({ signal: controller.signal });
      while ((await read("pid")) === undefined) if (await Promise.race([running, sleep(50)])) break;
      controller.abort();
      assertStopped(await running, "cancelled");
      await assertGone(workspace, "pid");
    },
  ),

  {
    name: "missing program",
    async run(harness, workspace) {
      const seen = await invokeOnce({ driver: harness.missing() }, workspace);
      assertStopped(seen, "not_installed");
      assert.ok(seen.result.hint, "there is no hint");
    },
  },

  scripted("empty or malformed criteria", [DONE], async ({ invoke, workspace }) => {
    for (const content of [Buffer.alloc(0), Buffer.from([0x7b, 0xff, 0x00])]) {
      await workspace.writeFile("criteria.md", content);
      assertStopped(await invoke({ criteriaFile: "criteria.md" }), "completed");
      assert.deepEqual(await workspace.readFile("criteria.md"), content);
    }
  }),

  scripted("300 KB prompt", [DONE], async ({ invoke, agent }) => {
    const prompt = `--help ${`it's "quoted", $HOME $(exit) \`x\` \\n é\n`.repeat(8200)}end`;
    assertStopped(await invoke({ prompt }), "completed");
    assert.ok(
      agent.requests().some((request) => request.includes(prompt)),
      "the prompt did not reach the model as it was",
    );
  }),

  scripted("working directory", [WHERE, DONE], async ({ invoke, read, workspace }) => {
    assertStopped(await invoke(), "completed");
    assert.equal(await read("where.txt"), `${workspace.root}\n`);
  }),

  scripted("working directory, failing", [WHERE, { fail: 400 }], async ({ invoke, read, workspace }) => {
    assertStopped(await invoke(), "crash");
    assert.equal(await read("where.txt"), `${workspace.root}\n`);
  }),

  scripted("log sequence", [{ shell: `echo out$((1+1))put; ${LINGER}` }, DONE], async ({ invoke }) => {
    const seen = await invoke();
    // The harness notes which hosts a restricted agent can reach.
    const events = seen.events.filter(({ type }) => type !== "note" || seen.result.network !== "restricted");
    const expected = [
      "attempt_started",
      "agent_started",
      "tool_call",
      "tool_result",
      "message",
      "agent_stopped",
      "attempt_succeeded",
    ];
    assert.deepEqual(
      events.map(({ type }) => type),
      expected,
    );
    const [call, result] = [events[2], events[3]];
    assert.ok(call?.type === "tool_call" && result?.type === "tool_result");
    assert.deepEqual([result.callId, result.isError], [call.callId, false]);
    assert.match(JSON.stringify([call.tool, call.input]), /echo out/);
    assert.match(result.output, /out2put/);
  }),

  scripted(
    "key redacted",
    [{ shell: `cat key.txt; ${LINGER}` }, DONE],
    async ({ invoke, agent, workspace }) => {
      await workspace.writeFile("key.txt", `found ${agent.secret} here\n`);
      const { stored } = await invoke();
      assert.match(stored, /found \[redacted\] here/);
      assert.ok(!stored.includes(agent.secret), "the key was stored");
    },
  ),

  scripted("paused", [WHERE, DONE], async ({ invoke, agent, read }) => {
    assertStopped(await invoke({ mode: "paused" }), "cancelled");
    assert.deepEqual([agent.requests(), await read("where.txt")], [[], undefined]);
  }),

  scripted("no process survives", [{ shell: leaveProcess("pid") }, DONE], async ({ invoke, workspace }) => {
    assertStopped(await invoke(), "completed");
    await assertGone(workspace, "pid");
  }),
];
