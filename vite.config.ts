import { defineConfig } from "vite";
import { host } from "./host/vite_plugin.ts";
import { lessons } from "./tools/lessons_plugin.ts";
import { listings } from "./tools/listings_plugin.ts";
import { offline } from "./tools/offline_plugin.ts";

export default defineConfig({
  plugins: [
    lessons(),
    listings(),
    offline(),
    host(),
  ],
  worker: { format: "es" },
});
