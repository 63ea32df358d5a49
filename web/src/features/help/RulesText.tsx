import type { ComponentChildren } from "preact";
import { rules as en } from "../../shared/text/en/lazy/rules";
import { lazyCatalogue } from "../../shared/text/lazy";
import { rules as pt } from "../../shared/text/pt/lazy/rules";
import { DeckFigure, FanFigure, MoteChoiceFigure, MoteFigure, TurnFigure, VaralFigure } from "./figures";
import "./help.css";

const words = lazyCatalogue(pt, en);

/** Seats, cards in each hand, cards on the varal. */
const DEALS = [
  [3, 9, 9],
  [4, 7, 8],
  [5, 6, 6],
  [6, 5, 6],
];

function RulesTable({
  head,
  rows,
}: {
  head: readonly string[];
  rows: readonly (readonly (string | number)[])[];
}) {
  return (
    <table>
      <thead>
        <tr>
          {head.map((cell) => (
            <th key={cell} scope="col">
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest]) => (
          <tr key={first}>
            <th scope="row">{first}</th>
            {rest.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Passage({ text, children }: { text: readonly string[]; children?: ComponentChildren }) {
  return (
    <div class="passage">
      <div>
        {text.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      {children}
    </div>
  );
}

/** Every rule, then the questions. `Heading` is the level that its chapters have where it is shown. */
export function RulesText({ heading: Heading }: { heading: "h2" | "h3" }) {
  const { goal, cards, turn, mote, score, table, questions } = words();
  return (
    <div class="rules">
      <Heading>{goal.title}</Heading>
      <Passage text={goal.text}>
        <TurnFigure cards={[3, 3, 3]} />
      </Passage>

      <Heading>{cards.title}</Heading>
      <Passage text={cards.numbers}>
        <DeckFigure />
      </Passage>
      <Passage text={cards.deal}>
        <RulesTable head={cards.head} rows={DEALS} />
      </Passage>

      <Heading>{turn.title}</Heading>
      <Passage text={turn.ask}>
        <FanFigure cards={[2, null, null, null, null, null, 11]} />
      </Passage>
      <Passage text={turn.varal}>
        <VaralFigure cards={[null, null, 7, null]} />
      </Passage>
      <Passage text={turn.trinca}>
        <TurnFigure cards={[12, 12, 12]} from={turn.trincaFrom} />
      </Passage>
      <Passage text={turn.miss}>
        <TurnFigure cards={[1, 1, 6]} from={turn.missFrom} />
      </Passage>

      <Heading>{mote.title}</Heading>
      <Passage text={mote.choice}>
        <MoteChoiceFigure captions={mote.choiceCaptions} />
      </Passage>
      <Passage text={mote.death}>
        <MoteFigure number={9} dead />
      </Passage>
      <Passage text={mote.deck}>
        <RulesTable head={mote.head} rows={mote.rows} />
      </Passage>
      <Passage text={mote.middle}>
        <MoteFigure number={5} middle />
      </Passage>

      <Heading>{score.title}</Heading>
      <Passage text={score.text}>
        <RulesTable head={score.head} rows={score.rows} />
      </Passage>
      <Passage text={score.tie} />

      <Heading>{table.title}</Heading>
      <Passage text={table.text} />

      <Heading>{questions.title}</Heading>
      <div>
        {questions.list.map(({ question, answer }) => (
          <details key={question}>
            <summary>{question}</summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
    </div>
  );
}
