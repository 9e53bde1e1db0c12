import base from "./vitest.js";

/** For tests that mock a module of another package, and so need its source in place of its build. */
export default {
  ssr: { resolve: { conditions: ["@patchproof/source", "node"] } },
  test: { ...base.test, isolate: true },
};
