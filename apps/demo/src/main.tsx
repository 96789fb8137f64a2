import "@fontsource-variable/bricolage-grotesque/wght.css";
import "./shell/theme.css";
import "./shell/shell.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";

render(<App />, document.getElementById("app") ?? document.body);
