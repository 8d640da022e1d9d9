live-title = طاولة مباشرة
live-host-name = المضيف
live-players = اللاعبون
live-game = اللعبة
live-your-name = اسمك
live-what-to-play = ماذا تلعبون
live-start = بدء المباراة
live-needs-two = تحتاج المباراة إلى لاعبَين. ادعُ ضيفًا أو أضف روبوتًا.
live-at-table = أنت على الطاولة
live-host-silent = جهاز المضيف لا يستجيب. قد تكون صفحته في الخلفية.
live-waiting = أبقِ هذه الصفحة مفتوحة. تظهر المباراة هنا حين يبدؤها المضيف.
live-read-rules = اقرأ القواعد ريثما تبدأ
live-close = إغلاق الطاولة
live-close-question = إغلاق الطاولة؟
live-leave = مغادرة الطاولة
live-leave-question = مغادرة الطاولة؟
live-close-text = سيخرج الجميع، وتبطل الدعوة.
live-leave-text = يلعب روبوت مكانك حتى نهاية المباراة. وإن عدت بقي لك اسمك ونقاطك.
live-leave-yes = مغادرة
live-leave-no = بقاء
live-you-hold-deck = جهازك هو جهاز المضيف: يحمل الرزمة ويدير اللعب. لا يتلقى كل لاعب إلا يده.
live-host-holds-deck = جهاز المضيف ({ $name }) يحمل الرزمة ويدير اللعب. لا يتلقى كل لاعب إلا يده.
live-next-game =
    { $games ->
        [1] { $rules }
       *[other]
            { $rules }، سلسلة من { PLURAL($games) ->
                [one] مباراة واحدة
                [two] مباراتين
                [few] { $games } مباريات
                [many] { $games } مباراة
               *[other] { $games } مباراة
            }
    }
live-lock = قفل الطاولة: لا ينضم أحد جديد
live-arrived = { $name } على الطاولة.

claim-elsewhere = طاولتك مفتوحة في تبويب آخر
claim-elsewhere-text = لا يحملها إلا تبويب واحد. عد إليه، أو انقل الطاولة إلى هنا. سيحتاج ضيوف الغرفة نفسها عندئذ إلى دعوة جديدة.
claim-move = نقل الطاولة إلى هنا
claim-left-open = تركت طاولة مفتوحة
claim-left-open-text = { $rules }، مع { $names }.
claim-resume = عودة إلى تلك الطاولة
claim-anew = إغلاقها وفتح أخرى
claim-guest = أنت ضيف على طاولة أخرى
claim-leave = مغادرتها وفتح أخرى

live-seats = المقاعد
member-you = أنت
member-host = المضيف
member-bot =
    { $level ->
        [easy] روبوت سهل
        [normal] روبوت عادي
        [expert] روبوت خبير
       *[other] روبوت
    }
member-dropped = انقطع الاتصال
member-stood-in = يلعب روبوت
member-left = خارج الطاولة
member-watches = مشاهدة
member-wins =
    { PLURAL($wins) ->
        [zero] لا انتصارات
        [one] انتصار واحد
        [two] انتصاران
        [few] { $wins } انتصارات
        [many] { $wins } انتصارًا
       *[other] { $wins } انتصار
    }
member-move-up = نقل { $name } إلى أعلى
member-remove = إخراج { $name }
member-remove-question = إخراج { $name }؟
member-remove-text = سيخرج هذا الشخص من الطاولة، ولن يمكنه العودة بالدعوة نفسها من ذلك المتصفح.
member-remove-yes = إخراج
member-remove-no = إبقاء
member-give-hints = منح { $name } تلميحات
member-hints = مع تلميحات
member-next = في المباراة التالية
member-give-seat = منح { $name } هذا المقعد
live-bot-level = مستوى الروبوت التالي
live-level =
    { $level ->
        [easy] سهل
        [expert] خبير
       *[normal] عادي
    }
live-add-bot = أضف روبوتًا

