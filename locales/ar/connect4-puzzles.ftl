## One puzzle

connect4_puzzle_title = اللغز { $number }
connect4_puzzle_own_title = لغزك
connect4_puzzle_none = هذا الوضع ليس لغزًا: صاحب الدور لا يستطيع ضمان الفوز، وليست أمامه خسارة سريعة يتفاداها.
connect4_puzzle_task = يلعب { $side } ويفوز في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
connect4_puzzle_task_draw = يلعب { $side } ويتفادى الخسارة
connect4_puzzle_task_defend = يلعب { $side } ويدافع
connect4_puzzle_how_defend = النقلة الخاطئة هنا تخسر سريعًا. اعثر على نقلة تنقذك.
connect4_puzzle_how_draw = لا فوز هنا، ومعظم النقلات تخسر فورًا. اعثر على نقلة تنقذك.
connect4_puzzle_holds = هذه تحفظ التعادل.
connect4_puzzle_rated = لغز مصنَّف
connect4_puzzle_rating = تصنيف اللغز
connect4_puzzle_theme = فكرته: { $theme }.
connect4_puzzle_returns = { $days ->
        [one] سيعود غدًا.
        [two] سيعود بعد يومين.
        [few] سيعود بعد { $days } أيام.
        [many] سيعود بعد { $days } يومًا.
       *[other] سيعود بعد { $days } يوم.
    }
connect4_puzzle_how = اعثر على أسرع فوز. النقلة التي تكمل الرباعية محسوبة.
connect4_puzzle_hint = تلميح.
connect4_puzzle_next = اللغز التالي
connect4_puzzle_skip = تخطٍّ
connect4_puzzle_again = من البداية
connect4_puzzle_solved = حللته!
connect4_puzzle_first_try = ومن أول محاولة.
connect4_puzzle_makes_four = اكتملت الرباعية.
connect4_puzzle_right = صحيح.
connect4_puzzle_reply = يردّ { $rival } في العمود { $column }. { $left ->
        [1] والآن أكمل الرباعية.
       *[other] والآن فُز في { $left ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $left } نقلات
               *[other] { $left } نقلة
            }.
    }
connect4_puzzle_wrong = ليس هذا.

## The list of puzzles

connect4_puzzles_lead = اعثر على أسرع فوز
connect4_puzzles_about = يدافع الحاسوب بأفضل ما يمكن، ويأتي اللغز التالي على قدر مستواك.
connect4_puzzles_solved = حللت { $solved } من { $count }
connect4_puzzles_share = أنجزت { $solved } من { $count }
connect4_puzzles_start = ابدأ
connect4_puzzles_daily = لغز اليوم
connect4_puzzles_themes = تدرّب على فكرة
connect4_puzzles_your_rating = تصنيفك
connect4_puzzles_rated = تصنيفك { $rating }.
connect4_puzzles_due = بانتظار محاولة جديدة: { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    } مما فاتك حلّه.
connect4_puzzles_collection = الألغاز حسب الصعوبة
connect4_puzzles_grade = { $grade ->
        [1] إحماء
        [2] سهل
        [3] محيّر
        [4] صعب
       *[5] صعب جدًا
    }
connect4_puzzles_length = فوز في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
connect4_puzzles_lengths = فوز في { $shortest } إلى { $longest } { $longest ->
        [few] نقلات
       *[other] نقلة
    }
connect4_puzzles_spoken = اللغز
connect4_puzzles_mark_tried = مجرَّب
connect4_puzzles_mark_solved = محلول
connect4_puzzles_mark_flawless = محلول من أول محاولة
connect4_puzzles_key_flawless = من أول محاولة
connect4_puzzles_own = من مبارياتك
connect4_puzzles_own_none = حين تفوّت فوزًا سريعًا في مباراة أو تهديه لخصمك، يصير ذلك الوضع لغزًا هنا.
connect4_puzzles_own_source = { $name }، النقلة { $number }
connect4_puzzles_own_more = مجموعها { $count }، ويظهر المزيد كلما حللت هذه.
connect4_puzzles_today = افتح لغز اليوم
connect4_streak_none = حُلّ لغز اليوم لتبدأ سلسلة أيام.
connect4_streak = الأيام المتتالية: { $days }.
connect4_streak_longest = أطول سلسلة لك: { $longest }.
connect4_rush_title = سباق الألغاز
connect4_rush_teaser = كم لغزًا تحلّ في ثلاث دقائق؟
connect4_rush_play = ادخل السباق
connect4_rush_about = حُلّ أكبر عدد من الألغاز في ثلاث دقائق. تزداد صعوبتها تدريجيًا، والخطأ الثالث ينهي السباق.
connect4_rush_best = أفضل نتيجة لك: { $best }
connect4_rush_score = المحلولة: { $solved }
connect4_rush_misses = الأخطاء: { $missed } من { $most }
connect4_rush_time_left = الوقت المتبقي:
connect4_rush_next = إليك اللغز { $number }.
connect4_rush_result = المحلولة في آخر سباق: { $solved }
connect4_rush_ended = { $was_time ->
        [yes] انتهى الوقت.
       *[no] أنهاه الخطأ الثالث.
    }
connect4_rush_new_best = رقم قياسي جديد لك!
