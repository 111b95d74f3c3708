rps_title = حجر ورقة مقص
rps_blurb = العب مع صديق، أو مع حاسوب يتعلم عاداتك.
rps_rule_beats = الحجر يغلب المقص، والمقص يغلب الورقة، والورقة تغلب الحجر.
rps_rule_secret = يختار اللاعبان سرًّا. ولا يرى الحاسوب حركتك أبدًا قبل أن يختار.
rps_rule_point = للفائز بالجولة نقطة، ولا نقاط في التعادل.
rps_rule_goal = { $goal ->
        [0] العب قدر ما تشاء.
       *[other] يفوز أول من يجمع { $goal ->
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $goal } نقاط
               *[other] { $goal } نقطة
            }.
    }
rps_first_to = كم نقطة للفوز؟
rps_about_levels = «هاوٍ» له عادات يمكنك كشفها، و«خبير» يتعلّم عاداتك.
rps_first_to_usual = عادةً بلا حد، أو 3 مع صديق

## At the table

rps_throw_title = { $throw ->
        [rock] حجر
        [paper] ورقة
       *[scissors] مقص
    }
rps_your_throw = حركتك
rps_of_goal = من { $goal }
rps_ready = تم الاختيار
rps_leave_question = إنهاء المباراة هنا؟
rps_prompt = { $shared ->
    [yes] دورك يا { $name } للاختيار دون أن ينظر اللاعب الآخر، أو بالمفاتيح 1 و2 و3.
   *[no] { $you ->
        [yes] اختر حجرًا أو ورقة أو مقصًا.
       *[no] حجر أم ورقة أم مقص يا { $name }؟
    }
}
rps_threw = { $you ->
        [yes] حركتك
       *[no] حركة { $name }
    }: { $throw ->
        [rock] حجر
        [paper] ورقة
       *[scissors] مقص
    }.
rps_round_won = { $you ->
        [yes] الجولة لك.
       *[no] الجولة من نصيب { $name }.
    }
rps_round_tied = تعادل في هذه الجولة.
rps_side = { $who ->
        [you] أنت { $points }
        [computer] الحاسوب { $points }
        [numbered] { $name } برصيد { $points }
       *[named] { $name } { $points }
    }
rps_score = { $first }، { $second }
rps_score_now = النتيجة: { $score }.
rps_final_score = النتيجة النهائية: { $score }.
rps_game_won = { $you ->
        [yes] فزت بالمباراة!
       *[no] المباراة من نصيب { $name }!
    }
rps_unfinished = لم تكتمل المباراة، فلا فائز.

## History and statistics

rps_standing_won = بنتيجة { $first } مقابل { $second }
rps_standing_at = عند { $first } مقابل { $second }
rps_rounds_won = جولات الفوز
rps_rounds_tied = التعادل
rps_rounds_lost = الخسارة
rps_times = { $times ->
        [one] مرة واحدة
        [two] مرتان
        [few] { $times } مرات
       *[other] { $times } مرة
    }
rps_habits = العادات
rps_habit = { $often ->
        [never] { $when } لا { $choice } أبدًا (0 من { $tries }).
        [always] { $when } { $choice } كل مرة ({ $hits } من { $tries }).
        [seldom] { $when } { $choice } في { $percent }% فقط من المرات ({ $hits } من { $tries }).
       *[often] { $when } { $choice } في { $percent }% من المرات ({ $hits } من { $tries }).
    }
rps_habit_when = { $when ->
        [won] بعد الفوز
        [lost] بعد الخسارة
        [tied] بعد التعادل
        [rock] بعد اختيار الحجر
        [paper] بعد اختيار الورقة
        [scissors] بعد اختيار المقص
       *[always] أنت
    }
rps_habit_choice = { $choice ->
        [rock] تختار الحجر
        [paper] تختار الورقة
        [scissors] تختار المقص
        [up] تنتقل إلى ما يغلب حركتك السابقة
        [down] تنتقل إلى ما تغلبه حركتك السابقة
        [copy] تقلّد حركة خصمك السابقة
        [beat] تختار ما يغلب حركة خصمك السابقة
        [lose] تختار ما تغلبه حركة خصمك السابقة
       *[repeat] تكرر حركتك
    }
