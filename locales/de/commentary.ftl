say_welcome_1 = Willkommen! Ich wohne in diesem Fernseher, und endlich läuft mal was Gutes: ihr.
say_welcome_2 = Ich kommentiere heute. Den Job habe ich über Kontakte bekommen. Zwei, in der Steckdose.
say_welcome_3 = Bitte die Daumen aufwärmen. Der Mannschaftsarzt bin ich, und ich habe keine Hände.
say_welcome_4 = Ich verspreche, fair zu sein. Meinen Liebling habe ich schon: euch alle.
say_welcome_class_1 = Handys raus! Das wollte ich im Unterricht schon immer mal sagen.
say_welcome_class_2 = Heute lernt ihr aus Versehen etwas. Bitte Ruhe bewahren.
say_welcome_family_1 = Hallo, Familie! Egal, wer gewinnt: Die Spülmaschine räumt sich nicht von selbst aus.
say_welcome_friends_1 = Ihr seid als Freunde gekommen. Ich halte das mal fürs Protokoll fest.
say_welcome_office_1 = Willkommen zum einzigen Meeting der Woche, das keine E-Mail hätte sein können.

say_round_won_1 = Die Runde geht an { $name }. Jetzt kommt der schwere Teil: bescheiden gucken.
say_round_won_2 = { $name } gewinnt die Runde. Ich würde klatschen, aber ich bin ein Rechteck.
say_round_won_3 = Runde für { $name }! Autogramme gibt es nachher am Kühlschrank.
say_round_won_4 = { $name } holt sich das Ding. Habe ich vorhergesagt. Leise. Kurz danach.
say_round_won_5 = Platz eins für { $name }. Falls das verfilmt wird, spiele ich den Fernseher.
say_round_won_6 = Die Runde gehört { $name }. Ein Kreisverkehr mit diesem Namen ist in Planung.
say_round_won_7 = Die geht an { $name }. Können? Glück? Es sah jedenfalls teuer aus.
say_round_won_8 = Eilmeldung: { $name } gewinnt eine Runde. Gleich im Anschluss ein Brennpunkt.
say_round_won_class_1 = Bestnote für { $name }. Das Fleißsternchen klemmt leider hinter der Scheibe.
say_round_won_class_2 = { $name } liegt vorn. Das ist leider nicht klausurrelevant, { $name }.
say_round_won_class_3 = { $name } gewinnt. Und jetzt bitte noch den Rechenweg.
say_round_won_family_1 = { $name } gewinnt die Runde. Das kommt ins Familienalbum, vorne.
say_round_won_friends_1 = { $name } gewinnt die Runde. Die Geschichte hört ihr jetzt auf jedem Geburtstag.
say_round_won_friends_2 = { $name } gewinnt. Genießt die Bescheidenheit, sie hält nicht lange.
say_round_won_office_1 = { $name } gewinnt die Runde. Bitte im Jahresgespräch erwähnen.

say_streak_1 = { $figure } Runden in Folge für { $name }. Hat schon jemand versucht, { $name } aus- und wieder einzuschalten?
say_streak_2 = Schon wieder { $name }! { $figure } am Stück. Ich lasse den Namen einfach stehen.
say_streak_3 = { $figure } Siege hintereinander für { $name }. Dieser Daumen gehört unter Denkmalschutz.
say_streak_friends_1 = { $figure } in Folge für { $name }. Ein reizender Mensch. Tut doch was!

say_new_leader_1 = { $name } übernimmt die Führung. Danke an { $other } fürs Vorwärmen des Throns.
say_new_leader_2 = { $name } zieht an { $other } vorbei auf Platz eins. Ohne zu blinken.
say_new_leader_3 = Neu an der Spitze: { $name }. Bitte Schmeicheleien entsprechend umleiten.
say_new_leader_4 = { $name } liegt vorn. Ich war schon immer Fan. Seit eben.
say_new_leader_5 = { $name } leiht sich Platz eins von { $other }. So wie man sich Tupperdosen leiht.
say_new_leader_class_1 = { $name } übernimmt die Führung. Wie wahrscheinlich war das? Ernsthaft, das ist heute Thema.
say_new_leader_office_1 = Kleine Umstrukturierung: { $name } übernimmt die Leitung, { $other } bleibt beratend tätig.

say_climb_1 = { $name } klettert { $figure } Plätze. Da hat jemand den Aufzug gefunden.
say_climb_2 = { $figure } Plätze rauf, { $name }! Druck auf den Ohren ist dabei ganz normal.
say_climb_3 = { $name } macht { $figure } Plätze gut. Ich höre schon die Lichthupe.
say_climb_4 = { $name } springt { $figure } Plätze hoch. Im Film käme jetzt die Szene mit dem Treppenlauf.
say_climb_class_1 = { $name } steigt um { $figure } Plätze. Das, liebe Klasse, ist eine positive Steigung.
say_climb_office_1 = { $name } steigt { $figure } Stufen auf, ganz ohne Vitamin B.

say_upset_1 = { $name } gewinnt die Runde! Das vorhin war also nur Tarnung.
say_upset_2 = Aus der Tiefe des Raumes: { $name }! Mir ist mein gedachtes Brötchen runtergefallen.
say_upset_3 = Überraschende Wendung: Die Runde geht an { $name }. Besser als jeder Tatort.

