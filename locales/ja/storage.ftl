storage-full = ブラウザの保存領域がいっぱいのため、保存できません。
storage-blocked = ブラウザが保存領域の使用を許可していないため、保存できません。
storage-database = ブラウザの保存領域が応答しないため、保存したゲームと成績を今は読み込めません。
storage-changed-elsewhere = このゲームは別のタブで進んでいるため、ここでの手は保存されません。
storage-missing = そのゲームはこの端末に保存されていません。
storage-damaged = 保存したゲームが壊れていて開けません。データはそのまま残してあります。
storage-newer = 新しいバージョンのStackhouseで保存されたものです。オンラインで再読み込みして、更新してください。
storage-unreadable-settings = 読み取れない設定があり、上書きしないと設定を保存できません。

notice-saving = 保存
notice-dismiss = 閉じる
notice-catch-up = 追いつく
notice-replace-settings = 上書きする
notice-make-room = 空きを作る
notice-export = 書き出す
notice-update-ready = Stackhouseの新しいバージョンがあります。ゲームはそのまま残ります。
notice-update = 更新

import-refused = { $cause }何も読み込んでいません。
import-unreadable = ブラウザがそのファイルを読み取れませんでした。
import-not-text = 正しいテキストではないため、書き出したままのStackhouseのゲームやバックアップではありません。編集した場合は、UTF-8で保存してください。
import-empty = ファイルが空です。もう一度書き出してください。
import-newer = 新しいバージョンのStackhouseのバックアップです。オンラインで再読み込みして、更新してください。
import-bad-field = バックアップの「{ $field }」が、書き出したときと違います。
import-bad-game = ファイルの{ $place }番目のゲームを読み取れません。{ $cause }

import-added = ゲーム{ $games }件と結果{ $results }件を読み込みました。
import-advanced = ファイルのほうが進んでいたゲーム{ $count }件を更新しました。
import-copied = ここにあるものと内容が違うゲーム{ $count }件は、コピーとして別に保存しました。
import-known = ゲーム{ $count }件はすでにあります。
import-settings-taken = 設定を{ $count }件取り込みました。
import-settings-declined = ここで変更済みの設定{ $count }件は取り込みませんでした。
import-damaged-values = バックアップ前から壊れていた{ $count }件は取り込みませんでした。
import-stopped = 残りは読み込めませんでした。{ $cause }同じファイルをもう一度読み込めます。
