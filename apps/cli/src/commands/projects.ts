import { parseAddress } from "@patchproof/suite";
import { plainText } from "@patchproof/text";
import { toJson } from "../print.js";
import { registry } from "../wiring.js";

export async function list({ json }: { json?: boolean }): Promise<void> {
  const projects = await registry.list();
  const lines = projects.map(({ name, path, kept }) => `${name}  ${path}${kept ? " (kept clone)" : ""}\n`);
  process.stdout.write(
    json
      ? toJson({ projects })
      : plainText(lines.join("")) ||
          "There are no projects. `patchproof projects add PATH` registers a clone.\n",
  );
}

export async function add(path: string, address: string | undefined): Promise<void> {
  const project = await registry.add(path, address && parseAddress(address, ".").source);
  console.log(plainText(`${project.name} is at ${project.path}`));
}

export async function remove(which: string): Promise<void> {
  const { name, path, kept } = await registry.remove(which);
  console.log(plainText(`Removed ${name}. ${kept ? "Its kept clone is deleted." : `${path} is untouched.`}`));
}
