import { createSourceService } from "../../playground/build/source-service.ts";

/** The editor's language service, for any files. */
export const serviceFor = createSourceService();
