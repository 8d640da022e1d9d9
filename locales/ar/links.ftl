paste-title = فتح رابط
paste-damaged-title = يتعذّر فتح هذا الرابط
paste-label = الصق رابطًا أو رسالة كاملة
paste-open = فتح

share = مشاركة
share-copy = نسخ
share-copied = تم نسخ الرابط.
share-copy-by-hand = الرابط محدد: انسخه يدويًا.
share-qr = رمز QR للرابط
share-result-button = إرسال النتيجة
share-challenge-button = تحدَّ صديقًا
share-game-button = شارك المباراة
share-what = ماذا تشارك
share-result = النتيجة
share-challenge = تحدٍّ
share-replay = الإعادة
share-your-name = اسمك
share-a-friend = صديق
share-challenge-link = رابط التحدي
share-challenge-note = يحصل صديقك على هذه التوزيعة وهذه الروبوتات، ومعها نتيجتك ليتفوق عليها.
share-record-link = رابط السجل
share-record-note = يعرض الرابط كل حركة وكل يد.
share-record-partial = يعرض الرابط كل الأيدي من الحركة { $first }. لم يرَ هذا الجهاز كل الحركات التي قبلها.
share-record-long = هذا الرابط أطول مما تقبله بعض تطبيقات المحادثة. يمكن حفظ المباراة نفسها في ملف.
share-file = حفظ في ملف
share-turn-link = رابط الدور
share-turn-note = يحمل الرابط كل الأيدي، فقد يفك رموزه صديق عنيد.

turn-send = أرسل هذا الرابط إلى { $name }
turn-is-here = { $name } عند هذا الجهاز
mailbox = التوصيل
mailbox-once = يحتاج كل شخص إلى الرابط مرة واحدة، ثم تصل الأدوار تلقائيًا.
mailbox-sending = جارٍ إرسال دورك…
mailbox-nudge = تنبيه { $name }
mailbox-nudge-text = حان دورك في { $game } يا { $name }.
mailbox-by-hand = إرسال الرابط يدويًا
turn-stuck-title = لا يمكن إكمال المباراة هنا
turn-old-title = رابط قديم
turn-old = وصل إلى هذا الجهاز دور أحدث من هذه المباراة.
turn-forked = سارت المباراة على هذا الجهاز في اتجاه آخر، أي إن دورًا لُعب مرتين.
turn-go-to-saved = فتح المباراة المحفوظة
turn-play-copy = لعب نسخة من هذا الرابط

challenge-title = تحدٍّ
challenge-terms = لك التوزيعة والخيارات والروبوتات نفسها. هل تحقق نتيجة أفضل؟
challenge-fixed-speed = تلتزم الروبوتات بالسرعة التي لعب بها صديقك.
challenge-assisted = { $result } كانت تلك المباراة بمساعدة التلميح أو التراجع.
challenge-accept = قبول التحدي
challenge-taken = سبق أن قبلت هذا التحدي.
challenge-open = فتح مباراتك
challenge-beaten = كسبت التحدي!
challenge-stands = ما زال التحدي قائمًا.
challenge-tied = تعادل.

record-unfinished =
    مباراة لم تنتهِ من { PLURAL($count) ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }. اللاعبون: { $names }.
record-keep = حفظ في مبارياتي
record-kept = صارت الآن في «مبارياتي».
record-kept-already = هذه المباراة موجودة في «مبارياتي».
