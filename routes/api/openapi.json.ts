import { openApiDocument } from "../../lib/api/openapi.ts";
import { jsonResponse } from "../../lib/api/respond.ts";
import type { Handlers } from "../../lib/http/route.ts";

export const handler: Handlers = {
  GET: ({ state }) => jsonResponse(JSON.stringify(openApiDocument(state.origin), null, 2)),
};
