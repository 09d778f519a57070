import "./styles/tokens.css";
import "./styles/base.css";
import { keepPlaceAcrossLanguages } from "./components/site/language_links.ts";
import { keepForOffline, reloadWhenOutdated } from "./offline/register.ts";

// Each feature brings its own sheet. These build on the two above, which are loaded first.
import.meta.glob("./styles/*.css", { eager: true });

keepPlaceAcrossLanguages();
keepForOffline();
reloadWhenOutdated();
