lesson = Lektion
lesson-heading = Lektion { $number }/{ $count }: { $title }
lesson-not-quite = Nicht ganz.
lesson-next = Weiter
lesson-skip = Auslassen
lesson-leave = Ende
lesson-more = Mehr lernen
lesson-play = Zum Rivalen
lessons-core-title = Du kannst loslegen
lessons-core-text = Fordere jetzt einen Rivalen oder bleib kurz für die Feinheiten.
lessons-done-title = Das ist das ganze Spiel
lessons-done-text = Acht Rivalen warten, der leichteste zuerst.

lesson-start-title = Der Anfang
lesson-start-step-1 = Im Duell gewinnt, wer zuerst eine Farbe von Ass bis 9 baut. Zu Zugbeginn ziehst du drei. { lesson-start-step-1-ask }
lesson-start-step-1-ask = Drück „Ziehen“.
lesson-start-step-2 = Ein Ass! Damit beginnt jeder Stapel. Spielbare Karten stehen höher. { lesson-start-step-2-ask }
lesson-start-step-2-ask = Drück „Spielen“.
lesson-start-step-3 = Nun fehlt dir die Herz-2. Ein Abwurf beendet den Zug. { lesson-start-step-3-ask }
lesson-start-step-3-ask = Wähl eine übrige Karte und drück „Abwerfen“.
lesson-start-passed = Das war ein Zug: ziehen, wenn möglich spielen, abwerfen.

lesson-run-title = Eine Folge
lesson-run-step-1 = Du hast Herz-3, -4 und -5 behalten. Nur die 2 fehlt. { lesson-run-step-1-ask }
lesson-run-step-1-ask = Drück „Ziehen“.
lesson-run-step-2 = Da ist sie. Ein Zug reicht für eine ganze Folge. { lesson-run-step-2-ask }
lesson-run-step-2-ask = Drück „Spiel 2–5“ oder schieb die 5 auf deinen Stapel.
lesson-run-passed = Vier auf einmal. Heb dir die nächsten Karten deiner Farbe auf.

lesson-take-title = Von der Ablage
lesson-take-step-1 = Dein Gegner warf deine Herz-6 ab. Statt zu ziehen, darfst du eine der obersten vier Ablagekarten nehmen. { lesson-take-step-1-ask }
lesson-take-step-1-ask = Tipp auf die 6 in der Ablage.
lesson-take-step-2 = Was du nimmst, musst du im selben Zug spielen. { lesson-take-step-2-ask }
lesson-take-step-2-ask = Spiel die 6 und die 7.
lesson-take-passed = Nehmen geht erst ab fünf Handkarten. Mit weniger ziehst du auf sieben auf.

lesson-block-title = Blocken
lesson-block-step-1 = Deinem Gegner fehlen drei Karten zum Sieg, und du hast die Pik-7, die er braucht. { lesson-block-step-1-ask }
lesson-block-step-1-ask = Drück „Ziehen“.
lesson-block-step-2 = Statt zu bauen, kannst du Gegnern ihre nächste Karte quer auflegen. { lesson-block-step-2-ask }
lesson-block-step-2-ask = Drück „Block“ oder schieb die 7 auf seinen Stapel.
lesson-block-passed = Nun braucht er noch eine 7 und zugleich die 8. Jede Karte gibt es nur dreimal.

lesson-unblock-title = Befreien
lesson-unblock-step-1 = Auch Gegner können blocken. { lesson-unblock-step-1-ask }
lesson-unblock-step-1-ask = Sieh zu.
lesson-unblock-step-2 = Herz ist geblockt. Zum Befreien brauchst du die nächsten zwei zugleich: deine 5 und eine 6. { lesson-unblock-step-2-ask }
lesson-unblock-step-2-ask = Drück „Ziehen“.
lesson-unblock-step-3 = Du hast beide. { lesson-unblock-step-3-ask }
lesson-unblock-step-3-ask = Drück „Spiel 5–6“.
lesson-unblock-passed = Die Blockkarte ist aus dem Spiel, und Herz kann weiter wachsen.

