connect4_idea = { $idea ->
    [four] 连成四子
    [double] 同时在两处威胁四连
    [stacked] 在同一列连着两次威胁四连
    [chain] 靠一个接一个的威胁取胜
    [waiting] 靠数清安全的棋在 { $moves } 步之内取胜
   *[quiet] 布下挡不住的 { $moves } 步胜
}
connect4_win_four = { $direction ->
    [up] 在第 { $column } 列竖着连成四子
    [across] 下第 { $column } 列横着连成四子
   *[diagonal] 下第 { $column } 列斜着连成四子
}
connect4_win = { $idea ->
    [double] 下第 { $column } 列，在第 { $there } 列形成两个取胜点
    [stacked] 下第 { $column } 列，在第 { $there } 列形成上下两个威胁，挡住一个就露出另一个
    [chain] 从第 { $column } 列开始不断威胁四连，直到{ $loser }挡不过来
    [waiting] 下第 { $column } 列，在 { $moves } 步之内取胜，比如等{ $loser }走完安全的棋
   *[quiet] 下第 { $column } 列，不管{ $loser }怎么下都在 { $moves } 步之内取胜
}
connect4_highlight_title = 第 { $number } 步：{ $kind ->
    [missed] 错过胜机
    [missed-block] 漏挡
    [under-threat] 下在威胁下面
    [double-threat] 陷入双重威胁
    [forcing-line] 陷入连续威胁
    [finish] 最后几步
    [find] 好棋
   *[other] 落入陷阱
}
connect4_fault = { $kind ->
    [missed] { $player }本可以{ $win }，却下了第 { $played } 列。
    [unblocked] { $rival }马上要{ $win }，{ $player }却下了第 { $played } 列。
    [under] { $player }下了第 { $played } 列，{ $rival }正好能在这枚棋子上面四连。
   *[allowed] { $player }下了第 { $played } 列，{ $rival }就可以{ $win }。
}
connect4_effect = { $remedy ->
    [wins] 这样能赢
    [blocks] 正好挡住四连
    [takes-cell] 抢先占住那一格
    [spoils-line] 及时挡住一条线
    [threatens] 用威胁争取时间
    [holds-out] 能撑得更久
   *[avoids] 避开了陷阱
}
connect4_better = 更好的是第 { $column } 列，{ $effect }。
connect4_better_too_late = 这时已经很难挽回，但第 { $column } 列能撑得更久。
connect4_found = 下第 { $column } 列，{ $effect }。
connect4_found_instead = 实战中，{ $player }下的是第 { $played } 列。
connect4_danger = 要是下错，{ $rival }就可以{ $win }。
connect4_falls_short = 第 { $column } 列{ $result ->
    [win] 也能赢，但有更快的下法
    [draw] 只能和棋
    [loss] 最后会输
   *[unknown] 还不够
}。
connect4_finish_forced = 这时{ $loser }已经没有办法了。{ $winner }可以{ $win }。
connect4_finish_cornered = { $loser }快没有安全的棋了。数一数：再落 { $count } 枚棋子，之后无论下哪一列，{ $winner }都能在上面四连。
connect4_praise_win = 好眼力！{ $player }看出可以{ $win }。
connect4_praise_block = 好眼力！{ $rival }马上要{ $win }，{ $player }找到了唯一的挡法。
connect4_praise_prevention = 好眼力！{ $player }下了第 { $column } 列，换成其他多数列，{ $rival }都能形成双重威胁。
connect4_theme = { $reason ->
    [missed-win] 连成四子
    [missed-block] 挡住对方
    [under-threat] 下在威胁下面
    [double-threat] 双重威胁
    [forcing-line] 连续冲四
    [odd-even] 奇数行与偶数行
    [no-safe-move] 无棋可走
   *[deep] 不动声色的赢法
}

connect4_showing_start = 演示一下
connect4_showing_title = { $played ->
    [0] 看看接下来会怎样
   *[other] 演示：第 { $played } / { $count } 步
}
connect4_showing_play = 播放
connect4_showing_pause = 暂停
connect4_showing_leave = 返回
connect4_showing_one_way = 这只是其中一种走法。其他防法也会输。
connect4_showing_four = { $winner }四连了。
connect4_showing_open = { $winner }可以在第 { $column } 列四连。
connect4_showing_cornered = { $loser }没有安全的棋了。
connect4_showing_unstoppable = { $loser }挡不住两个威胁。
connect4_showing_must_block = { $loser }必须挡。
connect4_showing_wins_in = { $winner } { $moves } 步胜。
connect4_showing_safe = 还剩 { $count } 步安全的棋。

connect4_mark_advised = 值得一看的一步
connect4_mark_threat = { $color }会在这里四连
connect4_mark_support = 四连的一部分
connect4_mark_step = 演示的第 { $number } 步
connect4_mark_played = 下错的一步
connect4_mark_better = 正确的一步
connect4_mark_line = { $color }的四连会从这里连到第 { $row } 行第 { $column } 列
connect4_mark_fours = 可能的四连：{ $count } 条
connect4_marked_cell = { $cell }，{ $marks }
connect4_marks_key = { $kind ->
    [played] 错棋
    [better] 好棋
    [threat] 获胜威胁
    [support] 要留意的棋子
   *[step] 接下来的几步
}

connect4_hint_button = { $step ->
    [idea] 提示
    [cells] 显示格子
   *[true] 显示哪一列
}
connect4_hint_can = 你可以{ $win }。
connect4_hint_idea_danger = 这里下错一步，{ $rival }就可以{ $win }。
connect4_hint_idea_build = 这里没有速胜。找一个能参与很多条四连的格子。
connect4_hint_idea_behind = 你处于下风。找撑得最久的一步。
connect4_hint_avoids = 下第 { $column } 列。下错一步，{ $rival }就可以{ $win }。
connect4_hint_builds = 第 { $column } 列是好棋。经过这一格，你还有 { $own } 条可能的四连，对方有 { $spoiled } 条。
connect4_hint_idea_block = 小心：{ $rival }马上要四连了。
connect4_hint_cells_chips = 看看圈出的棋子：{ $cells }。
connect4_hint_cells_threats = 争取在{ $cells }四连。
connect4_hint_cells_choice = 最好的一步在这几处之中：{ $cells }。
