import type { ExitReason } from "../../net/session";

const reasons: Record<ExitReason, string> = {
  malformed: "O servidor não entendeu o pedido. Tente de novo; se repetir, recarregue a página.",
  outdated: "Saiu uma versão nova do jogo. Recarregue a página: o seu lugar fica guardado.",
  hello_first: "A conexão começou torta. Tente de novo.",
  not_in_room: "Você não está mais nesta sala. Abra o link para voltar.",
  bad_nickname: "Esse apelido fica invisível na mesa. Escreva algo que dê para ler.",
  nickname_needed: "Diga o seu apelido primeiro.",
  no_such_room: "O link veio errado, ou essa sala já acabou. Peça outro a quem chamou, ou crie a sua.",
  door_closed: "A porta está fechada. Peça a quem organiza para abrir.",
  room_full: "Não cabe mais ninguém nessa sala. Espere abrir uma vaga, ou crie a sua.",
  removed: "Quem organiza tirou você da sala. Você pode criar a sua.",
  not_host: "Só quem organiza a sala pode fazer isso. Peça a essa pessoa.",
  not_now: "Agora não dá para fazer isso. Tente daqui a pouco.",
  seat_taken: "Já tem gente nesse lugar. Escolha outro.",
  no_such_seat: "Esse lugar não existe mais. Escolha outro.",
  no_such_member: "Essa pessoa já saiu da sala.",
  no_such_match: "Essa partida já terminou. Comece outra.",
  no_such_link: "Esse código já foi usado, venceu ou está errado.",
  not_seated: "Você está na plateia. Espere um lugar para jogar.",
  not_your_turn: "Ainda não é a sua vez.",
  illegal_move: "Essa carta não pode ser revelada agora. Escolha outra.",
  stale: "A mesa mudou antes de você tocar. Olhe de novo.",
  too_fast: "Devagar com o andor! Espere um instante e tente de novo.",
  too_many: "Tem muita sala ou aba aberta por aqui. Feche alguma, ou tente daqui a pouco.",
  server_full: "A feira está lotada ou em manutenção. Tente de novo em alguns minutos.",
  unavailable: "O servidor não respondeu. Tente de novo daqui a pouco.",
  busy: "A feira está cheia. Tente de novo daqui a pouco.",
  ended: "Esta sala foi encerrada. Crie outra e chame todo mundo de novo.",
  left: "Você saiu da sala.",
};

const titles: Partial<Record<ExitReason, string>> = {
  ended: "Essa sala acabou",
  no_such_room: "Sala não encontrada",
  room_full: "Sala cheia",
  door_closed: "Porta fechada",
  removed: "Você ficou de fora",
  outdated: "Tem novidade",
  server_full: "Feira sem vaga",
  busy: "Feira sem vaga",
};

export const trouble = {
  reasons,
  titles,
  title: "Deu bode",
  offline: "Sem conexão agora. Tente de novo quando ela voltar.",
  retry: "Tentar de novo",
  goHome: "Ir para o início",
  full: {
    title: "A feira está cheia",
    text: "Tem muita gente jogando agora. Deixe esta página aberta: ela tenta de novo sozinha, e você entra assim que abrir vaga.",
    waiting: "Esperando uma vaga…",
    giveUp: "Deixar para depois",
  },
  missing: {
    title: "O bode comeu esta página",
    text: "Não tem nada neste endereço. Confira o link, ou comece do início.",
  },
};
