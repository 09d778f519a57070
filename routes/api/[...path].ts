import { problemResponse } from "../../lib/api/respond.ts";
import type { Handlers } from "../../lib/http/route.ts";

export const handler: Handlers = {
  GET: () =>
    problemResponse(404, {
      detail: "There is no such endpoint. " +
        "The API has /api/tree/{moves}, /api/nodes/{moves} and /api/openapi.json.",
      code: "no-such-endpoint",
    }),
};
