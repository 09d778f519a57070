/** No page reads more than about 50. Thousands would take longer to parse than a page to draw. */
const MAX_PARAMETERS = 200;
/** Just above the 8,000 characters that a lab writes at most. */
const LONGEST_WRITTEN = 8500;

/** Whether an address is longer than any link that the site makes. */
export function isOverlong({ search }: URL): boolean {
  return search.length > LONGEST_WRITTEN;
}

/** The refusal of an address with too many parameters. */
export function refuseCrowded({ search }: URL): Response | undefined {
  if (search.split("&", MAX_PARAMETERS + 1).length <= MAX_PARAMETERS) return;
  return new Response(`An address may have at most ${MAX_PARAMETERS} parameters.\n`, {
    status: 414,
  });
}
