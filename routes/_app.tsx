import type { ComponentType, JSX } from "preact";
import { EmbedFooter } from "../lib/share/ui/EmbedFooter.tsx";
import { PageHead } from "../lib/share/ui/PageHead.tsx";
import { SiteFooter } from "../lib/site/ui/SiteFooter.tsx";
import { SiteHeader } from "../lib/site/ui/SiteHeader.tsx";
import { isOverlong } from "../lib/http/address_limits.ts";
import type { PageProps } from "../lib/http/route.ts";
import { sectionOf } from "../lib/page/places.ts";

type Props = PageProps & { Component: ComponentType };

export default function App({ Component, state, url: asked }: Props): JSX.Element {
  // The head and the header repeat the address eight times. A script completes the header's link.
  const url = isOverlong(asked) ? new URL(asked.pathname, asked) : asked;
  const { lang, meta } = state;
  const embedded = sectionOf(url) === "embed";
  return (
    <html lang={lang}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{meta ? `${meta.title} · Tansaku` : "Tansaku"}</title>
        {meta && <meta name="description" content={meta.description} />}
        <PageHead state={state} url={url} />
        <link rel="icon" href="/favicon.ico" sizes="32x32" />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        {/* Every other page refuses to open inside a frame. */}
        {embedded && <base target="_blank" />}
      </head>
      <body class={embedded ? "embed" : undefined}>
        {!embedded && <SiteHeader state={state} url={url} />}
        <main id="main">
          {embedded && <h1 class="sr-only">{meta?.title}</h1>}
          <Component />
        </main>
        {embedded ? <EmbedFooter lang={lang} url={url} /> : <SiteFooter lang={lang} />}
      </body>
    </html>
  );
}
