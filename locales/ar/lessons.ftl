lesson = درس
lesson-heading = الدرس { $number } من { $count }: { $title }
lesson-not-quite = ليس تمامًا.
lesson-next = التالي
lesson-skip = تخطٍّ
lesson-leave = خروج
lesson-more = دروس أخرى
lesson-play = واجه خصمًا
lessons-core-title = تعلّمت ما يكفي للّعب
lessons-core-text = واجه خصمًا الآن، أو ابقَ دقيقة لتتعلم التفاصيل.
lessons-done-title = هذه هي اللعبة كلها
lessons-done-text = ثمانية خصوم بانتظارك، أسهلهم أولًا.

lesson-start-title = ابدأ برجًا
lesson-start-step-1 = في المبارزة يفوز أول من يبني نوعًا من الآس إلى 9. كل دور يبدأ بسحب ثلاث أوراق. { lesson-start-step-1-ask }
lesson-start-step-1-ask = اضغط «سحب».
lesson-start-step-2 = آس! به يبدأ كل برج. الأوراق التي يمكنك لعبها مرفوعة. { lesson-start-step-2-ask }
lesson-start-step-2-ask = اضغط «لعب».
lesson-start-step-3 = تحتاج الكبة الآن إلى 2، وليست معك. الرمي ينهي دورك. { lesson-start-step-3-ask }
lesson-start-step-3-ask = اختر ورقة زائدة واضغط «رمي».
lesson-start-passed = هذا دور كامل: اسحب، والعب إن استطعت، ثم ارمِ.

lesson-run-title = العب تسلسلًا
lesson-run-step-1 = معك 3 و4 و5 من الكبة. لا تنقصك إلا 2. { lesson-run-step-1-ask }
lesson-run-step-1-ask = اضغط «سحب».
lesson-run-step-2 = ها هي. يمكنك لعب كل الأوراق المتتابعة في دور واحد. { lesson-run-step-2-ask }
lesson-run-step-2-ask = اضغط «لعب 2–5»، أو جرّ 5 إلى برجك.
lesson-run-passed = أربع أوراق معًا. احتفظ بالأوراق التالية من نوعك.

lesson-take-title = خذ المرمية
lesson-take-step-1 = رمى خصمك ورقتك، 6 الكبة. بدل السحب، لك أن تأخذ أيًّا من آخر أربع مرميات. { lesson-take-step-1-ask }
lesson-take-step-1-ask = المس 6 في المرميات.
lesson-take-step-2 = ما تأخذه يجب أن تلعبه في هذا الدور. { lesson-take-step-2-ask }
lesson-take-step-2-ask = العب 6 و7.
lesson-take-passed = يلزم للأخذ خمس أوراق أو أكثر في يدك. ومع أقل منها يكملها السحب إلى سبع.

lesson-block-title = عرقل خصمًا
lesson-block-step-1 = خصمك على بعد ثلاث أوراق من الفوز، ويحتاج إلى ورقة 7 البستوني التي معك. { lesson-block-step-1-ask }
lesson-block-step-1-ask = اضغط «سحب».
lesson-block-step-2 = بدل البناء، ضع ورقة الخصم التالية بالعرض على برجه. { lesson-block-step-2-ask }
lesson-block-step-2-ask = اضغط «عرقلة»، أو جرّ 7 إلى برجه.
lesson-block-passed = يحتاج الآن إلى 7 أخرى و8 معًا. ومن كل ورقة ثلاث نسخ فقط.

lesson-unblock-title = حرّر برجك
lesson-unblock-step-1 = قد يعرقلك خصومك أيضًا. { lesson-unblock-step-1-ask }
lesson-unblock-step-1-ask = راقب.
lesson-unblock-step-2 = برج الكبة معرقَل. لتحريره تلزم الورقتان التاليتان معًا: 5 التي معك، و6. { lesson-unblock-step-2-ask }
lesson-unblock-step-2-ask = اضغط «سحب».
lesson-unblock-step-3 = معك الاثنتان. { lesson-unblock-step-3-ask }
lesson-unblock-step-3-ask = اضغط «لعب 5–6».
lesson-unblock-passed = خرجت ورقة العرقلة من اللعب، وعاد برجك يعلو.

