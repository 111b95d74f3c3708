## Every Connect 4 round

night_round_scores = هذه الجولة
night_chips_played = { $count ->
        [0] لوحة فارغة
       *[other] لوحة فيها { $count ->
                [one] قرص واحد
                [two] قرصان
                [few] { $count } أقراص
                [many] { $count } قرصًا
               *[other] { $count } قرص
            }
    }
night_column = العمود { $column }
night_predict_column = توقّع: أين نقلة { $name } التالية؟
night_board_size = لوحة أربعة في صف، أعمدة × صفوف
night_set_board_size = ضبط لوحة أربعة في صف
night_board_size_now = تبدأ جولات أربعة في صف على لوحة { $size }.
connect4_chosen_by = العمود { $column }: عدد من اختاروه { $count }

## The tournament

swiss_title = بطولة أربعة في صف
swiss_rule_1 = صُفّ أربعة أقراص على خط أفقي أو رأسي أو مائل.
swiss_rule_2 = يلعب الجميع بضع مباريات، واحدًا ضد واحد.
swiss_rule_3 = وأنت تنتظر، توقّع المباريات الأخرى واكسب نقاطًا إضافية.
night_pairing = المباراة { $number } من { $of }
night_boards_running = { $count ->
        [0] حُسمت كل المباريات.
       *[other] اللعب مستمر في { $count ->
                [one] مباراة واحدة
                [two] مباراتين
                [few] { $count } مباريات
               *[other] { $count } مباراة
            }.
    }
night_ask_drop = دورك! اختر عمودًا.
night_quickest = أسرع فوز
night_quickest_for = بعد { $figure ->
        [one] قرص واحد
        [two] قرصين
        [few] { $figure } أقراص
        [many] { $figure } قرصًا
       *[other] { $figure } قرص
    }
swiss_level = الكفّتان متعادلتان
swiss_ahead = الكفّة تميل لصالح { $name }
swiss_tiny = صغيرة وسريعة
swiss_tiny_rule = في اللوحة 20 خانة فقط، ولديك 5 ثوانٍ لكل قرص.
swiss_opening = افتتاح بالقرعة
swiss_opening_rule = تُوضع أول ستة أقراص بالقرعة، وهي عادلة للطرفين.
swiss_fading = الألوان تبهت
swiss_fading_rule = تصير كل الأقراص رمادية إلا آخر أربعة. تذكّر أقراصك!
connect4_cell_faded = قرص باهت

## In teams

teams_title = أربعة في صف للفرق
teams_rule_1 = فريقان على لوحة واحدة. يفوز من يصفّ أربعة أقراص.
teams_rule_2 = صوّت لعمود سرًّا. يسقط القرص حيث الأصوات أكثر.
teams_rule_3 = في دور الفريق الآخر، توقّع عموده واكسب نقاطًا إضافية.
night_team = { $color ->
        [red] الفريق الأحمر
       *[black] الفريق الأسود
    }
night_team_votes = { $team } يصوّت.
night_ask_vote = دور فريقك! صوّت لعمود.
night_you_voted = صوتك للعمود { $column }.
teams_votes_are_in = بدأ فرز الأصوات…
teams_chose = الاختيار: العمود { $column }
teams_computer = الجميع ضد الحاسوب
teams_computer_rule = كلكم فريق واحد، بلا توقعات. صوّت مع الأغلبية لتكسب النجوم.
teams_the_room = الجميع
teams_room_votes = الجميع يصوّتون.
teams_computer_thinks = الحاسوب يفكّر.
teams_award = صوت الفريق
teams_award_for = مرات التصويت مع الأغلبية: { $figure }

## Find the Win

find_title = اعثر على الفوز
find_rule_1 = اللوحة نفسها للجميع. يفوز من يصفّ أربعة أقراص.
find_rule_2 = عمود واحد فقط هو الصحيح. لديك محاولة سرية واحدة.
find_rule_3 = الأصح والأسرع يكسب أكثر. والألغاز تزداد صعوبة!
find_only_block = الصدّة الوحيدة
find_only_block_rule = هذه المرة أنت تدافع. اعثر على العمود الوحيد الذي يوقف الخصم.
find_progress = اللغز { $number } من { $of }
find_you_play = لونك { $side }
find_task_win = { $moves ->
    [1] يستطيع { $side } الفوز الآن. أين؟
    [2] يستطيع { $side } الفوز في نقلتين. ما الأولى؟
   *[other] يستطيع { $side } الفوز في { $moves } نقلات. ما الأولى؟
}
find_task_block = { $moves ->
    [1] يوشك { $rival } أن يصفّ أربعة. صُدّه!
   *[other] يوشك { $rival } أن ينصب فخًا. أي عمود يمنعه؟
}
find_tap = اضغط العمود.
find_from_the_bottom = الأقراص من الأسفل إلى الأعلى.
find_column_holds = العمود { $column }: { $chips }.
find_picked = اخترت العمود { $column }. العيون على الشاشة الكبيرة!
find_picks_are_in = هذه اختياراتكم…
find_answer = إنه العمود { $column }!
find_what_if = لو لعبت العمود { $column } لفاز { $rival }.
find_found_by = { $count ->
    [0] لم يجده أحد!
   *[other] وجده { $count } من { $of }.
}
find_fastest = الأسرع
find_right = صحيح! كسبت { $points }.
find_wrong = ليس هذه المرة. إنه العمود { $column }.
find_move = { $side } في العمود { $column }
find_line = بعد { $moves }، يصفّ { $side } أربعة أقراص.
find_score = رصيدك: { $score }
find_award = عين الصقر
find_award_for = الألغاز المحلولة: { $figure }
