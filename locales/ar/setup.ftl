## The page before a game

setup_title = مباراة جديدة: { $game }
setup_play = العب
setup_how_to_play = طريقة اللعب
setup_who_with = مع من تلعب؟
setup_with = { $with ->
    [nobody] وحدي
    [computer] الحاسوب
    [link] صديق عبر رابط
   *[here] صديق هنا
}
setup_same_network = يجب أن يكون صديقك على شبكة الواي فاي نفسها.
setup_your_name = اسمك
setup_optional = اختياري
setup_friends_name = اسم اللاعب الآخر
setup_people = عدد الأشخاص
setup_player = اللاعب { $number }
setup_first_player = اللاعب الأول
setup_second_player = اللاعب الثاني
setup_computers = لاعبو الحاسوب
setup_level = الصعوبة
setup_bad_count = يجب أن يكون عدد { $of ->
        [computers] لاعبي الحاسوب
       *[people] الأشخاص
    } عددًا صحيحًا صغيرًا.
setup_out_of_range = يجب أن تكون قيمة «{ $label }» عددًا صحيحًا من { $least } إلى { $most }.
setup_not_allowed = هذه القيمة لا تصلح في «{ $label }». { $reason }
setup_wrong_players = عدد اللاعبين في «{ $game }» { $is_fixed ->
        [yes] هو { $most }
       *[no] من { $fewest } إلى { $most }
    }.

name_computer = الحاسوب
name_numbered_computer = حاسوب { $number }
name_player = لاعب
name_numbered_player = لاعب { $number }
name_red = الأحمر
name_black = الأسود

name_empty = يحتاج الاسم إلى حرف واحد على الأقل.
name_invisible = يحتاج الاسم إلى حرف ظاهر واحد على الأقل.
name_too_long = لا يزيد الاسم على { $longest ->
        [one] حرف واحد
        [two] حرفين
        [few] { $longest } أحرف
        [many] { $longest } حرفًا
       *[other] { $longest } حرف
    }.

## Computers' levels: as a choice, and beside a name

level_title = { $level ->
        [beginner] مبتدئ
        [easy] سهل
       *[medium] متوسط
        [hard] صعب
        [expert] خبير
        [perfect] لا يخطئ
        [random] حظ محض
        [casual] هاوٍ
        [forgetful] كثير النسيان
        [average] عادي
        [sharp] نبيه
        [adaptive] على مستواك
    }
level_label = { $level ->
        [beginner] مبتدئ
        [easy] سهل
       *[medium] متوسط
        [hard] صعب
        [expert] خبير
        [perfect] لا يخطئ
        [random] عشوائي
        [casual] هاوٍ
        [forgetful] كثير النسيان
        [average] عادي
        [sharp] نبيه
        [adaptive] متكيّف
    }
level_unknown = { $count ->
        [0] ليس في «{ $game }» خصوم من الحاسوب.
       *[other] الخصوم في «{ $game }» هم: { $levels }.
    }