lesson-fast-forward-title = التسريع
lesson-fast-forward-step-1 = معظم الأدوار بلا لعب. دع الطاولة تسحب وترمي عنك حتى يأتي خيار حقيقي. { lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = اضغط «تسريع».
lesson-fast-forward-step-2 = توقف التسريع لأنك سحبت 6. { lesson-fast-forward-step-2-ask }
lesson-fast-forward-step-2-ask = العب تسلسلك.
lesson-fast-forward-passed = أي لمسة توقف التسريع، وهو لا يرمي ورقة مثبّتة أبدًا.

lesson-block-seldom-title = قلّل العرقلة
lesson-block-seldom-step-1 = خصمك عالق عند 2 البستوني، ومعك 3. { lesson-block-seldom-step-1-ask }
lesson-block-seldom-step-1-ask = اضغط «سحب».
lesson-block-seldom-step-2 = عليه البقاء على البستوني حتى يُعرقَل، فالعرقلة تطلق يده. { lesson-block-seldom-step-2-ask }
lesson-block-seldom-step-2-ask = أبقِ 3، وارمِ ورقة زائدة.
lesson-block-seldom-passed = ادّخر العرقلة لبرج يقترب من الفوز.

lesson-build-late-title = أخّر البناء
lesson-build-late-step-1 = معك سبع من أوراق الكبة التسع، ولا برج لك بعد. { lesson-build-late-step-1-ask }
lesson-build-late-step-1-ask = اضغط «سحب».
lesson-build-late-step-2 = لا تنقصك إلا 4. يمكنك البناء حتى 3، لكن البرج يُعرقَل واليد لا تُعرقَل. { lesson-build-late-step-2-ask }
lesson-build-late-step-2-ask = ارمِ ورقة سباتي.
lesson-build-late-step-3 = لا يرى خصمك ما يعرقله. { lesson-build-late-step-3-ask }
lesson-build-late-step-3-ask = في دورك، اضغط «سحب».
lesson-build-late-step-4 = ها هي 4. { lesson-build-late-step-4-ask }
lesson-build-late-step-4-ask = العب التسع كلها.
lesson-build-late-passed = فزت، ولم تسنح لأحد فرصة لإيقافك.

lesson-keep-title = احتفظ بما لا يعوَّض
lesson-keep-step-1 = تحتاج الكبة إلى 3، ثم إلى كل ورقة حتى 9. { lesson-keep-step-1-ask }
lesson-keep-step-1-ask = اضغط «سحب».
lesson-keep-step-2 = كلها من الكبة، ولا بد من رمي واحدة. وما ترميه قد لا يعود. { lesson-keep-step-2-ask }
lesson-keep-step-2-ask = ارمِ ورقة مكررة.
lesson-keep-passed = النسخة الثانية زائدة. أما النسخة الوحيدة في أفضل أنواعك فلا غنى عنها.

lesson-change-suit-title = غيّر النوع
lesson-change-suit-step-1 = تبقى على برج واحد حتى يُعرقَل. برج الكبة معرقَل، فلك أن تنتقل. { lesson-change-suit-step-1-ask }
lesson-change-suit-step-1-ask = اضغط «سحب».
lesson-change-suit-step-2 = آس من نوع آخر يبدأ برجًا ثانيًا. { lesson-change-suit-step-2-ask }
lesson-change-suit-step-2-ask = العب الديناري.
lesson-change-suit-passed = برج الكبة ينتظر. لا يمكنك تحريره حتى يُعرقَل برج الديناري بدوره.

lesson-kill-title = اهدم برجًا
lesson-kill-step-1 = برج السباتي معرقَل وهو قصير، وليست معك 4 لتحريره. { lesson-kill-step-1-ask }
lesson-kill-step-1-ask = اضغط «سحب».
lesson-kill-step-2 = آس من النوع نفسه يهدم البرج المعرقَل ويبدؤه من جديد. { lesson-kill-step-2-ask }
lesson-kill-step-2-ask = اضغط «من جديد».
lesson-kill-passed = أوراقه خارج اللعب حتى الخلط. ومن كل ورقة ثلاث نسخ فقط، فقد يحرم الهدم خصمًا.

lesson-stealth-title = الفوز المباغت
lesson-stealth-step-1 = عُرقل برج الكبة عند 8، فانتقلت إلى الديناري. يظن خصمك أنه في أمان. { lesson-stealth-step-1-ask }
lesson-stealth-step-1-ask = اضغط «سحب».
lesson-stealth-step-2 = البرج المعرقَل قبل الهدف بورقة تكفيه الورقة الأخيرة، ولو كنت تبني غيره. { lesson-stealth-step-2-ask }
lesson-stealth-step-2-ask = العب 9.
lesson-stealth-passed = من الآس إلى 9: فزت! لعبة المصمم تمتد إلى الملك، بورقة واحدة في كل سحب.

lesson-swap-title = بدّل وأعلن
lesson-swap-step-1 = أربع من نوع واحد تكوّن Smokestack، ومعك ثلاث من الكبة. اختر ملك السباتي ثم 9 الكبة لتبديلهما.
lesson-swap-step-2 = أربع من الكبة! لا تُحتسب المجموعة حتى تعلنها، فاضغط «إعلان».
lesson-swap-passed = نقطة وأربع أوراق جديدة. لا أدوار هنا: في المباراة يبدّل الجميع معًا.

lesson-straight-title = المتتالية
lesson-straight-step-1 = الرتب التي لا فجوة بينها متتالية، بأي أنواع، ولا بأس بالتكرار. أعطِ البنت وخذ 7.
lesson-straight-step-2 = لا فجوة في 5، 6، 6، 7. أعلنها.
lesson-straight-passed = نقطتان. الآس أدنى الرتب، فلا يمتد التسلسل بعد الملك.

lesson-double-title = Smokestack مزدوج
lesson-double-step-1 = أربع من رتبة واحدة هي Smokestack مزدوج. أعطِ 3 وخذ آخر 9.
lesson-double-step-2 = أربع تسعات. أعلنها.
lesson-double-passed = نقطتان أخريان. هذه هي المجموعات الثلاث كلها.

lesson-race-title = حين يسبقك خصم
lesson-race-step-1 = الكل يأخذ من المربع نفسه. أسرع: أعطِ 6 وخذ ملك الديناري.
lesson-race-step-2 = سبقتك Lotte، وبقيت يدك كما هي. لكن انظر ماذا تركت: أعطِ 6 وخذ 10 الديناري.
lesson-race-step-3 = أربع من الديناري رغم ذلك. أعلنها.
lesson-race-passed = كل ورقة يأخذها خصم يترك مكانها أخرى.

lesson-sweep-title = كنس المدخنة
lesson-sweep-step-1 = يدك ميؤوس منها، وتبدو Lotte سعيدة بيدها. اضغط «كنس»: تنتقل كل يد إلى اليمين.
lesson-sweep-step-2 = لم تعلن Lotte مجموعة الأولاد، فصارت لك. أعلنها قبل أن يكنس أحد.
lesson-sweep-passed = الكنس متاح للجميع دائمًا، فلا تؤخر إعلان مجموعة.

lesson-replenish-title = التجديد
lesson-replenish-step-1 = لا أحد يريد هذه الأوراق. صوّتت Lotte وFemi لتغييرها: اضغط «تجديد» لتوافق.
lesson-replenish-passed = حين يصوّت الجميع تُستبدل أقدم ورقتين. وها هي ورقتك الرابعة من السباتي.

lesson-mad-grab-title = الخطف المجنون
lesson-mad-grab-step-1 = نفدت الرزمة وتوقف التبديل. اضغط «الخطف»: تذهب كل الأوراق إلى الوسط.
lesson-mad-grab-step-2 = اختر أي أربع أوراق تكوّن مجموعة، كالأولاد الأربعة.
lesson-mad-grab-passed = في المباراة يخطف الخصوم أيضًا. إن نفدت المجموعات أو مرّت 15 ثانية بلا خطف، فاز الأكثر نقاطًا.

lesson-runs-title = المتتالية أربح
lesson-runs-step-1 = الولد يعطيك أربعًا من الكبة بنقطة واحدة. انظر إلى الرتب أولًا: أعطِ الملك وخذ ورقة تعطيك نقطتين.
lesson-runs-step-2 = لا فجوة في 5، 6، 7، 8. أعلنها.
lesson-runs-passed = للمتتالية ضعف النقاط، ويصلح لها أي نوع. اجمع الرتب المتقاربة.
