import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';

/** A view whose code is downloaded when it is first shown, so that the board need not wait for it. */
export function onDemand(load: () => Promise<ComponentType>): ComponentType {
  const [loaded, hasFailed] = [signal<ComponentType>(), signal(false)];
  const fetchView = async () => {
    try {
      loaded.value ??= await load();
    } catch {
      hasFailed.value = true;
    }
  };
  return () => {
    useEffect(() => void fetchView(), []);
    const View = loaded.value;
    if (View) return <View />;
    return (
      <p class="splash" role="status">
        {hasFailed.value && 'This page could not be downloaded. Check your connection, and reload.'}
      </p>
    );
  };
}
