import { acpDrivers } from "@patchproof/driver-acp";
import { holdToContract } from "./contract.js";

holdToContract(acpDrivers.map(({ name }) => name));
