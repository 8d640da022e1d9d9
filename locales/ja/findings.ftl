findings-not-loaded = データをダウンロードできませんでした。接続を確認して、もう一度お試しください。
findings-lab = ラボで自分のルールを試す
findings-title = 試してみた結果
findings-title-text =
    Allen TaylorはテストプレイをせずにSTACKED!を作り、遊んだ結果を聞かせてほしいと書きました。このページがその答えです。
    ルールごとにボットが{ $games }ゲームを対戦しました。上級と書いていなければ中級です。人は参加していないため、数字からわかるのはルールの働き方で、楽しさまではわかりません。時間は1手{ $seconds }秒として計算しています。
findings-classic = 成立するが、長い
findings-classic-text =
    ゲームはきちんと終わり、公平です。4人戦の勝率は、最初の手番が{ $classic_4_seat_1 }、最後の手番が{ $classic_4_seat_4 }です。勝負は最後までわからず、{ $classic_4_wins_from_behind }のゲームで、中間時点の首位以外が勝ちました。
    判断力は報われます。中級3人を相手にした上級の勝率は{ $classic_4_expert_wins }です。運だけなら4分の1のはずです。
    難点は待ち時間です。標準的なゲームは{ $classic_4_median_rounds }巡かかり、ターンの{ $classic_4_idle_turns }は引いて捨てるだけです。平均的なゲームでは、誰かが{ $classic_4_longest_drought }ターン続けて1枚も出せません。
findings-rare = 出番のあるルール
findings-rare-text =
    ゲームの中心はブロックで、1ゲーム平均でブロックが{ $classic_4_blocks }回、解除が{ $classic_4_unblocks }回あります。捨て札を拾うのは{ $classic_4_takes }回です。
    最も珍しいのは崩す手で、1ゲームあたり4人戦で{ $classic_4_kills }回、2人戦で{ $classic_2_kills }回です。ボットが崩すのは再び動き出すためだけで、相手の札を枯らす目的では崩しません。ステルス勝ちで終わるゲームは{ $classic_4_stealth_wins }です。
    ほとんど出番がないのは、私たちが足したルールです。行き詰まって最も高いスタックの勝ちになるゲームは{ $classic_4_called }です。
findings-presets = プリセットで変わること
findings-presets-text =
    「快速」では5枚引きます。ゲームは{ $brisk_4_median_rounds }巡に縮みますが、毎ターン{ $brisk_4_discards_per_turn }枚を捨てることになり、上級の勝率は{ $brisk_4_expert_wins }に下がります。
    「白熱」ではさらに拾える捨て札が増え、解除も楽になります。長さはほぼ同じで、上級の勝率は{ $lively_4_expert_wins }を保ちます。Kまでを手早く遊ぶならこれがおすすめです。
    「スプリント」は7がゴールです。{ $sprint_4_median_rounds }巡で終わり、空ターンは{ $sprint_4_idle_turns }だけです。短い競走なので最初の手番が少し有利で、勝率は{ $sprint_4_seat_1 }です。
findings-two = 2人ならデュエル
findings-two-text =
    「クラシック」は2人だとさらに長く、{ $classic_2_median_rounds }巡かかり、{ $classic_2_idle_turns }が空ターンです。
    おすすめは「デュエル」です。3枚引き、捨て札は4枚目まで拾え、9がゴールです。{ $duel_2_median_rounds }巡で終わり、先手の勝率は{ $duel_2_seat_1 }、中級に対する上級の勝率は{ $duel_2_expert_wins }です。「スプリント」はもっと短くてブロックが少なく、ほかのプリセットは所要時間（分）が2倍以上です。
findings-smokestack = Smokestack
findings-smokestack-text =
    ボット4人なら原作ルールは{ $original_4_median_minutes }分で終わり、席による有利不利はありません。よく出る役はストレートスタックで、1ゲームに{ $original_4_straight_stacks }回、対してSmokestackは{ $original_4_smokestacks }回です。ダブルSmokestackは{ $original_4_double_smokestacks }回で、まず見かけません。
    役がとても作りやすいため、ほかの手はあまり要りません。1ゲーム平均でスイープが{ $original_4_sweeps }回、場替えが{ $original_4_replenishes }回、争奪戦で取る役が{ $original_4_grabs }組です。「パーティー」では争奪戦の比重が増し、{ $party_4_grabs }組になります。
    「数字のみ」はまるで別のゲームで、{ $ranks_4_median_minutes }分かかり、場替えは{ $ranks_4_replenishes }回です。
