live-title = Mesa ao vivo
live-host-name = Anfitrião
live-players = Jogadores
live-game = Jogo
live-your-name = Seu nome
live-what-to-play = O que jogar
live-start = Começar partida
live-needs-two = A partida precisa de dois jogadores. Convide alguém ou adicione um bot.
live-at-table = Você está à mesa
live-host-silent = O aparelho do anfitrião não responde. A página pode estar em segundo plano.
live-waiting = Deixe esta página aberta. A partida aparece aqui quando o anfitrião a começar.
live-read-rules = Ir lendo as regras
live-close = Fechar a mesa
live-close-question = Fechar a mesa?
live-leave = Sair da mesa
live-leave-question = Sair da mesa?
live-close-text = Todos saem, e o convite deixa de funcionar.
live-leave-text = Um bot joga por você até o fim da partida. Se voltar, você mantém seu nome e seus pontos.
live-leave-yes = Sair
live-leave-no = Ficar
live-you-hold-deck = Seu aparelho é o anfitrião: guarda o baralho e faz a arbitragem. Cada jogador recebe só a própria mão.
live-host-holds-deck = O aparelho do anfitrião ({ $name }) guarda o baralho e faz a arbitragem. Cada jogador recebe só a própria mão.
live-next-game =
    { $games ->
        [1] { $rules }
       *[other] { $rules }, série de { $games } partidas
    }
live-lock = Trancar a mesa: ninguém mais entra
live-arrived = { $name } está à mesa.

claim-elsewhere = Sua mesa está aberta em outra aba
claim-elsewhere-text = Ela só pode ficar em uma aba. Volte para lá ou traga a mesa para cá. Convidados no mesmo local precisariam de novo convite.
claim-move = Trazer a mesa para esta aba
claim-left-open = Você deixou uma mesa aberta
claim-left-open-text = { $rules }, com { $names }.
claim-resume = Voltar a essa mesa
claim-anew = Fechá-la e abrir outra
claim-guest = Você está na mesa de outra pessoa
claim-leave = Sair dela e abrir outra

live-seats = Lugares
member-you = você
member-host = anfitrião
member-bot =
    { $level ->
        [easy] bot fácil
        [normal] bot normal
        [expert] bot mestre
       *[other] bot
    }
member-dropped = caiu
member-stood-in = um bot joga
member-left = saiu
member-watches = assiste
member-wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
member-move-up = Mover { $name } para cima
member-remove = Remover { $name }
member-remove-question = Remover { $name }?
member-remove-text = A pessoa sai da mesa e não pode voltar com o mesmo convite naquele navegador.
member-remove-yes = Remover
member-remove-no = Deixar ficar
member-give-hints = Dicas para { $name }
member-hints = com dicas
member-next = joga a próxima
member-give-seat = Dar este lugar a { $name }
live-bot-level = Nível do próximo bot
live-level =
    { $level ->
        [easy] Fácil
        [expert] Mestre
       *[normal] Normal
    }
live-add-bot = Incluir bot

invite-online = Convidar online
invite-online-how = Um só link para todos, de qualquer lugar. A conexão passa por um retransmissor, que vê endereços, horários e tamanhos, mas não nomes nem cartas.
invite-in-room = Convidar no mesmo local
invite-link = Link do convite
invite-making = Criando um convite…
invite-show = Mostre este código a um convidado.
invite-show-how = A pessoa o lê com a câmera do celular, ou você envia o link.
invite-take = Receba a resposta.
invite-take-how = O celular dela então mostra outro código e outro link. Leia o código, ou cole ou abra o link.
invite-again = Tentar de novo
invite-connecting = Resposta recebida. Conectando…
invite-joined = { $name } entrou. O código acima é novo, para o próximo convidado.
invite-scan = Ler a resposta
invite-stop-scanning = Parar leitura
invite-camera = Câmera: aponte para o código do convidado
invite-reply = Resposta do convidado
invite-reply-placeholder = Cole o link de resposta
camera-insecure = O navegador só libera a câmera para sites em HTTPS.
camera-forbidden = Esta página não tem permissão para usar a câmera.
camera-missing = Não há câmera livre neste aparelho.
camera-no-reader = Não foi possível baixar o leitor de códigos.
camera-instead = Peça ao convidado que envie o link da resposta.
reply-is-invitation = Isso é um convite. O convidado o abre e então recebe uma resposta para você.
reply-is-other-link = Esse link não é a resposta de um convidado.
reply-other-table = Essa resposta é para outra mesa. Mostre ao convidado o convite daqui.
reply-earlier = Essa resposta é de um convite anterior, e cada um vale para uma pessoa. Se ela não está à mesa, peça que abra o convite atual.

