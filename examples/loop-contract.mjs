// node loop-contract.mjs REPO: holds the driver beside this file to the contract that every driver must keep.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { driverContract } from "@patchproof/driver/contract";
import { tempClone } from "@patchproof/workspace-temp-clone";
import loopDriver from "./loop-driver.mjs";

const key = "dummy-key-0123456789";

/** The contract brings a script of what the model does. The harness plays it to the driver. */
const harness = {
  async start(script) {
    const [steps, requests] = [script.map((step) => ({ ...step })), []];
    const server = createServer(async (request, response) => {
      requests.push((await json(request)).join("\n"));
      const [step] = steps;
      const repeats = step.fail ? step.times === undefined || --step.times > 0 : steps.length === 1;
      if (!repeats) steps.shift();
      const answer = step.write ? { shell: `printf %s '${step.content}' >${step.write}` } : step;
      if (!step.hang) response.writeHead(step.fail ?? 200).end(JSON.stringify(answer));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const driver = loopDriver({ url: `http://127.0.0.1:${server.address().port}`, key });
    return {
      driver,
      secret: key,
      requests: () => requests,
      stop: async () => server.close().closeAllConnections(),
    };
  },
  missing: () => loopDriver({ url: "http://127.0.0.1:1", shell: "no-such-shell" }),
};

const repository = await tempClone().open(process.argv[2]);
for (const contract of driverContract) {
  const workspace = await repository.createWorkspace(await repository.resolve("HEAD"));
  await contract.run(harness, workspace).finally(() => workspace.dispose());
  console.log(`ok  ${contract.name}`);
}
await repository.dispose();
