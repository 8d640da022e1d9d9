games-title = Partidas
games-none = Nenhuma partida ainda. Cada uma que você começar é salva aqui, a cada jogada.
games-choose = Escolha uma partida
games-in-progress = Em andamento
games-finished = Encerradas
games-unreadable = Não abre
games-partial = Este navegador não deixa o Stackhouse usar o banco de dados, então cabem poucas partidas, e as mais antigas podem ficar inacessíveis.
games-show-more = Ver mais
games-delete-finished = Apagar encerradas
games-resume = Retomar
games-resume-or-share = Retomar ou reenviar
games-open = Abrir
games-replay = Rever
games-replay-of = Rever partida { $number }
games-export = Exportar
games-delete = Apagar
games-undo = Desfazer
games-close-message = Fechar mensagem
games-deleted =
    { $count ->
        [0] { $count } partidas apagadas.
        [one] { $count } partida apagada.
       *[other] { $count } partidas apagadas.
    }
games-by-id = Partida { $id }
games-rescue = Exporte tudo para guardar uma cópia dela.
games-today = Hoje
games-yesterday = Ontem

games-tag-daily = do dia
games-tag-tabletop = mesma tela
games-tag-link = por link
games-tag-live = ao vivo
games-tag-match = série
games-tag-copy = cópia
games-tag-watched = de amigos

standing-resigned = Desistência
standing-you-won = Você venceu
standing-won = Vitória para { FORM($names, "object") }
standing-you-won-match = Você venceu a série
standing-won-match = A série ficou com { FORM($names, "object") }
standing-your-turn = Sua vez
standing-turn = Vez de { $name }
standing-not-finished = Inacabada
standing-paused = Em pausa
standing-in-match = Partida { $number } de { $games } · { $standing }

transfer-title = Guarde uma cópia
transfer-intro = Partidas e estatísticas ficam só neste navegador, que pode apagá-las: o Safari faz isso após uma semana sem visita. Um arquivo as guarda e as leva a outro aparelho. Importar junta o arquivo ao que há aqui, sem perder nenhuma jogada.
transfer-export = Exportar tudo
transfer-import = Importar arquivo
transfer-no-files = Se não der para salvar ou abrir arquivos:
transfer-send = Enviar ou copiar backup
transfer-send-text = Para recuperá-lo, abra Partidas lá e importe o arquivo ou cole o texto.
transfer-too-large = Este backup passa de 5 MB, grande demais para copiar. Compartilhe-o ou exporte-o como arquivo.
transfer-paste = Colar backup
transfer-backup = Texto do backup
transfer-take = Importar
transfer-shared-title = Importar o arquivo recebido?
transfer-shared-text = Algo foi compartilhado com o Stackhouse. Se for um backup ou uma partida, será juntado ao que há aqui.
transfer-shared-no = Ignorar
kept-apart =
    { $place ->
        [app] Este é o navegador interno de outro app, que guarda as partidas à parte e pode esquecê-las. Você pode transferi-las em Partidas.
        [home-screen] Este app da Tela de Início guarda as partidas separadas das do Safari. Você pode transferi-las em Partidas.
       *[frame] As partidas jogadas neste frame podem ficar separadas das que você joga no endereço do próprio jogo.
    }
transfer-exporting = Exportando…
transfer-importing = Importando…
transfer-deleting = Apagando…
transfer-restoring = Restaurando…
transfer-export-failed = O navegador não conseguiu criar o arquivo. Libere espaço e tente de novo.

statistics-title = Estatísticas
statistics-opponents = Adversários
statistics-all = Todos
statistics-level =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [expert] Mestre
       *[friends] Amigos
    }
statistics-custom = Regras próprias
statistics-earlier = Anteriores
statistics-none = Nenhum resultado ainda. Contam as partidas contra bots e em mesas ao vivo.
statistics-played = Partidas
statistics-won = Vitórias
statistics-won-share = { $won } ({ $percent }%)
statistics-streak = Vitórias seguidas
statistics-best-streak = Máx. seguidas
statistics-best =
    { $game ->
        [stacked] Maior pilha
       *[other] Mais pontos
    }
statistics-quickest = Vitória mais rápida
statistics-no-best = nada ainda
statistics-assisted =
    Com ajuda de dicas ou de desfazer: { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }. Partidas assim não valem para recordes nem vitórias seguidas.
