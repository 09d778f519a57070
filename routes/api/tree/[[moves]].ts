import { positionEndpoint } from "../../../lib/api/endpoint.ts";
import { TreeQuery } from "../../../lib/api/queries.ts";
import { answerTree } from "../../../lib/api/tree.ts";

export const handler = positionEndpoint(TreeQuery, answerTree);