join-title = Entrar em mesa ao vivo
join-own = Esse convite é seu. O convidado deve abri-lo no próprio aparelho.
join-heading = Há um lugar para você
join-how = Diga seu nome e receba uma resposta para mostrar ao anfitrião. Isso conecta os dois aparelhos.
join-calling = Procurando a mesa…
join-unanswered = A página do anfitrião não responde. Ela pode estar em segundo plano, ou a mesa pode ter fechado. Você ganha seu lugar assim que ela responder.
join-give-up = Parar busca
join-ask-host = Peça ao anfitrião para liberar a entrada e reabra o convite.
join-retake = Jogar por esta página
join-leaves-table = Ao entrar, esta aba sai da mesa em que está.
join-ends-table = Você tem uma mesa aberta. Entrar nesta fecha a sua para todos.
join-invites = { $name } convida você para jogar { $game }
face-pick = Escolha seu avatar
face-name =
    { $face ->
       *[0] Raposa
        [1] Urso
        [2] Gato
        [3] Sapo
        [4] Coruja
        [5] Lebre
        [6] Porco
        [7] Cão
        [8] Rato
        [9] Pinguim
        [10] Leão
        [11] Ovelha
    }
join-needs-name = Digite um nome antes, para os outros saberem quem você é.
join = Entrar
join-reply-link = Link de resposta
join-making = Criando sua resposta…
join-show = Mostre isto ao anfitrião
join-show-how = O anfitrião aperta “Ler a resposta” e aponta a câmera para este código. Ou envie o link.
join-wait = Deixe esta página aberta. Ela avança sozinha quando o anfitrião receber sua resposta.
join-way-back = Para voltar, peça um novo convite ao anfitrião e abra-o neste navegador. Se a partida ainda não acabou, você recupera seu lugar e suas cartas.
handover-title = Resposta de um convidado
handover-other-table = Essa resposta é para outra mesa, não a sua.
handover-looking = Procurando seu lobby…
handover-done = Seu lobby recebeu a resposta. Feche esta aba e volte à dele.
handover-lost = Nenhum lobby respondeu neste navegador. Se a mesa é sua, copie esta resposta e cole-a no seu lobby. Se você recebeu o convite, envie-a ao anfitrião.

live-note-watching = Você está assistindo
live-who = Quem está aqui
live-connections = Conexões
live-game-waits-for-host = O aparelho do anfitrião não responde. A partida espera por ele.
live-dropped =
    { $names } { $count ->
        [one] caiu
       *[other] caíram
    }.
live-dropped-waiting =
    { $count ->
        [one] { $names } caiu. A partida espera que volte.
       *[other] { $names } caíram. A partida espera que voltem.
    }
live-dropped-stood-in =
    { $count ->
        [one] { $names } caiu. Um bot joga até que volte.
       *[other] { $names } caíram. Bots jogam até que voltem.
    }
live-left =
    { $names } { $count ->
        [one] saiu
       *[other] saíram
    }.
live-left-stood-in =
    { $count ->
        [one] { $names } saiu. Um bot assumiu o lugar.
       *[other] { $names } saíram. Bots assumiram os lugares.
    }
live-invite-back = Reconvidar
live-stand-in = Pôr um bot
live-invite-more = Convidar ou trazer alguém de volta
live-end = Encerrar partida
live-end-question = Encerrar a partida?
live-end-text = A partida inacabada se perde para todos, e vocês voltam ao lobby.
live-end-yes = Encerrar
live-end-no = Continuar
live-ended-by-host = O anfitrião encerrou a partida.
live-going-on = Há uma partida em andamento na sua mesa ao vivo.
live-to-table = Ir para a mesa
live-score = { $name } { $points }
live-change = Mudar jogo ou lugares
live-stay = Fique aqui: o anfitrião começa a próxima.
live-sit-out = Nessa, você só assiste.
live-note-next = Você joga a próxima partida
live-note-hints = Dicas para { $names }
live-reading = A partida espera um pouco para dar a { $names } tempo de ler como se joga.
live-keeps-trying = Esta página continua tentando e segue sozinha.
live-host-gone = O anfitrião pode ter saído. Alguém de vocês pode continuar a noite, com os nomes e pontos de todos.
live-take-over = Virar anfitrião
live-offer = { $name } continua a noite em uma nova mesa.
live-follow = Seguir { $name }
title-your-turn = Sua vez · { $title }
title-game-begun = A partida começou · { $title }

evening-points = Pontos da noite: { $scores }
evening-end = Encerrar a noite
evening-over =
    { $games ->
        [one] Uma noite de uma partida
       *[other] Uma noite de { $games } partidas
    }
