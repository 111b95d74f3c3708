show_join_title = انضم إلى سهرة الألعاب
show_code_label = الرمز على الشاشة الكبيرة
show_join = انضم
show_your_avatar = صورتك
show_your_color = لونك
show_shape = { $shape ->
        [owl] بومة
        [fish] سمكة
        [frog] ضفدع
        [rocket] صاروخ
        [boat] قارب
        [hat] قبعة
        [key] مفتاح
        [star] نجمة
        [moon] قمر
        [mushroom] فطر
        [teapot] إبريق
       *[cat] قطة
    }
show_color = { $color ->
        [orange] برتقالي
        [yellow] أصفر
        [green] أخضر
        [teal] فيروزي
        [blue] أزرق
        [purple] بنفسجي
        [pink] وردي
       *[red] أحمر
    }
show_or_go_to = أو افتح { "\u200E" }{ $address }{ "\u200E" } واكتب
show_join_at = انضموا عبر { "\u200E" }{ $address }{ "\u200E" }
show_guest_count = { $count ->
        [0] تفضّلوا
       *[other] { $count ->
                [one] ضيف واحد
                [two] ضيفان
                [few] { $count } ضيوف
                [many] { $count } ضيفًا
               *[other] { $count } ضيف
            }
    }
show_host_will_start = يبدأ المضيف حين ينضم الجميع.

dice_round_title = فوق أو تحت السبعة
dice_round_rule_3 = الأغنى يفوز. أفلست؟ توقّع الرمية واكسب نقاطًا إضافية.

show_round_of = الجولة { $number } من { $of }
show_ready_count = الجاهزون: { $ready } من { $of }
show_press_ready = واضح؟ اضغط «جاهز» على هاتفك.
show_too_few = تحتاج هذه الجولة إلى لاعبَين لتبدأ.

show_computer = الحاسوب
show_time_left = الوقت المتبقي
show_waiting_for = بانتظار
show_and_more = { $count ->
        [one] وشخص آخر
        [two] واثنان آخران
       *[other] و{ $count } غيرهم
    }
show_paused = توقف مؤقت
show_full_screen = ملء الشاشة
show_wins = الفوز من نصيب { $name }!
show_tie = تعادل!
show_voted = صوّت { $count } من { $of }

show_richest = الأغنى
show_richest_needs_a_bet = لا يُرتَّب إلا من راهن.
show_place_your_bets = ضعوا رهاناتكم!
show_rolled = { $call ->
        [low] { $sum }: فاز «تحت»!
        [high] { $sum }: فاز «فوق»!
       *[seven] سبعة الحظ!
    }

show_standings = الترتيب
show_place = { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
        [4] الرابع
        [5] الخامس
        [6] السادس
        [7] السابع
        [8] الثامن
        [9] التاسع
        [10] العاشر
       *[other] الـ{ $place }
    }
show_gained = { "\u200E" }+{ $points }
show_leads = { $count ->
        [one] في الصدارة { $name }.
       *[other] يتقاسم الصدارة { $count ->
                [one] ضيف واحد
                [two] ضيفان
                [few] { $count } ضيوف
                [many] { $count } ضيفًا
               *[other] { $count } ضيف
            }.
    }
show_winners = { $count ->
        [one] كأس السهرة من نصيب { $names }!
       *[other] كأس السهرة بالتساوي بين { $names }!
    }
show_many_winners = يتقاسم كأس السهرة { $count ->
        [one] ضيف واحد
        [two] ضيفان
        [few] { $count } ضيوف
        [many] { $count } ضيفًا
       *[other] { $count } ضيف
    }!
show_awards = الجوائز
show_comeback = أقوى عودة
show_comeback_for = صعود { $figure ->
        [one] مركز واحد
        [two] مركزين
        [few] { $figure } مراكز
        [many] { $figure } مركزًا
       *[other] { $figure } مركز
    }
show_luckiest = رمية الحظ
show_luckiest_for = ربح { $figure }{ "\u00A0" }$
show_seer = أدق التوقعات
show_seer_for = { $figure ->
        [one] توقّع صحيح واحد
        [two] توقّعان صحيحان
        [few] { $figure } توقعات صحيحة
        [many] { $figure } توقعًا صحيحًا
       *[other] { $figure } توقّع صحيح
    }

show_ask_ready = اقرأ القواعد، ثم اضغط «جاهز».
show_ask_come_back = يبدو أنك غائب، فاللعبة لا تنتظرك.
show_ask_bet = حدّد المبلغ، ثم اختر على ماذا تراهن.
show_predict_winner = توقّع: من يفوز هنا؟
show_predict_roll = توقّع: ما الرمية التالية؟
show_prediction_made = سُجّل توقعك.
show_prediction_right = أصاب توقعك الأخير!
show_prediction_wrong = لم يُصب توقعك الأخير.

