memory_title = Memory
memory_blurb = Retrouve les paires, avec des cartes, des animaux ou tes photos.
memory_rule_cards = { $cards } cartes sont posées face cachée sur { $rows } rangées : { $pairs } faces, chacune en double. Une paire, c’est la même image ou, avec des cartes à jouer, la même valeur et le même symbole.
memory_rule_deal = { $deal ->
    [mixed] La donne est mélangée : toutes les cartes sont battues ensemble, et une paire peut être n’importe où.
   *[halves] La donne est par moitiés : chaque face figure une fois { $rows ->
        [2] dans la rangée du haut et une fois dans celle du bas
       *[other] dans les deux rangées du haut et une fois dans les deux du bas
    }.
}
memory_rule_guess = Un essai, c’est deux cartes. Une paire reste visible ; sinon, les cartes sont montrées, puis cachées.
memory_rule_goal = { $players ->
    [1] Chaque essai compte, réussi ou raté. Trouve toutes les paires en aussi peu d’essais que possible.
   *[other] Une paire permet de rejouer, un raté passe la main. Pour gagner, trouve le plus de paires.
}
memory_setting = { $name ->
    [deal] Donne
   *[pairs] Paires
}
memory_deal_halves = Une de chaque par moitié
memory_deal_mixed = Toutes mélangées
memory_recall = Leur mémoire

memory_card = { $rank ->
    [1] as
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] valet
    [12] dame
   *[13] roi
} de { $suit ->
    [hearts] cœur
   *[spades] pique
}
memory_cards = Cartes
memory_slot = Rangée { $row }, colonne { $column } : { $state ->
    [up] { $card }
    [missed] { $card }, raté
    [matched] { $card }, paire trouvée
   *[down] face cachée
}
memory_pairs = { $pairs } { $pairs ->
    [one] paire
   *[other] paires
}
memory_guesses = { $guesses } { $guesses ->
    [one] essai
   *[other] essais
}
memory_plaque_alone = { $guesses } · { $pairs }/{ $all } paires
memory_prompt = { $you ->
    [yes] Choisis
   *[no] { $name }, choisis
} { $second ->
    [yes] une seconde carte.
   *[no] une carte.
}
memory_dealt = { $cards } cartes sont distribuées face cachée.
memory_flipped = Rangée { $row }, colonne { $column } : { $card }.
memory_matched = { $you ->
    [yes] Tu as trouvé une paire !
   *[no] { $name } a trouvé une paire !
}
memory_missed_alone = Raté, essaie encore.
memory_missed_by_computer = Raté, l’ordi réessaiera au prochain tour.
memory_missed = { $you ->
    [yes] Raté, réessaie au prochain tour.
   *[no] Raté, { $name }, réessaie au prochain tour.
}
memory_cleared = Gagné, bravo ! Il t’a fallu { $guesses } essais.

memory_par = La référence est de { $par } essais, la moyenne d’une mémoire parfaite. Avec { $guesses }, tu fais { $side ->
    [under] { $gap } de moins
    [over] { $gap } de plus
   *[level] exactement pareil
}.
memory_repeats = { $guesses ->
    [0] Aucun raté sur une carte déjà vue.
    [one] { $guesses } essai raté avec une carte déjà vue.
   *[other] { $guesses } essais ratés avec des cartes déjà vues.
}

memory_standing_alone = { $pairs } en { $guesses }
memory_table_name = { $pairs } paires, { $deal ->
    [mixed] mélangées
   *[halves] par moitiés
}
memory_guesses_table = Essais au Memory
memory_table = Table
memory_best = Record
memory_average = Moyenne
memory_games = Parties
memory_guesses_note = Essais nécessaires, en solo.
memory_each_game = Chaque partie à { $table }
memory_game = Partie
memory_guesses_title = Essais
