paste-title = Abrir link
paste-damaged-title = Este link não abre
paste-label = Cole um link ou a mensagem inteira
paste-open = Abrir

share = Enviar
share-copy = Copiar
share-copied = Link copiado.
share-copy-by-hand = O link está selecionado: copie-o manualmente.
share-qr = QR code do link
share-result-button = Enviar resultado
share-challenge-button = Desafiar alguém
share-game-button = Enviar partida
share-what = O que enviar
share-result = Resultado
share-challenge = Desafio
share-replay = Replay
share-your-name = Seu nome
share-a-friend = Alguém
share-challenge-link = Link do desafio
share-challenge-note = A pessoa recebe as mesmas cartas e os mesmos bots, e tenta superar seu resultado.
share-record-link = Link do registro
share-record-note = O link mostra todas as jogadas e todas as mãos.
share-record-partial = O link mostra todas as mãos a partir da jogada { $first }. Este aparelho não viu todas as anteriores.
share-record-long = Este link é longo demais para alguns apps de mensagem. Um arquivo guarda a mesma partida.
share-file = Salvar arquivo
share-turn-link = Link do turno
share-turn-note = O link contém todas as mãos, então alguém insistente poderia decifrá-lo.

turn-send = Envie este link para { $name }
turn-is-here = { $name } está neste aparelho
mailbox = Entrega
mailbox-once = Cada pessoa só precisa do link uma vez. Depois, os turnos chegam sozinhos.
mailbox-sending = Enviando seu turno…
mailbox-nudge = Cutucar { $name }
mailbox-nudge-text = É sua vez em { $game }, { $name }.
mailbox-by-hand = Enviar link manualmente
turn-stuck-title = Esta partida não pode seguir aqui
turn-old-title = Link antigo
turn-old = Este aparelho já viu um turno mais recente desta partida.
turn-forked = Este aparelho viu a partida tomar outro rumo, então um turno foi jogado duas vezes.
turn-go-to-saved = Ir à partida salva
turn-play-copy = Jogar deste link, como cópia
link-game = { $game } { $rules }
link-how-stacked = Vence quem primeiro empilhar { $goal } cartas de um naipe, do ás para cima.
link-how-smokestack = Troque cartas, um turno por vez, para formar combos. Vence quem fizer mais pontos.
link-new-how = Você joga o primeiro turno e depois recebe um link para enviar.
link-new-more = Mais pessoas, bots ou outras regras
link-a-friend = alguém
link-asks = { $name } convida você para jogar { $game }
link-asks-message = { $name } convida você para jogar { $game }. O jogo abre no seu navegador.
link-rules = Ler as regras
link-through-relay = Os turnos passam por um retransmissor, que não consegue ler nomes nem cartas.
link-do-without = Jogar sem retransmissor
link-by-hand = Cada turno vai num link que você envia por conta própria.
link-looking = Buscando novos turnos…
link-somebody-else = Já está nesta partida?
link-which-seat = Qual destes nomes é o seu?
link-name-taken = Já tem alguém com esse nome nesta partida.
link-seats-taken = Todos os lugares estão ocupados. Só continue se um deles for o seu.
link-take-free-seat = Nenhum: pegar um lugar livre
link-skip = Pular
link-not-sent = Ainda não enviado.
link-stored = Guardado, falta entregar.
link-delivered = Entregue. Esperando { $name }.
link-not-stored = Nenhum retransmissor guardou este turno.
link-send-by-hand = Então envie este turno manualmente. A página também continua tentando.
link-tell = Avisar { $name }
link-reaction-sent = Seu turno agora diz: { $reaction }
link-result-sending = Enviando o resultado…
link-result-not-sent = O resultado não foi enviado. Envie por link.
link-result-stored = O resultado está guardado, mas ainda não chegou a todos.
link-result-delivered = O resultado foi entregue.
link-score = Vitórias: { $scores }
link-offers-rematch = { $name } propõe uma revanche.
link-rematch-replaced = Alguém propôs uma revanche no mesmo instante, então você está jogando a dessa pessoa.
link-call-turn = Sua vez contra { $names }
link-call-result = Saiu o resultado contra { $names }
link-call-rematch = Uma revanche contra { $names }
link-resign-two = A outra pessoa vence e recebe o aviso.
link-resign-more = Um bot joga suas cartas até o fim, e os outros continuam.
link-fork-title = Um turno foi jogado duas vezes
link-fork-own = Seu turno também foi jogado em outro navegador, de outro jeito. Todos seguem a partir daquele, então o que você jogou aqui não vale.
link-fork-other = Alguém jogou um turno em dois navegadores. Agora todos seguem a partir do mesmo, então a mesa pode estar diferente da que você viu.
link-seat-lost-title = Seu lugar foi ocupado
link-seat-lost = Alguém o pegou no mesmo instante. Se havia um lugar livre, agora ele é seu. Se não, só continue se o nome no seu lugar for o seu.
link-go-on = Continuar
result-friend-resigned =
    { $count ->
        [one] Você venceu: { $names } desistiu
       *[other] Você venceu: { $names } desistiram
    }
title-waiting = Sua vez ({ $count }) · { $title }
notify = Avisar quando uma partida me esperar
notify-closed = Uma página fechada não fica sabendo dos turnos. Deixe uma aba aberta, ou peça que avisem você.
notify-refused = Este navegador não permite notificações deste site.

challenge-title = Um desafio
challenge-terms = Você recebe as mesmas cartas, as mesmas opções e os mesmos bots. Consegue fazer melhor?
challenge-fixed-speed = Os bots mantêm a velocidade usada por quem desafiou você.
challenge-assisted = { $result } Essa partida teve ajuda de dicas ou de desfazer.
challenge-accept = Aceitar o desafio
challenge-taken = Você já aceitou este desafio.
challenge-open = Ir à sua partida
challenge-beaten = Você venceu o desafio!
challenge-stands = O desafio segue de pé.
challenge-tied = Deu empate.

record-unfinished =
    Uma partida inacabada de { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    } entre { $names }.
record-keep = Salvar em Partidas
record-kept = Agora ela está em Partidas.
record-kept-already = Ela já estava em Partidas.
