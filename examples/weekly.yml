# Copy to .github/workflows/. Every week, this runs the agents of suite.yaml, and shows their trend over the last 26 runs.
# It keeps each run's run.jsonl on the branch patchproof-runs, since artifacts and caches expire. It needs the secret
# ANTHROPIC_API_KEY, and the variable PATCHPROOF_SOURCE: what `npm install -g` takes.
name: Weekly evaluation

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

concurrency: patchproof-weekly

jobs:
  evaluate:
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    permissions:
      contents: read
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
        run: |
          patchproof eval suite.yaml --full-execution --trials 3 --concurrency 4 --max-cost 100 \
            --sandbox on --out "$RUNNER_TEMP/run"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: run
          path: |
            ${{ runner.temp }}/run/run.jsonl
            ${{ runner.temp }}/run/report.html

  # No agent runs in this job, which is the only one that may push.
  keep:
    needs: evaluate
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: run
          path: ${{ runner.temp }}/run
      - name: Keep the run
        run: |
          if git fetch --depth 1 origin patchproof-runs; then
            git switch --detach FETCH_HEAD
          else
            git switch --orphan patchproof-runs
          fi
          name="runs/$(date -u +%F)-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          mkdir -p "$name" && cp "$RUNNER_TEMP/run/run.jsonl" "$name/"
          git add runs
          git -c user.name=patchproof -c user.email=patchproof@example.invalid commit -m "Keep $name"
          git push origin HEAD:refs/heads/patchproof-runs
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install
        env:
          SOURCE: ${{ vars.PATCHPROOF_SOURCE }}
        run: npm install -g --allow-git=all "$SOURCE"
      - name: Show the trend
        run: |
          printf '%s\n' runs/* | tail -n 26 | xargs patchproof trend --format markdown >>"$GITHUB_STEP_SUMMARY"
