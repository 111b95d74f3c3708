decks_title = Kartensätze
decks_deck = Kartensatz
decks_drawn = { $deck ->
    [animals] Tiere
    [food] Essen
    [shapes] Formen
   *[cards] Spielkarten
}
decks_size = { $faces ->
    [0] Noch keine Bilder
    [one] { $faces } Bild
   *[other] { $faces } Bilder
}
decks_play = Damit spielen
decks_memory_with = Memory: { $deck }
decks_no_such_deck = Diesen Kartensatz gibt es nicht.

decks_your_own = Eigene Fotos
decks_new = Ein Kartensatz aus eigenen Fotos
decks_new_about = Spiel Memory mit Fotos von Oma, dem Hund oder dem letzten Sommer. Gib dem Satz einen Namen und wähle die Fotos. Jedes wird auf Kartengröße zugeschnitten und verliert Ort und Datum. Nur wer mit dir spielt, sieht es.
decks_name = Name des Kartensatzes
decks_name_example = Unsere Familie
decks_make = Anlegen
decks_needs_a_name = Ein Kartensatz braucht einen Namen.
decks_too_long = Ein Name oder eine Bildunterschrift darf bis zu { $most } Zeichen lang sein.
decks_too_many = Du kannst bis zu { $most } Kartensätze mit Fotos haben. Lösche zuerst einen.

decks_choose = Fotos wählen oder hier ablegen
decks_formats = Mehrere auf einmal. JPEG, PNG oder WebP.
decks_limits = Je bis { $megabytes } MB und { $megapixels } Megapixel.
decks_filled = Fotos: { $photos } von { $most }. Hat ein Spiel mehr Paare als Fotos, füllen Tiere den Rest.
decks_refused = Nicht hinzugefügt
decks_too_many_bytes = Die Datei ist größer als { $megabytes } MB.
decks_too_many_pixels = Das Bild hat mehr als { $megapixels } Megapixel. Verkleinere es, oder schalte JavaScript ein, damit dein Browser das tut.
decks_heic = Das Bild ist im HEIC-Format. Speichere oder teile es zuerst als JPEG.
decks_other_format = Das ist kein JPEG-, PNG- oder WebP-Bild.
decks_damaged = Das Bild ist beschädigt und lässt sich nicht lesen.
decks_cut_off = Ein Teil der Datei fehlt. Speichere oder kopiere das Foto noch einmal.
decks_known = Dieses Foto ist schon im Kartensatz.
decks_full = Der Kartensatz ist mit { $most } Fotos voll.
decks_cut_short = Das Hochladen wurde unterbrochen. Die angekommenen Fotos sind im Kartensatz. Füge die anderen noch einmal hinzu.
decks_too_many_files = Nur die ersten { $most } Dateien wurden gelesen.

decks_photo = Foto { $number }
decks_captioned_photo = { $caption }, Foto { $number }
decks_caption = Text
decks_caption_of = Text zu Foto { $number }
decks_remove = { $photo } entfernen
decks_remove_question = Dieses Foto entfernen?
decks_remove_now = Entfernen
decks_crop = { $photo } zuschneiden
decks_crop_hint = Ist jemand abgeschnitten? Solange du auf dieser Seite bleibst, kannst du mit dem Ausschnitt-Knopf am Foto wählen, welcher Teil zu sehen ist.
decks_crop_title = Foto zuschneiden
decks_crop_about = Zieh den Rahmen, oder nimm den Regler.
decks_crop_across = Lage des Ausschnitts, von links nach rechts
decks_crop_down = Lage des Ausschnitts, von oben nach unten
decks_save = Speichern
decks_saved = Gespeichert.
decks_delete = Kartensatz löschen
decks_delete_question = Diesen Kartensatz löschen?
decks_delete_about = Seine Fotos verschwinden endgültig aus Parlor. Spiele damit lassen sich weiter öffnen, mit Tieren an ihrer Stelle.
decks_archive_damaged = Der Kartensatz „{ $deck }“ ist in dieser Datei beschädigt, deshalb wurde nichts wiederhergestellt.
decks_archive_full = Mit dieser Datei hätte der Kartensatz „{ $deck }“ mehr als { $most } Fotos, deshalb wurde nichts wiederhergestellt. Entferne zuerst einige.

decks_animal = { $face ->
    [cat] Katze
    [dog] Hund
    [pig] Schwein
    [cow] Kuh
    [sheep] Schaf
    [rabbit] Hase
    [mouse] Maus
    [lion] Löwe
    [elephant] Elefant
    [monkey] Affe
    [panda] Panda
    [fox] Fuchs
    [frog] Frosch
    [owl] Eule
    [duck] Ente
    [penguin] Pinguin
    [hen] Huhn
    [fish] Fisch
    [whale] Wal
    [octopus] Krake
    [crab] Krebs
    [turtle] Schildkröte
    [snail] Schnecke
    [butterfly] Schmetterling
    [ladybird] Marienkäfer
   *[giraffe] Giraffe
}
decks_food = { $face ->
    [apple] Apfel
    [banana] Banane
    [pear] Birne
    [cherries] Kirschen
    [grapes] Trauben
    [strawberry] Erdbeere
    [watermelon] Wassermelone
    [pineapple] Ananas
    [orange] Orange
    [carrot] Möhre
    [broccoli] Brokkoli
    [corn] Mais
    [mushroom] Pilz
    [peas] Erbsen
    [egg] Spiegelei
    [cheese] Käse
    [bread] Brot
    [pizza] Pizza
    [burger] Burger
    [ice-cream] Eis
    [cake] Kuchen
    [doughnut] Donut
    [lollipop] Lutscher
    [milk] Milch
    [noodles] Nudeln
   *[pretzel] Brezel
}
decks_shape = { $face ->
    [circle] roter Kreis
    [square] blaues Quadrat
    [triangle] grünes Dreieck
    [star] gelber Stern
    [heart] rosa Herz
    [diamond] lila Raute
    [moon] gelber Mond
    [sun] orange Sonne
    [cloud] weiße Wolke
    [drop] blauer Tropfen
    [cross] grünes Kreuz
    [ring] oranger Ring
    [arrow] roter Pfeil
    [lightning] gelber Blitz
    [spiral] lila Spirale
    [flower] rosa Blume
    [leaf] grünes Blatt
    [house] braunes Haus
    [rainbow] Regenbogen
    [waves] blaue Wellen
    [snowflake] weiße Schneeflocke
    [crown] goldene Krone
    [note] schwarze Noten
    [key] grauer Schlüssel
    [bow] rote Schleife
   *[dots] drei Punkte
}
decks_for_game_night = Diese Fotos beim Spieleabend den Gästen zeigen (mindestens { $least })
