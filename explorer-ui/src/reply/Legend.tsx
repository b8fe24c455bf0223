/** As many colours as `reply.css` defines. */
export const SERIES_COLOURS = 8;

export const seriesClass = (index: number): string => `series-${index % SERIES_COLOURS}`;

export function Legend({ names }: { names: string[] }) {
  return (
    <ul className="wrap legend">
      {names.map((name, index) => (
        <li key={name}>
          <span className={`swatch ${seriesClass(index)}`} /> {name}
        </li>
      ))}
    </ul>
  );
}
