standing_computer = 电脑（{ $level }）
standing_after = （{ $rounds }）
standing_unfinished = 未结束{ $progress }
standing_finished = { $winners ->
    [0] 无人获胜
    [1] { $names }获胜
   *[other] { $names }打平
}{ $progress }

replay_title = { $game }回放
replay_step_of = 第 { $step } / { $last } 步。
replay_ready = 对局即将开始。
replay_standing = { $standing }。
replay_took_hint = { $name }用了提示。
replay_took_over = { $name }接手了 { $seat } 号座位。
replay_steps = 步骤
replay_step = 步
replay_first = 回到开头
replay_previous = 后退一步
replay_next = 前进一步
replay_last = 跳到结尾

record_too_large = 太大了：对局记录最大 { $megabytes } MB。
record_too_long = 对局记录最多有 { $most } 步。
record_not_text = 这不是对局记录：{ $reason }。
record_empty = 这里既没有对局记录，也没有棋步。
record_newer = 这份记录是第 { $version } 版，来自更新的 Parlor。当前程序只能读第 { $known } 版，请升级后再打开。
record_line = 第 { $line } 行：{ $reason }
record_shorthand_is_one_line = 四子棋棋谱只占一行，一个文件只放一局。
record_bad_title = 对局记录以“{ $title } { $version }”开头，或者是 4453 这样的四子棋棋谱。
record_bad_game = 标题之后要写游戏名称，比如：game connect4。
record_bad_start = 开始时间要写日期、时间和时区，比如：started 2026-03-14T19:30:00Z。
record_start_twice = 开始时间写了两次。
record_setting_twice = 设置 { $name } 写了两次。
record_players_listed = 每位玩家占一行，比如：seat 1 person Ada。
record_bad_player = 座位上是人或电脑，比如：person Ada。
record_no_such_seat = { $game }没有 { $next } 号座位。
record_seat_out_of_order = 接下来应是 { $next } 号座位，比如：seat { $next } person Ada。
record_seat_missing = { $reason }少了一行，比如：seat { $next } person Ada。
record_bad_move = 每一步以座位号开头，随机事件以 * 开头，比如：1 drop 4。
