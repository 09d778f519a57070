const { default: app } = await import(new URL("../../dist/server/app.js", import.meta.url).href);

/** Asks the built site's request handler, with no socket. */
export function request(path, init?) {
  return Promise.resolve(app.fetch(new Request(new URL(path, "http://tansaku.test"), init)));
}

export async function html(path, init?) {
  return await (await request(path, init)).text();
}
