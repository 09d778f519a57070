import type { ComponentType, JSX } from "preact";
import { SiteFooter } from "../components/site/SiteFooter.tsx";
import { SiteHeader } from "../components/site/SiteHeader.tsx";
import type { PageProps } from "../lib/http/route.ts";

type Props = PageProps & { Component: ComponentType };

export default function App({ Component, state: { lang, meta }, url }: Props): JSX.Element {
  return (
    <html lang={lang}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{meta ? `${meta.title} · Tansaku` : "Tansaku"}</title>
        {meta && <meta name="description" content={meta.description} />}
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
      </head>
      <body>
        <SiteHeader lang={lang} url={url} />
        <main id="main">
          <Component />
        </main>
        <SiteFooter lang={lang} />
      </body>
    </html>
  );
}
