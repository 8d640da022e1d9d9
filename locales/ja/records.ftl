record-too-large = 記録が上限の1 MBを超えています。
record-cut-short = 記録が途切れています。JSONが終わっていません。
record-not-json = 記録が正しいJSONではありません：{ $cause }。
record-nor-link = { $text }はJSONの記録でもリンクでもありません。
record-not-an-object = { $object }はJSONオブジェクトである必要があります。
record-missing-field = { $object }にフィールド「{ $field }」がありません。
record-wrong-field =
    { $expected ->
       *[Number] { $object }の「{ $field }」は、数字だけで書いた0以上の整数にしてください。
        [Flag] { $object }の「{ $field }」は、trueかfalseにしてください。
        [BySeat] { $object }の「{ $field }」は、0～15の整数が12個以内のリストにしてください。
        [Text] { $object }の「{ $field }」は、文字列にしてください。
        [List] { $object }の「{ $field }」は、リストにしてください。
        [Texts] { $object }の「{ $field }」は、文字列のリストにしてください。
        [FormatOne] { $object }の「{ $field }」は、1にしてください。
        [Seed] { $object }の「{ $field }」は、2^53未満にしてください。
        [EmptyPile] 記録は争奪戦の前から始まるため、{ $object }の「{ $field }」は空にしてください。
    }
record-in-field = { $object }の「{ $field }」：{ $cause }
record-newer = この記録は形式{ $format }のため、新しいバージョンのStackhouseが必要です。
record-unknown-game = { $text }というゲームはありません。あるのは{ $games }です。
record-unknown-option = { $text }はこのゲームの設定項目ではありません。あるのは{ $options }です。
record-too-many-moves = 記録は{ $count }手ありますが、上限は50,000手です。
record-not-a-card = { $text }はカードではありません。カードはAS、7H、TDのように書きます。
record-not-a-seat = { $text }は席番号ではありません。
record-not-a-time = { $text }はミリ秒単位の整数の時刻ではありません。
record-not-a-move =
    { $game ->
       *[stacked] { $text }は手として読めません。手はdraw、take、play 4S、restart AS、unblock 4S 5S、block 2 4S、discard 5Hのように書きます。
        [smokestack] { $text }は手として読めません。手はswap、call、sweep、replenish、madgrab、grab、passを使って1250 2 swap 5H 9Cのように、または1250 waitのように書きます。
    }
record-refused = 記録の{ $index }手目は認められません：{ $reason }

link-fault-missing = そのテキストにStackhouseのリンクはありません。リンク全体をコピーして、もう一度お試しください。
link-fault-cut-short = リンクが途切れています。送り直してもらい、全体をコピーしてください。
link-fault-altered = リンクが途中で切れたか、書き換えられています。送り直してもらってください。
link-fault-newer = このリンクには新しいバージョンのStackhouseが必要です。更新してから開き直してください。
link-fault-too-large = テキストが上限の1 MBを超えています。リンクだけをコピーしてください。
link-fault-nonsense = このリンクには、Stackhouseが作らない内容が含まれています。新しいリンクをもらってください。
link-fault-live = これはライブ卓に参加するリンクで、記録は入っていません。
link-fault-impossible = このリンクのゲームは成立しません。{ $cause }新しいリンクをもらってください。
link-fault-refused = このリンクのゲームは成立しません。ルールに反する手があります。新しいリンクをもらってください。

file-foreign = Stackhouseのゲームやバックアップではありません。ここから書き出した.jsonファイルを選んでください。
file-cut-short = ファイルが途切れています。書き出しかダウンロードをやり直してください。
file-damaged = ファイルが壊れており、正しいJSONではありません。もう一度書き出してください。
file-too-large = ファイルの一部が上限の32 MBを超えています。Stackhouseが書き出したものではありません。
