/** The script policy is the host's, because it depends on how the host boots islands. */
export const SCRIPT_POLICY = "script-src 'self'; connect-src 'self'";

export function htmlResponse(html: string, init?: ResponseInit): Response {
  const response = new Response(html, init);
  response.headers.set("content-type", "text/html; charset=utf-8");
  // Vite's reload client is an inline script.
  if (!import.meta.env.DEV) response.headers.append("content-security-policy", SCRIPT_POLICY);
  return response;
}
