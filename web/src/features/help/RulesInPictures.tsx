import { t } from "../../shared/text";
import { FanFigure, MoteChoiceFigure, TurnFigure } from "./figures";
import "./help.css";

/** The game in three pictures. */
export function RulesInPictures({ heading: Heading }: { heading: "h2" | "h3" }) {
  const { title, ask, match, mote } = t().help.inPictures;
  const steps = [
    { ...ask, picture: <FanFigure cards={[2, null, null, null, 11]} /> },
    { ...match, picture: <TurnFigure cards={[8, 8, 8]} /> },
    { ...mote, picture: <MoteChoiceFigure /> },
  ];
  return (
    <section class="panel rules-in-pictures">
      <Heading>{title}</Heading>
      <ol>
        {steps.map(({ title, text, picture }) => (
          <li key={title}>
            {picture}
            <p>
              <b>{title}</b> {text}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
