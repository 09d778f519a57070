import { type ConversionConfig, toJsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import * as v from "valibot";
import { BODIES, Moves } from "./bodies.ts";
import { NodesQuery, type QuerySchema, TreeQuery } from "./queries.ts";

const CONFIG: ConversionConfig = {
  target: "draft-2020-12",
  typeMode: "output",
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
};

interface Endpoint {
  path: string;
  id: string;
  summary: string;
  query: QuerySchema;
  body: keyof typeof BODIES;
}

const ENDPOINTS: Endpoint[] = [
  { path: "/api/tree", id: "getTree", summary: "The subtree", query: TreeQuery, body: "Tree" },
  {
    path: "/api/nodes",
    id: "getNodes",
    summary: "The node lists per depth",
    query: NodesQuery,
    body: "Levels",
  },
];

export function openApiDocument(origin: string): object {
  return {
    openapi: "3.1.0",
    info: {
      title: "Tansaku game-tree API",
      version: "1",
      description: "All 549,946 nodes of the tic-tac-toe game tree, solved.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: origin }],
    security: [],
    paths: Object.fromEntries(ENDPOINTS.flatMap(pathsOf)),
    components: { schemas: toJsonSchemaDefs(BODIES, CONFIG) },
  };
}

/** OpenAPI has no optional path parameter, so the empty board gets a path of its own. */
function pathsOf({ path, id, summary, query, body }: Endpoint): [string, object][] {
  const parameters = queryParameters(query);
  const responses = {
    200: response(summary, "application/json", body),
    304: { description: "Unchanged since the ETag in If-None-Match" },
    400: response("A bad query", "application/problem+json", "Problem"),
  };
  const ofEmptyBoard = {
    operationId: `${id}OfEmptyBoard`,
    summary: `${summary} of the empty board`,
    parameters,
    responses,
  };
  const ofPosition = {
    operationId: id,
    summary: `${summary} of a position`,
    parameters: [{ in: "path", required: true, ...parameter("moves", Moves) }, ...parameters],
    responses: {
      ...responses,
      404: response("The move list is no position", "application/problem+json", "Problem"),
    },
  };
  return [[path, { get: ofEmptyBoard }], [`${path}/{moves}`, { get: ofPosition }]];
}

function queryParameters(query: QuerySchema): object[] {
  const defaults: Record<string, number | undefined> = v.parse(query, {});
  return Object.entries(query.entries).map(([name, { wrapped }]) => ({
    in: "query",
    ...parameter(name, wrapped, defaults[name]),
  }));
}

function parameter(name: string, source: v.GenericSchema, byDefault?: number): object {
  const { $schema: _dialect, description, ...schema } = toJsonSchema(source, CONFIG);
  return { name, description, schema: { ...schema, default: byDefault } };
}

function response(description: string, type: string, body: keyof typeof BODIES): object {
  return { description, content: { [type]: { schema: { $ref: `#/components/schemas/${body}` } } } };
}
