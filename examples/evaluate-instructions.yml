# Copy to .github/workflows/. When a pull request changes CLAUDE.md or AGENTS.md, this runs one agent on suite.yaml
# with the old files and with the new ones, and posts the comparison. It needs the secret ANTHROPIC_API_KEY, and the
# variable PATCHPROOF_SOURCE: what `npm install -g` takes, such as git+https://HOST/patchproof.git#COMMIT.
name: Evaluate agent instructions

on:
  pull_request:
    paths: [CLAUDE.md, AGENTS.md]

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: patchproof-${{ github.ref }}
  cancel-in-progress: true

jobs:
  evaluate:
    # A fork's pull request gets no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-24.04
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install
        env:
          SOURCE: ${{ vars.PATCHPROOF_SOURCE }}
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          npm install -g --allow-git=all --allow-scripts=@anthropic-ai/claude-code "$SOURCE" @anthropic-ai/claude-code
      - name: Evaluate
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          # The files at a commit. One that is not there is taken away, and an unchanged AGENTS.md is left to the tasks.
          files() {
            for file in CLAUDE.md $(git diff --name-only "$BASE" HEAD -- AGENTS.md); do
              if git show "$2:$file" >"$RUNNER_TEMP/$1-$file"; then echo -n "$file: $1-$file, "; else echo -n "$file: null, "; fi
            done
          }
          cat >"$RUNNER_TEMP/agents.yaml" <<EOF
          agents:
            before: { driver: claude-code, files: { $(files before "$BASE") } }
            after: { driver: claude-code, files: { $(files after HEAD) } }
          EOF
          patchproof eval suite.yaml --config "$RUNNER_TEMP/agents.yaml" --agent before,after \
            --trials 3 --concurrency 4 --max-cost 50 --sandbox on --out "$RUNNER_TEMP/run"
      - name: Post the comparison
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          patchproof report "$RUNNER_TEMP/run" --format markdown >>"$GITHUB_STEP_SUMMARY"
          patchproof compare "$RUNNER_TEMP/run" --baseline before --format markdown | gh pr comment "$NUMBER" --body-file -
      - uses: actions/upload-artifact@v4
        with:
          name: report
          path: ${{ runner.temp }}/run/report.html
      - run: patchproof compare "$RUNNER_TEMP/run" --fail-on-regression
