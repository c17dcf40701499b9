import { CloudDownload } from 'lucide-preact';
import type { VNode } from 'preact';
import { job } from '../app/job.js';
import { remembered } from '../app/tab.js';
import { Segments, Select, Toggle } from '../ui/fields.js';
import { profileIn, type Site } from './addresses.js';
import { importFrom } from './importing.js';

const SITES = (['Lichess', 'Chess.com'] as const).map((name) => [name, name] as const);
const AMOUNTS = [100, 500, 2000, 10_000].map(
  (count) => [count.toLocaleString('en'), count] as const,
);

const site = remembered<Site>('fetch-site', 'Lichess');
const name = remembered('fetch-name', '');
const amount = remembered('fetch-amount', 100);
const isMine = remembered('fetch-mine', true);

export function Fetcher(): VNode {
  return (
    <form
      class="card form fetcher"
      aria-labelledby="fetch-heading"
      onSubmit={(event) => {
        event.preventDefault();
        importFrom({
          site: site.value,
          player: name.value,
          max: amount.value,
          isMine: isMine.value,
        });
      }}
    >
      <h2 id="fetch-heading">Fetch what you played online</h2>
      <Segments label="From" choice={site} options={SITES} />
      <div class="row">
        <label class="field">
          <span>User name</span>
          <input
            type="text"
            autocapitalize="off"
            spellcheck={false}
            value={name}
            onInput={({ currentTarget }) => {
              name.value = currentTarget.value;
              site.value = profileIn(name.value)?.site ?? site.value;
            }}
          />
        </label>
        <Select label="Latest" choice={amount} options={AMOUNTS} />
        <button
          type="submit"
          class="primary"
          disabled={!name.value.trim() || job.value !== undefined}
        >
          <CloudDownload size={18} />
          Fetch
        </button>
      </div>
      <Toggle label="This player is me" isOn={isMine} />
    </form>
  );
}
