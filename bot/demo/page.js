// Added to the script of SimCord's Preview: the newest message stays in view, as on Discord.
{
  const timeline = /** @type {HTMLElement} */ (document.getElementById("channel-timeline"));
  const list = /** @type {HTMLElement} */ (document.getElementById("channel-message-list"));
  /** @type {Element | null} */
  let newest = null;
  let height = 0;
  /** @type {() => void} */
  const follow = () => {
    const wasAtTheEnd = height - timeline.scrollTop - timeline.clientHeight < 100;
    if (wasAtTheEnd || newest !== list.lastElementChild) timeline.scrollTop = timeline.scrollHeight;
    newest = list.lastElementChild;
    height = timeline.scrollHeight;
  };
  new MutationObserver(follow).observe(list, { childList: true });
  new ResizeObserver(follow).observe(list);
}

// Enter sends a command that is whole. The Preview would only select it, and then list its options.
{
  const form = /** @type {HTMLFormElement} */ (document.getElementById("channel-composer"));
  /** @type {(event: KeyboardEvent) => void} */
  const sendOnEnter = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    const field = /** @type {HTMLElement} */ (event.target);
    if (field.matches(".command-ghost")) {
      event.preventDefault();
      event.stopPropagation();
      form.requestSubmit();
    } else if (field instanceof HTMLTextAreaElement) {
      const typed = field.value.trim();
      setTimeout(() => {
        const selected = form.querySelector(".command-chip")?.textContent;
        if (selected === typed && !form.querySelector(".command-pill")) form.requestSubmit();
      });
    }
  };
  form.addEventListener("keydown", sendOnEnter, true);
}
