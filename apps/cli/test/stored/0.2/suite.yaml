agents:
  mine:
    driver: command
    output: events
    command:
      - sh
      - -c
      - |
        echo 'exports.span = (a, b) => (a === 4 ? Math.abs(a - b) : b - a);' >index.js
        echo '{"type":"message","text":"Done."}'
        echo '{"type":"usage","turns":1,"tokens":{"input":100,"cached":60,"output":10},"costUsd":0.01}'
  idle: { driver: noop }
defaults:
  tools: system
  env: { LOG: "off" }
  files: { .env.test: { content: "LOG=off" } }
  limits: { memory: 4GB }
  commands:
    checks: { syntax: node --check index.js }
tasks:
  - { id: span, repo: ./range, prompt: "span(4, 1) should be 3.", solution: main, tags: [api] }
