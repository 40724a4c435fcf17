import type { ReactNode } from 'react';
import type { Point } from '../drawing.ts';
import type { Station, Track } from './station.ts';

/** A little locomotive, 18 pixels wide, about its middle. */
const LOCOMOTIVE = 'M-9-7H-1V-2H3V-6H6.5V-2H8V1L9.5 4H-8V-5H-9ZM-7 5a2.4 2.4 0 1 0 4.8 0ZM1 5a2.4 2.4 0 1 0 4.8 0Z';

export function Marker({ at: { x, y }, pixel }: { readonly at: Point; readonly pixel: number }): ReactNode {
  return <path d={LOCOMOTIVE} transform={`translate(${x} ${y}) scale(${pixel * 0.9})`} fill="var(--accent)" />;
}

/** The bed of each track, and the rails that join them to the engine. The viewer's `own` has a rim. */
export function Tracks({ station, own }: { readonly station: Station; readonly own?: Track }): ReactNode {
  const { engine, tracks, pixel } = station;
  const railTo = ({ x, width, start }: Track): string =>
    `M${engine.x} ${engine.y}V${start.y}H${x - (Math.sign(x) * width) / 2}`;
  return (
    <g strokeWidth={1.5 * pixel}>
      <path d={tracks.map(railTo).join('')} fill="none" stroke="var(--felt-line)" strokeLinejoin="round" />
      {tracks.map((track) => {
        const { x, y, width, height } = track;
        return (
          <rect
            key={`${x} ${y}`}
            {...{ x: x - width / 2, y: y - height / 2, width, height, rx: 8 * pixel }}
            fill="var(--felt-shade)"
            stroke={track === own ? 'var(--felt-line)' : undefined}
          />
        );
      })}
    </g>
  );
}
