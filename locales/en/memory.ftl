memory_title = Memory
memory_blurb = Find the pairs, with cards, animals or your own photos.
memory_rule_cards = { $cards } cards lie face down in { $rows } rows: { $pairs } faces, each twice. A pair is the same picture or, with playing cards, the same rank and suit.
memory_rule_deal = { $deal ->
    [mixed] The deal is mixed: all the cards are shuffled together, so a pair can be anywhere.
   *[halves] { $rows ->
        [2] The deal is in halves: every face is once in the top row and once in the bottom row.
       *[other] The deal is in halves: every face is once in the top two rows and once in the bottom two rows.
    }
}
memory_rule_guess = A guess is two cards. A pair stays face up; a miss is shown and then turned back.
memory_rule_goal = { $players ->
    [1] Every guess counts, hit or miss. Find all the pairs in as few guesses as you can.
   *[other] A match keeps the turn, and a miss passes it on. Whoever finds the most pairs wins.
}
memory_setting = { $name ->
    [deal] Deal
   *[pairs] Pairs
}
memory_deal_halves = One of each in each half
memory_deal_mixed = All mixed together
memory_recall = Their recall

## At the table

memory_card = { $rank ->
    [1] ace
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
   *[13] king
} of { $suit ->
    [hearts] hearts
   *[spades] spades
}
memory_cards = Cards
memory_slot = Row { $row }, column { $column }: { $state ->
    [up] { $card }
    [missed] { $card }, not a match
    [matched] { $card }, matched
   *[down] face down
}
memory_pairs = { $pairs ->
    [one] { $pairs } pair
   *[other] { $pairs } pairs
}
memory_guesses = { $guesses ->
    [one] { $guesses } guess
   *[other] { $guesses } guesses
}
memory_plaque_alone = { $guesses } · { $pairs } of { $all } pairs
memory_prompt = { $you ->
    [yes] Pick
   *[no] { $name }, pick
} { $second ->
    [yes] a second card.
   *[no] a card.
}
memory_dealt = { $cards } cards are dealt face down.
memory_flipped = Row { $row }, column { $column }: { $card }.
memory_matched = { $you ->
    [yes] You found a match!
   *[no] { $name } found a match!
}
memory_missed_alone = Not a match, try again.
memory_missed_by_computer = Not a match, try again next turn, computer.
memory_missed = { $you ->
    [yes] Not a match, try again next turn.
   *[no] Not a match, try again next turn, { $name }.
}
memory_cleared = You won the game, congrats! It took { $guesses } guesses.

## The coach

memory_par = Par is { $par } guesses, the average for perfect recall. Your { $guesses } is { $side ->
    [under] { $gap } under par.
    [over] { $gap } over par.
   *[level] level with par.
}
memory_repeats = { $guesses ->
    [0] No miss went on a card that you had already seen.
    [one] { $guesses } guess missed with a card that you had already seen.
   *[other] { $guesses } guesses missed with cards that you had already seen.
}
memory_twins_forgotten = You had seen the twin of your first card, and did not find it, { $times ->
    [one] { $times } time.
   *[other] { $times } times.
}

## History and statistics

memory_standing_alone = { $pairs } in { $guesses }
memory_table_name = { $deal ->
    [mixed] { $pairs } pairs, mixed
   *[halves] { $pairs } pairs, halves
}
memory_guesses_table = Guesses at Memory
memory_table = Table
memory_best = Best
memory_average = Average
memory_games = Games
memory_guesses_note = Guesses needed, playing alone.
memory_each_game = Each game of { $table }
memory_game = Game
memory_guesses_title = Guesses
