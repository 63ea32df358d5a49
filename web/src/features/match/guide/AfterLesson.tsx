import { roomPath } from "../../../shared/page/route";
import type { MatchView } from "../../../shared/protocol.gen";
import { t } from "../../../shared/text";
import { joinRoom } from "../../room/join";
import { nameOf } from "../names";
import { joinLesson, roomBeforeLesson } from "./newcomer";
import "./after-lesson.css";

/** After the guided round: a real match in one tap, or the room that they came from, or the lesson again. */
export function AfterLesson({ view }: { readonly view: MatchView }) {
  const { guide, home } = t();
  const name = nameOf(view, 0);
  const code = roomBeforeLesson.value;
  return (
    <div class="after-lesson">
      {code && (
        <a class="button primary big" href={roomPath(code)}>
          {home.backToRoom(code)}
        </a>
      )}
      <button
        type="button"
        class={code ? "button" : "button primary big"}
        onClick={() => joinRoom(["create", name, "facil"])}
      >
        {guide.forReal}
      </button>
      <button type="button" class="button yellow" onClick={() => joinRoom(["create", name])}>
        {home.create}
      </button>
      <button type="button" class="button" onClick={() => joinLesson(name)}>
        {guide.again}
      </button>
    </div>
  );
}