invite-online = دعوة بالإنترنت
invite-online-how = رابط واحد للجميع من أي مكان. يمر عبر وسيط يعرف العناوين والأوقات والأحجام، ولا يعرف اسمًا ولا ورقة.
invite-in-room = دعوة في الغرفة نفسها
invite-link = رابط الدعوة
invite-making = جارٍ إنشاء دعوة…
invite-show = اعرض هذا الرمز على ضيف واحد.
invite-show-how = يمسحه بكاميرا هاتفه، أو ترسل إليه الرابط.
invite-take = استلم رده.
invite-take-how = يعرض هاتفه بعدها رمزًا ورابطًا خاصين به. امسح الرمز، أو الصق الرابط أو افتحه.
invite-again = حاول مجددًا
invite-connecting = وصل الرد. جارٍ الاتصال…
invite-joined = تم انضمام { $name }. الرمز أعلاه جديد، للضيف التالي.
invite-scan = مسح رمز الرد
invite-stop-scanning = إيقاف المسح
invite-camera = الكاميرا: وجّهها إلى رمز ضيفك
invite-reply = رد الضيف
invite-reply-placeholder = الصق رابط الرد هنا
camera-insecure = لا يتيح المتصفح الكاميرا إلا لموقع يستخدم HTTPS.
camera-forbidden = لا يُسمح لهذه الصفحة باستخدام الكاميرا.
camera-missing = لا كاميرا متاحة على هذا الجهاز.
camera-no-reader = تعذّر تنزيل قارئ الرموز.
camera-instead = اطلب من ضيفك أن يرسل إليك رابط الرد.
reply-is-invitation = هذه دعوة. يفتحها ضيفك فيحصل على رد يعطيك إياه.
reply-is-other-link = هذا الرابط ليس رد ضيف.
reply-other-table = هذا الرد لطاولة أخرى. اعرض على ضيفك الدعوة التي هنا.
reply-earlier = هذا رد على دعوة سابقة، وكل دعوة لضيف واحد. إن لم يكن ضيفك على الطاولة فليفتح الدعوة المعروضة الآن.

join-title = انضمام إلى طاولة مباشرة
join-own = هذه دعوتك أنت. يفتحها الضيف على جهازه.
join-heading = لك مقعد هنا
join-how = اكتب اسمك لتحصل على رد تعرضه على المضيف، فيتصل جهازاكما.
join-calling = جارٍ البحث عن الطاولة…
join-unanswered = صفحة المضيف لا تستجيب. قد تكون في الخلفية، أو تكون الطاولة مغلقة. ستأخذ مقعدك حالما تستجيب.
join-give-up = إيقاف البحث
join-ask-host = اطلب من المضيف السماح بدخولك، ثم افتح الدعوة مجددًا.
join-retake = اللعب من هذه الصفحة
join-leaves-table = الانضمام يُخرج هذا التبويب من طاولته الحالية.
join-ends-table = أنت تستضيف طاولة. الانضمام إلى هذه يغلق طاولتك على الجميع.
join-invites = دعوة من { $name } إلى { $game }
face-pick = اختر وجهك
face-name =
    { $face ->
       *[0] ثعلب
        [1] دب
        [2] قط
        [3] ضفدع
        [4] بومة
        [5] أرنب
        [6] خنزير
        [7] كلب
        [8] فأر
        [9] بطريق
        [10] أسد
        [11] خروف
    }
join-needs-name = اكتب اسمًا أولًا ليعرفك الآخرون.
join = انضمام
join-reply-link = رابط الرد
join-making = جارٍ إنشاء ردك…
join-show = اعرض هذا على المضيف
join-show-how = يضغط المضيف «مسح رمز الرد» ويوجّه كاميرته إلى هذا الرمز. أو أرسل إليه الرابط.
join-wait = أبقِ هذه الصفحة مفتوحة. ستتابع تلقائيًا حين يصل ردك إلى المضيف.
join-way-back = للعودة، اطلب من المضيف دعوة جديدة وافتحها في هذا المتصفح. إن كانت مباراتك مستمرة استعدت مقعدك وأوراقك.
handover-title = رد من ضيف
handover-other-table = هذا الرد لطاولة غير طاولتك.
handover-looking = جارٍ البحث عن ردهتك…
handover-done = وصل الرد إلى ردهتك. أغلق هذا التبويب وعد إلى تبويبها.
handover-lost = لم تستجب أي ردهة في هذا المتصفح. إن كنت المضيف فانسخ هذا الرد والصقه في ردهتك. وإن كنت الضيف فأرسله إلى المضيف.

live-note-watching = أنت في وضع المشاهدة
live-who = الحاضرون
live-connections = الاتصالات
live-game-waits-for-host = جهاز المضيف لا يستجيب. المباراة تنتظره.
live-dropped =
    { $count ->
        [1] انقطع اتصال { $names }.
       *[other] انقطع اتصال كل من { $names }.
    }
live-dropped-waiting =
    { $count ->
        [1] انقطع اتصال { $names }.
       *[other] انقطع اتصال كل من { $names }.
    } المباراة تنتظر عودة الاتصال.
