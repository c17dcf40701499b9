import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { whileBusy } from '../app/busy.js';

/** A view whose code is downloaded when it is first shown, so that the board need not wait for it. */
export function onDemand(load: () => Promise<ComponentType>): ComponentType {
  const loaded = signal<ComponentType>();
  const hasFailed = signal(false);
  const fetchView = async () => {
    try {
      loaded.value = await load();
    } catch {
      hasFailed.value = true;
    }
  };
  return () => {
    useLayoutEffect(() => void (loaded.peek() || whileBusy(fetchView)), []);
    const View = loaded.value;
    if (View) return <View />;
    return (
      <p class="splash" role="status">
        {hasFailed.value && 'This page could not be downloaded. Check your connection, and reload.'}
      </p>
    );
  };
}
