connect4_why_missed_win = { $winner }本可以在第 { $column } 列四连。
connect4_why_missed_block = { $winner }马上要在第 { $column } 列四连，而{ $loser }没有挡。
connect4_why_under_threat = { $loser }这枚棋子落在第 { $column } 列，{ $winner }正好能在它上面四连。
connect4_why_double = { $winner }{ $missed ->
    [yes] 本可以
   *[no] 现在可以
}下第 { $column } 列，在第 { $there } 列同时形成威胁，而{ $loser }只能挡一个。
connect4_why_stacked = { $winner }{ $missed ->
    [yes] 本可以
   *[no] 现在可以
}下第 { $column } 列，在第 { $there } 列形成上下两个威胁：{ $loser }挡住第一个，就露出第二个。
connect4_why_forcing = 从第 { $column } 列开始，{ $winner }{ $missed ->
    [yes] 本可以
   *[no] 现在可以
}连续做出 { $threats } 次威胁，每次都只有一种应法，直到{ $loser }要同时挡两个。
connect4_why_row = { $height ->
    [1] 最底下一行
    [2] 从下数第二行
    [3] 从下数第三行
    [4] 从下数第四行
    [5] 从下数第五行
   *[6] 从下数第六行
}
connect4_why_own_row = 在第 { $there } 列{ $row }，而{ $is_red ->
    [yes] 奇数行归红方
   *[no] 偶数行归黑方
}
connect4_why_safe_moves = { $count } 步安全的棋
connect4_why_odd_even_given = { $winner }{ $has ->
    [yes] 有一个威胁
   *[no] 现在可以做出一个威胁
}，它{ $threat }。再走 { $safe }，{ $loser }就无棋可走，只能下在它下面。
connect4_why_odd_even_missed = { $has ->
    [yes] 下第 { $column } 列，本可以用上{ $winner }的威胁
   *[no] 从第 { $column } 列开始，{ $winner }本可以做出一个威胁
}，它{ $threat }。再走 { $safe }，{ $loser }就无棋可走，只能下在它下面。
connect4_why_no_safe_move = { $missed ->
    [yes] 从第 { $column } 列开始，{ $winner }本可以
   *[no] { $winner }现在可以
}等着：再走 { $safe }，{ $loser }就无棋可走，只能让出第 { $there } 列的四连。
connect4_why_deep = { $missed ->
    [yes] { $winner }下第 { $column } 列本可以赢
   *[no] { $winner }现在有必胜下法
}，但四连还在 { $moves } 步之外，要靠稳稳地下：光靠连续威胁到不了。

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
connect4_showing_title = 演示：第 { $played } / { $count } 步
connect4_showing_play = 播放
connect4_showing_pause = 暂停
connect4_showing_leave = 回到对局
connect4_showing_four = { $winner }四连了。
connect4_showing_open = { $winner }可以在第 { $column } 列四连。
connect4_showing_cornered = { $loser }没有安全的棋了。
connect4_showing_unstoppable = { $loser }挡不住两个威胁。
connect4_showing_must_block = { $loser }必须挡。
connect4_showing_wins_in = { $winner } { $moves } 步胜。
connect4_showing_safe = 还剩 { $count } 步安全的棋。

connect4_mark_advised = 值得一看的一步
connect4_mark_threat = { $colour }会在这里四连
connect4_mark_support = 四连的一部分
connect4_mark_step = 演示的第 { $number } 步
connect4_marked_cell = { $cell }，{ $marks }
connect4_marks_key = 星星是连成四子的那一格，圆圈是其余几格。数字是此前各步的顺序。

connect4_hint_button = { $step ->
    [idea] 提示
    [cells] 显示格子
   *[true] 显示哪一列
}
connect4_hint_idea_win = { $idea ->
    [missed-win] 你这一步就能四连。
    [double-threat] 有一步能形成两个威胁，{ $rival }挡不过来。
    [forcing-line] 一个接一个地威胁，让{ $rival }始终没得选。
    [odd-even] 争取在从下数的{ $is_red ->
        [yes] 奇数行做出威胁，让黑方
       *[no] 偶数行做出威胁，让红方
    }走完安全的棋。
    [no-safe-move] 数一数安全的棋：你能让{ $rival }一步都不剩。
   *[deep] 这里能赢，需要一步为威胁做准备的稳棋。
}
connect4_hint_idea_block = 小心：{ $rival }马上要四连了。
connect4_hint_idea_defend = { $can_draw ->
    [yes] 没有必胜下法。找一步不给对方机会的棋。
   *[no] 你处于下风。找撑得最久的一步。
}
connect4_hint_cells_chips = 看看圈出的棋子：{ $cells }。
connect4_hint_cells_threats = 争取在{ $cells }四连。
connect4_hint_cells_choice = 最好的一步在这几处之中：{ $cells }。
