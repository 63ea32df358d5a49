import { LessonButton } from "../../features/match/guide/LessonButton";
import { isNewcomer } from "../../features/match/guide/newcomer";
import { takeNickname } from "../../features/people/nickname";
import { nextStop, ROAD_PATH } from "../../features/road/progress";
import { isJoining, joinRoom } from "../../features/room/join";
import { ACCORDION, MANDACARU, pictureOf, VIOLA } from "../../shared/cards/pictures";
import { navigate } from "../../shared/page/route";
import { ROAD_STOPS } from "../../shared/protocol.gen";
import { t } from "../../shared/text";
import { Practice } from "./Practice";
import "./more-ways.css";

/** Under the first screen: against bots, and for people who are in one place or too many for one table. */
export function MoreWays() {
  const { home } = t();
  return (
    <section class="more-ways" aria-labelledby="more-ways-title">
      <h2 id="more-ways-title">{home.moreWays}</h2>
      <Practice />
      <div>
        <a class="button pictured" href={ROAD_PATH}>
          <img src={pictureOf(MANDACARU)} alt="" />
          <span>
            {home.road} <small>{home.roadHint(nextStop.value, ROAD_STOPS)}</small>
          </span>
        </a>
        <button type="button" class="button pictured" onClick={() => navigate("/tv")}>
          <img src={pictureOf(VIOLA)} alt="" />
          <span>
            {home.tv} <small>{home.tvHint}</small>
          </span>
        </button>
        <button
          type="button"
          class="button pictured"
          aria-busy={isJoining("create_festival")}
          onClick={() => joinRoom(["create_festival", takeNickname()])}
        >
          <img src={pictureOf(ACCORDION)} alt="" />
          <span>
            {home.festival} <small>{home.festivalHint}</small>
          </span>
        </button>
        {!isNewcomer.value && <LessonButton />}
      </div>
    </section>
  );
}
