stats_title = 统计
stats_left_out = 未计入：{ $games } 局已损坏的对局。
stats_empty = 还没有统计
stats_empty_about = 玩上一局，这里就会显示你的胜场、连胜和最好成绩。
stats_players = 玩家
stats_saved_games = 已保存 { $games } 局，其中 { $finished } 局已结束。
stats_won_of = 玩了 { $played } 局，赢 { $won } 局
stats_unlisted = 另有 { $players } 人。用“parlor stats”命令可以列出所有人。
stats_showing = 正在显示{ $name }。

stats_results = 战绩
stats_game = 游戏
stats_played = 局数
stats_won = 胜
stats_tied = 平
stats_lost = 负
stats_streak = 连胜
stats_games_played = { $assisted ->
    [0] 共 { $played } 局
   *[other] 共 { $played } 局，{ $assisted } 局有辅助
}
stats_no_result = { $games } 局无结果
stats_assisted_wins = { $wins } 局有辅助
stats_best = 最长 { $streak }
stats_assisted_note = “有辅助”指用过提示、悔棋、开局领先或接替别人的座位。这样的胜局不计入连胜。
stats_form = 战绩的变化
stats_games_finished = 已结束的局数
stats_lead = 净胜局
stats_head_to_head = 交手记录
stats_against = 对手
