import { render } from "preact";
import { followAbout } from "./account/about";
import { followAccess } from "./account/access";
import { stayConnected } from "./api/connection";
import { App } from "./App";
import { applyTheme } from "./browser/theme";
import { openInbox } from "./challenge/inbox";
import { followUnread } from "./inbox/unread";
import { followLanguage } from "./settings/language";
import { followSettings } from "./settings/settings";
import "./styles/index.css";

applyTheme();
stayConnected();
followSettings();
followAccess();
followAbout();
followUnread();
openInbox();
// Not a top-level await: the lazy parts import from this module, and would wait for it in turn.
void followLanguage().then(() => render(<App />, document.getElementById("app") ?? document.body));
