import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lang } from "../../../i18n.ts";
import { useAddressQuery } from "../../../page/ui/use_address_query.ts";
import { type LabQuery, readLabQuery, USUAL_VIEW } from "../query.ts";
import { Lab } from "./Lab.tsx";
import type { Later } from "./later.ts";

function read(params: URLSearchParams): LabQuery {
  const result = readLabQuery(params);
  return result.ok ? result.query : { ...USUAL_VIEW, fault: result.error };
}

/** The lab on the query that the server drew, or on that of the address if it differs. */
export function LinkedLab(
  { query, ...props }: { lang: Lang; query: string; later?: Later },
): JSX.Element {
  const drawn = useMemo(() => read(new URLSearchParams(query)), []);
  const asked = useAddressQuery(drawn, read);
  return <Lab key={!asked} {...props} {...asked ?? drawn} />;
}
