decks_title = Jeux de cartes
decks_deck = Cartes
decks_drawn = { $deck ->
    [animals] Animaux
    [food] Aliments
    [shapes] Formes
   *[cards] Cartes à jouer
}
decks_size = { $faces ->
    [0] Pas encore d’image
    [one] { $faces } image
   *[other] { $faces } images
}
decks_play = Jouer avec ce jeu
decks_memory_with = Memory : { $deck }
decks_no_such_deck = Ce jeu de cartes n’existe pas.

decks_your_own = Tes photos
decks_new = Un jeu avec tes photos
decks_new_about = Joue au Memory avec des photos de Mamie, du chien ou de l’été dernier. Donne un nom au jeu, puis choisis ses photos. Chacune est recadrée au format carte, sans lieu ni date. Seuls ceux qui jouent avec toi la voient.
decks_name = Nom du jeu
decks_name_example = Notre famille
decks_make = Créer le jeu
decks_needs_a_name = Il faut un nom à ce jeu.
decks_too_long = Un nom de jeu ou une légende peut compter jusqu’à { $most } caractères.
decks_too_many = Tu peux garder jusqu’à { $most } jeux de photos. Supprimes-en un d’abord.

decks_choose = Choisis des photos, ou dépose-les ici
decks_formats = Plusieurs à la fois. JPEG, PNG ou WebP.
decks_limits = Jusqu’à { $megabytes } Mo et { $megapixels } mégapixels chacune.
decks_filled = Photos : { $photos } sur { $most }. Si une partie a plus de paires que de photos, des animaux font le reste.
decks_refused = Non ajoutées
decks_too_many_bytes = Elle dépasse { $megabytes } Mo.
decks_too_many_pixels = Elle dépasse { $megapixels } mégapixels. Réduis-la, ou active JavaScript pour que ton navigateur s’en charge.
decks_heic = Elle est au format HEIC. Enregistre-la ou partage-la d’abord en JPEG.
decks_other_format = Ce n’est pas une image JPEG, PNG ou WebP.
decks_damaged = L’image est abîmée et illisible.
decks_cut_off = Il manque une partie du fichier. Enregistre ou copie la photo à nouveau.
decks_known = Cette photo est déjà dans le jeu.
decks_full = Le jeu est complet, avec { $most } photos.
decks_cut_short = L’envoi n’a pas abouti. Les photos arrivées sont dans le jeu. Ajoute les autres à nouveau.
decks_too_many_files = Seuls les { $most } premiers fichiers ont été lus.

decks_photo = photo { $number }
decks_captioned_photo = { $caption }, photo { $number }
decks_caption = Légende
decks_caption_of = Légende de la photo { $number }
decks_remove = Retirer { $photo }
decks_remove_question = Retirer cette photo ?
decks_remove_now = Retirer
decks_crop = Recadrer { $photo }
decks_crop_hint = Quelqu’un est coupé ? Tant que tu restes sur cette page, le bouton de cadrage d’une photo permet de choisir la partie visible.
decks_crop_title = Recadrer la photo
decks_crop_about = Fais glisser le cadre, ou utilise le curseur.
decks_crop_across = Position du cadrage, de gauche à droite
decks_crop_down = Position du cadrage, de haut en bas
decks_save = Enregistrer
decks_saved = C’est enregistré.
decks_delete = Supprimer le jeu
decks_delete_question = Supprimer ce jeu de cartes ?
decks_delete_about = Ses photos quittent Parlor pour de bon. Les parties jouées avec lui s’ouvrent toujours, avec des animaux à la place.
decks_archive_damaged = Le jeu « { $deck } » est abîmé dans ce fichier, donc rien n’a été restauré.
decks_archive_full = Avec ce fichier, le jeu « { $deck } » dépasserait { $most } photos, donc rien n’a été restauré. Retires-en d’abord.

decks_animal = { $face ->
    [cat] chat
    [dog] chien
    [pig] cochon
    [cow] vache
    [sheep] mouton
    [rabbit] lapin
    [mouse] souris
    [lion] lion
    [elephant] éléphant
    [monkey] singe
    [panda] panda
    [fox] renard
    [frog] grenouille
    [owl] hibou
    [duck] canard
    [penguin] manchot
    [hen] poule
    [fish] poisson
    [whale] baleine
    [octopus] pieuvre
    [crab] crabe
    [turtle] tortue
    [snail] escargot
    [butterfly] papillon
    [ladybird] coccinelle
   *[giraffe] girafe
}
decks_food = { $face ->
    [apple] pomme
    [banana] banane
    [pear] poire
    [cherries] cerises
    [grapes] raisin
    [strawberry] fraise
    [watermelon] pastèque
    [pineapple] ananas
    [orange] orange
    [carrot] carotte
    [broccoli] brocoli
    [corn] maïs
    [mushroom] champignon
    [peas] petits pois
    [egg] œuf au plat
    [cheese] fromage
    [bread] pain
    [pizza] pizza
    [burger] hamburger
    [ice-cream] glace
    [cake] gâteau
    [doughnut] donut
    [lollipop] sucette
    [milk] lait
    [noodles] nouilles
   *[pretzel] bretzel
}
decks_shape = { $face ->
    [circle] rond rouge
    [square] carré bleu
    [triangle] triangle vert
    [star] étoile jaune
    [heart] cœur rose
    [diamond] losange violet
    [moon] lune jaune
    [sun] soleil orange
    [cloud] nuage blanc
    [drop] goutte bleue
    [cross] croix verte
    [ring] anneau orange
    [arrow] flèche rouge
    [lightning] éclair jaune
    [spiral] spirale violette
    [flower] fleur rose
    [leaf] feuille verte
    [house] maison marron
    [rainbow] arc-en-ciel
    [waves] vagues bleues
    [snowflake] flocon blanc
    [crown] couronne dorée
    [note] notes de musique noires
    [key] clé grise
    [bow] nœud rouge
   *[dots] trois points
}
decks_for_game_night = Montrer ces photos aux invités de la soirée jeux (il en faut { $least })
