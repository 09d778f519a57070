/** What crawlers are told: `robots.txt` and the sitemap. */
import { LANGS } from "../i18n.ts";
import { inLanguage } from "../page/paths.ts";
import { TRY_SECTIONS } from "./tools.ts";

/** These fetch only a link that someone has posted, to show its title and card. */
const PREVIEW_BOTS = [
  "Twitterbot",
  "facebookexternalhit",
  "Facebot",
  "LinkedInBot",
  "Slackbot",
  "Slackbot-LinkExpanding",
  "Slack-ImgProxy",
  "Discordbot",
  "TelegramBot",
  "WhatsApp",
  "SkypeUriPreview",
  "MicrosoftPreview",
  "Mastodon",
  "Bluesky",
  "Linespider",
  "Hatena",
  "redditbot",
  "Embedly",
  "Iframely",
];

/** Each begins an endless or very large set of addresses. A tool's query holds its input. */
const ENDLESS = [
  ...TRY_SECTIONS.map((tool) => `${tool}?`),
  "tree/",
  "practice-set",
  "embed/",
  "worksheet/",
];

export function robotsText(origin: string): string {
  return [
    ...PREVIEW_BOTS.map((name) => `User-agent: ${name}`),
    "Allow: /",
    "",
    "User-agent: *",
    "Allow: /api/openapi.json",
    "Disallow: /api/",
    ...LANGS.flatMap((lang) => ENDLESS.map((path) => `Disallow: /${lang}/${path}`)),
    "",
    `Sitemap: ${origin}/sitemap.xml`,
    "",
  ].join("\n");
}

export function sitemapXml(origin: string, paths: string[]): string {
  const site = origin.replaceAll("&", "&amp;");
  const entries = paths.map((path) => {
    const versions = LANGS.map((lang) => {
      const href = site + inLanguage(new URL(path, "https://site.invalid"), lang);
      return `<xhtml:link rel="alternate" hreflang="${lang}" href="${href}"/>`;
    });
    return `<url><loc>${site}${path}</loc>${versions.join("")}</url>`;
  });
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">`,
    ...entries,
    "</urlset>",
    "",
  ].join("\n");
}