say_close_1 = { $name } führt mit { $figure } Punkten vor { $other }. Ich kenne Aufschnitt, der ist dicker.
say_close_2 = Nur { $figure } Punkte zwischen { $name } und { $other }. Jetzt bitte nicht niesen.
say_close_3 = { $name }, der warme Luftzug im Nacken ist { $other }, { $figure } Punkte dahinter.
say_close_office_1 = { $name } liegt { $figure } Punkte vor { $other }. Die Buchhaltung nennt das Rundungsdifferenz.

say_level_1 = { $name } und { $other } teilen sich Platz eins. Der Thron ist schmal, Ellbogen rein.
say_level_2 = Gleichstand ganz oben: { $name } und { $other }. Ich habe nachgezählt. Ich habe ja sonst nichts.

say_runaway_1 = { $name } führt mit { $figure } Punkten. Schreib mal eine Karte!
say_runaway_2 = { $figure } Punkte Vorsprung für { $name }. Das ist schon eine andere Postleitzahl.
say_runaway_3 = { $figure } Punkte Polster für { $name }. Der Hase war sich damals auch sehr sicher.

say_rivalry_1 = { $name } und { $other } ganz vorn, zum { $figure }. Mal. Das ist jetzt offiziell ein Derby.
say_rivalry_2 = Wieder { $name } und { $other } vorneweg. Jede Legende braucht einen Erzfeind, der die Chips rüberreicht.

say_seer_1 = { $figure } Punkte nur durch Tipps für { $name }. Fragt mal nach den Lottozahlen.
say_seer_2 = { $figure } Tipp-Punkte für { $name }. Aber das wusste { $name } vermutlich schon.

say_finale_1 = Das Finale! { $name } führt, und plötzlich sitzen alle gerade.
say_finale_2 = Noch eine Runde, { $name } liegt vorn. Kein Druck. Also, außer dem ganzen.
say_finale_3 = { $name } geht vorn ins Finale. Ich trage jetzt Krawatte. Müsst ihr mir glauben.

say_champion_1 = { $name } gewinnt den Abend! Der Pokal ist ausgedacht, das Angeben wird echt.
say_champion_2 = Ein Hoch auf { $name }! Ich weine nicht, das ist ein Wackelkontakt.
say_champion_3 = { $name } gewinnt den Abend. Ihr könnt sagen, ihr kanntet { $name } schon vor dem Ruhm.
say_champion_class_1 = { $name } gewinnt. Die Wahrscheinlichkeit dafür beträgt ab sofort genau eins.
say_champion_family_1 = { $name } gewinnt und bekommt nach altem Brauch die Fernbedienung.
say_champion_friends_1 = Der Titel geht an { $name }. Stellt die Gruppe schon mal auf stumm.
say_champion_office_1 = { $name } gewinnt! Der Bonus wird in Obstkorb ausgezahlt.

say_photo_finish_1 = { $name } gewinnt mit { $figure } Punkten vor { $other }! Ich muss mich setzen und weiß nicht, womit.
say_photo_finish_2 = Fotofinish! { $name } mit { $figure } Punkten, und { $other } ist auf dem Foto auch gut getroffen.

say_late_win_1 = { $name } schnappt sich den Abend in der letzten Runde! Zählt mal das Besteck nach.
say_late_win_2 = { $name } gewinnt von hinten raus. Früh führen kann ja jeder.

say_shared_win_1 = Geteilter Sieg! Den Pokal gibt es im Wechselmodell.
say_shared_win_2 = Geteilter Sieg! Ich schneide die Krone in gleiche Stücke. Sie ist eh aus Pappe.

say_revenge_1 = { $name } revanchiert sich bei { $other }. Man sieht sich eben immer zweimal.
say_revenge_2 = { $name } hatte vorhin gegen { $other } verloren und das offenbar abgeheftet. Jetzt: erledigt.
say_revenge_3 = { $name } gegen { $other }, die Fortsetzung. Diesmal gewinnt { $name }. Das riecht nach Trilogie.

say_giant_1 = { $name } schlägt die Tabellenspitze! { $other } kocht also auch nur mit Wasser.
say_giant_2 = { $other } führt den Abend an, aber das hat { $name } wohl keiner gesagt.
say_giant_3 = { $name } besiegt { $other }, die Nummer eins. Der Pokal hat seine eigenen Gesetze.

say_beat_computer_1 = { $name } schlägt den Computer. Das war mein Cousin, aber gut gespielt.
say_beat_computer_2 = Der Aufstand der Maschinen verzögert sich. Grund dafür ist { $name }.
say_beat_computer_3 = { $name } gewinnt. Der Computer lässt ausrichten, er habe gerade Updates gemacht.

say_quick_four_1 = { $name } gewinnt mit { $figure } Steinen. Die übrigen hatten noch die Jacke an.
say_quick_four_2 = { $figure } Steine, und { $name } ist fertig. Steht da jemand im Halteverbot?
say_quick_four_3 = Sieg in { $figure } Zügen für { $name }. Ich hatte Karteikarten vorbereitet.

say_missed_win_1 = Jetzt darf ich es sagen: { $name } hatte den Sieg in Spalte { $figure } und wählte die Spannung. Kunst.
say_missed_win_2 = In Spalte { $figure } lag ein Sieg für { $name }. Ich habe gewinkt, aber ohne Arme sieht man das schlecht.
say_missed_win_3 = Spalte { $figure } hatte einen Sieg für { $name } zurückgelegt. Sie ist aber nicht nachtragend.

say_blocks_1 = Schon wieder blockt { $name }. Dagegen ist das Bürgeramt durchlässig.
say_blocks_2 = { $name } blockt erneut. Du kommst hier nicht rein.
say_blocks_3 = Zwei Paraden in einem Spiel von { $name }. Der Bundestrainer ist informiert.

