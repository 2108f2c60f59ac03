import { render } from "preact";
import { stayConnected } from "./api/connection";
import { App } from "./App";
import { applyTheme } from "./browser/theme";
import { openInbox } from "./challenge/inbox";
import "./styles/index.css";

applyTheme();
stayConnected();
openInbox();
render(<App />, document.getElementById("app") ?? document.body);
