export const about = {
  game: {
    lead: "Um jogo de cartas com sotaque de feira.",
    sections: [
      {
        title: "O jogo",
        text: [
          "Peleja é um jogo de memória para 3 a 6 pessoas. Você pede para ver cartas, tenta juntar três iguais e presta atenção no que os outros viram. É grátis, roda no navegador e não pede cadastro. Se faltar gente, os bots completam a mesa.",
        ],
      },
      {
        title: "O cordel",
        text: [
          "Cordel é poesia popular impressa em folhetos baratos, feita para ler em voz alta. Criou raiz no Nordeste, onde os poetas vendiam nas feiras histórias de amor, de valentia e de assombração, e até a notícia da semana. O nome vem do barbante em que os folhetos ficavam pendurados: é o varal da nossa mesa.",
          "Muitas capas trazem uma xilogravura, desenho talhado na madeira e impresso como um carimbo. As figuras deste jogo foram desenhadas no computador, em homenagem a essa arte.",
        ],
      },
      {
        title: "A peleja",
        text: [
          "Peleja é o duelo de dois cantadores. Ao som da viola, um improvisa uma estrofe e o outro responde, até alguém perder a rima ou o assunto. Muitos folhetos contam pelejas, umas acontecidas, outras inventadas.",
        ],
      },
      {
        title: "O mote",
        text: [
          "Mote é o tema que se dá ao cantador, em geral um ou dois versos com que toda estrofe tem de terminar. Aqui, o mote é o seu número secreto: feche a trinca dele e a rodada termina do seu jeito.",
        ],
      },
    ],
  },
  privacy: {
    lead: "Sem cadastro, sem anúncios e sem rastreadores.",
    browser: {
      title: "No seu navegador",
      text: [
        "Ficam aqui, até você apagar: uma chave sorteada, que prova que o lugar na mesa e o cordel são seus; o apelido e o retrato, seus e de até 12 pessoas que jogaram neste aparelho; a última sala, e alguma de que você ainda esteja saindo; as suas escolhas, como idioma, som e nomes escondidos; um resumo do seu cordel; e os arquivos que abrem o jogo sem internet.",
        "Há um único cookie, com essa mesma chave, o apelido e o retrato, para eles não se perderem quando o navegador faz faxina. Ele só é criado quando você tem algo a guardar, e vale pelo prazo do cordel, dito abaixo.",
        "O servidor recebe a chave, o apelido e o retrato a cada visita. Da chave, ele guarda um resumo (hash), que não serve para tomar o seu lugar.",
      ],
    },
    cordel: (kept: string, link: string) => ({
      title: "No seu cordel",
      text: [
        `O Meu cordel fica no servidor, junto do resumo da chave, e é apagado ${kept} depois da sua última visita, ou antes, se você não ganhou nada nele. Ele tem a data, o resultado e o link das últimas 1.000 partidas, o total de partidas e vitórias, a memória nas últimas 100, os Desafios, os festivais com o código e o link, a estrada, os versos ganhos, os resumos das chaves dos aparelhos que você juntou e as datas da primeira e da última visita. Não tem apelido nem endereço.`,
        `O link de “Levar para outro aparelho” guarda, por ${link}, o apelido, o retrato, a última sala e a chave, trancada pelo código do link. Depois de usado, o cordel antigo do outro aparelho fica só com a chave nova, trancada pela antiga.`,
        "O arquivo do Meu cordel não leva a chave nem apelidos. Quem tem o arquivo pode abrir as partidas gravadas e os festivais que ele lista. Ao abrir um, o conteúdo entra no seu cordel.",
        "Se você apagar tudo, fica só uma marca de “apagado”, com a data e os resumos das suas chaves, no máximo pelo mesmo prazo, para avisar os seus outros aparelhos.",
      ],
    }),
    rooms: (kept: string, festival: string) => ({
      title: "Nas salas",
      text: [
        `O servidor guarda o apelido, o retrato, as vitórias e o resumo da chave de cada pessoa, mesmo de quem já saiu, além da partida em andamento. Quem divide o seu aparelho usa a sua chave, e não tem cordel. A sala é apagada depois de ${kept} sem uso; um festival, em até ${festival}. Se o servidor estiver fora do ar nessa hora, o prazo recomeça quando ele voltar.`,
        "Quem tem o link ou o código da sala pode ver os apelidos e os retratos, e assistir. No Jogar agora, você joga com desconhecidos: não precisa usar o seu nome de verdade.",
      ],
    }),
    results: (kept: string) => ({
      title: "Nos resultados de um festival",
      text: [
        `Os resultados ficam no servidor por ${kept} depois do fim, com o apelido, o retrato, o resumo da chave e as mesas de quem jogou ou organizou. Só quem tem o link pode ver e baixar, e a cópia baixada fica com quem baixou.`,
        "Se você apagar tudo, ou se tirarem você do festival, o seu apelido e o resumo da chave somem de lá. A sua linha fica, sem nome, para não mudar o lugar dos outros.",
      ],
    }),
    replays: (kept: string) => ({
      title: "Nas partidas gravadas",
      text: [
        `Cada partida terminada fica no servidor por até ${kept}, com os apelidos, as cartas e as jogadas. Não há lista pública, mas quem tem o link pode rever e baixar a partida, e a cópia baixada fica com quem baixou.`,
        "Um Desafio começado fica no servidor, com o resumo da chave, até a 1h do dia seguinte. O de um dia passado fica uma semana.",
        "No Desafio do dia, o seu resultado entra na contagem do dia, junto do resumo da sua chave, por até três dias. Nela, os outros veem apenas quantas pessoas fizeram cada placar.",
        "Um arquivo de partida que você abre vai ao servidor para ser conferido, e não fica gravado lá.",
      ],
    }),
    challenges: (days: number) => ({
      title: "Nos links de desafio",
      text: [
        `Quando você copia ou envia o resultado de um Desafio, o servidor guarda aquelas cartas por ${days} dias, com o apelido, o placar, o link das jogadas e o resumo da chave de cada pessoa que entrou na lista. O seu cordel anota em que listas você está, e as últimas tentativas que ficaram pela metade.`,
        "Quem tem o link vê o apelido e o placar de quem mandou. Quem terminou as cartas vê a lista, e quem está nela revê as jogadas dos outros. Apagar tudo tira você de todas as listas, mas não da prévia que um aplicativo de conversa já tenha mostrado.",
      ],
    }),
    address: (kept: string, long: string) => ({
      title: "O seu endereço IP",
      text: [
        `Para conter abusos, o servidor conta as conexões, os pedidos e as salas de cada endereço IP e de cada chave. Essas contagens somem em até ${kept} depois do último uso.`,
        "Para repartir o espaço entre todos, cada partida gravada leva também um resumo curto do endereço de quem a abriu, igual para muitos endereços. Ele some junto com a partida. Um festival guarda o de quem deu a largada, enquanto o código existir.",
        `Junto desse resumo curto fica também, por cerca de ${long} no máximo, o tamanho do que foi ganho ou trazido para os cordéis.`,
      ],
    }),
    backups: (kept: string) => ({
      title: "Nas cópias de segurança",
      text: [
        `O servidor faz uma cópia de segurança por hora, sem as contagens de endereços IP. O que foi apagado ou venceu continua nessas cópias por até ${kept}, e pode voltar se uma delas for restaurada. Se o servidor parar ou perder os dados, a última cópia boa fica guardada até alguém resolver.`,
      ],
    }),
    logs: {
      title: "Nos registros",
      text: [
        "Os registros (logs) do jogo têm códigos de salas e de partidas, sem apelidos nem cartas. Um endereço IP só aparece neles num aviso de proxy mal configurado.",
        "O servidor também conta, por dia, as partidas e quantas pessoas jogaram, chegaram e voltaram. Ficam só as contagens, por 30 dias, sem apelidos, chaves nem endereços.",
        "Quem hospeda este site decide por quanto tempo guarda os registros, e pode ter outras cópias e registros de acesso próprios, com outros prazos.",
      ],
    },
  },
  erase: {
    button: "Apagar tudo",
    asks: {
      title: "Apagar tudo?",
      text: "Você perde o seu lugar e as suas vitórias nas salas em que está, e tudo o que está no Meu cordel. Vale para o servidor e para todos os seus aparelhos, e não dá para desfazer. Salas e partidas gravadas somem nos prazos desta página.",
      yes: "Apagar",
      no: "Deixar como está",
    },
    done: "Pronto: os seus dados foram apagados do servidor e deste navegador. Os outros aparelhos se apagam ao abrir o jogo.",
    unreachable: "O servidor não respondeu, e por isso este navegador ficou como estava. Tente de novo.",
    failed:
      "O servidor apagou, mas o navegador não deixou. Limpe os dados deste site nas configurações dele.",
  },
  contact: {
    title: "Contato",
    given: "Para falar com quem cuida deste site:",
    missing: "Quem cuida deste site não informou um contato. Pergunte a quem mandou o link.",
  },
};
