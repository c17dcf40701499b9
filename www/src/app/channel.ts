// Messages between the site's tabs.

type Topic = 'bin' | 'bots' | 'cards' | 'games' | 'repertoires' | 'results' | 'settings';

const listeners = new Set<{ topic: Topic; listen(news: unknown): void }>();
let channel: BroadcastChannel | undefined;

export function openChannel(): void {
  try {
    channel = new BroadcastChannel('crosier');
    channel.onmessage = ({ data }) => deliver(data.topic, data.news);
  } catch {
    // Firefox refuses the channel when storage is blocked, and then tabs have nothing to share.
  }
}

/** Listens to a topic. Returns a function that stops listening. */
export function hear<News>(topic: Topic, listen: (news: News) => void): () => void {
  const listener = { topic, listen };
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function tellOtherTabs(topic: Topic, news?: unknown): void {
  channel?.postMessage({ topic, news });
}

export function tellEveryTab(topic: Topic): void {
  tellOtherTabs(topic);
  deliver(topic, undefined);
}

function deliver(topic: Topic, news: unknown): void {
  for (const listener of [...listeners]) if (listener.topic === topic) listener.listen(news);
}
