import { DomUtils, parseDocument } from "htmlparser2";
import type { MixedFile } from "./types.js";

/** An element as it stands in the text, so that all around it can be left as it was written. */
interface Element {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly content: string;
  readonly children: readonly Element[];
}

type Node = ReturnType<typeof parseDocument>["children"][number];

/** The parser forgives what Maven forgives and more, so a flaw in a pom cannot hide a part of it from us. */
function projectOf(xml = ""): Element | undefined {
  const elements = (nodes: readonly Node[]): Element[] =>
    DomUtils.getElementsByTagName(() => true, [...nodes], false).map((node) => {
      const [start, end] = [node.startIndex ?? 0, (node.endIndex ?? 0) + 1];
      return {
        name: node.name,
        start,
        end,
        text: xml.slice(start, end),
        get content() {
          return DomUtils.textContent(node).trim();
        },
        get children() {
          return elements(node.children);
        },
      };
    });
  return elements(
    parseDocument(xml, { xmlMode: true, withStartIndices: true, withEndIndices: true }).children,
  )[0];
}

function childrenAt(parent: Element | undefined, ...path: string[]): readonly Element[] {
  return path.reduce<readonly Element[]>(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    parent ? [parent] : [],
  );
}

/** Adds XML at the end of the project, or of its element `section`, which is made if need be. */
function append(xml: string, added: string, section?: string): string {
  const project = projectOf(xml);
  if (!project || added === "") return xml;
  const [parent] = section === undefined ? [project] : childrenAt(project, section);
  if (!parent) return append(xml, `<${section ?? ""}>${added}</${section ?? ""}>`);
  const filled = parent.text.endsWith("/>")
    ? `${parent.text.slice(0, -2)}>${added}</${parent.name}>`
    : parent.text.replace(/<\/[^<]*$/, (closing) => added + closing);
  return xml.slice(0, parent.start) + filled + xml.slice(parent.end);
}

/** A plug-in can run anything in place of the tests. */
function testSettings(xml: string | undefined): Element[] {
  return projectOf(xml)?.children.filter(({ name }) => name === "build" || name === "profiles") ?? [];
}

const textOf = (elements: readonly Element[]): string => elements.map(({ text }) => text).join("\n");

function withTestSettings(xml: string, from: string | undefined): string {
  const [own, wanted] = [testSettings(xml), textOf(testSettings(from))];
  if (textOf(own) === wanted) return xml;
  return append(
    own.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), xml),
    wanted,
  );
}

/** Adds those of the solution's entries in a section that the pom lacks. */
function withEntries(
  xml: string,
  solution: string | undefined,
  section: string,
  keyOf: (entry: Element) => string | undefined,
  isWanted: (entry: Element) => boolean = () => true,
): string {
  const entries = (text: string | undefined): Element[] =>
    childrenAt(projectOf(text), section).flatMap(({ children }) => children);
  const known = new Set(entries(xml).map(keyOf));
  return append(
    xml,
    textOf(entries(solution).filter((entry) => isWanted(entry) && !known.has(keyOf(entry)))),
    section,
  );
}

const field = (entry: Element, name: string): string | undefined => childrenAt(entry, name)[0]?.content;

export const pom: MixedFile = {
  path: /(^|\/)pom\.xml$/,
  forGrading({ base, patched, solution }) {
    const settled = withTestSettings(patched, solution ?? base);
    // The parts that are taken from the solution may refer to properties that it adds.
    const complete = withEntries(settled, solution, "properties", ({ name }) => name);
    return withEntries(
      complete,
      solution,
      "dependencies",
      (entry) => field(entry, "artifactId"),
      (entry) => field(entry, "scope") === "test",
    );
  },
  changesTests: (base, patched) => textOf(testSettings(base)) !== textOf(testSettings(patched)),
  dependencies: (text = "") => text.replace(/\s+/g, " "),
};
