import { defineConfig } from "vite";
import { host } from "./host/vite_plugin.ts";
import { lessons } from "./tools/lessons_plugin.ts";
import { listings } from "./tools/listings_plugin.ts";
import { offline } from "./tools/offline_plugin.ts";
import { share } from "./tools/share_plugin.ts";
import { python } from "./tools/python_plugin.ts";

export default defineConfig({
  plugins: [
    lessons(),
    listings(),
    share(),
    offline(),
    python(),
    host(),
  ],
  worker: { format: "es" },
});