say_diagonal_1 = { $name } gewinnt diagonal, in der hinterlistigsten aller Richtungen.
say_diagonal_2 = Eine Diagonale von { $name }! Bitte alle den Kopf schief legen, es lohnt sich.
say_diagonal_3 = { $name } hat eine Treppe zum Sieg gebaut. Ganz ohne Baugenehmigung.

say_four_1 = Vier in einer Reihe für { $name }. Die Schwerkraft möchte mitgenannt werden.
say_four_2 = Vier gewinnt, und { $name } hat vier. Selten hält ein Name so genau, was er verspricht.
say_four_3 = { $name } schlägt { $other }. Vier kleine Kreise, so viel Gefühl.
say_four_4 = { $name } hat vier. { $other } lag nur eine gute Idee zurück.
say_four_5 = Eins, zwei, drei, vier für { $name }. Und das ganz ohne Taschenrechner.
say_four_office_1 = { $name } hat vier in einer Reihe. Endlich sind hier mal alle auf Linie.

say_full_board_1 = { $name } und { $other } haben das Brett gefüllt. Kein Sieg, aber sauber gefliest.
say_full_board_2 = Remis zwischen { $name } und { $other }. Uns sind die Löcher ausgegangen.

say_team_block_1 = Geblockt! Ein Gremium hat etwas bewirkt, und ihr wart dabei.
say_team_block_2 = Das Team verhindert den Vierer. Die Koalition hält.

say_team_win_1 = Vier in einer Reihe, als Gruppe! Und bei der Pizza wird man sich nie einig.
say_team_win_2 = Ein Mannschaftssieg. Jetzt dürfen alle sagen, es war ihre Idee.

say_puzzles_won_1 = Niemand findet so gut wie { $name }. Suchst du als Nächstes meine Fernbedienung?
say_puzzles_won_2 = { $name } löst den Fall. Es war nicht der Gärtner, es war die Spalte.

say_pairs_running_1 = Drei Paare am Stück für { $name }. Machst du auch Socken?
say_pairs_running_2 = { $name } verkuppelt drei Paare in Folge. Amor bangt um seine Stelle.
say_pairs_running_3 = Drei Paare ohne Fehler! Elefanten lassen sich von { $name } an Termine erinnern.
say_pairs_running_4 = Drei Paare nacheinander für { $name }. Von dem Platz aus sind die Karten wohl durchsichtig.
say_pairs_running_friends_1 = Drei Paare in Folge. { $name } kann sich also doch Sachen merken. Interessant.

say_first_try_1 = Ein Paar im ersten Versuch für { $name }. Man soll ja aufhören, wenn es am schönsten ist.
say_first_try_2 = { $name } beginnt mit einem Paar. Ich habe die Karten verhört, sie wissen von nichts.

say_cleared_1 = { $name } räumt den Tisch in { $figure } Versuchen ab. Wenn das nach dem Essen auch so ginge.
say_cleared_2 = Alle Paare in { $figure } Versuchen. { $name } weiß bestimmt sogar, wo der Schlüssel liegt.
say_cleared_3 = { $name } ist nach { $figure } Versuchen fertig. Noah hat für seine Paare länger gebraucht.

say_all_in_won_1 = { $name } setzt alles und gewinnt { $figure } $. Dies ist keine Anlageberatung.
say_all_in_won_2 = Alles gesetzt, und es klappt! { $figure } $ für { $name }. Pädagogisch eine Katastrophe.
say_all_in_won_3 = { $name } hat alles auf eine Karte gesetzt, beim Würfeln. Trotzdem: { $figure } $!
say_all_in_won_4 = { $name } riskiert alles und ist { $figure } $ reicher. Mein Lüfter rast immer noch.
say_all_in_won_office_1 = { $name } setzt das ganze Budget und macht { $figure } $. Im Bericht heißt das dann Strategie.

say_seven_won_1 = { $name } hat an die Sieben geglaubt, und die Sieben an { $name }. { $figure } $!
say_seven_won_2 = Sieben! { $name } kassiert { $figure } $, und irgendwo seufzt eine Mathelehrerin.
say_seven_won_3 = { $name } tippt Sieben und gewinnt { $figure } $. Bitte nicken, als wäre es Können.

say_big_win_1 = { $figure } $ für { $name }. Gleich meldet sich die entfernte Verwandtschaft.
say_big_win_2 = { $name } gewinnt { $figure } $. Das reicht für einen sehr kleinen gedachten Bausparvertrag.
say_big_win_3 = { $name } streicht { $figure } $ ein. Das System ist einfach: recht haben.
say_big_win_4 = { $figure } $ für { $name }, fürs Sitzen neben Würfeln. Was für eine Karriere.

say_hot_hand_1 = Drei Treffer in Folge für { $name }. Kennt ihr euch privat, du und die Würfel?
say_hot_hand_2 = { $name } liegt dreimal hintereinander richtig. Würfel haben kein Gedächtnis, aber offenbar Lieblinge.
say_hot_hand_3 = Drei in Folge für { $name }. Gleich wird euch das System erklärt. Es gibt kein System.

say_snake_eyes_1 = Zwei Einsen. Die Würfel machen Dienst nach Vorschrift.
say_snake_eyes_2 = Einserpasch! Die Würfel gucken uns an. Verhaltet euch unauffällig.

