history_title = 历史
history_filters = 哪些游戏
history_all = 全部
history_empty = 还没有玩过
history_empty_about = 每一局都会边玩边保存在这里，可以继续、回放或分享。
history_play = 玩{ $game }
history_past_the_end = 这一页已经没有记录了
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
history_replay = 回放
history_download = 下载
history_still_secret = { $game }要等结束后才能回放或下载，否则会泄露牌面。

history_delete = 删除
history_delete_question = 删除这一局？
history_game_named = { $title }：{ $players }，
history_delete_warning = 它会从历史和统计中永久消失。
history_keep = 保留
history_at_game_night = 这一局还在游戏之夜的桌上。请先在那里换一个游戏。

history_upload = 上传
history_upload_title = 上传对局记录
history_upload_about = 对局记录是一个小文本文件，可以在任何电脑上从这个页面下载。上传后，这一局会计入你的历史和统计。
history_record = 对局记录
history_no_file = 请选择要上传的对局记录。
history_file_cut_short = 文件没有完整传到。请重试。