live-dropped-stood-in =
    انقطع اتصال { $names }. { $count ->
        [1] يلعب روبوت
        [2] يلعب روبوتان
       *[other] تلعب روبوتات
    } حتى يعود الاتصال.
live-left =
    { $count ->
        [1] خلا مقعد
        [2] خلا مقعدا
       *[other] خلت مقاعد
    } { $names }.
live-left-stood-in =
    { $count ->
        [1] خلا مقعد { $names }، ويلعب فيه روبوت.
        [2] خلا مقعدا { $names }، ويلعب فيهما روبوتان.
       *[other] خلت مقاعد { $names }، وتلعب فيها روبوتات.
    }
live-invite-back = دعوة للعودة
live-stand-in = دع روبوتًا يلعب
live-invite-more = ادعُ أحدًا، أو أعده إلى الطاولة
live-end = إنهاء المباراة
live-end-question = إنهاء هذه المباراة؟
live-end-text = تضيع المباراة غير المكتملة على الجميع، وتعودون إلى الردهة.
live-end-yes = إنهاء
live-end-no = متابعة
live-ended-by-host = أنهى المضيف المباراة.
live-going-on = تجري مباراة على طاولتك المباشرة.
live-to-table = إلى الطاولة
live-score = ‏{ $name } { $points }
live-change = تغيير اللعبة أو المقاعد
live-stay = ابقَ هنا: سيوزّع المضيف المباراة التالية.
live-sit-out = ستكون فيها في وضع المشاهدة.
live-note-next = تلعب المباراة التالية
live-note-hints = تلميحات: { $names }
live-reading = تنتظر المباراة قليلًا انتهاء { $names } من قراءة طريقة اللعب.
live-keeps-trying = تواصل الصفحة المحاولة، وستتابع تلقائيًا.
live-host-gone = ربما غادر المضيف. يمكن لأحدكم متابعة السهرة بأسماء الجميع ونقاطهم.
live-take-over = تولّي الاستضافة
live-offer = تستمر السهرة على طاولة جديدة باستضافة { $name }.
live-follow = إلى طاولة { $name }
title-your-turn = دورك · { $title }
title-game-begun = بدأت مباراة · { $title }

evening-points = نقاط السهرة: { $scores }
evening-end = إنهاء السهرة
evening-over =
    { PLURAL($games) ->
        [one] سهرة من مباراة واحدة
        [two] سهرة من مباراتين
        [few] سهرة من { $games } مباريات
        [many] سهرة من { $games } مباراة
       *[other] سهرة من { $games } مباراة
    }
evening-place =
    ‏{ $place }. { $name }: { PLURAL($points) ->
        [zero] لا نقاط
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }، { PLURAL($wins) ->
        [zero] لا انتصارات
        [one] انتصار واحد
        [two] انتصاران
        [few] { $wins } انتصارات
        [many] { $wins } انتصارًا
       *[other] { $wins } انتصار
    }
evening-share = مشاركة المراكز
evening-again = بدء سهرة جديدة

reactions = التفاعلات
reactions-mute = كتم التفاعلات
settings-reactions = إظهار تفاعلات الآخرين
reaction-from = { $name }: { $reaction }
reaction-hello = مرحبًا!
reaction-well-played = أحسنت!
reaction-wow = رائع!
reaction-oops = أوه!
reaction-thanks = شكرًا!

relays-learn = يمر اللعب عبر الإنترنت بوسيط يعرف عنوان كل جهاز وأوقات رسائله وأحجامها، ولا يعرف اسمًا ولا ورقة.
relays-about = من يرى المباراة عبر الإنترنت؟
relays-other-ways = طرق أخرى للّعب مع الأصدقاء
relays-title = وسطاؤك
relays-text = يصلح أي وسيط MQTT يقبل WebSocket. إن طلب تسجيل دخول فاكتب wss://USER:PASSWORD@HOST:PORT/PATH. يُستخدم مع وسطاء هذا الموقع، ولا ينفع إلا إن أضافه أصدقاؤك أيضًا.
relays-label = الوسطاء، واحد في كل سطر
relays-placeholder = wss://HOST:PORT/mqtt
relays-save = حفظ الوسطاء
relays-test = اختبار هؤلاء الوسطاء
relays-test-site = اختبار وسطاء الموقع
relays-testing = جارٍ الاختبار…
relays-found-silent = لا استجابة.
relays-found-forgetful = يمرر الرسائل ولا يحتفظ بشيء. يكفي ذلك لطاولة مباشرة، ولا يكفي للّعب بالروابط.
relays-found-well = كل شيء على ما يرام.
relays-bad-line = { $line } ليس وسيطًا. اكتب wss://HOST:PORT/PATH.
relays-too-many = أقصى عدد للوسطاء { $most }.
relays-site-line = لم يُستخدم سطر من ملف relays.txt لهذا الموقع: { $cause }
relays-offline = هذا الجهاز غير متصل بالإنترنت.
relays-none = لا يحدد هذا الموقع أي وسيط. يمكنك إضافة وسيط في الإعدادات.
relays-no-answer = لا وسيط يستجيب.
relays-refused = يرفض الوسيط الاتصال. ربما يطلب اسم مستخدم آخر أو كلمة مرور أخرى.
relays-subscription-refused = يرفض الوسيط تمرير الرسائل إلى هذه الصفحة.

