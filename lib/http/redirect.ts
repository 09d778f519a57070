/** Unlike `Response.redirect`, this takes a path and leaves the headers open to middleware. */
export function redirect(path: string, headers?: Record<string, string>): Response {
  return new Response(null, { status: 302, headers: { location: path, ...headers } });
}
