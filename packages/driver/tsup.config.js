import { library } from "@patchproof/presets/tsup";

export default library(["src/index.ts", "src/contract/index.ts", "src/internal.ts"]);