network-same = يجب أن يكون الجميع على شبكة واحدة، كشبكة Wi-Fi: لا اتصال بأي خادم أو طرف ثالث.
network-servers = للوصول إلى لاعبين على شبكات أخرى، تتصل هذه الصفحة بما يلي: { $servers }.
network-offline = ليس لهذا الجهاز عنوان يتصل منه. الأرجح أنه خارج أي شبكة، أو أن المتصفح يحظر WebRTC. اتصل بشبكة Wi-Fi وحاول مجددًا.
network-unreachable = لم يصل أحد الجهازين إلى الآخر. الأرجح أنهما على شبكتين مختلفتين، أو على شبكة تعزل الأجهزة، كشبكات Wi-Fi للضيوف وشبكات VPN. استخدم عندئذ «دعوة بالإنترنت». وإن كان هاتف ضيفك في وضع السكون فحسب، فسيتصل عند إيقاظه.
network-host-unreached = لم نصل إلى المضيف بعد. الدعوة لضيف واحد، فإن استخدمها غيرك فاطلب دعوة جديدة. وإلا فالمضيف لم يستلم ردك بعد، أو أنه على شبكة أخرى.
network-refused = رفض هذا المتصفح فتح اتصال. قد يكون WebRTC معطّلًا، أو اسم أحد الخوادم خاطئًا. ({ $cause })
network-lost = انقطع الاتصال بالمضيف.
network-invitation-closed = هذه الدعوة مغلقة. كل دعوة لضيف واحد.
network-not-connected = هذه الصفحة غير متصلة بطاولة.
network-links-instead = روابط الأدوار لا تحتاج إلى اتصال: ترسل كل دور عبر أي تطبيق محادثة.
network-play-by-links = اللعب بروابط الأدوار
servers-title = اللعب عبر الإنترنت
servers-text = أسهل طريقة هي «دعوة بالإنترنت». أما وصل الأجهزة مباشرة فيلزمه خادم STUN أو TURN يُحدَّد على كل منها. يعرف الخادم عنوانك، ولا يرى أي ورقة.
servers-label = الخوادم، واحد في كل سطر
servers-placeholder =
    stun:HOST:PORT
    turn:HOST:PORT USER PASSWORD
servers-save = حفظ الخوادم
lines-saved = تم الحفظ، لكل اتصال جديد.
servers-bad-line = { $line } ليس خادمًا. اكتب stun:HOST:PORT أو turn:HOST:PORT USER PASSWORD.
servers-too-many = أقصى عدد للخوادم { $most }.
servers-site-unused = لم يُستخدم ملف ice-servers.txt لهذا الموقع: { $cause }

breach-malformed = تعذّرت قراءة رسالة، فأُهملت.
breach-too-large = كانت رسالة أكبر من الحد، فأُهملت.
breach-too-frequent = وصلت الرسائل بسرعة مفرطة، فأُهمل بعضها.
breach-other-version = على الجهاز الآخر إصدار مختلف من Stackhouse. أعد التحميل على الجهازين وهما متصلان بالإنترنت، ثم أعد الدعوة.
breach-not-seated = ليس لك مقعد في المباراة الجارية.
breach-other-game = هذه الحركة ليست للمباراة الجارية.
breach-admitted = سبق أن دخل ضيف بهذه الدعوة.
breach-too-long = بلغت المباراة حد 20,000 حركة. يمكن للمضيف بدء أخرى.
farewell-full = الطاولة ممتلئة.
farewell-removed = أخرجك المضيف من الطاولة.
farewell-replaced = يُلعب مقعدك الآن من صفحة أخرى.
farewell-closed = أغلق المضيف الطاولة.
farewell-locked = أقفل المضيف باب الانضمام.
live-save-damaged = المباراة المباشرة المحفوظة تالفة.
live-save-newer = تحتاج المباراة المباشرة المحفوظة إلى إصدار أحدث من Stackhouse.
