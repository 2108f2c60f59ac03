import type { Comparison } from "../../api/resources/fairPlay";
import { t } from "../../text";
import { formatPercent, formatTenths } from "../../text/numbers";
import { Section } from "../../ui/layout/Section";
import { moderationWords } from "../words";
import { nameOfVariant, NO_FIGURE, writeFigures } from "./figures";

const ROWS = ["choices", "agreement", "loss", "time", "spread", "left"] as const;

/** A player's figures in one variant at one speed, beside those of their peers. */
export function ComparisonTable({ comparison }: { comparison: Comparison }) {
  const words = moderationWords.value.evidence;
  const { variant, speed, rating, games, own, losses, left, peers } = comparison;
  const pace = speed === "correspondence" ? t.lobby.slow : t.lobby.paces[speed ?? "none"];
  const title = `${nameOfVariant(variant)} · ${pace}`;
  const player = {
    ...writeFigures(own),
    left: losses > 0 ? formatPercent(left / losses) : NO_FIGURE,
  };
  const others = peers && { ...writeFigures(peers.median), left: formatPercent(peers.left_share) };
  return (
    <Section
      title={title}
      note={`${t.profile.startingRating(rating)} · ${t.profile.played(games)}`}
    >
      <table class="evidence-table" aria-label={title}>
        <thead>
          <tr>
            <td />
            <th scope="col">{words.player}</th>
            <th scope="col">{words.peers}</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.map((row) => (
            <tr key={row}>
              <th scope="row">
                {words.figures[row]}
                <span class="note">{words.meanings[row]}</span>
              </th>
              <td>{player[row]}</td>
              <td>{others?.[row] ?? NO_FIGURE}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {peers ? (
        <>
          <p>{words.deviation(formatTenths(peers.deviation))}</p>
          <p class="note">
            {words.peersNote({
              count: peers.count,
              from: peers.lowest_rating,
              to: peers.highest_rating,
            })}
          </p>
        </>
      ) : (
        <p class="note">{words.noPeers}</p>
      )}
    </Section>
  );
}