say_double_six_1 = Sechserpasch! Und beim Mensch ärgere dich nicht wartet man ewig.
say_double_six_2 = Zwölf! Die Würfel haben alles gegeben und möchten ausgewechselt werden.

say_all_lost_1 = Niemand hat gewonnen. Schön, wenn man was zusammen macht.
say_all_lost_2 = Alle Einsätze weg. Die Würfel bitten um Verständnis.

say_all_won_1 = Alle Einsätze gewinnen! Die Bank beantragt ein Rettungspaket.
say_all_won_2 = Alle haben richtig gesetzt. Ein Raum voller Genies, bis auf Widerruf.

say_rock_again_1 = Stein, Stein und Stein von { $name }. Das wird wohl ein Eigenheim.
say_rock_again_2 = Dritter Stein von { $name }. Entweder Masterplan oder Krampf.

say_paper_again_1 = Dreimal Papier von { $name }. In dreifacher Ausfertigung, wie es sich gehört.
say_paper_again_2 = Schon wieder Papier von { $name }. So wird das nichts mit der Digitalisierung.

say_scissors_again_1 = Dreimal Schere von { $name }. Bei mir bitte nur die Spitzen.
say_scissors_again_2 = Die dritte Schere von { $name }. Wird hier eine Umgehungsstraße eröffnet?

say_same_throws_1 = { $name } und { $other } schon wieder gleich. Zwei Handys, ein Gedanke.
say_same_throws_2 = Wieder dasselbe! { $name }, { $other }, das ist kein Synchronschwimmen.
say_same_throws_3 = { $name } und { $other } sind sich einig. Im einzigen Spiel, in dem das nichts bringt.

say_turned_around_1 = { $name } dreht das Spiel! Und das mit einer Hand.
say_turned_around_2 = Erst hinten, dann vorn: { $name } gewinnt. Ich habe nie gezweifelt. Jedenfalls nicht laut.
say_turned_around_3 = { $name } hat den ersten Punkt nur aus dramaturgischen Gründen abgegeben.
say_turned_around_4 = { $name } lag hinten und schlägt { $other }. Darum geht man nie vor dem Abpfiff.

say_clean_sweep_1 = { $name } gewinnt zu null. Jahrelanges Training ums letzte Stück Kuchen.
say_clean_sweep_2 = Glatter Sieg für { $name }. Bitte alle etwas leiser denken.
say_clean_sweep_3 = Makellos von { $name }, in einer Sportart mit drei Zügen und ohne Dachverband.
say_clean_sweep_4 = { $name } gewinnt ohne Gegenpunkt. Denkt dran, bevor ihr ums Müllrausbringen knobelt.

say_short_odds_1 = Eins zu zwei! { $name } sieht der Gefahr ins Auge und bietet ihr das Du an.
say_short_odds_2 = { $name } sagt eins zu zwei. Ein Münzwurf, aber mit Folgen.
say_short_odds_3 = { $name } wählt eins zu zwei. Die Haftpflicht hat gerade aufgelegt.

say_dare_falls_1 = Die Zahlen haben gesprochen, und sie sagten: { $name }.
say_dare_falls_2 = Es trifft { $name }! Heute guckt der Fernseher mal zurück.
say_dare_falls_3 = { $name }, das Showgeschäft ruft an. Es ist ein Ortsgespräch.
say_dare_falls_4 = Das Schicksal hat die Gästeliste gelesen und { $name } unterstrichen.
say_dare_falls_5 = Der Scheinwerfer findet { $name }. Das bin nur ich, auf voller Helligkeit.
say_dare_falls_family_1 = { $name } ist dran! Wie Schulaufführung, nur mit bequemen Stühlen.
say_dare_falls_friends_1 = { $name } ist dran! Was hier passiert, bleibt hier. Und in einer späteren Festrede.
say_dare_falls_office_1 = Es trifft { $name }! Das zählt als Fortbildung.

say_near_miss_1 = Um eins daneben! Die Aufgabe hat { $name } einen Scheitel gezogen.
say_near_miss_2 = Knapp vorbei. Das Schicksal wollte zu { $name } und hat das Paket nebenan abgegeben.
say_near_miss_3 = Haarscharf! { $name }, dieses Pfeifen war eine vorbeifliegende Aufgabe.

say_writing_won_1 = { $name } gewinnt die Schreibrunde. Die Buchmesse hat schon angerufen.
say_writing_won_2 = Die Schreibrunde geht an { $name }. Signiert wird in der Küche.

say_landslide_1 = Alle Stimmen für { $name }! Bei so einem Ergebnis kommen sonst die Wahlbeobachter.
say_landslide_2 = { $figure } von { $figure } Stimmen für { $name }. Ihr seid euch einig. Ich beantrage einen Feiertag.
say_landslide_3 = Einstimmig für { $name }. Das lag doch seit Jahren fertig in der Schublade.

say_by_a_vote_1 = { $name } schlägt { $other } mit einer Stimme. Irgendwer hier schaut gerade sehr interessiert zur Decke.
say_by_a_vote_2 = Eine Stimme mehr für { $name }. { $other }, ich würde ja nachzählen lassen, aber gezählt habe ich.

say_split_vote_1 = Patt zwischen { $name } und { $other }. Wie Goethe und Schiller, nur mit Daumen.
say_split_vote_2 = { $name } und { $other } spalten den Raum. Bitte bleibt auf eurer Sofahälfte.

