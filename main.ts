import { createApp } from "./host/app.ts";

export default createApp(import.meta.glob("./routes/**/*.{ts,tsx}"));
