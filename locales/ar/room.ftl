room_bad_address = اكتب اسمًا أو عنوان IPv4 بلا منفذ، مثل laptop.local أو 192.168.1.20.
room_over = انتهت هذه السهرة. اطلب من المضيف رمزًا جديدًا.
room_elsewhere = هناك نسخة أخرى من Parlor تستخدم مجلد البيانات نفسه وتستضيف سهرة الألعاب على المنفذ { $port }. استخدم تلك النسخة أو أوقفها أولًا.
room_no_such_guest = هذا الشخص لم يعد هنا.
room_name_taken = الاسم { $name } موجود هنا بالفعل. اختر اسمًا آخر، أو اطلب من المضيف إخراج ذلك الضيف.
room_full = الغرفة ممتلئة: لا تتسع لأكثر من { $most ->
        [one] شخص واحد
        [two] شخصين
        [few] { $most } أشخاص
        [many] { $most } شخصًا
       *[other] { $most } شخص
    }.
room_too_few_players = اختر لاعبَين على الأقل. يجب أن يكون أحدهما إنسانًا، لا الحاسوب.
room_two_seats = لا يجلس أحد على مقعدين. اختر لاعبين مختلفين.
room_has_a_seat = لدى { $name } مقعد بالفعل.
room_no_challenger = لا أحد ينتظر ملاقاة الفائز.
room_wrong_link = هذا الرابط ليس لهذه السهرة. امسح الرمز على شاشة المضيف.
room_scan_first = للانضمام، امسح الرمز على شاشة المضيف.
room_join_first = انضم إلى السهرة أولًا.
room_cookies_blocked = هذا المتصفح يحظر ملفات تعريف الارتباط، فلا يستطيع Parlor حفظ مقعدك. اسمح بها لهذه الصفحة ثم حاول مرة أخرى.
room_port_refused = تعذّر فتح المنفذ { $port } للشبكة: { $reason }.
room_game_running = هناك مباراة جارية. لإنهائها، ارجع إليها واختر «لعبة أخرى».
room_line_up_running = ما زالت الجولات جارية. أنهِها أولًا.
room_too_few_phones = لا يمكن البدء حتى ينضم شخصان على الأقل، كل منهما من هاتفه.
room_too_many_rounds = لا تتسع قائمة الجولات لأكثر من { $most ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $most } جولات
       *[other] { $most } جولة
    } قادمة.
room_not_on_offer = اختر إحدى الإجابات المعروضة لهذا السؤال.
room_out_of_range = اكتب عددًا صحيحًا من { $least } إلى { $most }.
room_bad_field = قيمة «{ $field }» مفقودة أو غير صالحة. راجعها ثم حاول مرة أخرى.
room_bad_dare = اكتب التحدي في سطر طوله من حرف واحد إلى { $longest ->
        [one] حرف واحد
        [two] حرفين
        [few] { $longest } أحرف
        [many] { $longest } حرفًا
       *[other] { $longest } حرف
    }.
room_too_many_dares = لا يمكن أن يكون لك أكثر من { $most ->
        [one] تحدٍّ واحد
        [two] تحديين
        [few] { $most } تحديات
        [many] { $most } تحديًا
       *[other] { $most } تحدٍّ
    } بانتظار اللعب.
room_no_room_for_dares = لا تتسع هذه الغرفة لمزيد من التحديات.
room_wrong_code = لا توجد سهرة بهذا الرمز. قارنه بما على الشاشة الكبيرة.
room_no_remote = هذا متاح فقط للمضيف أو لمن معه لوحة التحكم.

