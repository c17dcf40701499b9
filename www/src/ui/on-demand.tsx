import { computed, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const downloads = signal(0);
export const isLoadingView = computed(() => downloads.value > 0);

/** A view whose code is downloaded when it is first shown, so that the board need not wait for it. */
export function onDemand(load: () => Promise<ComponentType>): ComponentType {
  const [loaded, hasFailed] = [signal<ComponentType>(), signal(false)];
  const fetchView = async () => {
    downloads.value++;
    try {
      loaded.value = await load();
    } catch {
      hasFailed.value = true;
    }
    downloads.value--;
  };
  return () => {
    useLayoutEffect(() => void (loaded.peek() || fetchView()), []);
    const View = loaded.value;
    if (View) return <View />;
    return (
      <p class="splash" role="status">
        {hasFailed.value && 'This page could not be downloaded. Check your connection, and reload.'}
      </p>
    );
  };
}
