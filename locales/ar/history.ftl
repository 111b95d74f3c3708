history_title = السجل
history_games = المباريات
history_filters = تصفية حسب اللعبة
history_all = الكل
history_empty = لا مباريات بعد
history_empty_about = تُحفظ هنا كل مباراة تلعبها. يمكنك متابعتها أو مشاهدتها مجددًا أو تنزيلها.
history_play = العب «{ $game }»
history_past_the_end = لا مباريات في هذه الصفحة
history_newest = العودة إلى الأحدث
history_pages = الصفحات
history_page = الصفحة { $number }
history_newer = الأحدث
history_older = الأقدم

history_damaged = مباراة تالفة
history_unreadable = تتعذّر قراءتها
history_assisted = بمساعدة
history_continue = متابعة
history_review = مراجعة
history_replay = إعادة المشاهدة
history_download = تنزيل
history_still_secret = يمكنك مشاهدة مباراة «{ $game }» أو تنزيلها بعد انتهائها، حتى لا تنكشف البطاقات المخفية.

history_delete = حذف
history_delete_question = حذف هذه المباراة؟
history_game_named = { $title }: { $players }،
history_delete_warning = ستُحذف من سجلك وإحصاءاتك. لا يمكن التراجع عن ذلك.
history_keep = الاحتفاظ بها
history_at_game_night = هذه المباراة ما زالت مفتوحة في سهرة الألعاب. ابدأ شيئًا آخر هناك أولًا.

history_upload = رفع
history_upload_title = رفع مباراة محفوظة
history_upload_about = اختر مباراة نُزّلت من سجل Parlor على أي جهاز. ستُضاف إلى سجلك وإحصاءاتك.
history_record = ملف المباراة
history_no_file = اختر ملفًا لرفعه.
history_file_cut_short = لم يكتمل الرفع. حاول مجددًا.
