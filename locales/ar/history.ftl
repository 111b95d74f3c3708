history_title = السجل
history_filters = أي المباريات
history_all = الكل
history_empty = لا مباريات بعد
history_empty_about = تُحفظ هنا كل مباراة وأنت تلعبها، لتكملها أو تعيد مشاهدتها أو تشاركها.
history_play = العب «{ $game }»
history_past_the_end = ينتهي السجل قبل هذه الصفحة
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
history_replay = إعادة العرض
history_download = تنزيل
history_still_secret = يمكن إعادة عرض مباراة «{ $game }» أو تنزيلها بعد انتهائها. أما قبل ذلك فستنكشف بطاقاتها.

history_delete = حذف
history_delete_question = حذف هذه المباراة؟
history_game_named = { $title }: { $players }،
history_delete_warning = ستختفي من السجل والإحصاءات نهائيًا.
history_keep = الاحتفاظ بها
history_at_game_night = هذه المباراة على الطاولة في سهرة الألعاب. انتقل منها هناك أولًا.

history_upload = رفع
history_upload_title = رفع ملف مباراة
history_upload_about = ملف المباراة ملف نصي صغير يُنزَّل من هذه الصفحة على أي حاسوب. تُضاف مباراته إلى سجلك وإحصاءاتك.
history_record = ملف المباراة
history_no_file = اختر ملف مباراة لرفعه.
history_file_cut_short = لم يصل الملف كاملًا. حاول مجددًا.
