dice_title = Over/Under Seven
dice_blurb = Guess the total of two dice, with play money.
dice_rule_pool = You start with { $pool } dollars of play money. Bet whole dollars on the sum of two fair dice.
dice_rule_calls = High wins on 8 to 12, Low wins on 2 to 6, and Seven wins on 7.
dice_rule_pays = { $times ->
    [1] If you are right, you win as much as you bet. If you are wrong, you lose your bet.
    [4] If you are right about High or Low, you win as much as you bet. If you are right about Seven, you win four times your bet. If you are wrong, you lose your bet.
   *[other] If you are right about High or Low, you win as much as you bet. If you are right about Seven, you win { $times } times your bet. If you are wrong, you lose your bet.
}
dice_rule_end_alone = Stop whenever you like. The game also ends if you run out of money, or reach a trillion dollars.
dice_rule_end = Everyone has their own money and bets on the same roll. After { $rolls } the richest player wins.
dice_setting_rolls = Number of rolls
dice_setting_seven_pays = Seven pays this many times your bet
dice_lab_link = See your chances in the odds lab

## At the table

dice_call = { $call ->
    [low] low
    [seven] seven
   *[high] high
}
dice_call_title = { $call ->
    [low] Low
    [seven] Seven
   *[high] High
}
dice_rolls = { $rolls ->
    [one] { $rolls } roll
   *[other] { $rolls } rolls
}
dice_prompt = { $you ->
    [yes] Press Low, Seven or High to bet and roll.
   *[no] { $name }, press Low, Seven or High to bet.
}
dice_goal = Guess what the two dice will add up to. The money is pretend.
# Stands before the amount in the field for a bet.
dice_sign = $
dice_dollars = ${ $dollars }
dice_sums = { $low } to { $high }
dice_pays = wins { $times }× your bet
dice_roll_of = Roll { $roll } of { $limit }
dice_no_rolls = No rolls yet
dice_last_rolls = Last rolls
dice_newest_first = Last rolls, newest first
dice_your_bet = Your bet
dice_bet_in_dollars = Bet in dollars
dice_add = Add { $dollars } to the bet
dice_clear = Clear
dice_all_in = All in
dice_cleared = Your bet is cleared.
dice_zero_question = A bet of 0 ends the game. Stop here?
dice_watch = Watch the rest
dice_sitting_out = sitting out
dice_plaque_bet = ${ $dollars } on { $call }
dice_plaque_last = { $won ->
    [yes] won ${ $dollars } on { $call }
   *[no] lost ${ $dollars } on { $call }
}
dice_bet = { $you ->
    [yes] You bet { $dollars } dollars on { $call }.
   *[no] { $name } bet { $dollars } dollars on { $call }.
}
dice_rolled = The dice show { $first } and { $second }, for a sum of { $sum }.
dice_settled = { $you ->
    [yes] { $won ->
        [yes] You won { $dollars } dollars. You have { $pool } dollars.
       *[no] You lost { $dollars } dollars. You have { $pool } dollars.
    }
   *[no] { $won ->
        [yes] { $name } won { $dollars } dollars. { $name } has { $pool } dollars.
       *[no] { $name } lost { $dollars } dollars. { $name } has { $pool } dollars.
    }
}
dice_ruined = { $you ->
    [yes] You ran out of money! Better luck next time!
   *[no] { $name } ran out of money! Better luck next time!
}
dice_broke_the_bank = { $you ->
    [yes] You have broken the bank!
   *[no] { $name } has broken the bank!
}
dice_cashed_out = You leave with { $pool } dollars.
dice_thanks = Thank you for playing.
dice_goodbye = Goodbye!
dice_house_wins = The house wins: no money is left on the table.
dice_winning_pool = { $pool } dollars

## History and statistics

dice_standing_pool = { $pool ->
    [one] with { $pool } dollar after { $rolls }
   *[other] with { $pool } dollars after { $rolls }
}
dice_standing_left = Left { $progress }
dice_standing_ruined = Out of money after { $rolls }
dice_bets = Bets
dice_in_all = Total
dice_balance = { $sign ->
    [loss] −${ $dollars }
    [gain] +${ $dollars }
   *[even] ${ $dollars }
}
dice_highest = Most money
dice_over_time = Money over time
dice_bets_made = Bets made
dice_dollars_title = Dollars
dice_pool = Money
dice_starts_again = Each new game starts again at ${ $dollars }.
