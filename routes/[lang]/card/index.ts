export { handler } from "./[...page].ts";
