/** Hears the other tabs on a topic, and returns the way to tell them. */
export function openChannel<News = void>(
  topic: string,
  onNews: (news: News) => void,
): (news: News) => void {
  try {
    const channel = new BroadcastChannel(`crosier-${topic}`);
    channel.onmessage = ({ data }) => onNews(data);
    return (news) => channel.postMessage(news);
  } catch {
    // Firefox refuses it along with all storage, and then tabs have nothing to share.
    return () => {};
  }
}
