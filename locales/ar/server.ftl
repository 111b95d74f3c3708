server_too_many_connections = اتصالات Parlor المفتوحة كثيرة جدًا. حاول بعد لحظة.
server_too_slow = تأخر وصول هذا الطلب كثيرًا. حاول مجددًا.
server_foreign_host = لا يستجيب Parlor لاسم المضيف هذا. استخدم العنوان الذي عرضه.
server_foreign_origin = لا يقبل Parlor طلبات من مواقع أخرى.
server_not_open = لم يفتح المضيف Parlor للأجهزة الأخرى.
server_wrong_key = مفتاح هذا الرابط خاطئ أو سبق استخدامه. افتح رابط المضيف الذي عرضه Parlor عند تشغيله.

server_nothing_to_show = لا يوجد المزيد للعرض.
server_bad_message = هذه الرسالة غير مقروءة، أو أطول من { $bytes } بايت.
server_too_many_messages = الرسائل كثيرة جدًا.

server_limit_requests = الطلبات كثيرة جدًا. حاول مجددًا بعد { $wait }.
server_limit_connections = الصفحات المفتوحة كثيرة جدًا. أغلق بعضها، أو حاول مجددًا بعد { $wait }.
server_limit_storage = حُفظ من جهازك أو شبكتك مؤخرًا أكثر من المسموح، فلم يُحفظ هذا. حاول مجددًا بعد { $wait }.
server_limit_uploads = يستقبل هذا الخادم ملفات كبيرة كثيرة الآن. حاول مجددًا بعد { $wait }.
server_limit_rooms = فُتحت من جهازك أو شبكتك سهرات كثيرة جدًا. حاول مجددًا بعد { $wait }.
server_limit_codes = رموز خاطئة كثيرة. امسح رمز QR، أو حاول مجددًا بعد { $wait }.
server_limit_tables = المباريات المفتوحة على جهازك أو شبكتك كثيرة جدًا. أغلق بعضها وحاول مجددًا بعد { $wait }.
server_limit_solver = استنفد الحاسوب وقت التفكير المخصص لك الآن. حاول مجددًا بعد { $wait }.
server_search_too_long = سيستغرق هذا وقتًا أطول من المسموح على هذا الخادم. اطلب أقل، أو شغّل Parlor على حاسوبك.
server_wait_seconds = { $count ->
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $count } ثوانٍ
   *[other] { $count } ثانية
}
server_wait_minutes = { $count ->
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $count } دقائق
   *[other] { $count } دقيقة
}