lesson-fast-forward-title = Vorspulen
lesson-fast-forward-step-1 = Meist ist nichts zu spielen. Der Tisch kann für dich ziehen und abwerfen, bis du die Wahl hast. { lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = Drück „Vorspulen“.
lesson-fast-forward-step-2 = Stopp, denn du hast die 6 gezogen. { lesson-fast-forward-step-2-ask }
lesson-fast-forward-step-2-ask = Spiel deine Folge.
lesson-fast-forward-passed = Jedes Tippen stoppt das Vorspulen. Angepinnte Karten wirft es nie ab.

lesson-block-seldom-title = Block selten
lesson-block-seldom-step-1 = Dein Gegner hängt auf der Pik-2 fest, und du hast die 3. { lesson-block-seldom-step-1-ask }
lesson-block-seldom-step-1-ask = Drück „Ziehen“.
lesson-block-seldom-step-2 = Er muss bei Pik bleiben, bis er geblockt wird. Ein Block gäbe ihn also frei. { lesson-block-seldom-step-2-ask }
lesson-block-seldom-step-2-ask = Behalte die 3, wirf eine übrige ab.
lesson-block-seldom-passed = Spar dir Blocks für Stapel kurz vor dem Sieg auf.

lesson-build-late-title = Spät bauen
lesson-build-late-step-1 = Du hast sieben der neun Herzkarten und noch keinen Stapel. { lesson-build-late-step-1-ask }
lesson-build-late-step-1-ask = Drück „Ziehen“.
lesson-build-late-step-2 = Nur die 4 fehlt. Du könntest bis zur 3 bauen, doch Stapel kann man blocken, die Hand nicht. { lesson-build-late-step-2-ask }
lesson-build-late-step-2-ask = Wirf Kreuz ab.
lesson-build-late-step-3 = Dein Gegner kann nichts blocken. { lesson-build-late-step-3-ask }
lesson-build-late-step-3-ask = Drück in deinem Zug „Ziehen“.
lesson-build-late-step-4 = Da ist die 4. { lesson-build-late-step-4-ask }
lesson-build-late-step-4-ask = Spiel alle neun.
lesson-build-late-passed = Gewonnen, und niemand konnte dich aufhalten.

lesson-keep-title = Unersetzliches behalten
lesson-keep-step-1 = In Herz brauchst du die 3 und dann alles bis zur 9. { lesson-keep-step-1-ask }
lesson-keep-step-1-ask = Drück „Ziehen“.
lesson-keep-step-2 = Nur Herz, und eine muss weg. Was du abwirfst, kommt vielleicht nie wieder. { lesson-keep-step-2-ask }
lesson-keep-step-2-ask = Wirf eine doppelte ab.
lesson-keep-passed = Eine doppelte Karte ist übrig, eine einzelne deiner besten Farbe nie.

lesson-change-suit-title = Farbwechsel
lesson-change-suit-step-1 = Den Stapel wechseln darfst du erst, wenn er geblockt ist, so wie jetzt Herz. { lesson-change-suit-step-1-ask }
lesson-change-suit-step-1-ask = Drück „Ziehen“.
lesson-change-suit-step-2 = Ein Ass anderer Farbe beginnt einen zweiten Stapel. { lesson-change-suit-step-2-ask }
lesson-change-suit-step-2-ask = Spiel deine Karos.
lesson-change-suit-passed = Herz wartet. Du kannst es erst befreien, wenn auch Karo geblockt ist.

lesson-kill-title = Abreißen
lesson-kill-step-1 = Kreuz ist weit unten geblockt, und dir fehlt die 4 zum Befreien. { lesson-kill-step-1-ask }
lesson-kill-step-1-ask = Drück „Ziehen“.
lesson-kill-step-2 = Ein Ass gleicher Farbe reißt den Stapel ab und beginnt ihn neu. { lesson-kill-step-2-ask }
lesson-kill-step-2-ask = Drück „Neustart“.
lesson-kill-passed = Seine Karten sind bis zum Mischen raus. Jede gibt es nur dreimal, so kann ein Abriss Gegner aushungern.

lesson-stealth-title = Der Schleichsieg
lesson-stealth-step-1 = Herz wurde auf der 8 geblockt, also baust du Karo. Dein Gegner fühlt sich sicher. { lesson-stealth-step-1-ask }
lesson-stealth-step-1-ask = Drück „Ziehen“.
lesson-stealth-step-2 = Eins vor dem Ziel geblockt? Dann reicht die letzte Karte, auch wenn ein anderer Stapel aktiv ist. { lesson-stealth-step-2-ask }
lesson-stealth-step-2-ask = Spiel die 9.
lesson-stealth-passed = Ass bis 9: gewonnen! Im Spiel des Autors geht es bis zum König, und man zieht je eine Karte.

lesson-swap-title = Tausch, Ansage
lesson-swap-step-1 = Vier einer Farbe sind ein Smokestack, du hast dreimal Herz. Wähl zum Tausch deinen Kreuz-König, dann die Herz-9.
lesson-swap-step-2 = Viermal Herz! Nur angesagte Sets zählen, also drück „Ansage“.
lesson-swap-passed = Ein Punkt und vier neue Karten. In einer Partie tauschen alle gleichzeitig.

lesson-straight-title = Eine Straße
lesson-straight-step-1 = Werte ohne Lücke sind eine Straße, egal in welcher Farbe, auch mit Doppelten. Tausch deine Dame gegen die 7.
lesson-straight-step-2 = 5, 6, 6, 7: keine Lücke. Sag an.
lesson-straight-passed = Zwei Punkte. Das Ass ist niedrig, beim König ist also Schluss.

lesson-double-title = Doppel-Smokestack
lesson-double-step-1 = Vier eines Werts sind ein Doppel-Smokestack. Tausch die 3 gegen die letzte 9.
lesson-double-step-2 = Vier Neunen. Sag an.
lesson-double-passed = Wieder zwei Punkte. Nun kennst du alle drei Sets.

lesson-race-title = Zu langsam
lesson-race-step-1 = Alle greifen in dieselbe Auslage. Schnell: Tausch die 6 gegen den Karo-König.
lesson-race-step-2 = Lotte war schneller, deine Hand bleibt. Doch sieh, was nun da liegt: Tausch die 6 gegen die Karo-10.
lesson-race-step-3 = Doch noch viermal Karo. Sag an.
lesson-race-passed = Für jede Karte, die ein Gegner nimmt, kommt eine andere.

lesson-sweep-title = Der Kaminfeger
lesson-sweep-step-1 = Deine Hand taugt nichts, Lotte wirkt zufrieden. Drück „Fegen“: Jede Hand wandert nach rechts.
lesson-sweep-step-2 = Lotte hatte ihre Buben nicht angesagt, nun sind es deine. Sag an, bevor jemand fegt.
lesson-sweep-passed = Alle dürfen jederzeit fegen. Sag Sets sofort an.

lesson-replenish-title = Erneuern
lesson-replenish-step-1 = Diese vier Karten will niemand. Lotte und Femi stimmen für neue: Stimm mit „Erneuern“ zu.
lesson-replenish-passed = Sind alle dafür, werden die zwei ältesten Karten ersetzt. Da ist dein viertes Kreuz.

lesson-mad-grab-title = Das Gerangel
lesson-mad-grab-step-1 = Der Talon ist leer, niemand tauscht mehr. Drück „Gerangel“: Alles kommt in die Mitte.
lesson-mad-grab-step-2 = Wähl vier Karten, die ein Set bilden, etwa die vier Buben.
lesson-mad-grab-passed = Im Spiel schnappen alle. Ist kein Set übrig oder findet 15 s niemand eins, siegen die meisten Punkte.

lesson-runs-title = Straße vor Farbe
lesson-runs-step-1 = Der Bube brächte viermal Herz, also einen Punkt. Sieh erst auf die Werte: Tausch den König so, dass es zwei werden.
lesson-runs-step-2 = 5, 6, 7, 8: keine Lücke. Sag an.
lesson-runs-passed = Eine Straße zählt doppelt, und jede Farbe passt. Sammle Werte, die nah beieinanderliegen.
