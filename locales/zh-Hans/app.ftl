app_sorry = 抱歉
app_back_to_the_parlor = 返回首页
app_choose_a_game = 选一个游戏
app_qr_code = 加入链接的二维码
app_link = 链接
app_copy_link = 复制链接
app_no_such_page = 这个地址没有页面。
app_no_such_language = Parlor 还不支持这种语言。
app_host_only = 只有主持人能这样做。
app_how_to_be_host = 是你在这台电脑上启动了 Parlor 吗？打开终端里显示的主持人链接，就能查看已保存的对局并主持游戏之夜。
app_needs_a_server = 其他设备无法加入这份 Parlor。它需要以 https 开头的网址，以及允许 WebRTC 的浏览器。
app_wrong_method = 这个地址不接受这类请求。
app_too_large = 请求太大了。
app_not_understood = Parlor 无法理解这个请求。
app_not_understood_because = 无法理解这个请求：{ $remark }。

home_title = 游戏之夜的五个游戏
home_title_your_turn = ({ $games }) 轮到你了！
home_welcome = 今天玩什么？
home_game_night = { $is_open ->
    [yes] 回到游戏之夜
   *[no] 游戏之夜
}
home_game_night_blurb = 电视上的聚会游戏，大家用手机玩。
home_join_game_night = 加入游戏之夜
home_unfinished = 继续玩
home_learn = 学四子棋
home_children = 儿童

play_again = { $players ->
    [1] 再玩一次
   *[other] 再来一局
}
play_all_games = 全部游戏
play_new_game = 新的一局

api_bad_json = 无法读取 JSON：{ $reason }。
api_no_players = 一桌至少要有一名玩家。
api_players_among_settings = 请把 "players" 写在 "game" 旁边，而不是设置里。
api_wrong_token = 这个令牌不属于本桌的任何座位。
api_no_token = 走棋需要座位的令牌：Authorization: Bearer TOKEN。

unfinished_title = 未结束的对局
unfinished_all = 查看全部
unfinished_none = 这里没有未结束的对局。
unfinished_your_turn = 轮到你
unfinished_their_turn = 轮到对方
unfinished_invited = 等待玩家加入
unfinished_left = 对方已离开
unfinished_rematch_asked = 再来一局？
