import { shareOf } from "../../features/coach/history";
import type { MemoryResult } from "../../shared/protocol.gen";
import { percent } from "../../shared/text/format";
import { POOLED, trendOf } from "./trend";
import { words } from "./words";

const [WIDTH, HEIGHT] = [320, 124];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 312, 10, 114];

const heightOf = (share: number) => BOTTOM - share * (BOTTOM - TOP);

function Chart({ results }: { readonly results: readonly MemoryResult[] }) {
  const across = (at: number) => LEFT + (at * (RIGHT - LEFT)) / (results.length - 1);
  const line = trendOf(results)
    .map((share, at) => `${across(at)},${heightOf(share)}`)
    .join(" ");
  const label = words().curve.chart(results.slice(-10).map((result) => percent(shareOf([result]))));
  return (
    <svg class="cordel-curve" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <pattern id="hatching" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="1.2" height="6" />
      </pattern>
      <polygon points={`${LEFT},${BOTTOM} ${line} ${RIGHT},${BOTTOM}`} fill="url(#hatching)" />
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <line x1={LEFT} x2={RIGHT} y1={heightOf(share)} y2={heightOf(share)} data-ground={share === 0} />
          <text x={LEFT - 8} y={heightOf(share) + 4}>
            {percent(share)}
          </text>
        </g>
      ))}
      <polyline points={line} />
      {results.map((result, at) => (
        <circle
          key={result.match}
          cx={across(at)}
          cy={heightOf(shareOf([result]))}
          r={results.length > 30 ? 2 : 3.5}
        />
      ))}
    </svg>
  );
}

/** How often the person went straight to a card that they had seen, match by match. */
export function Curve({ results }: { readonly results: readonly MemoryResult[] }) {
  const text = words().curve;
  const measured = results.filter(({ chances }) => chances > 0);
  if (measured.length === 0) return null;
  const share = (some: readonly MemoryResult[]) => percent(shareOf(some));
  return (
    <section aria-labelledby="cordel-memory">
      <h2 id="cordel-memory">{text.title}</h2>
      <p>
        {measured.length < 2 * POOLED
          ? text.overall(share(measured))
          : text.change(POOLED, share(measured.slice(-POOLED)), share(measured.slice(0, POOLED)))}
      </p>
      {measured.length > 1 && <Chart results={measured} />}
      <p class="hint">{measured.length > 1 ? text.legend(POOLED) : text.first}</p>
    </section>
  );
}
