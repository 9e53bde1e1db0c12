/** Words that fit any change. */
const EMPTY = new Set(
  `about add added adding adds address addressed after again all also and another any apply are back been before bug bugs but can case cases change changed
  changes chore clean cleanup code comment comments commit correct could did does done edge even feat feedback few final finally fix fixed fixes fixing for from get
  got had happy has have improve improved improvement improvements into issue issues its just last latest make makes merge minor misc more most much need needed new not now
  old once one only other our out over pass per please problem pull refactor request review reviewer same see should small some spec src still stuff such suggestion
  suggestions test tested testing tests than thanks that the their them then there these they thing things this those too tweak tweaks two update updated updates use
  used various very want was way were what when where which while why will wip with work working works would yesterday you your`.split(
    /\s+/,
  ),
);

const stemsIn = (text: string): Set<string> =>
  new Set(
    (
      text
        .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
        .toLowerCase()
        .match(/\p{L}{3,}/gu) ?? []
    )
      .filter((word) => !EMPTY.has(word))
      .map((word) => word.replace(/(ing|ed|es|s|e)$/, "").slice(0, 6)),
  );

/** Whether a prompt is too short to work from, or has hardly a word in common with the patches of its change. */
export function isThin(prompt: string, patches: string): boolean {
  const words = prompt.replace(/^\[?\w+(\([^)]*\))?[\]!]?:?\s/, "").match(/\p{L}{2,}/gu) ?? [];
  if (words.length < 4) return true;
  // Code is in English, so a text in another language has no word in common with it.
  const english = words.filter(
    (word) => EMPTY.has(word.toLowerCase()) || /^(as|at|be|by|is|it|of|on|to)$/i.test(word),
  );
  if (english.length * 4 < words.length) return false;
  const [said, changed] = [
    stemsIn(prompt),
    stemsIn(patches.replace(/^(diff --git|index|\w+ file mode) .*/gm, "")),
  ];
  const shared = [...said].filter((stem) => changed.has(stem)).length;
  // A long text shares a word or two with any change.
  return shared === 0 || (shared < 3 && shared * 8 < said.size);
}
