import { LessonButton } from "../../features/match/guide/LessonButton";
import { isNewcomer } from "../../features/match/guide/newcomer";
import { NicknameField } from "../../features/people/NicknameField";
import { takeNickname } from "../../features/people/nickname";
import { isJoining, joinRoom } from "../../features/room/join";
import { session } from "../../shared/net/connection";
import type { ExitReason } from "../../shared/net/session";
import { refusalText } from "../../shared/page/notices/refusal";
import { t } from "../../shared/text";
import { Icon } from "../../shared/ui/Icon";
import { CodeForm } from "./CodeForm";
import { DesafioLink } from "./DesafioLink";

const ABOUT_THE_CODE: readonly ExitReason[] = ["no_such_room", "room_full", "door_closed", "removed"];

/** Ends a short phone's first screen, which would otherwise look like the whole page. */
function ScrollCue() {
  return (
    <button
      type="button"
      class="button quiet home-cue"
      onClick={(event) => event.currentTarget.scrollIntoView()}
    >
      {t().home.below} <Icon name="play" />
    </button>
  );
}

/** The three ways to a table of people, the Desafio, and for a newcomer the lesson. */
export function PlayForm() {
  const { home } = t();
  const exitReason = session.exitReason.value;
  const aboutTheCode = exitReason && ABOUT_THE_CODE.includes(exitReason);

  function playNow(event: Event) {
    event.preventDefault();
    joinRoom(["quick", takeNickname()]);
  }

  return (
    <div class="form">
      <form class="form" onSubmit={playNow}>
        <NicknameField refused={exitReason === "bad_nickname"} />
        {exitReason && !aboutTheCode && exitReason !== "bad_nickname" && (
          <p class="complaint" role="alert" ref={(line) => line?.scrollIntoView({ block: "nearest" })}>
            {refusalText(exitReason)}
          </p>
        )}
        {isNewcomer.value && <LessonButton />}
        <div class="home-ways">
          <button type="submit" class="button primary big explained" aria-busy={isJoining("quick")}>
            {home.playNow}
            <small aria-hidden="true">{home.playNowHint}</small>
          </button>
          <button
            type="button"
            class="button blue big explained"
            aria-busy={isJoining("create")}
            onClick={() => joinRoom(["create", takeNickname()])}
          >
            {home.create}
            <small aria-hidden="true">{home.createHint}</small>
          </button>
        </div>
      </form>
      <DesafioLink />
      <ScrollCue />
      <CodeForm exitReason={aboutTheCode ? exitReason : null} />
    </div>
  );
}