statistics-score-won = { $score } (vitória)
statistics-accuracy = Precisão nas suas últimas partidas
statistics-habit =
    { $kind ->
        [wins] O que mais prejudica você: deixar passar uma vitória.
        [blockable] O que mais prejudica você: empilhar cedo, com risco de bloqueio.
        [frees] O que mais prejudica você: bloqueios que libertam um rival.
        [feeds] O que mais prejudica você: descartes que entregam uma carta a um rival.
       *[irreplaceable] O que mais prejudica você: abrir mão de uma carta insubstituível.
    }
statistics-try =
    { $count ->
        [one] Refazer { $count } posição
       *[other] Refazer { $count } posições
    }
statistics-chart =
    { $game ->
        [stacked] Sua maior pilha
       *[other] Seus pontos
    } nas últimas { $count } partidas, a partir da mais antiga. Uma bolinha marca a vitória, e a linha é a média de cinco.
statistics-clear = Zerar estatísticas
statistics-clear-title = Zerar estatísticas?
statistics-clear-text = Todos os resultados, ratings, enigmas resolvidos, vitórias e dias seguidos deste aparelho serão apagados. As partidas salvas ficam.
statistics-clear-yes = Zerar
statistics-clear-no = Manter

outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] sem pilha
               *[other] { $rank }
            }
       *[other]
            { $score ->
                [0] { $score } pontos
                [one] { $score } ponto
               *[other] { $score } pontos
            }
    }
outcome-length =
    { $game ->
        [stacked]
            { $length ->
                [0] { $length } turnos
                [one] { $length } turno
               *[other] { $length } turnos
            }
       *[other] { $length } s
    }

daily-streak = Dias seguidos: { $days }
daily-counted =
    Partida do dia { $date }. Você tem { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }.
daily-not-counted = Partida do dia { $date }. Só a primeira tentativa conta.
daily-late = Partida do dia { $date }, jogada depois da data.
daily-not-kept = Partida diária de { $date }. Só conta para os dias seguidos se você jogar até o fim a tempo.
daily-result = Resultado do dia
daily-share-title = Seu resultado do dia
daily-share-label = Texto para enviar
daily-share = Enviar
daily-copy = Copiar
daily-copied = Copiado.
daily-copy-by-hand = O texto está selecionado: copie-o da caixa.
daily-no-spoilers = Ele não revela nenhuma carta.
daily-par = Comparação: com as mesmas cartas, você superou { $count } dos 8 rivais.
day-text-title = Stackhouse, { $date }
day-text-game =
    { $ending ->
        [won] { $name }: venci
        [won-assisted] { $name }: venci, com ajuda
       *[lost] { $name }: joguei
        [lost-assisted] { $name }: joguei, com ajuda
    }
day-text-par = { $picture } Superei { $count } de 8 rivais
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 Resolvi de primeira
        [hinted] 🧩🟨 Resolvi com dica
       *[missed] 🧩🟥 Esse me pegou
    }
day-text-streak = Dias seguidos: { $days }

settings-title = Ajustes
settings-name = Seu nome
settings-language-note = As traduções foram feitas por um modelo de linguagem. Nenhum falante nativo as revisou.
settings-language-not-loaded = Não foi possível baixar esse idioma. Verifique a conexão e tente de novo.
settings-bot-speed = Velocidade dos bots em STACKED!
settings-bot-slow = Lenta
settings-bot-normal = Normal
settings-bot-fast = Rápida
settings-auto-play = Turnos ociosos passam sozinhos contra bots
settings-smokestack-speed = Velocidade do Smokestack
settings-speed =
    { $speed ->
        [slow] Lenta
        [laid-back] Calma
       *[steady] Média
        [quick] Rápida
        [frantic] Insana
    }
settings-smokestack-aid = Ajuda no Smokestack: mostrar meu combo e as trocas que formam um
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-felt = Mesa
settings-felt-green = Verde
settings-felt-blue = Azul
settings-felt-claret = Vinho
settings-felt-slate = Cinza
settings-back = Verso da carta
settings-back-brick = Tijolo
settings-back-stars = Estrelas
settings-back-lattice = Treliça
settings-back-rays = Raios
settings-four-colour = Baralho de quatro cores
settings-sound = Som
settings-sound-note = O modo silencioso do celular também corta o som.
settings-vibration = Vibração
settings-shortcuts = Atalhos de uma tecla
