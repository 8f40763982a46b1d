// Added to the script of SimCord's Preview: the newest message stays in view, as on Discord.
{
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  let newest = null;
  let height = 0;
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
document.getElementById("channel-composer").addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    const form = event.currentTarget;
    if (event.target.matches(".command-ghost")) {
      event.preventDefault();
      event.stopPropagation();
      form.requestSubmit();
    } else if (event.target.matches("textarea")) {
      const typed = event.target.value.trim();
      setTimeout(() => {
        const selected = form.querySelector(".command-chip")?.textContent;
        if (selected === typed && !form.querySelector(".command-pill")) form.requestSubmit();
      });
    }
  },
  true,
);
