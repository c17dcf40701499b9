import type { VNode } from 'preact';

export interface Bar {
  name: string;
  /** The bar's length. It is undefined if there is too little data. */
  value?: number;
  text: string;
  /** The amount of data behind the figure, such as "12 games". */
  basis: string;
  isWorst: boolean;
}

/** A bar chart that is also a table, so that screen readers can read it. */
export function Bars({ bars, max }: { bars: Bar[]; max: number }): VNode {
  return (
    <table class="bars">
      <tbody>
        {bars.map(({ name, value, text, basis, isWorst }) => (
          <tr key={name}>
            <th scope="row">
              {name} <span class="faint">{basis}</span>
            </th>
            <td class="track">
              {value === undefined ? (
                <span class="faint">Too few to tell</span>
              ) : (
                <span class="bar">
                  <span
                    class={isWorst ? 'worst' : undefined}
                    style={{ width: `${(100 * value) / max}%` }}
                  />
                </span>
              )}
            </td>
            <td class="figure">{value !== undefined && text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
