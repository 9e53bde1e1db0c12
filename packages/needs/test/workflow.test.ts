import { expect, test } from "vitest";
import { splitIntoCommands } from "../src/ci/commands.js";
import { kindOf } from "../src/ci/kinds.js";
import { foldersInCi } from "../src/index.js";
import { filesOf, gist, needsOf, workflow } from "./helpers.js";

const TEST = "{ run: npm test }";
const POSTGRES =
  "services: { db: { image: postgres:16.4-alpine, ports: ['5433:5432'], env: { POSTGRES_USER: app, POSTGRES_PASSWORD: pw } } }";

test.each([
  ["a service, with its login and its port", workflow(TEST, POSTGRES), ["postgres 16 app:pw@db:5433/app"]],
  [
    "MySQL's root",
    workflow(
      TEST,
      "services: { sql: { image: 'mysql:8.4', env: { MYSQL_ROOT_PASSWORD: r, MYSQL_PASSWORD: unused, MYSQL_DATABASE: d } } }",
    ),
    ["mysql 8.4 root:r@sql:3306/d"],
  ],
  [
    "an image with no server",
    workflow(TEST, "services: { es: { image: 'elasticsearch:8' }, off: { image: '' } }"),
    ["image elasticsearch:8"],
  ],
  [
    "an action that starts a server",
    workflow(
      `{ uses: supercharge/mongodb-github-action@1, with: { mongodb-version: '7.0', mongodb-port: 27018 } }, ${TEST}`,
    ),
    ["mongodb 7 :@mongodb:27018/test"],
  ],
  [
    "docker run",
    workflow(`{ run: docker run -d --name c -e POSTGRES_DB=x -p 6000:5432 postgres:15 }, ${TEST}`),
    ["postgres 15 postgres:postgres@c:6000/x"],
  ],
  [
    "the machine's own server",
    workflow(`{ run: sudo systemctl start mysql }, ${TEST}`),
    ["mysql root:root@mysql:3306/test"],
  ],
  [
    "a compose file that it starts",
    {
      ...workflow(`{ run: docker compose -f ci/dc.yml up -d }, ${TEST}`),
      "ci/dc.yml": "services: { cache: { image: 'redis:7' } }",
    },
    ["redis 7 :@cache:6379/0"],
  ],
  [
    "no compose file that it does not start",
    { ...workflow(TEST), "compose.yaml": "services: { db: { image: postgres } }", ".env.example": "A=1" },
    [],
  ],
  [
    "variables, the nearest first",
    workflow(
      "{ run: 'export D=4\n\nE=5 npm test', env: { C: '${{ env.A }}${{ matrix.m }}' } }".replace(
        "\n\n",
        " && ",
      ),
      "env: { B: 2, C: 0 }, strategy: { matrix: { m: [x, y] } }",
      "env: { A: 1.10, B: 0, GOPATH: /x }",
    ),
    ["A=1.10", "B=2", "C=1.10x", "D=4", "E=5"],
  ],
  [
    "a service's port in an expression",
    workflow(
      `{ run: npm test, env: { P: "\${{ job.services.db.ports[5432] }}", R: "\${{ github.workspace }}/x" } }`,
      POSTGRES,
    ),
    ["postgres 16 app:pw@db:5433/app", "P=5433", "R=${workspace.root}/x"],
  ],
  [
    "only the steps that lead up to the tests",
    workflow(
      "{ run: npm ci }, { run: npm run lint }, { run: npm run migrate && npm test }, { run: ./deploy.sh }",
    ),
    [".$ npm run migrate"],
  ],
  [
    "a build only where a step follows it",
    workflow(
      `{ run: npm run build }, { run: node dist/seed.js, env: { N: 1 } }, { run: npm run build:docs }, ${TEST}`,
    ),
    [".$ npm run build", '.$ {"N":"1"} node dist/seed.js'],
  ],
  [
    "env files as files",
    workflow(`{ run: cp .env.ci .env; touch .env.test }, ${TEST}`),
    [".env < .env.ci", '.env.test < ""'],
  ],
  [
    "a pause only after a process in the background",
    workflow(`{ run: sleep 9 }, { run: npm start & }, { run: sleep 2 }, ${TEST}`),
    [".$ npm start &", ".$ sleep 2"],
  ],
  [
    "no step that only lists or configures, also under a condition",
    workflow(
      [
        "npm -s ls ||:",
        "(npm -s ls --depth=0 ||:) | sort >> $GITHUB_OUTPUT",
        "if [[ $(npm -v) == 1.* ]]; then npm config set a b; else echo new; fi",
        "if [ ! -d data ]; then echo making; ./seed; fi",
        "if ./seed; then echo made; fi",
        "if [ $CI ]; then sleep 5; fi",
        "npm test",
      ]
        .map((run) => JSON.stringify({ run }))
        .join(),
    ),
    [
      ".$ if [ ! -d data ] ; then echo making ; ./seed ; fi",
      ".$ if ./seed ; then echo made ; fi",
      ".$ if [ $CI ] ; then sleep 5 ; fi",
    ],
  ],
  [
    "conditions",
    workflow(
      `{ run: ./a, if: "runner.os == 'Windows'" }, { run: ./b, if: "\${{ matrix.full }}" }, { run: ./c, if: "steps.x.outputs.cache-hit != 'true'" }, { run: ./d, if: failure() }, ${TEST}`,
      "strategy: { matrix: { full: [false] } }",
    ),
    [".$ ./c"],
  ],
  [
    "an action of its own",
    {
      ...workflow(`{ uses: ./.github/actions/up, with: { what: all } }, ${TEST}`),
      ".github/actions/up/action.yml":
        "inputs: { node: { default: 22 } }\nruns: { steps: [{ uses: actions/setup-node@v4, with: { node-version: '${{ inputs.node }}' } }, { run: './seed ${{ inputs.what }}', shell: bash }] }",
    },
    ["node 22", ".$ ./seed all"],
  ],
  [
    "a script whose name says nothing",
    {
      ...workflow("{ run: npm run ci }", "env: { A: 1 }"),
      "package.json": '{"scripts":{"ci":"eslint . && cross-env X=1 jest"}}',
    },
    ["A=1"],
  ],
])("a workflow gives %s", async (_, files, needs) => {
  expect(gist(await needsOf(files))).toEqual(needs);
});

