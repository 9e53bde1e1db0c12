import { inlineBundles, library } from "@patchproof/presets/tsup";

export default { ...library(), esbuildPlugins: [inlineBundles] };
