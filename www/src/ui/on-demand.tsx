import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { whileBusy } from '../app/busy.js';

/** A view whose code is downloaded when it is first shown, so that the board need not wait for it. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props>>();
  const hasFailed = signal(false);
  const fetchView = async () => {
    try {
      loaded.value = await load();
    } catch {
      hasFailed.value = true;
    }
  };
  return (props: Props) => {
    useLayoutEffect(() => void (loaded.peek() || whileBusy(fetchView)), []);
    const View = loaded.value;
    if (View) return <View {...props} />;
    if (!hasFailed.value) return null;
    return (
      <p class="splash" role="alert">
        This page could not be downloaded. Check your connection, and reload.
      </p>
    );
  };
}
