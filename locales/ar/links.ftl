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
link-game = ‏{ $game } { $rules }
link-how-stacked =
    يفوز أول من يبني برجًا من { PLURAL($goal) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $goal } أوراق
        [many] { $goal } ورقة
       *[other] { $goal } ورقة
    } من نوع واحد، من الآس صعودًا.
link-how-smokestack = بدّل الأوراق دورًا بعد دور لتكوّن مجموعات. يفوز من يجمع أكثر النقاط.
link-new-how = تلعب الدور الأول، ثم تحصل على رابط لصديقك.
link-new-more = مزيد من الأشخاص أو روبوتات أو قواعد أخرى
link-a-friend = صديق
link-asks = دعوة من { $name } للعب { $game }
link-asks-message = دعوة من { $name } للعب { $game }. تُفتح اللعبة في متصفحك.
link-rules = قراءة القواعد
link-through-relay = تمر الأدوار بوسيط لا يستطيع قراءة اسم ولا ورقة.
link-do-without = اللعب دون وسيط
link-by-hand = ترسل كل دور بنفسك في رابط.
link-looking = جارٍ البحث عن أدوار أحدث…
link-somebody-else = هل سبق أن انضممت إلى هذه المباراة؟
link-which-seat = من أنت بين هؤلاء؟
link-name-taken = في هذه المباراة شخص بهذا الاسم.
link-seats-taken = كل المقاعد مشغولة. لا تتابع إلا إن كان أحدها لك.
link-take-free-seat = لست منهم: أخذ مقعد شاغر
link-skip = تخطٍّ
link-not-sent = لم يُرسل بعد.
link-stored = حُفظ ولم يصل بعد.
link-delivered = وصل. في انتظار { $name }.
link-not-stored = لم يحفظ أي وسيط هذا الدور.
link-send-by-hand = لذا أرسل هذا الدور يدويًا. وتواصل الصفحة المحاولة أيضًا.
link-tell = إبلاغ { $name }
link-reaction-sent = أُضيف إلى دورك: { $reaction }
link-result-sending = جارٍ إرسال النتيجة…
link-result-not-sent = لم تُرسل النتيجة. أرسلها في رابط.
link-result-stored = حُفظت النتيجة، ولم تصل إلى الجميع بعد.
link-result-delivered = وصلت النتيجة.
link-score = الانتصارات: { $scores }
link-offers-rematch = دعوة من { $name } إلى مباراة أخرى.
link-rematch-replaced = وصلت دعوة إلى مباراة أخرى في اللحظة نفسها، فهي التي تلعبها الآن.
link-call-turn = دورك ضد { $names }
link-call-result = وصلت نتيجة مباراتك ضد { $names }
link-call-rematch = مباراة أخرى ضد { $names }
link-resign-two = يفوز الطرف الآخر، ويُبلَّغ بذلك.
link-resign-more = يلعب روبوت بأوراقك حتى النهاية، ويواصل الآخرون اللعب.
link-fork-title = لُعب دور مرتين
link-fork-own = لُعب دورك في متصفح آخر أيضًا، وبطريقة مختلفة. يتابع الجميع من ذلك الدور، فلا يُحتسب ما لعبته هنا.
link-fork-other = لعب أحدهم دورًا واحدًا في متصفحين. يتابع الجميع الآن من الدور نفسه، فقد تختلف الطاولة عما رأيته.
link-seat-lost-title = أُخذ مقعدك
link-seat-lost = أخذه أحدهم في اللحظة نفسها. إن كان قد بقي مقعد شاغر فهو لك الآن. وإلا فلا تتابع إلا إن كان الاسم على مقعدك اسمك.
link-go-on = متابعة
result-friend-resigned =
    { $count ->
        [1] فزت بانسحاب { $names }
       *[other] فزت بانسحاب كل من { $names }
    }
title-waiting = دورك ({ $count }) · { $title }
notify = إشعاري حين تنتظرني مباراة
notify-closed = لا يصل خبر الدور إلى صفحة مغلقة. أبقِ تبويبًا مفتوحًا، أو اطلب من صديقك أن يخبرك.
notify-refused = لا يسمح هذا المتصفح بإشعارات من هذا الموقع.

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
