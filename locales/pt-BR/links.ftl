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
