findings-not-loaded = Die Zahlen konnten nicht geladen werden. Prüf deine Verbindung und versuch es noch einmal.
findings-lab = Eigene Regeln im Labor testen
findings-title = Was dabei herauskam
findings-title-text =
    Allen Taylor hat STACKED! entworfen, ohne es zu testen, und wollte hören, was dabei herauskommt. Diese Seite ist die Antwort.
    Bots haben pro Regelsatz { $games } Partien gespielt, auf normaler Stufe, wo nicht der Experte genannt ist. Kein Mensch hat mitgespielt. Die Zahlen zeigen also, wie die Regeln wirken, aber nicht, ob sie Spaß machen. Für die Minuten sind { $seconds } Sekunden pro Aktion angesetzt.
findings-classic = Es funktioniert, aber langsam
findings-classic-text =
    Das Spiel kommt zu einem Ende, und es ist fair. Zu viert gewinnt, wer beginnt, { $classic_4_seat_1 } der Partien, und wer zuletzt dran ist, { $classic_4_seat_4 }. Das Rennen bleibt offen: In { $classic_4_wins_from_behind } der Partien siegt jemand, der zur Halbzeit nicht vorn lag.
    Können zahlt sich aus. Ein Experte gegen drei normale Gegner gewinnt { $classic_4_expert_wins } der Partien. Mit Glück allein wäre es ein Viertel.
    Der Preis ist das Warten. Eine typische Partie dauert { $classic_4_median_rounds } Runden, und in { $classic_4_idle_turns } der Züge wird nur gezogen und abgeworfen. In einer durchschnittlichen Partie spielt jemand { $classic_4_longest_drought } Züge in Folge keine Karte.
findings-rare = Welche Regeln vorkommen
findings-rare-text =
    Das Blocken ist das Herz des Spiels, mit durchschnittlich { $classic_4_blocks } Blocks und { $classic_4_unblocks } Befreiungen. Von der Ablage wird { $classic_4_takes }-mal genommen.
    Am seltensten ist der Abriss: { $classic_4_kills } pro Partie zu viert und { $classic_2_kills } zu zweit. Diese Bots reißen einen Stapel nur ab, um weiterzukommen, und nie, um einen Gegner auszuhungern. Der Schleichsieg beendet { $classic_4_stealth_wins } der Partien.
    Eine Regel greift fast nie, und sie stammt von uns: { $classic_4_called } der Partien fahren sich fest und gehen an den höchsten Stapel.
findings-presets = Was die Vorlagen ändern
findings-presets-text =
    Bei Flott zieht man fünf Karten. Das kürzt die Partie auf { $brisk_4_median_rounds } Runden, doch pro Zug werden dann { $brisk_4_discards_per_turn } Karten abgeworfen, und der Anteil des Experten sinkt auf { $brisk_4_expert_wins }.
    Lebhaft öffnet zudem die Ablage und erleichtert das Befreien. Es dauert etwa gleich lang, und der Experte behält { $lively_4_expert_wins }. Es ist die beste Wahl für eine schnellere Partie bis zum König.
    Sprint endet bei der 7. Er dauert { $sprint_4_median_rounds } Runden, und nur { $sprint_4_idle_turns } der Züge sind Leerzüge. Wer beginnt, ist in einem so kurzen Rennen leicht im Vorteil und gewinnt { $sprint_4_seat_1 } der Partien.
findings-two = Zu zweit: das Duell
findings-two-text =
    Zu zweit ist Klassisch noch langsamer: { $classic_2_median_rounds } Runden, mit { $classic_2_idle_turns } Leerzügen.
    Wir empfehlen das Duell: Man zieht drei Karten, erreicht vier Karten der Ablage und baut bis zur 9. Es dauert { $duel_2_median_rounds } Runden. Wer beginnt, gewinnt { $duel_2_seat_1 }, und der Experte schlägt einen normalen Gegner in { $duel_2_expert_wins } der Partien. Sprint ist kürzer und hat weniger Blocks, die anderen Vorlagen dauern mehr als doppelt so viele Minuten.
findings-smokestack = Smokestack
findings-smokestack-text =
    Vier Bots beenden das Original in { $original_4_median_minutes } Minuten, und kein Platz ist im Vorteil. Das übliche Set ist die Straße, mit { $original_4_straight_stacks } pro Partie gegenüber { $original_4_smokestacks } Smokestacks. Der Doppel-Smokestack kommt mit { $original_4_double_smokestacks } kaum vor.
    Ein Set gelingt so leicht, dass es wenig anderes braucht: Im Schnitt hat eine Partie { $original_4_sweeps } Kaminfeger, { $original_4_replenishes } Erneuerungen und { $original_4_grabs } Sets aus dem Gerangel. Party macht mehr aus dem Gerangel, mit { $party_4_grabs } Sets.
    Zählen nur Werte, ist es ein anderes Spiel, mit { $ranks_4_median_minutes } Minuten und { $ranks_4_replenishes } Erneuerungen.