show_ready = جاهز
show_i_am_back = لقد عدت

show_look_up = العيون على الشاشة الكبيرة!
show_waiting_for_others = بانتظار الآخرين.
show_waiting_for_one = بانتظار { $name }.
show_you_win = فزت!
show_your_pool = مالك
show_your_bet = رهانك { $dollars }{ "\u00A0" }$ على «{ $call }».
show_settled = { $has_won ->
        [yes] ربحت { $dollars }{ "\u00A0" }$!
       *[no] خسرت { $dollars }{ "\u00A0" }$.
    }
show_you_stand = أنت في المركز { $place }.
show_points_in_all = مجموع نقاطك
show_for_place = المركز { $place } في هذه الجولة
show_for_predictions = التوقعات

show_your_things = اسمك وصورتك
show_save = حفظ
show_leave = مغادرة السهرة
show_leave_outcome = يستمر اللعب دونك. يمكنك العودة لاحقًا إن وافق المضيف.
show_leave_now = غادر الآن
show_send_a_dare = اقترح تحديًا
show_your_dare = تحديك
show_send = إرسال
show_dare_state = { $is_accepted ->
        [yes] مقبول
       *[no] عند المضيف
    }

show_everyone_plays = الكل يلعب
show_open_the_show = افتح الشاشة الكبيرة
show_remote = لوحة التحكم
show_requests = في لوحة التحكم { $count ->
        [one] طلب واحد
        [two] طلبان
        [few] { $count } طلبات
        [many] { $count } طلبًا
       *[other] { $count } طلب
    } بانتظار الرد.
show_minutes = { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
show_one_round = أو جولة واحدة فقط
show_one_game = لعبة واحدة لبضعة لاعبين
show_play_round = العبوها
show_to_lobby = إلى غرفة الانتظار
show_minutes_left = بقي نحو { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
show_pause = إيقاف مؤقت
show_resume = استئناف
show_hurry = كفى انتظارًا
show_skip = إنهاء الجولة
show_finish = إنهاء مبكر
show_finish_outcome = تُحتسب هذه الجولة كما هي، ولا تُلعب بقية الجولات.
show_finish_now = إظهار الفائزين
show_coming_up = الجولات القادمة
show_sooner = تقديم موعد «{ $round }»
show_drop = حذف «{ $round }»
show_add_round = إضافة جولة
show_guests = الضيوف
show_longer_timer_for = تمديد مهلة
show_their_timer = المهلة
show_time_factor = { $factor ->
        [1] المعتادة
        [2] ضعف المعتادة
       *[other] { $factor } أمثال المعتادة
    }
show_set = ضبط
show_set_their_timer = ضبط مهلة الضيف
show_hand_remote_to = تسليم لوحة التحكم إلى
show_offer_remote = سلّم لوحة التحكم إلى { $name }
show_holds_remote = لوحة التحكم مع { $name }.
show_remote_to_host = إعادتها إلى المضيف
show_settings = المؤقت والجولات
show_timer = مهلة كل إجابة
show_timer_seconds = { $seconds ->
        [0] بلا مؤقت
       *[other] { $seconds ->
                [one] ثانية واحدة
                [two] ثانيتان
                [few] { $seconds } ثوانٍ
               *[other] { $seconds } ثانية
            }
    }
show_set_timer = ضبط المؤقت
show_set_seven = ضبط عائد السبعة
show_timer_now = { $seconds ->
        [0] لا يوجد مؤقت.
       *[other] المهلة { $seconds ->
                [one] ثانية واحدة
                [two] ثانيتان
                [few] { $seconds } ثوانٍ
               *[other] { $seconds } ثانية
            }.
    }
dice_round_seven_pays = عائد السبعة { $pays } إلى 1.
show_watch_link = رابط للمشاهدة فقط، للشاشة الكبيرة
show_copy_watch_link = نسخ رابط الشاشة الكبيرة

show_night_size = { $guests ->
        [one] ضيف واحد
        [two] ضيفان
        [few] { $guests } ضيوف
        [many] { $guests } ضيفًا
       *[other] { $guests } ضيف
    }، { $rounds ->
        [0] مباريات متفرقة
       *[other] { $rounds ->
                [one] جولة واحدة
                [two] جولتان
                [few] { $rounds } جولات
               *[other] { $rounds } جولة
            }
    }
show_rounds_played = الجولات
show_in_last_round = الجولة الأخيرة: +{ $points }
show_other_screen = استخدم جهازًا آخر للشاشة الكبيرة
