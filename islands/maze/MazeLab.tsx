import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../lib/i18n.ts";
import type { Opening } from "../../lib/lab/stand_in/stand_in.ts";
import { OpenLab } from "../../lib/lab/stand_in/ui/OpenLab.tsx";
import { type LabQuery, readLabQuery, USUAL_VIEW } from "../../lib/maze/lab/query.ts";
import { Lab } from "../../lib/maze/lab/ui/Lab.tsx";
import { useAddressQuery } from "../../lib/page/ui/use_address_query.ts";

function read(params: URLSearchParams): LabQuery {
  const result = readLabQuery(params);
  return result.ok ? result.query : { ...USUAL_VIEW, fault: result.error };
}

function LinkedLab({ lang, query }: { lang: Lang; query: string }): JSX.Element {
  const drawn = useMemo(() => read(new URLSearchParams(query)), []);
  const asked = useAddressQuery(drawn, read);
  return <Lab key={!asked} lang={lang} {...asked ?? drawn} />;
}

/** The maze lab, opened on a link's query. From then on the page's address follows it. */
export default function MazeLab(props: { lang: Lang } & Opening): JSX.Element {
  return <OpenLab opening={props} lab={(query) => <LinkedLab lang={props.lang} query={query} />} />;
}
