findings-not-loaded = تعذّر تنزيل الأرقام. تحقق من اتصالك ثم حاول مجددًا.
findings-lab = جرّب قواعدك في المختبر
findings-title = ماذا أظهرت التجربة
findings-title-text =
    صمّم Allen Taylor لعبة STACKED!‎ دون أن يجرّبها، وطلب أن يعرف كيف ستكون. وهذه الصفحة هي الجواب.
    لعبت الروبوتات بكل صيغة من القواعد مباريات عددها { $games }، بالمستوى العادي ما لم يُذكر الخبير. لم يلعب أي إنسان شيئًا منها، فالأرقام تبيّن كيف تعمل القواعد، لا إن كانت ممتعة. حُسبت الدقائق على أساس { PLURAL($seconds) ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    } لكل حركة.
findings-classic = تعمل، لكنها بطيئة
findings-classic-text =
    المباراة تنتهي، وهي عادلة. بين أربعة لاعبين، يفوز الأول في { $classic_4_seat_1 } من المباريات والأخير في { $classic_4_seat_4 }. وتبقى المنافسة مفتوحة: في { $classic_4_wins_from_behind } من المباريات لم يكن الفائز متصدرًا عند المنتصف.
    حسن التقدير يؤتي ثماره. فخبير واحد بين ثلاثة لاعبين عاديين يفوز في { $classic_4_expert_wins } من المباريات، والحظ وحده يعطيه الربع.
    والثمن هو الانتظار. عدد جولات المباراة المعتادة { $classic_4_median_rounds }، وفي { $classic_4_idle_turns } من الأدوار يكتفي اللاعب بالسحب والرمي. وفي المباراة المتوسطة يبلغ عدد الأدوار المتتالية التي تمر على أحدهم دون لعب ورقة { $classic_4_longest_drought }.
findings-rare = أي القواعد تُستعمل
findings-rare-text =
    العرقلة قلب اللعبة، فمتوسط مراتها في المباراة { $classic_4_blocks }، ومرات التحرير { $classic_4_unblocks }، ومرات أخذ ورقة مرمية { $classic_4_takes }.
    الهدم أندر الحركات: معدله في المباراة { $classic_4_kills } بين أربعة لاعبين، و{ $classic_2_kills } بين اثنين. لا تهدم هذه الروبوتات برجًا إلا لتعاود البناء، لا لتحرم خصمًا. وينهي الفوز المباغت { $classic_4_stealth_wins } من المباريات.
    وثمة قاعدة لا تكاد تُستعمل، وهي من وضعنا: { $classic_4_called } من المباريات تتجمد فتُحسم لأعلى برج.
findings-presets = ما تغيّره الأنماط
findings-presets-text =
    في نمط «سريع» تُسحب خمس أوراق، فينخفض عدد الجولات إلى { $brisk_4_median_rounds }، لكن عدد المرميات في كل دور يصبح { $brisk_4_discards_per_turn }، وتهبط حصة الخبير إلى { $brisk_4_expert_wins }.
    نمط «حيوي» يفتح كومة المرميات أيضًا ويسهّل التحرير. طوله مماثل تقريبًا، ويحتفظ فيه الخبير بنسبة { $lively_4_expert_wins }. وهو الأنسب لمباراة أسرع تصل إلى الملك.
    نمط «سباق» يتوقف عند 7. عدد جولاته { $sprint_4_median_rounds }، ولا تتجاوز أدواره الخاملة { $sprint_4_idle_turns }. وفي سباق بهذا القصر للّاعب الأول أفضلية طفيفة، فيفوز بنسبة { $sprint_4_seat_1 }.
findings-two = للاعبَين، اختر «مبارزة»
findings-two-text =
    الكلاسيكي أبطأ مع لاعبَين: عدد جولاته { $classic_2_median_rounds }، و{ $classic_2_idle_turns } من أدواره خاملة.
    ننصح بنمط «مبارزة»، وفيه تُسحب ثلاث أوراق، وتتاح أربع مرميات، وينتهي البرج عند 9. عدد جولاته { $duel_2_median_rounds }، ويفوز اللاعب الأول بنسبة { $duel_2_seat_1 }، ويغلب الخبير لاعبًا عاديًا في { $duel_2_expert_wins } من المباريات. نمط «سباق» أقصر وأقل عرقلة، وبقية الأنماط تستغرق أكثر من ضعف الدقائق.
findings-smokestack = Smokestack
findings-smokestack-text =
    تنهي أربعة روبوتات اللعبة الأصلية في { PLURAL($original_4_median_minutes) ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $original_4_median_minutes } دقائق
        [many] { $original_4_median_minutes } دقيقة
       *[other] { $original_4_median_minutes } دقيقة
    }، ولا أفضلية لأي مقعد. المتتالية هي المجموعة المعتادة، بمعدل { $original_4_straight_stacks } في المباراة مقابل { $original_4_smokestacks } لمجموعة Smokestack. أما Smokestack المزدوج فلا يكاد يُرى، ومعدله { $original_4_double_smokestacks }.
    تكوين المجموعة سهل حتى إنه يغني عن معظم ما سواه: متوسط مرات الكنس في المباراة { $original_4_sweeps }، والتجديد { $original_4_replenishes }، ومجموعات الخطف المجنون { $original_4_grabs }. ويعطي نمط «حفلة» الخطف وزنًا أكبر، إذ يبلغ عدد مجموعاته { $party_4_grabs }.
    وبالرتب فقط تصبح لعبة أخرى، تستغرق { PLURAL($ranks_4_median_minutes) ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $ranks_4_median_minutes } دقائق
        [many] { $ranks_4_median_minutes } دقيقة
       *[other] { $ranks_4_median_minutes } دقيقة
    }، ومرات التجديد فيها { $ranks_4_replenishes }.