test.each([
  [
    "{ run: npm test, env: { KEY: '${{ secrets.KEY }}' } }",
    "KEY is not set, since it comes from ${{ secrets.KEY }}",
  ],
  [`{ run: npm test, env: { KEY: "\${{ vars.K || 'x' }}" } }`, "KEY is not set"],
  [`{ run: './seed \${{ needs.a.outputs.b }}' }, ${TEST}`, "${{ needs.a.outputs.b }} cannot be resolved"],
  [`{ run: sudo apt-get install -y gm }, ${TEST}`, "`sudo apt-get install -y gm` is left out"],
  [`{ run: curl https://example.com/i.sh | sh }, ${TEST}`, "uses the network"],
  [`{ run: ./seed, working-directory: ../other }, ${TEST}`, "for the folder ../other"],
  ["{ run: npm test, env: { HTTPS_PROXY: 'http://p' } }", "HTTPS_PROXY is not set"],
])("%s is named and left out", async (steps, said) => {
  const needs = await needsOf(workflow(steps));
  expect([gist(needs), needs.leftOut]).toEqual([[], [expect.stringContaining(said)]]);
});

test("of several jobs, the one that routinely tests this project on Linux is taken", async () => {
  const job = (name, rest) => `  ${name}: { env: { JOB: ${name} }, ${rest} }\n`;
  const files = {
    ".github/workflows/a-release.yml": `on: { push: }\njobs:\n${job("release", `${POSTGRES}, steps: [${TEST}]`)}`,
    ".github/workflows/ci.yml": [
      "on: { pull_request: }\njobs:\n",
      job("mac", `runs-on: macos-latest, steps: [${TEST}]`),
      job("go", "steps: [{ run: go test ./... }]"),
      job("browser", "steps: [{ run: npm run test:e2e }]"),
      job(
        "ui",
        `defaults: { run: { working-directory: ./ui/ } }, steps: [{ run: npm i, working-directory: . }, { run: npm run lint }, ${TEST}]`,
      ),
      job("top", `steps: [${TEST}]`),
    ].join(""),
  };
  const found = [
    await needsOf(files),
    await needsOf(files, { dir: "ui" }),
    await needsOf(files, { stack: "go" }),
  ];
  expect(found.map(({ variables }) => variables[0].value)).toEqual(["top", "ui", "go"]);
  expect(await foldersInCi(filesOf(files))).toContainEqual({
    tested: ["ui"],
    installed: ["."],
    commands: [],
  });
});