room_scan = امسح الرمز وانضم
room_scan_how = يجب أن يكون الضيوف على شبكة واي فاي هذا الحاسوب.
room_or_type = أو افتح { "\u200E" }{ $address }{ "\u200E" } واكتب
room_no_network = هذا الحاسوب غير متصل بأي شبكة. صِله بشبكة لتتمكن الهواتف من الانضمام.
room_link = رابط الانضمام
room_copy_link = نسخ الرابط
room_trouble = تعذّر الاتصال؟
room_trouble_title = إن تعذّر اتصال هاتف
room_check_wifi = صِل الهاتف بشبكة واي فاي هذا الحاسوب، وأوقف بيانات الجوال وأي VPN.
room_check_isolation = شبكات الضيوف والشبكات العامة كثيرًا ما تعزل الأجهزة. استخدم نقطة اتصال من هاتف بدلًا منها.
room_check_firewall = اسمح لبرنامج Parlor بعبور جدار حماية هذا الحاسوب.
room_check_address = جرّب عنوانًا آخر من عناوين هذا الحاسوب.
room_address = العنوان في رمز QR
room_use_address = استخدمه
room_closed = الغرفة مغلقة
room_closed_why = لا تستطيع الأجهزة الأخرى الاتصال. افتح الغرفة ليتابع ضيوفك من حيث توقفوا.
room_unsaved = السهرة متوقفة مؤقتًا لأن حفظها غير ممكن الآن. وقد أُبلغ المضيف بالسبب.
room_open = افتح الغرفة

room_title = سهرة الألعاب
room_welcome = أهلًا بك في سهرة الألعاب
room_your_name = اسمك
room_take_a_seat = انضم إلى الغرفة
room_you_are_in = أنت معنا! المضيف يختار لعبة.
room_thank_you = انتهت السهرة. شكرًا على اللعب معنا!
room_you_were_removed = تم إخراجك من السهرة.

room_tonight = الليلة
room_nobody_yet = لم يصل أحد بعد.
room_points = { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
room_you = أنت
room_on_hosts_screen = على شاشة المضيف
room_away = غياب
room_has_arrived = أهلًا بك يا { $name }.
room_has_gone = مع السلامة يا { $name }.
room_presence = { $is_away ->
        [yes] بانتظار عودة { $name }.
       *[no] أهلًا بعودتك يا { $name }.
    }

room_choose_a_game = اختر لعبة
room_single_game = لعبة واحدة
room_who_plays = من يلعب
room_up_to = حتى { $most }
room_computer = الحاسوب: { $level }
room_would_end_game = هناك مباراة جارية. بدء هذه ينهيها، ولن ينال أحد النقطة.
room_watching = { $may_join ->
        [yes] أنت تشاهد.
       *[no] أنت تشاهد. يمكنك اللعب في المباراة القادمة.
    }
room_join_the_game = انضم إلى المباراة
room_winner_stays = الفائز يبقى
room_another_game = لعبة أخرى
room_abandon_question = ترك هذه المباراة دون إكمالها؟
room_abandon_outcome = يعود الجميع إلى غرفة الانتظار، ولا ينال أحد النقطة.
room_choose_another = اختر غيرها

room_skip_name = تخطي { $name }
room_deal_in = إشراك
room_deal_in_name = إشراك { $name }
room_remove = إخراج
room_remove_name = إخراج { $name }
room_bring_back = إعادة
room_bring_back_name = إعادة { $name }
room_give_seat = نقل مقعد { $name } إلى
room_hand_over = تسليم
room_hand_over_name = تسليم مقعد { $name }
room_add_someone = أضف شخصًا يلعب على هذه الشاشة
room_add = إضافة
room_end = إنهاء السهرة
room_end_outcome = يرى الجميع النتائج النهائية، ويتوقف الرابط عن العمل. وتبقى النقاط والمباريات في سجلك.
room_end_it = أنهِها

room_red_team = الفريق الأحمر
room_black_team = الفريق الأسود
room_nights = السهرات
room_no_nights = لا سهرات بعد. تظهر كل سهرة هنا حين يُعلن الفائزون فيها أو تنهيها أنت.
room_no_such_night = هذه السهرة ليست في سجلك.
