agents:
  mine:
    driver: command
    output: events
    command:
      - sh
      - -c
      - |
        echo 'exports.span = (a, b) => Math.abs(a - b);' >index.js
        echo '{"type":"message","text":"Done."}'
        echo '{"type":"usage","turns":1,"tokens":{"input":100,"cached":60,"output":10},"costUsd":0.01}'
  idle: { driver: noop }
tasks:
  - { id: span, repo: ./range, prompt: "span(4, 1) should be 3.", solution: main }
