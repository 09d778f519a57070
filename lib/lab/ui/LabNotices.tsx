import type { JSX } from "preact";
import type { Lang } from "../../i18n.ts";
import { SaveNotice } from "../../saved/ui/SaveNotice.tsx";
import type { Shell } from "./use_shell.ts";

/** Says that the link could not be opened, or that the work is not being kept. */
export function LabNotices({ lang, shell }: { lang: Lang; shell: Shell }): JSX.Element {
  const fault = shell.fault.value;
  return (
    <>
      {fault && <p class="feedback" data-kind="wrong" role="alert">{fault}</p>}
      <SaveNotice lang={lang} work={shell.work} />
    </>
  );
}
