memory_title = Memory
memory_blurb = Retourne les cartes et trouve les paires.
memory_rule_cards = { $cards } cartes sont posées face cachée sur { $rows } rangées et forment { $pairs } paires. Deux cartes à jouer font une paire si elles ont la même valeur et le même symbole.
memory_rule_deal = { $deal ->
    [mixed] Toutes les cartes sont mélangées ensemble : une paire peut être n’importe où.
   *[halves] { $rows ->
        [2] Chaque paire a une carte dans la rangée du haut et une dans celle du bas.
       *[other] Chaque paire a une carte dans les deux rangées du haut et une dans les deux du bas.
    }
}
memory_rule_guess = Retourne deux cartes. Si elles font une paire, elles restent visibles. Sinon, elles sont de nouveau cachées.
memory_rule_goal = { $players ->
    [1] Deux cartes comptent pour un essai. Trouve toutes les paires en aussi peu d’essais que possible.
   *[other] Si tu trouves une paire, tu rejoues. La personne qui trouve le plus de paires gagne.
}
memory_rule_head_start = Le premier joueur commence avec { $pairs }.
memory_setting = { $name ->
    [deal] Où sont les deux cartes d’une paire
    [head-start] Avance au départ
   *[pairs] Taille
}
memory_other_sizes = Autres nombres de paires
memory_deal_halves = Dans des moitiés opposées
memory_deal_mixed = N’importe où
memory_recall = L’ordi a-t-il bonne mémoire ?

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
memory_goal = { $deal ->
    [mixed] Retourne-les deux par deux pour trouver les paires.
   *[halves] Chaque paire a une carte de chaque côté des pointillés.
}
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

memory_par = Avec une mémoire parfaite, il faut environ { $par } essais, selon la chance.
memory_repeats = { $guesses ->
    [0] Tu n’as oublié aucune carte !
    [one] Tu as perdu { $guesses } essai en retournant une carte déjà vue.
   *[other] Tu as perdu { $guesses } essais en retournant des cartes déjà vues.
}

memory_standing_alone = { $pairs } en { $guesses }
memory_table_name = { $pairs } paires, { $deal ->
    [mixed] mélangées
   *[halves] par moitiés
}
memory_guesses_table = Essais au Memory
memory_table = Cartes
memory_best = Record
memory_average = Moyenne
memory_games = Parties
memory_guesses_note = Essais nécessaires, en solo.
memory_each_game = Chaque partie à { $table }
memory_game = Partie
memory_guesses_title = Essais
