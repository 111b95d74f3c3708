history_title = 历史
history_games = 对局
history_filters = 按游戏筛选
history_all = 全部
history_empty = 还没有玩过
history_empty_about = 你玩的每一局都保存在这里，可以继续、回放或下载。
history_play = 玩{ $game }
history_past_the_end = 这一页没有对局
history_newest = 回到最新
history_pages = 页码
history_page = 第 { $number } 页
history_newer = 较新
history_older = 较早

history_damaged = 已损坏的对局
history_unreadable = 无法读取
history_assisted = 有辅助
history_continue = 继续
history_review = 复盘
history_replay = 看回放
history_download = 下载
history_still_secret = { $game }要等结束后才能回放或下载，否则会泄露牌面。

history_delete = 删除
history_delete_question = 删除这一局？
history_game_named = { $title }：{ $players }，
history_delete_warning = 这一局会从你的历史和统计中删除，无法恢复。
history_keep = 保留
history_at_game_night = 这一局还在游戏之夜里开着。请先在那里开始别的游戏。

history_upload = 上传
history_upload_title = 上传已保存的对局
history_upload_about = 选择从 Parlor 的历史里下载的对局，哪台设备下载的都行。它会加入你的历史和统计。
history_record = 对局文件
history_no_file = 请选择要上传的文件。
history_file_cut_short = 上传没有完成。请重试。
