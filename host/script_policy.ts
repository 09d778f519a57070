import { PYTHON_PREFIX, SANDBOX_POLICY } from "../lib/python/sandbox/files.ts";

/** The script policy is the host's, because it depends on how the host boots islands. */
const SCRIPT_POLICY = "default-src 'self'; script-src 'self'";

/** A script that is started as a worker is held to the policy that it was served with. */
export function filePolicy(path: string): string {
  return path.startsWith(PYTHON_PREFIX) ? SANDBOX_POLICY : SCRIPT_POLICY;
}

export function htmlResponse(html: string, init?: ResponseInit): Response {
  const response = new Response(html, init);
  response.headers.set("content-type", "text/html; charset=utf-8");
  // Vite's reload client is an inline script.
  if (!import.meta.env.DEV) response.headers.set("content-security-policy", SCRIPT_POLICY);
  return response;
}
