import { expect, test, vi } from "vitest";
import { prepareLaunch } from "../src/program/launch.js";
import { withVariables } from "../src/variants/servers.js";

const VALUE = "made-up-0123456789";
const url = "https://mcp.example.com/";

test.each([
  { command: "docs", passEnv: ["DOCS_DSN"] },
  { command: "docs", env: { DOCS_TOKEN: VALUE } },
  { url: `${url}?api_key=${VALUE}` },
  { url, headers: { Authorization: `Bearer ${VALUE}` } },
  { url, headers: { Cookie: VALUE } },
  { url, headers: { "X-Team": "${DOCS_DSN}" } },
])("the credential of the server %j is kept out of logs", (docs) => {
  vi.stubEnv("DOCS_DSN", VALUE);
  expect(prepareLaunch({ variants: { mcpServers: { docs } } }, {}).secrets).toContain(VALUE);
});

test("a header takes the user's variables", () => {
  vi.stubEnv("DOCS_DSN", VALUE);
  expect(withVariables({ url, headers: { a: "Bearer ${DOCS_DSN}" } }).headers).toEqual({
    a: `Bearer ${VALUE}`,
  });
});
