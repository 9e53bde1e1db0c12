/** The files of a repository with `count` further empty ones. */
export const largeCheckout = (count: number): Record<string, string> => ({
  ".gitignore": "*.log\nbuilt/\n",
  "src/a": "1\n2\n3\n4\n",
  "src/deep/b": "b",
  "src/[x]*": "pattern",
  "src/x": "x",
  ...Object.fromEntries(Array.from({ length: count }, (_, i) => [`many/${i % 10}/${i}`, ""])),
});

/** Changes to a `largeCheckout` that are easy to overlook. Each but the first makes a patch. */
export const HARD_EDITS = [
  "true",
  "cp -p src/a keep; printf '1\\n2\\n3\\n5\\n' >src/a; touch -r keep src/a; rm keep",
  "echo y >'src/[x]*'; chmod +x src/deep/b; touch src/x",
  "mv src/a moved; mv src/deep deeper; echo x >new.log; mkdir built; echo x >built/x",
  "mv src/deep kept; rm -r src; mkdir src; mv kept src/deep",
  "rm src/x; mkdir src/x; echo x >src/x/y; rm -r src/deep; ln -s a src/deep",
  "echo x >new.log; echo built/ >.gitignore",
  "echo x >forced.log; git add -f forced.log; git commit -qm x",
  "git init -q src/deep; echo x >src/deep/new; git init -q nested; echo x >nested/f",
  `touch "$(printf 'odd\\377\\n')"`,
  "touch ./-dash ':(top)x' 'é ü'; mkfifo pipe",
  "rm -r src; mkdir -p src/deep; echo x >src/x",
  "mkdir -p new/deep; echo n >new/deep/n; rm -r src; mv new src",
  "ln src/a hard; echo 5 >>hard; rm hard",
  "rm -r many/3; mkdir empty",
];
