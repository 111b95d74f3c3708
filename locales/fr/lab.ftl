lab_title = Le labo du hasard
lab_question = Une façon de miser peut-elle battre les dés ?
lab_plan = Regarde des joueurs fictifs essayer une façon de miser. Chacun part avec { $pool } dollars.
lab_call = Tous misent sur
lab_call_name = { $call ->
    [low] Moins
    [seven] Sept
   *[high] Plus
}
lab_strategy = Leur façon de miser
lab_flat = Toujours la même mise
lab_martingale = Doubler après une perte
lab_all_in = Tout miser
lab_first_bet = Première mise
lab_seven_pays = Le Sept paie
lab_rounds = Manches
lab_players = Joueurs
lab_seven_note = Dans le jeu, le Sept paie { $payout } fois la mise. Mise sur Sept et change ce qu’il paie. Trouveras-tu le gain équitable ?
lab_seed = Graine (le même nombre donne les mêmes lancers)
lab_seed_placeholder = De nouveaux dés à chaque fois
lab_roll = Lancer les dés
lab_bad_count = « { $field } » doit être un nombre entier de 1 à { $most }.
lab_bad_strategy = La stratégie doit être flat, martingale ou all-in.
lab_bad_seed = La graine doit être un nombre entier, ou rester vide.

lab_description = { $players } { $players ->
    [one] joueur mise
   *[other] joueurs misent
} { $strategy ->
    [all-in] tout
   *[other] { $is_short ->
        [yes] tout l’argent ({ $pool } dollars au départ), jusqu’à { $bet } dollars,
       *[no] { $bet } { $bet ->
            [one] dollar
           *[other] dollars
        }
    }
} sur { $call ->
    [low] Moins
    [seven] Sept
   *[high] Plus
}{ $strategy ->
    [martingale] , en doublant après chaque perte,
   *[other] { "" }
} pendant { $rounds } { $rounds ->
    [one] manche
   *[other] manches
}, à { $payout } contre 1.
lab_fair = Ce pari est équitable : en moyenne, il ne gagne ni ne perd.
lab_loses = En moyenne, chaque dollar misé perd { $cents } cents.
lab_wins = En moyenne, chaque dollar misé gagne { $cents } cents.
lab_dollars = { $amount } $
lab_ruined = Ont tout perdu
lab_average_pool = Moyenne à la fin
lab_still_ahead = Encore gagnants
lab_richest = Le plus riche : { $amount }
lab_in_theory = En théorie : { $value }
lab_no_theory = En théorie : trop long à calculer
lab_export = Télécharger en CSV
lab_link = Lien vers ce tirage (graine { $seed })
lab_spread_plot = Ce que possèdent les joueurs
lab_round_axis = Manche
lab_dollars_axis = Dollars
lab_middle_90 = 90 % centraux
lab_middle_half = Moitié centrale
lab_median = Joueur typique (médiane)
lab_average = Moyenne
lab_ruin_plot = Combien ont tout perdu
lab_percent_axis = Pourcentage des joueurs
lab_simulated = Simulation
lab_exact_chance = Probabilité exacte

lab_why = D’où viennent les probabilités
lab_outcomes = Deux dés tombent de 36 façons également probables
lab_worth = Ce que vaut chaque pari
lab_call_column = Pari
lab_chance_column = Proba.
lab_pays_column = Gain
lab_average_column = Moyenne pour 1 $
lab_ways = { $ways } sur 36
lab_payout = { $payout } contre 1
lab_cents = { $sign ->
    [plus] +{ $cents } ¢
    [minus] −{ $cents } ¢
   *[none] { $cents } ¢
}

lab_show_odds = Voir les probabilités
lab_before_first_roll = Après le premier lancer, ta chance est tracée ici face à ce que prévoit le calcul.
lab_rolls_plot = Les lancers jusqu’ici
lab_sum_axis = Somme des dés
lab_times_axis = Nombre de sorties
lab_rolled = Obtenu
lab_expected = Attendu
lab_pool_plot = L’argent jusqu’ici
lab_pool_plot_of = L’argent jusqu’ici : { $name }
lab_roll_axis = Lancer
lab_pool = Argent
lab_expected_pool = Attendu avec ces mises
lab_plan_counters = Tout le monde part avec { $pool } jetons
lab_loses_counters = En moyenne, 100 jetons misés en perdent { $counters }.
lab_wins_counters = En moyenne, 100 jetons misés en gagnent { $counters }.
lab_average_counters = Moyenne pour 100
