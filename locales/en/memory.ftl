memory_title = Memory
memory_blurb = Turn over cards and find the pairs.
memory_rule_cards = { $cards } cards lie face down in { $rows } rows, making { $pairs } pairs. Two playing cards match if they have the same rank and suit.
memory_rule_deal = { $deal ->
    [mixed] All the cards are shuffled together, so a pair can be anywhere.
   *[halves] { $rows ->
        [2] Each pair has one card in the top row and one in the bottom row.
       *[other] Each pair has one card in the top two rows and one in the bottom two rows.
    }
}
memory_rule_guess = Turn over two cards. If they match, they stay face up. If not, they turn back.
memory_rule_goal = { $players ->
    [1] Every two cards count as one guess. Find all the pairs in as few guesses as you can.
   *[other] If you find a pair, you go again. Whoever finds the most pairs wins.
}
memory_rule_head_start = The first player starts with { $pairs }.
memory_setting = { $name ->
    [deal] Where the two cards of a pair are
    [head-start] Head start
   *[pairs] Size
}
memory_other_sizes = Other numbers of pairs
memory_deal_halves = In opposite halves
memory_deal_mixed = Anywhere
memory_recall = How good is the computer’s memory?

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
memory_goal = { $deal ->
    [mixed] Turn over two at a time, and find the pairs.
   *[halves] Each pair has one card above the dashed line and one below.
}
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

memory_par = With a perfect memory it takes about { $par } guesses, depending on luck.
memory_repeats = { $guesses ->
    [0] You never forgot a card!
    [one] You lost { $guesses } guess by turning over a card that you had already seen.
   *[other] You lost { $guesses } guesses by turning over cards that you had already seen.
}

## History and statistics

memory_standing_alone = { $pairs } in { $guesses }
memory_table_name = { $deal ->
    [mixed] { $pairs } pairs, mixed
   *[halves] { $pairs } pairs, halves
}
memory_guesses_table = Guesses at Memory
memory_table = Cards
memory_best = Best
memory_average = Average
memory_games = Games
memory_guesses_note = Guesses needed, playing alone.
memory_each_game = Each game of { $table }
memory_game = Game
memory_guesses_title = Guesses
