import { tournament } from "@kata/characters";
import type { VNode } from "preact";
import { capitalised } from "../ui/choices.tsx";
import { create, TYPE_NAMES } from "./fighters.ts";

const { ranking } = tournament(
  Object.fromEntries(TYPE_NAMES.map((type) => [type, () => create({ type, name: type })])),
);

export function TournamentTable(): VNode {
  return (
    <section class="card stack" aria-labelledby="tournament-title">
      <h2 id="tournament-title">Tournament</h2>
      <p class="hint">Each type meets each other twice, attacking first once.</p>
      <table>
        <thead>
          <tr>
            {["Type", "Wins", "Draws", "Losses"].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranking.map(({ place, name, wins, draws, losses }) => (
            <tr key={name}>
              <th scope="row">
                {place}. {capitalised(name)}
              </th>
              <td>{wins}</td>
              <td>{draws}</td>
              <td>{losses}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
