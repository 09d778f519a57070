export { DIST, startServer } from "../../tools/run_site.ts";