evening-place =
    { $place }. { $name }: { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }, { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
evening-share = Enviar pódio
evening-again = Nova noite

reactions = Reações
reactions-mute = Silenciar reações
settings-reactions = Mostrar as reações dos outros
reaction-from = { $name }: { $reaction }
reaction-hello = Oi!
reaction-well-played = Mandou bem!
reaction-wow = Uau!
reaction-oops = Opa!
reaction-thanks = Valeu!

relays-learn = O jogo online passa por um retransmissor, que vê o endereço de cada aparelho e o horário e o tamanho das mensagens, mas não nomes nem cartas.
relays-about = Quem pode ver um jogo online?
relays-other-ways = Outros jeitos de jogar com amigos
relays-title = Seus retransmissores
relays-text = Serve qualquer broker MQTT que aceite WebSocket. Se ele pedir login, escreva wss://USUÁRIO:SENHA@HOST:PORTA/CAMINHO. Ele é usado junto com os retransmissores deste site e só ajuda se seus amigos também o adicionarem.
relays-label = Retransmissores, um por linha
relays-placeholder = wss://HOST:PORTA/mqtt
relays-save = Salvar lista
relays-test = Testar esta lista
relays-test-site = Testar a lista do site
relays-testing = Testando…
relays-found-silent = Sem resposta.
relays-found-forgetful = Ele repassa as mensagens, mas não guarda nada. Serve para uma mesa ao vivo, mas não para partidas por link.
relays-found-well = Tudo certo.
relays-bad-line = { $line } não é um retransmissor. Escreva wss://HOST:PORTA/CAMINHO.
relays-too-many = Informe no máximo { $most } retransmissores.
relays-site-line = Uma linha do relays.txt deste site não está em uso: { $cause }
relays-offline = Este aparelho está sem conexão.
relays-none = Este site não indica nenhum retransmissor. Você pode adicionar um em Ajustes.
relays-no-answer = Nenhum retransmissor responde.
relays-refused = O retransmissor recusa a conexão. Talvez ele exija outro usuário ou outra senha.
relays-subscription-refused = O retransmissor se recusa a repassar mensagens a esta página.

network-same = Todos precisam estar na mesma rede, como um só Wi-Fi: não há contato com servidores nem terceiros.
network-servers = Para alcançar jogadores em outras redes, esta página contata { $servers }.
network-offline = Este aparelho não tem endereço para se conectar. Provavelmente está sem rede, ou o navegador bloqueia WebRTC. Entre numa rede Wi-Fi e tente de novo.
network-unreachable = Os dois aparelhos não se encontraram. Provavelmente estão em redes diferentes, ou numa que isola os aparelhos, como Wi-Fi de visitantes e VPNs. Nesse caso, use “Convidar online”. Se o celular do convidado está só em repouso, ele se conecta ao ser ativado.
network-host-unreached = Ainda não houve contato com o anfitrião. Cada convite vale para uma pessoa, então peça outro se alguém já usou este. Caso contrário, o anfitrião ainda não recebeu sua resposta ou está em outra rede.
network-refused = Este navegador não abriu a conexão. O WebRTC pode estar desativado, ou o nome de um servidor, errado. ({ $cause })
network-lost = A conexão com o anfitrião caiu.
network-invitation-closed = Esse convite foi encerrado. Cada um vale para uma pessoa.
network-not-connected = Esta página não está conectada a uma mesa.
network-links-instead = Links de turno dispensam conexão: você envia cada turno por qualquer app de mensagem.
network-play-by-links = Jogar por links
servers-title = Jogar pela internet
servers-text = “Convidar online” é o jeito fácil. Conectar os aparelhos diretamente exige um servidor STUN ou TURN, informado em cada um deles. O servidor vê seu endereço, mas nenhuma carta.
servers-label = Servidores, um por linha
servers-placeholder =
    stun:HOST:PORTA
    turn:HOST:PORTA USUÁRIO SENHA
servers-save = Salvar lista
lines-saved = Salvo para todas as novas conexões.
servers-bad-line = { $line } não é um servidor. Escreva stun:HOST:PORTA ou turn:HOST:PORTA USUÁRIO SENHA.
servers-too-many = Informe no máximo { $most } servidores.
servers-site-unused = O ice-servers.txt deste site não está em uso: { $cause }

breach-malformed = Uma mensagem ilegível foi ignorada.
breach-too-large = Uma mensagem grande demais foi ignorada.
breach-too-frequent = As mensagens chegaram rápido demais, e algumas foram ignoradas.
breach-other-version = O outro aparelho usa outra versão do Stackhouse. Recarregue os dois com internet e convide de novo.
breach-not-seated = Você não tem lugar na partida da mesa.
breach-other-game = Essa jogada não é da partida da mesa.
breach-admitted = Este convite já foi usado por alguém.
breach-too-long = Esta partida atingiu o limite de 20.000 jogadas. O anfitrião pode começar outra.
farewell-full = A mesa está cheia.
farewell-removed = O anfitrião tirou você da mesa.
farewell-replaced = Seu lugar agora está em uso em outra página.
farewell-closed = O anfitrião fechou a mesa.
farewell-locked = O anfitrião trancou a mesa.
live-save-damaged = A partida ao vivo salva está corrompida.
live-save-newer = A partida ao vivo salva exige uma versão mais nova do Stackhouse.
