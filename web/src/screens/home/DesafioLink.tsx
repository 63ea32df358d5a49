import { desafioOf, desafios } from "../../features/cordel/desafios";
import { challengePath, lastOpen, openTries } from "../../features/cordel/tries";
import { today, useToday } from "../../features/desafio/today";
import { keepTypedNickname } from "../../features/people/nickname";
import { pictureOf, SUN } from "../../shared/cards/pictures";
import { t } from "../../shared/text";

function FollowToday() {
  useToday();
  return null;
}

/** Only someone with past Desafios needs the server's day, so a first visit doesn't ask for it. */
export function DesafioLink() {
  const { home } = t();
  const open = openTries(false).length > 0;
  const done = !open && today.value && desafioOf(today.value.day);
  const pastDay = lastOpen("passado-");
  const challenge = lastOpen("link-");
  return (
    <>
      <a
        class={done ? "button pictured" : "button yellow pictured"}
        href="/desafio"
        onClick={keepTypedNickname}
      >
        {desafios.value.length > 0 && <FollowToday />}
        <img src={pictureOf(SUN)} alt="" />
        <span>
          {home.desafio} <small>{open ? home.desafioOpen : done ? home.desafioDone : home.desafioHint}</small>
        </span>
      </a>
      {(challenge || openTries(true).length > 0) && (
        <a class="button" href={challenge ? challengePath(challenge) : "/desafio/livre"}>
          {home.freeOpen}
        </a>
      )}
      {pastDay && (
        <a class="button" href={`/desafio/${pastDay}`}>
          {home.pastOpen}
        </a>
      )}
    </>
  );
}
