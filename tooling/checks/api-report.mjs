import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const { NoTruncation, InTypeAlias } = ts.TypeFormatFlags;

/** For each built package, the declarations of all that it exports and of the types that those reach, without comments. */
export function apiReports(packagesDir) {
  const entries = readdirSync(packagesDir)
    .filter((name) => existsSync(join(packagesDir, name, "package.json")))
    .flatMap((name) =>
      Object.entries(JSON.parse(readFileSync(join(packagesDir, name, "package.json"), "utf8")).exports)
        .filter(([path]) => path !== "./internal")
        .map(([path, { types }]) => ({ name, path, file: join(packagesDir, name, types) })),
    );
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
  );
  const [checker, printer] = [program.getTypeChecker(), ts.createPrinter({ removeComments: true })];
  const real = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exportsOf = ({ file }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map(real);
  const exported = new Set(entries.flatMap(exportsOf));
  const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);
  const isOurs = (node) =>
    !node.getSourceFile().fileName.includes("/node_modules/") &&
    ts.isSourceFile(statementOf(node).parent ?? node);

  // A type that was renamed is written under its first name, so that a new name only adds a line.
  const aliased = (node) => {
    const isPlain =
      ts.isTypeAliasDeclaration(node) && ts.isTypeReferenceNode(node.type) && !node.type.typeArguments;
    const target = isPlain && real(checker.getSymbolAtLocation(node.type.typeName)).declarations[0];
    return target && ts.isInterfaceDeclaration(target) && isOurs(target) ? target : undefined;
  };
  const firstNames = new Map(
    [...exported]
      .flatMap(({ declarations }) => declarations)
      .filter((node) => aliased(node) && ts.getJSDocDeprecatedTag(node))
      .map((node) => [aliased(node).name.text, node.name.text]),
  );

  function describe(declaration, reached) {
    const { text: name } = declaration.name;
    if (firstNames.has(name)) return `type ${name} = ${firstNames.get(name)};`;
    const shape = aliased(declaration) ?? declaration;
    return print(shape, reached)
      .replace(/\w+/g, (word) => firstNames.get(word) ?? word)
      .replace(/^interface \w+/, `interface ${name}`);
  }

  function print(declaration, reached) {
    // What a schema stands for matters, and not how it is built.
    if (ts.isTypeAliasDeclaration(declaration) && declaration.type.getText().startsWith("z.infer"))
      return `type ${declaration.name.text} = ${checker.typeToString(checker.getTypeAtLocation(declaration), undefined, NoTruncation | InTypeAlias)};`;
    const visit = (node) => {
      const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      if (symbol && !exported.has(real(symbol)) && real(symbol).declarations?.some(isOurs))
        reached.add(real(symbol));
      ts.forEachChild(node, visit);
    };
    visit(declaration);
    return printer
      .printNode(ts.EmitHint.Unspecified, statementOf(declaration), declaration.getSourceFile())
      .replace(/^(export )?(declare )?/, "");
  }

  const reports = new Map();
  for (const entry of entries) {
    const reached = new Set(exportsOf(entry).sort((a, b) => (a.name < b.name ? -1 : 1)));
    const lines = [`// @patchproof/${entry.name}${entry.path.slice(1)}`];
    for (const symbol of reached)
      for (const declaration of symbol.declarations)
        lines.push(`${exported.has(symbol) ? "export " : ""}${describe(declaration, reached)}`);
    reports.set(entry.name, `${reports.get(entry.name) ?? ""}${lines.join("\n")}\n`);
  }
  return reports;
}