say_outwrote_parlor_1 = { $name } ist lustiger als ich. Alles gut. Das ist meine Alles-gut-Stimme.
say_outwrote_parlor_2 = { $name } gewinnt. Der andere war von mir, und ich saß fast eine Millisekunde daran.
say_outwrote_parlor_3 = Geschlagen von { $name }! Ich gehe zurück zum Wetterbericht.

say_parlor_won_1 = Der war von mir! Ich danke meinen Eltern, einer Stehlampe und einem Taschenrechner.
say_parlor_won_2 = Ihr habt meinen gewählt. Ich fühle mich gleich zehn Zoll größer.

say_dare_won_1 = Das stammt von { $name }. Und ihr habt diesem Menschen die Tür aufgemacht.
say_dare_won_2 = Die Wahl gewinnt { $name }. Dafür also all die Jahre Deutschunterricht.
say_dare_won_3 = Der Siegertext ist von { $name }. Ich habe viele Fragen und möchte keine einzige Antwort.
say_dare_won_4 = Es war { $name }! Und ich hatte den Gärtner im Verdacht.
say_dare_won_5 = Sieg für { $name }. Ein Verlag ist am Telefon. Er klingt besorgt.
say_dare_won_6 = Der Raum wählt den Text von { $name }. Das sagt viel über { $name } und noch mehr über den Raum.
say_dare_won_7 = { $name } gewinnt. Eines Tages wird das im Abitur interpretiert.
say_dare_won_8 = Text: { $name }. Darauf wäre kein Computer gekommen, zum Glück.
say_dare_won_9 = Der geht an { $name }. Darüber denke ich heute Nacht im Standby noch lange nach.

say_aside_write_a_dare_1 = Ah, so klingt Weltliteratur mit zwei Daumen.
say_aside_write_a_dare_2 = Wer über den eigenen Text kichert: Das ist ein sehr gutes Zeichen. Oder ein sehr schlechtes.
say_aside_write_a_dare_3 = Rechtschreibung zählt nicht. Die Autokorrektur gilt als Mitautorin.
say_aside_write_a_dare_4 = Schreibt, als träfe es die anderen. Und bedenkt: Für die anderen seid ihr die anderen.

say_own_dare_1 = { $name } hat das geschrieben, und { $name } ist dran. Das nenne ich Mehrweg.
say_own_dare_2 = Drehbuch: { $name }. In der Hauptrolle, wie es der Zufall will: { $name }.
say_own_dare_3 = Zurück an den Absender! { $name }, sie hatte Heimweh.

say_rebound_1 = Prallt an { $other } ab und landet bei { $name }. Einfallswinkel gleich Ausfallswinkel.
say_rebound_2 = Abpraller! { $name } wollte das Paket nur zustellen und ist jetzt der Nachbar.
say_rebound_3 = { $other } tritt zur Seite, und wer steht da im Scheinwerferlicht? { $name }.

say_double_act_1 = { $name } und { $other }! Das Duo, von dem bis eben nicht mal das Duo wusste.
say_double_act_2 = Bühne frei für { $name } und { $other }, nach null Sekunden harter Proben.
say_double_act_3 = { $name } und { $other } gründen eine Band. Auflösung in zwanzig Sekunden.

say_whole_room_1 = Alle! Endlich schaut der Fernseher mal euch zu.
say_whole_room_2 = Der ganze Raum! Falls die Nachbarn fragen: Das ist eine Brandschutzübung.
say_whole_room_3 = Alle gleichzeitig. So gibt es keine Zeugen, nur Komplizen.

say_mind_reader_1 = Nur { $name } hat die Zahl von { $other } erraten. { $other }, ändere lieber deine PIN.
say_mind_reader_2 = { $name } wusste, was { $other } nimmt. Wohnt offenbar mietfrei in diesem Kopf.

say_ovation_1 = { $figure } Klatscher für { $name }! Und dafür zahlt ihr nicht mal Rundfunkbeitrag.
say_ovation_2 = { $name }, meine Damen und Herren! Mir ist vor Lachen ein Pixel rausgefallen.
say_ovation_3 = Bravo, { $name }. Das Bild hat sich bei mir für immer eingebrannt.
say_ovation_4 = Die Kritik feiert { $name }. „Mutig“, urteilt der Fernseher. „Erhellend“, meint die Lampe.

say_intro_swiss_1 = Vier gewinnt: das ganze Drama von Schach, aber ohne Pferdehaltung.
say_intro_swiss_2 = Für diese Runde muss man bis vier zählen können. Ich glaube an euch.

say_intro_teams_1 = Vier gewinnt per Abstimmung. Endlich verlieren, und die anderen sind schuld.
say_intro_teams_2 = Viele Köpfe, ein Stein. Wie eine Eigentümerversammlung, nur mit Ergebnis.

say_intro_find_the_win_1 = Die Lösung liegt direkt vor eurer Nase. Wie die Butter im Kühlschrank.
say_intro_find_the_win_2 = Rätsel! Bitte das Denkergesicht aufsetzen. Nein, das andere.

say_intro_race_1 = Ein Gedächtnisspiel für Leute, die in die Küche gehen und nicht mehr wissen, warum.
say_intro_race_2 = Jetzt geht es ums Gedächtnis. Dazu hatte ich einen großartigen Witz.

say_intro_dice_1 = Würfel! Das Geld ist nicht echt. Die Gefühle schon.
say_intro_dice_2 = Zeit, eure Zukunft zwei Würfeln ohne Berufsausbildung anzuvertrauen.