test("GitLab's job is read with what it extends, includes and refers to", async () => {
  const needs = await needsOf({
    ".gitlab-ci.yml": `
include: [{ local: /ci/base.yml }, { template: Security/SAST.gitlab-ci.yml }]
variables: { POSTGRES_DB: shop, URL: "postgres://db/$POSTGRES_DB", KEY: $DEPLOY_KEY }
default: { image: "node:22" }
lint: { script: npm run lint }
test:
  extends: .with-database
  script: [!reference [.steps, prepare], npm test]`,
    "ci/base.yml": `
.with-database: { services: [{ name: "postgres:15", alias: db }], before_script: [npm ci] }
.steps: { prepare: [npm run migrate] }`,
  });
  expect(gist(needs)).toEqual([
    "node 22",
    "postgres 15 postgres:postgres@db:5432/shop",
    "POSTGRES_DB=shop",
    "URL=postgres://db/shop",
    ".$ npm run migrate",
  ]);
  expect(needs.services[0].hostNames).toEqual(["db", "postgres"]);
  expect(needs.leftOut).toEqual([
    expect.stringContaining("SAST"),
    expect.stringContaining("KEY is not set, since it comes from $DEPLOY_KEY"),
  ]);
});

test.each([
  ["a && b; c", ["a", "b", "c"]],
  ["a \\\n  b\n# no\nc 'x; y' || d # why", ["a b", "c 'x; y' || d"]],
  ["until up; do sleep 1; done\nb", ["until up ; do sleep 1 ; done", "b"]],
  ["if a; then\n  if b; then c; fi\nfi\nd", ["if a ; then\nif b ; then c ; fi\nfi", "d"]],
  ["cat <<EOF >f\na; b\nEOF\nc", ["cat <<EOF >f\na; b\nEOF", "c"]],
  ['psql -c "a;\nb"\nc 2>&1', ['psql -c "a;\nb"', "c 2>&1"]],
])("the script %j has the commands %j", (script, commands) => {
  expect(splitIntoCommands(script)).toEqual(commands);
});

test.each(
  Object.entries({
    test: [
      "npm t",
      "yarn test:unit",
      "pnpm -r test",
      "npm run cover",
      "python -m pytest -x",
      "make test",
      "./scripts/test.sh",
      "bin/rails test",
      "./mvnw -B verify",
      "python manage.py test",
      "vendor/bin/phpunit",
      "cargo test --all",
    ],
    install: [
      "npm ci",
      "yarn",
      "pnpm install --frozen-lockfile",
      "pip install -r requirements.txt",
      "bundle install --jobs 4",
      "go mod download",
    ],
    setup: [
      "npm run db:test:prepare",
      "npm run migrate:test",
      "psql -f test/schema.sql",
      "python manage.py migrate",
      "npx prisma generate",
      "mkdir -p test/tmp",
      "echo A=1 >> $GITHUB_ENV",
      "createdb test",
      "(npm ls foo || ./seed)",
    ],
    check: [
      "npm run test:lint",
      "npx tsc --noEmit",
      "go vet ./...",
      "ruff check .",
      "git diff --exit-code",
      "cargo fmt --all",
    ],
    build: ["npm run build:test", "go build -v ./..."],
    machine: ["npm i -g turbo", "pip install codecov", "npx playwright install", "go install x@latest"],
    noise: ["node --version", "echo testing", "corepack enable", "sleep 5"],
  }).flatMap(([kind, commands]) => commands.map((command) => [command, kind])),
)("`%s` is of the kind %s", (command, kind) => {
  expect(kindOf(command)).toBe(kind);
});

test("a job that tests the repository as it is beats one that rewrites it first", async () => {
  const jobs = `{ builds: { runs-on: ubuntu-latest, steps: [{ run: sed -i s/src/dist/ config.js }, ${TEST}] }, plain: { runs-on: ubuntu-latest, steps: [${TEST}] } }`;
  expect(gist(await needsOf({ ".github/workflows/ci.yml": `on: push\njobs: ${jobs}` }))).toEqual([]);
});
