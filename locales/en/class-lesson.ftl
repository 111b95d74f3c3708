# The lesson for a class. It uses counters and never mentions money.

lesson_step_of = Step { $number } of { $of }
lesson_rule_1 = Five questions about chance. First predict each answer on your phone.
lesson_rule_2 = Then the whole class plays, to find out what happens.
lesson_rule_3 = Then we see why. There is no timer, so take your time.
lesson_predict = Predict
lesson_play = Play
lesson_see_why = See why
lesson_begin = Begin the lesson
lesson_to_discuss = Show predictions
lesson_to_play = Let’s play
lesson_next = Next
lesson_predicted = { $done } of { $of } answered
lesson_finished = { $done } of { $of } finished
lesson_were_right = { $right } of { $of } got it right
lesson_our_predictions = Our predictions
lesson_discuss = Tell a neighbor why you chose your answer. How could we find out who is right?
lesson_right = Right answer:
lesson_ask_predict = What do you predict?
lesson_you_predicted = You predicted: { $option }.
lesson_answer_is = The answer: { $option }.
lesson_you_were_right = You were right: { $option }!
lesson_you_are_done = Done! Compare your results with a neighbor’s.
lesson_open_lab = Try it in the odds lab
lesson_back = Back to the lesson
lesson_exact = Exact average
lesson_rolls = Rolls
lesson_counters = Counters
lesson_roll = { $count ->
    [1] Roll the dice
   *[other] Roll { $count } times
}
lesson_rolls_so_far = Your rolls: { $done } of { $of }

## The most likely sum

lesson_sums_title = Two dice
lesson_sums_question = Which sum is most likely?
lesson_sums_setting = Roll two dice and add them. The sum can be anything from 2 to 12.
lesson_sums_all_same = All equally likely
lesson_sums_task = Roll your dice, and watch the bars grow
lesson_sums_watch = Does the chart on your phone have the same shape as the class’s?
lesson_sums_chart = How often each sum came up (rolls: { $rolls })
lesson_sums_why = 7 is most likely: there are more ways to roll it
lesson_sums_why_note = Two dice fall in 36 equally likely ways. Six of them make 7, and only one makes 2.
lesson_sums_compare = Many rolls together come close to the exact shape
lesson_sums_compare_note = Who rolled another sum more often than 7? Why is your own chart bumpier than the class’s?

## A fair bet

lesson_high_title = A fair bet?
lesson_high_question = Is High a fair bet?
lesson_high_setting = On 8 to 12 you win a counter. On any other sum you lose one. A fair bet comes out even in the long run.
lesson_high_gains = No, I’d gain
lesson_high_fair = Yes, it’s fair
lesson_high_loses = No, I’d lose
lesson_high_task = Bet one counter on High, again and again
lesson_high_watch = If the bet is fair, about as many of us should end up ahead as behind.
lesson_bets_chart = Bets so far: { $bets }
lesson_won = Won
lesson_lost = Lost
lesson_behind = behind
lesson_even = even
lesson_ahead = ahead
lesson_your_counters = Your counters
lesson_high_why = High is not fair, because 7 loses too
lesson_ways_to_lose = { $ways } ways to lose
lesson_ways_to_win = { $ways } ways to win
lesson_high_why_note = In 36 bets you win 15 counters and lose 21, on average. That leaves you 6 behind.
lesson_high_compare = One player can get lucky, but rarely a whole class
lesson_high_compare_note = If someone ends up ahead, does that show that the bet is good? Which rule would make it fair?

## A fair payout

lesson_seven_title = A fair prize
lesson_seven_question = How many counters should Seven pay?
lesson_seven_setting = On 7 you win a prize. On any other sum you lose one counter. Which prize makes the bet fair?
lesson_seven_task = Bet on Seven. We will test every prize at once
lesson_seven_watch = Which prize keeps the class closest to zero?
lesson_pays = Pays { $payout }
lesson_seven_chart = Counters gained or lost (rolls: { $rolls }, sevens: { $sevens })
lesson_seven_why = Seven should pay 5: one win for every five losses
lesson_seven_losses = 5 losses of 1
lesson_seven_win = 1 win of 5
lesson_seven_why_note = Every row has one 7 and five other sums. The one win must pay back the five losses.
lesson_seven_compare = Under 5, you lose in the long run. Over 5, you gain
lesson_seven_compare_note = The real game pays only { $payout }. Why would the people who run it choose that?

## A winning plan

lesson_plans_title = A winning plan?
lesson_plans_question = With the best plan, what is left after 500 rolls?
lesson_plans_setting = You start with 100 counters and follow one betting plan. High pays 1 and Seven pays { $payout }. Predict the average.
lesson_plan_flat = Always { $bet } on { $call }
lesson_plan_double = { $call }, double after a loss
lesson_plan_all = Everything on { $call }
lesson_plans_more = More than 100
lesson_plans_same = About 100
lesson_plans_less = Less than 100
lesson_plans_task = Choose a plan, and watch it play 500 rolls
lesson_plans_watch = You have three tries. Can you finish with more than 100 counters?
lesson_plans_ask = Try { $number } of { $of }: choose a plan.
lesson_plans_below = Less than at the start
lesson_plans_each = One try
lesson_plans_average = Our average
lesson_plans_runs = Tries
lesson_plans_ahead = Ended ahead
lesson_plans_broke = Lost it all
lesson_plans_why = Some tries go up, but the average goes down
lesson_plans_why_note = For each counter you bet, you lose a sixth of a counter on average, on both High and Seven.
lesson_plans_compare = No plan turns a losing bet into a winning one
lesson_plans_exact_end = Average at the end: { $counters }
lesson_plans_compare_note = Doubling after a loss can keep you winning for a long time. What makes it stop?

## Throwing at random

lesson_throws_title = Being random
lesson_throws_question = How often will a computer guess our throws?
lesson_throws_setting = Throw rock, paper or scissors at random while it looks for habits. A blind guess is right 1 time in 3.
lesson_throws_more = More than 1 in 3
lesson_throws_same = About 1 in 3
lesson_throws_less = Less than 1 in 3
lesson_throws_task = Throw { $count } times, as randomly as you can
lesson_throws_watch = The computer guesses using only your earlier throws. To compare, it also guesses as many throws chosen by a die.
lesson_throws_ask = Throw { $number } of { $of }. Be random!
lesson_throws_us = Our class
lesson_throws_die = A die
lesson_throws_chance = 1 in 3. Luck alone usually gives { $low } to { $high }.
lesson_throws_guessed = Throws that the computer guessed
lesson_throws_read = The computer found our habits
lesson_throws_unread = The computer did no better than luck
lesson_throws_misled = We fooled the computer
lesson_throws_why_note = A die has no habits, so nothing can guess it more than 1 time in 3 in the long run.
lesson_repeats = Throws that were the same as the one before
lesson_repeats_more = We repeated throws more often than chance would
lesson_repeats_same = We repeated throws about as often as chance would
lesson_repeats_less = We repeated throws less often than chance would
lesson_repeats_note = The same throw twice does not feel random, but a die does not remember its last roll.
lesson_throws_finding = Chance has no habits and no memory
lesson_summary = What we found out
lesson_summary_note = Which answer surprised you most?
lesson_how_many = How many of us predicted each answer
