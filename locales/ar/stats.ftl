stats_title = الإحصاءات
stats_left_out = المستبعَد: { $games ->
        [one] مباراة تالفة واحدة
        [two] مباراتان تالفتان
        [few] { $games } مباريات تالفة
       *[other] { $games } مباراة تالفة
    }.
stats_empty = لا إحصاءات بعد
stats_empty_about = العب مباراة، وستظهر هنا انتصاراتك وسلاسل فوزك وأفضل نتائجك.
stats_players = اللاعبون
stats_saved_games = المباريات المحفوظة: { $games }. المكتملة: { $finished }.
stats_won_of = لُعبت: { $played }، فوز: { $won }
stats_unlisted = و{ $players } غيرهم. يعرضهم الأمر «parlor stats» جميعًا.
stats_showing = إحصاءات { $name }.

stats_results = النتائج
stats_game = اللعبة
stats_played = لعب
stats_won = فوز
stats_tied = تعادل
stats_lost = خسارة
stats_streak = سلسلة الفوز
stats_games_played = { $played ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $played } مباريات
       *[other] { $played } مباراة
    }{ $assisted ->
        [0] { "" }
       *[other] ، منها { $assisted } بمساعدة
    }
stats_no_result = { $games } بلا نتيجة
stats_assisted_wins = { $wins } بمساعدة
stats_best = الأطول { $streak }
stats_assisted_note = «بمساعدة» تعني تلميحًا أو تراجعًا أو أفضلية في البداية أو أخذ مقعد لاعب آخر. هذه الانتصارات لا تطيل سلسلة الفوز.
stats_form = النتائج مع الوقت
stats_games_finished = المباريات المكتملة
stats_lead = الفارق بين الفوز والخسارة
stats_head_to_head = وجهًا لوجه
stats_against = الخصم