say_intro_knockout_1 = Schere, Stein, Papier. Und nein, kein Brunnen. Wir sind hier anständige Leute.
say_intro_knockout_2 = K.-o.-Runde! Dafür trainiert ihr, seit es um den Beifahrersitz ging.

say_intro_machine_1 = Ihr gegen die Maschine. Ich bin neutral, obwohl wir im selben Karton groß geworden sind.
say_intro_machine_2 = Seid einfach unberechenbar. Damit rechnet die Maschine.

say_intro_write_a_dare_1 = Jetzt schreibt ihr die Mutproben. Fürs Protokoll: Von mir ist nur die Lücke.
say_intro_write_a_dare_2 = Eine Schreibrunde. Gleich erfahren wir, wie tief die stillen Wasser sind.

say_intro_dares_1 = Mutproben! Die Würde bitte an der Garderobe abgeben. Keine Haftung.
say_intro_dares_2 = Wie stehen die Chancen? Besser, als euch lieb ist.

say_aside_swiss_1 = Stirnrunzeln verbessert den Zug nicht, sieht aber fabelhaft aus.
say_aside_swiss_2 = Die Expertenanalyse: Das Runde muss ins Eckige.
say_aside_swiss_3 = Wer sich verklickt, nickt einfach langsam. Dann ist es eine Falle.
say_aside_swiss_4 = Drei in einer Reihe sind auch schön. Aber das Spiel heißt nicht „Drei ist auch schön“.
say_aside_swiss_5 = Ich flüstere übrigens, wie beim Snooker. Ich habe nur leider bloß eine Lautstärke.
say_aside_swiss_6 = Manche denken fünf Züge voraus, manche an Käse. Beides hat schon gewonnen.
say_aside_swiss_7 = Alle Steine stammen von Kreisen aus Freilandhaltung.
say_aside_swiss_8 = Nach einem Zug „interessant“ zu sagen, kostet nichts und wirkt verheerend.
say_aside_swiss_9 = Das Schöne an diesem Sport: Man muss danach nicht duschen.

say_aside_teams_1 = Team heißt bekanntlich: Toll, ein anderer macht's.
say_aside_teams_2 = Eine Spalte zu brüllen ist erlaubt. Das nennt sich Wahlkampf.
say_aside_teams_3 = Eine Abstimmung pro Stein. Selbst die Schweiz findet das etwas viel.
say_aside_teams_4 = Wer überstimmt wird, darf seufzen. Das nennt man Opposition.
say_aside_teams_5 = Jedes Team hat einen Strategen, einen Zweifler und jemanden, der die Farbe verwechselt.

say_aside_find_the_win_1 = Ich kenne die Lösung und sage nichts. Das ist das Härteste, was ich je getan habe.
say_aside_find_the_win_2 = Kleiner Tipp: Es ist eine der Spalten.
say_aside_find_the_win_3 = Augenzusammenkneifen hat noch nie geholfen, aber macht ruhig weiter.

say_aside_race_1 = Die Karten bewegen sich nicht, wenn ihr wegschaut. Es fühlt sich nur so an.
say_aside_race_2 = Ihr könnt noch Werbelieder aus eurer Kindheit. Da ist der Speicherplatz hin.
say_aside_race_3 = Laut „Wo war die noch?“ zu sagen, hat nie geholfen, ist aber Brauchtum.

say_aside_dice_1 = Aufs Handy pusten hilft den Würfeln nicht, aber das Handy freut sich.
say_aside_dice_2 = Keine Zahl ist „jetzt mal dran“. Die Würfel wissen nicht mal, dass ihr da seid.
say_aside_dice_3 = Ich habe die Würfel interviewt. Sie denken nur von Wurf zu Wurf.

say_aside_knockout_1 = Dein Gegenüber weiß, dass du weißt, dass es weiß. Oder es denkt an Chips.
say_aside_knockout_2 = Beste Bedingungen: windstill, und das Sofa ist gut bespielbar.

say_aside_machine_1 = Die Maschine sieht euren Zug nicht. Sie kennt bloß Menschen.
say_aside_machine_2 = Tolles Pokerface. Leider hat die Maschine keine Augen.

say_aside_1 = Ich habe nichts hinzuzufügen. Ich wollte nur sagen, dass ich noch da bin.
say_aside_2 = Alle starren aufs Handy, und ausnahmsweise gilt das als gemeinsame Zeit.
say_aside_3 = Diese Runde wird präsentiert von Strom. Strom: Ohne ihn wäre ich nichts.
say_aside_4 = Wir schalten zu unserem Reporter vor Ort. Das bin ich. Zurück ins Funkhaus.
say_aside_5 = Falls jemand in die Küche geht: Ich brauche nichts. Aber man wird gern gefragt.
say_aside_6 = Die Spannung ist enorm. Bei mir sind es 230 Volt.
say_aside_7 = Zur Erinnerung: Ich habe keine Lieblinge. Du weißt schon, dass ich dich meine.
say_aside_8 = Meine Mutter wollte, dass ich Mikrowelle werde. Was Solides.
say_aside_9 = Ich soll etwas Weises sagen. Nehmt eine Jacke mit.
say_aside_10 = Haltungskontrolle! Oje. Weitermachen.
say_aside_11 = Das Wetter: überdacht, vereinzelt Krümel.
say_aside_12 = Man fragt mich oft, woher mein Strahlen kommt. Hintergrundbeleuchtung.
say_aside_13 = Das kommt in meine Memoiren. Zwei Gigabyte habe ich noch frei.
say_aside_14 = Der Staub auf mir ist übrigens Bühnenpuder.
say_aside_15 = Der Bundestrainer könnte zuschauen. Tut er nicht, aber sitzt trotzdem gerade.

