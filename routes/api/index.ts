import { redirect } from "../../lib/http/redirect.ts";
import type { Handlers } from "../../lib/http/route.ts";

export const handler: Handlers = { GET: () => redirect("/api/openapi.json") };
