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