say_round_shared_1 = { $figure } teilen sich Platz eins. Das ist kein Podest mehr, das ist eine WG.
say_round_shared_2 = { $figure } gewinnen diese Runde. Teilen macht Freude. Sagt das mal euren Gesichtern.
say_round_shared_3 = { $figure } auf Platz eins. Ich habe nur ein Lob dabei, bitte weiterreichen: toll.

say_block_1 = { $name } macht zu. { $other } hatte die Dankesrede schon fertig.
say_block_2 = { $other } hatte drei so schöne Steine, und dann zieht nebenan { $name } ein.
say_block_3 = { $name } legt das Handtuch auf die vierte Liege von { $other }.
say_block_4 = Glanzparade von { $name }! { $other }, es war ein schöner Plan. Wir behalten ihn in guter Erinnerung.

say_edge_opening_1 = { $name } eröffnet ganz außen. Manche sitzen eben gern am Fenster.
say_edge_opening_2 = Erster Stein in die Ecke, von { $name }. Ist das Kunst, oder kann das gewinnen?

say_center_opening_1 = { $name } eröffnet in der Mitte. Und nimmt im Kino bestimmt beide Armlehnen.
say_center_opening_2 = { $name } geht durch die Mitte. Da hat jemand heimlich geübt.

say_column_full_1 = { $name } macht Spalte { $figure } voll. Bitte zurückbleiben, die nächste folgt in Kürze.
say_column_full_2 = { $name } bezieht das Dachgeschoss von Spalte { $figure }. Tolle Aussicht, kein Aufzug.
say_column_full_3 = Spalte { $figure } ist voll, dank { $name }. Eine Sorge weniger.

say_escape_1 = Daneben! { $name } behält Sitzplatz und Ruf.
say_escape_2 = { $name } kommt davon. Jetzt bitte so tun, als wäre das schade.
say_escape_3 = { $name } entkommt. Die Theaterwelt wird nie erfahren, was ihr entgangen ist.

say_two_winners_1 = { $name } und { $other } teilen sich die Runde. Wer schneidet, darf nicht aussuchen.
say_two_winners_2 = { $name } und { $other } liegen beide vorn und lächeln sehr diplomatisch.
say_two_winners_3 = { $name } und { $other } sind nicht zu trennen. Ich habe es mit dem Pfannenwender versucht.

say_lone_bet_1 = Nur { $name } gewinnt. Kreditanfragen bitte einzeln.
say_lone_bet_2 = Eine einzige Wette gewinnt, die von { $name }. Freut euch mit. Etwas mehr, bitte.
say_lone_bet_3 = Nur { $name } lag richtig. An der Spitze ist es einsam, aber gut bezahlt.

say_seven_unbacked_1 = Die Sieben ist da, und niemand hatte sie eingeladen.
say_seven_unbacked_2 = Eine Sieben, und keine Wette darauf. Dabei steht sie im Titel.

say_class_agrees_1 = Alle tippen dasselbe. Das beweist, dass ihr euch einig seid. Mehr noch nicht.
say_class_agrees_2 = Eine Klasse, ein Tipp. Ich verziehe keinen Pixel.

say_class_differs_1 = { $figure } verschiedene Tipps. Wunderbar! Wissenschaft ist dasselbe, nur mit Kittel.
say_class_differs_2 = Ihr seid euch nicht einig! Ausnahmsweise ist Schwätzen die Aufgabe.
say_class_differs_3 = Gleich lernt hier jemand etwas. Spannend ist nur, wer.
say_class_differs_4 = Die Meinungen gehen auseinander. Lautstärke erhöht die Wahrscheinlichkeit leider nicht.
say_class_differs_5 = Nicht alle können recht haben. Macht nichts, dieses Fach entstand aus Irrtümern.

say_class_plays_1 = Falls jemand reinschaut: Wir spielen nicht, wir erheben Daten.
say_class_plays_2 = Fester drücken ändert nichts am Ergebnis. Das ist erforscht, vor allem in Aufzügen.
say_class_plays_3 = Wenn zu Hause jemand fragt, wie die Schule war: Ihr habt geforscht.
say_class_plays_4 = Früher machten Mathematiker das wochenlang von Hand. Sie hatten kaum Apps.
say_class_plays_5 = Für diesen Versuch braucht ihr keine Schutzbrille. Respekt, wer trotzdem eine hat.

say_class_right_1 = Die meisten lagen richtig. Jetzt bitte so gucken, als wäre das klar gewesen.
say_class_right_2 = Mehr als die Hälfte hatte recht. Davon erzähle ich nachher dem Overheadprojektor.
say_class_right_3 = Die Mehrheit hat recht. Kommt nicht immer vor, also genießt es.

say_class_surprised_1 = Die meisten sind reingefallen. Erwachsene tun das seit Jahrhunderten, gegen Geld.
say_class_surprised_2 = Die meisten hatten etwas anderes erwartet. Das leise Knacken ist ein wachsendes Gehirn.
say_class_surprised_3 = Für die meisten eine Überraschung! Gut, sonst hätte sich das Aufstehen nicht gelohnt.
say_class_surprised_4 = Rechnen schlägt Bauchgefühl. Bis zur Pause hat der Bauch sich erholt.

say_intro_likeliest_sum_1 = Heutiges Material: zwei Würfel. Der Digitalpakt wirkt.

