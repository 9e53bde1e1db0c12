import type { PatchedFile } from "@patchproof/report";
import { plural } from "@patchproof/text";
import type { PatchData } from "./model.js";

/** A patch in about `limit` characters. The room is shared out, so that one large file hides no other. */
export function patchData(
  parts: { readonly files: readonly PatchedFile[]; readonly left: number } | undefined,
  limit: number,
): PatchData | undefined {
  if (!parts) return undefined;
  const { files, left } = parts;
  const listed = files.slice(0, Math.max(50, limit / 100));
  const rooms = new Map<object, number>();
  let free = limit;
  for (const [i, file] of listed.toSorted((a, b) => a.hunks.length - b.hunks.length).entries()) {
    const room = Math.min(file.hunks.length, Math.floor(free / (listed.length - i)));
    rooms.set(file, room);
    free -= room;
  }
  const total = (key: "added" | "removed"): number => files.reduce((sum, file) => sum + file[key], 0);
  const notes = [
    files.length > listed.length &&
      `${plural(files.length - listed.length, "more file")} are only in the run folder.`,
    left > 0 && `Its last ${plural(left, "byte")} were not read, and are in no count.`,
  ];
  return {
    files: listed.map((file) => {
      const room = rooms.get(file) ?? 0;
      if (room === file.hunks.length) return file;
      const end = file.hunks.lastIndexOf("\n", room - 1) + 1;
      return { ...file, hunks: file.hunks.slice(0, end), cut: file.hunks.slice(end).match(/\n|.$/g)?.length };
    }),
    total: `${plural(files.length, "file")}, +${total("added")} −${total("removed")}`,
    note: notes.filter(Boolean).join(" ") || undefined,
  };
}
