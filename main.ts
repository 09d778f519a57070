import { createApp } from "./host/app.ts";
import { outerMiddleware } from "./lib/http/outer_middleware.ts";
import { PYTHON_PREFIX, SANDBOX_POLICY } from "./lib/python/sandbox/files.ts";

export default createApp(
  outerMiddleware({ [PYTHON_PREFIX]: SANDBOX_POLICY }),
  import.meta.glob("./routes/**/*.{ts,tsx}"),
);
