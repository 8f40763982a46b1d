// Loads the drawings of `art.svg`, whose ids thereby become the page's.

import { svg } from "./dom.js";

/**
 * Copies the drawings into the page. Linked from the file, they would be missing while offline.
 * @returns {Promise<void>}
 */
export async function loadArt() {
  if (document.getElementById("art")) return;
  // The content security policy lets no script parse markup, so `fetch` would not do.
  const request = new XMLHttpRequest();
  request.open("GET", "static/art.svg");
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send();
  });
  const drawings = request.status === 200 && request.responseXML?.documentElement.children;
  if (!drawings) throw new Error("The drawings did not load");
  document.body.append(svg("svg", { id: "art", hidden: "" }, ...drawings));
}
