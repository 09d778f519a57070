import { positionEndpoint } from "../../../lib/api/endpoint.ts";
import { answerNodes } from "../../../lib/api/nodes.ts";
import { NodesQuery } from "../../../lib/api/queries.ts";

export const handler = positionEndpoint(NodesQuery, answerNodes);
