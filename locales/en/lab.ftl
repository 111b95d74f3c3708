## The odds lab's form

lab_title = The odds lab
lab_question = Can any way of betting beat the dice?
lab_plan = Watch pretend players try a way of betting. Each starts with { $pool } dollars.
lab_call = They all bet on
lab_call_name = { $call ->
        [low] Low
        [seven] Seven
       *[high] High
    }
lab_strategy = How they bet
lab_flat = Same bet every time
lab_martingale = Double after a loss
lab_all_in = Bet everything
lab_first_bet = First bet
lab_seven_pays = Seven pays
lab_rounds = Rounds
lab_players = Players
lab_seven_note = In the game, Seven pays { $payout } times the bet. Bet on Seven and change what it pays. Can you find the fair payout?
lab_seed = Seed (the same number gives the same rolls)
lab_seed_placeholder = New rolls every time
lab_roll = Roll the dice
lab_bad_count = { $field } must be a whole number from 1 to { $most }.
lab_bad_strategy = The strategy must be flat, martingale or all-in.
lab_bad_seed = Enter a whole number for the seed, or leave it empty.

## Results

lab_description = { $players } { $players ->
        [one] player
       *[other] players
    } bet { $strategy ->
        [all-in] everything
       *[other] { $is_short ->
            [yes] all they have ({ $pool } dollars at first), up to { $bet } dollars,
           *[no] { $bet } { $bet ->
                [one] dollar
               *[other] dollars
            }
        }
    } on { $call ->
        [low] low
        [seven] seven
       *[high] high
    }{ $strategy ->
        [martingale] , doubled after each loss,
       *[other] { "" }
    } for { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, paid { $payout } to 1.
lab_fair = This bet is fair: on average it neither wins nor loses.
lab_loses = On average, each dollar bet loses { $cents } cents.
lab_wins = On average, each dollar bet wins { $cents } cents.
lab_dollars = ${ $amount }
lab_ruined = Lost everything
lab_average_pool = Average at the end
lab_still_ahead = Came out ahead
lab_richest = Richest: { $amount }
lab_in_theory = In theory: { $value }
lab_no_theory = In theory: takes too long to calculate
lab_export = Download as CSV
lab_link = Link to these results (seed { $seed })
lab_spread_plot = How much the players have
lab_round_axis = Round
lab_dollars_axis = Dollars
lab_middle_90 = Middle 90% of players
lab_middle_half = Middle 50% of players
lab_median = Typical player (median)
lab_average = Average
lab_ruin_plot = How many have lost everything
lab_percent_axis = Percent of players
lab_simulated = Simulated
lab_exact_chance = Exact chance

## The 36 outcomes

lab_why = Where the odds come from
lab_outcomes = Two dice can land in 36 equally likely ways
lab_worth = What each bet is worth
lab_call_column = Bet
lab_chance_column = Chance
lab_pays_column = Pays
lab_average_column = Average per $1
lab_ways = { $ways } in 36
lab_payout = { $payout } to 1
lab_cents = { $sign ->
    [plus] +{ $cents }¢
    [minus] −{ $cents }¢
   *[none] { $cents }¢
}

## The panel beside a game

lab_show_odds = Show the odds
lab_before_first_roll = After the first roll, charts here compare your luck with what the odds predict.
lab_rolls_plot = The rolls so far
lab_sum_axis = Sum of the dice
lab_times_axis = Times rolled
lab_rolled = Rolled
lab_expected = Expected
lab_pool_plot = Money so far
lab_pool_plot_of = Money so far: { $name }
lab_roll_axis = Roll
lab_pool = Money
lab_expected_pool = Expected from these bets
lab_plan_counters = Everyone starts with { $pool } counters
lab_loses_counters = On average, every 100 counters bet lose { $counters }.
lab_wins_counters = On average, every 100 counters bet win { $counters }.
lab_average_counters = Average per 100
