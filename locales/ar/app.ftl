app_sorry = عذرًا
app_back_to_the_parlor = إلى الصفحة الرئيسية
app_choose_a_game = اختر لعبة
app_qr_code = رمز QR لرابط الانضمام
app_link = الرابط
app_copy_link = نسخ الرابط
app_no_such_page = لا توجد صفحة بهذا العنوان.
app_no_such_language = لا يتوفر Parlor بهذه اللغة.
app_host_only = هذا متاح للمضيف وحده.
app_how_to_be_host = هل شغّلت Parlor على هذا الحاسوب؟ لترى مبارياتك المحفوظة وتستضيف سهرة ألعاب، افتح رابط المضيف الذي ظهر في الطرفية.
app_needs_a_server = لا يمكن لأجهزة أخرى الانضمام إلى هذه النسخة من Parlor. يلزم عنوان يبدأ بـ https ومتصفح يسمح بـ WebRTC.
app_wrong_method = هذا العنوان لا يقبل هذا النوع من الطلبات.
app_too_large = هذا الطلب كبير جدًا.
app_not_understood = لم يفهم Parlor هذا الطلب.
app_not_understood_because = تعذّر فهم هذا الطلب: { $remark }.

home_title = خمس ألعاب لسهرة حلوة
home_title_your_turn = ({ $games }) دورك!
home_welcome = ماذا نلعب؟
home_game_night = { $is_open ->
        [yes] العودة إلى السهرة
       *[no] سهرة ألعاب
    }
home_game_night_blurb = لعبة جماعية على تلفازك. يلعب كل شخص من هاتفه.
home_join_game_night = انضم إلى سهرة ألعاب
home_unfinished = واصل اللعب
home_learn = تعلّم «أربعة في صف»
home_children = الأطفال

play_again = { $players ->
        [1] العب مجددًا
       *[other] مباراة أخرى
    }
play_all_games = كل الألعاب
play_new_game = مباراة جديدة

api_bad_json = تعذّرت قراءة JSON: { $reason }.
api_no_players = تحتاج الطاولة إلى لاعب واحد على الأقل.
api_players_among_settings = ضع "players" بجانب "game"، لا بين الإعدادات.
api_wrong_token = رمز الدخول هذا لا يخص مقعدًا على هذه الطاولة.
api_no_token = تحتاج النقلة إلى رمز الدخول الخاص بمقعدها: Authorization: Bearer TOKEN.

unfinished_title = مباريات لم تكتمل
unfinished_all = عرض الكل
unfinished_none = لا توجد هنا مباريات غير مكتملة.
unfinished_your_turn = دورك
unfinished_their_turn = دور غيرك
unfinished_invited = في انتظار اللاعبين
unfinished_left = غادر اللاعب الآخر
unfinished_rematch_asked = مباراة أخرى؟
