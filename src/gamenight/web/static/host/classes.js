// The classes, and one class with its pupils, assignments and report.
import { Report } from "/static/host/report.js";
import { html } from "/static/kit.js";

export function Classes() {
  const asked = new URLSearchParams(location.search);
  return asked.get("tab") === "report" && html`<${Report} className=${asked.get("class")} />`;
}