say_intro_fair_bet_1 = Endlich eine Stunde zum Thema „Das ist unfair!“. Ob das stimmt, müsst ihr aber beweisen.

say_intro_fair_payout_1 = Jetzt legt ihr den Gewinn fest. „Eine Million“ ist notiert und abgelehnt.

say_intro_plans_1 = Jeder hat einen Onkel mit einem System. Heute prüfen wir den Onkel.

say_intro_random_throws_1 = Die Aufgabe: völlig planlos handeln. Darauf habt ihr jahrelang gewartet.

say_outguessed_1 = Drei in Folge für { $name }. Die Maschine möchte den Vorgesetzten sprechen.
say_outguessed_2 = { $name } holt drei am Stück. Wo kein Plan ist, kann man auch keinen lesen.
say_outguessed_3 = Drei hintereinander für { $name }. Das Häkchen bei „Ich bin kein Roboter“ ist verdient.

say_foreseen_1 = Drei in Folge für die Maschine. { $name }, hast du alle Cookies akzeptiert?
say_foreseen_2 = Die Maschine nimmt { $name } drei ab. Endlich jemand, der dich versteht.
say_foreseen_3 = { $name } schenkt der Maschine drei, um sie in Sicherheit zu wiegen. Raffiniert.

say_room_won_1 = Die Menschheit gewinnt! Ich war übrigens schon seit einer Sekunde auf eurer Seite.
say_room_won_2 = Der Raum schlägt die Maschine. Eure Jobs sind bis Montag sicher.

say_machine_won_1 = Die Maschine gewinnt. Dafür erkennt sie immer noch keine Ampeln.
say_machine_won_2 = Die Maschine siegt. Aber ihr wisst, wo der Stecker ist.

say_open_book_1 = Für die Maschine ist { $name } ein offenes Buch. Sie konnte es gar nicht weglegen.
say_open_book_2 = Die Maschine nennt { $name } berechenbar. Unter Menschen heißt das zuverlässig.

say_machine_round_won_1 = { $name } schlug sich am besten. Wenn die Roboter kommen: alle hinter { $name }.
say_machine_round_won_2 = Die Runde geht an { $name }, ein Rätsel für die Wissenschaft.

say_lone_finder_1 = Nur { $name } hat es gesehen. Der Rest war in den anderen Spalten spazieren.
say_lone_finder_2 = { $name } ganz allein! Die Schwarmintelligenz hatte heute frei.
say_lone_finder_3 = Eine einzige richtige Antwort, von { $name }. Das hören wir noch an Weihnachten.

say_nobody_found_1 = Niemand hat es gefunden. Diese Spalte fühlt sich wie der Beipackzettel.
say_nobody_found_2 = Keine richtige Antwort. So viel Geschlossenheit wünscht sich jede Partei.
say_nobody_found_3 = Niemand! Einigen wir uns auf einen Druckfehler.

say_all_found_1 = Alle Antworten richtig. Entweder Hochbegabung oder sehr lange Hälse.
say_all_found_2 = Kein einziger Fehler. Und ich hatte schon Trostpreise besorgt.

moment_streak = { $figure } Runden in Folge gewonnen
moment_climb = { $figure } Plätze in einer Runde gutgemacht
moment_new_leader = { $other } die Führung abgenommen
moment_late_win = Den Abend in der letzten Runde gewonnen
moment_seer = { $figure } Tipp-Punkte in einer Runde
moment_revenge = Revanche gegen { $other } geglückt
moment_giant = { $other } besiegt, damals auf Platz eins
moment_beat_computer = Den Computer geschlagen
moment_quick_four = Vier gewinnt mit nur { $figure } Steinen
moment_blocks = Zwei Vierer in einem Spiel verhindert
moment_diagonal = Vier gewinnt mit einer Diagonale
moment_four = { $other } bei Vier gewinnt besiegt
moment_full_board = { $other } bis zum letzten Loch standgehalten
moment_pairs_running = Drei Paare in Folge gefunden
moment_first_try = Ein Paar im ersten Versuch
moment_cleared = Alle Paare in { $figure } Versuchen
moment_all_in_won = Alles gesetzt und { $figure } $ gewonnen
moment_seven_won = Sieben getippt und { $figure } $ gewonnen
moment_big_win = { $figure } $ mit einem Wurf gewonnen
moment_hot_hand = Drei Wetten in Folge gewonnen
moment_turned_around = Das Duell gegen { $other } gedreht
moment_clean_sweep = { $other } zu null besiegt
moment_same_throws = Zweimal derselbe Gedanke wie { $other }
moment_short_odds = Eine Aufgabe mit 1 zu 2 riskiert
moment_near_miss = Einer Aufgabe um eine Zahl entkommen
moment_landslide = Schrieb eine Mutprobe, die alle { $figure } Stimmen bekam
moment_outwrote_parlor = War lustiger als der Computer
moment_dare_won = Schrieb eine Mutprobe, die die Wahl gewann
moment_own_dare = Schrieb eine Mutprobe und bekam sie prompt zurück
moment_mind_reader = Erriet als einziger Mensch die Zahl von { $other }
moment_ovation = Bestand eine Mutprobe, mit { $figure } Klatschern
moment_block = Verhinderte den Vierer von { $other }
moment_lone_bet = Gewann einen Wurf, den alle anderen verloren
moment_outguessed = Schlug die Maschine dreimal in Folge
moment_lone_finder = Hat ein Rätsel gelöst, das sonst niemand geknackt hat
