//! Everything that is left out is reported, and the user can override every default.

use super::{
    Choices, DareFileError, HOP, Reading, SING, dares, each_holds_both, left_out, reading,
};
use crate::games::odds::dares::{Checks, Header, Reason, Separator, typed_dares};

fn usual(file: &str) -> Reading {
    reading(file, &Choices::default()).unwrap()
}

fn with(file: impl AsRef<[u8]>, choose: impl FnOnce(&mut Choices)) -> Vec<String> {
    let mut choices = Choices::default();
    choose(&mut choices);
    reading(file, &choices).unwrap().dares().unwrap()
}

fn checked(file: &str, sections: &[(usize, bool)], rows: &[(usize, bool)]) -> Vec<String> {
    let mut reading = usual(file);
    reading.apply(&Checks {
        sections: sections.iter().copied().collect(),
        rows: rows.iter().copied().collect(),
    });
    reading.dares().unwrap()
}

#[test]
fn a_last_number_is_cut_only_where_it_is_odds_and_either_way_can_be_chosen() {
    let counting = ["Count backwards: 3, 2, 1", "Shout the numbers 4, 5, 6"];
    assert_eq!(dares(&counting.join("\n")), counting);
    assert_eq!(
        with(counting.join("\n"), |it| it.cuts_numbers = Some(true)),
        ["Count backwards: 3, 2", "Shout the numbers 4, 5"]
    );

    let odds = "1. Sing., 10\n2. Hop., 20";
    assert_eq!(usual(odds).rows[0].cut, ["1. ".into(), ", 10".into()]);
    assert_eq!(
        with(odds, |it| it.cuts_numbers = Some(false)),
        ["Sing., 10", "Hop., 20"]
    );
    assert_eq!(
        with(odds, |it| it.cuts_markers = Some(false)),
        ["1. Sing.", "2. Hop."]
    );
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_chosen() {
    let file = b"Pay \xA31";
    assert!(
        reading(file, &Choices::default())
            .unwrap()
            .resolved
            .encoding
            .is_some()
    );
    assert_eq!(
        with(file, |it| it.encoding = Some(encoding_rs::WINDOWS_1252)),
        ["Pay £1"]
    );
    assert_eq!(usual("Pay £1").resolved.encoding, None);
}

#[test]
fn the_separator_header_and_column_can_be_chosen() {
    assert_eq!(
        with("Sing,Ada\nHop,Bo", |it| it.separator =
            Some(Separator::None)),
        ["Sing,Ada", "Hop,Bo"]
    );
    let semicolons = |it: &mut Choices| {
        it.separator = Some(Separator::Semicolon);
        it.column = Some("2".into());
    };
    assert_eq!(
        with("Stand up; sit down\nBow; wave", semicolons),
        ["sit down", "wave"]
    );
    assert_eq!(
        with("Moonwalk;Ada\nSing to a spoon.;Bo", |it| it.header =
            Some(Header::None)),
        ["Moonwalk", SING]
    );
    assert_eq!(
        with("What we do tonight;Who\nSing to a spoon.;Bo", |it| it
            .header =
            Some(Header::Row(1))),
        [SING]
    );
    let map = r#"{"Sing to a spoon.": "Ada"}"#;
    assert_eq!(with(map, |it| it.column = Some("keys".into())), [SING]);
    assert_eq!(with(map, |it| it.column = Some("values".into())), ["Ada"]);

    let missing = Choices {
        header: Some(Header::Row(9)),
        ..Choices::default()
    };
    assert!(matches!(
        reading("id,dare\n1,Sing.", &missing),
        Err(DareFileError::NoSuchRow(9))
    ));
}

#[test]
fn any_row_or_section_can_be_kept_or_left_out() {
    let file = "Truths:\nWhy?\nHow?\n\nDares:\nSing.\nSay this:\nsing\nTruth: tell one.";
    assert_eq!(dares(file), ["Sing."]);
    assert_eq!(
        checked(file, &[(0, true)], &[(3, false)]),
        ["Why?", "Sing."]
    );
    assert_eq!(
        checked(file, &[], &[(3, true), (7, true), (9, true)]),
        ["How?", "Sing.", "Say this:", "Truth: tell one."]
    );
    // A repeat takes the place of a dare whose section is left out, but not of one that is unchecked.
    assert_eq!(checked(file, &[(1, false)], &[]), ["sing"]);
    assert_eq!(checked(file, &[], &[(2, true), (6, false)]), ["Why?"]);
}

#[test]
fn sections_are_named_by_their_headings_or_keys() {
    for file in [
        "## Truths\n- Why?\n## Dares\n### Mild\n- Sing to a spoon.",
        "Truths:\nWhy?\nDares:\nMild:\nSing to a spoon.",
        r#"{"Truths": ["Why?"], "Dares": {"Mild": ["Sing to a spoon."]}}"#,
    ] {
        let sections = usual(file)
            .sections
            .into_iter()
            .filter(|section| section.size > 0);
        let sections: Vec<_> = sections
            .map(|section| (section.name, section.usual))
            .collect();
        assert_eq!(
            sections,
            [
                ("Truths".into(), Some(Reason::Truth)),
                ("Dares › Mild".into(), None)
            ]
        );
    }
}

#[test]
fn a_dare_that_is_too_long_is_shown_and_cannot_be_kept() {
    let file = format!("{SING}\n{}\n{HOP}", "la ".repeat(200));
    assert_eq!(left_out(&file), "1 row that is too long");
    assert_eq!(checked(&file, &[], &[(2, true)]), [SING, HOP]);
}

#[test]
fn what_is_typed_in_the_editor_is_kept() {
    let typed = [
        "Truth: tell one.",
        "1. Sing, 10",
        "# Hop",
        "Dares",
        "Bow.",
        "bow",
        "3",
    ];
    assert_eq!(typed_dares(typed.into_iter().chain([" "])).unwrap(), typed);
}

#[test]
fn front_matter_is_notes_and_does_not_decide_the_format() {
    each_holds_both(&[
        "---\ntitle: Ours\ntags:\n  - party\n---\n\n# Dares\n\n- $S\n- $H",
        "---\ntitle: Ours\ndate: 2024-01-01\n---\n$S\n$H",
        "+++\ntitle = \"Ours\"\n+++\n| Dare | Odds |\n|--|--|\n| $S | 1 |\n| $H | 2 |",
        "---\ntitle: Ours\n---\n- text: $S\n- text: $H",
        "---\n$S\n---\n$H",
        "---\ndares:\n- text: $S\n---\ndares:\n- text: $H",
    ]);
    let file = "---\ntitle: Ours\nauthor: Sam\n---\n- Sing a #1 hit.";
    assert_eq!(left_out(file), "2 notes");
    assert_eq!(
        checked(file, &[], &[(5, false), (3, true)]),
        ["author: Sam"]
    );
}

#[test]
fn no_comment_in_yaml_goes_without_a_word() {
    let file = "# Été\ndares:\n  - text: Sing a #1 hit, é. \n    level: 1 # low\n  # - text: Hop.\n  \
        - text: Dial the # key\n  - text: 'Say # twice.'\n  - text: #hashtag\n# The end";
    assert_eq!(
        dares(file),
        ["Sing a #1 hit, é.", "Dial the", "Say # twice."]
    );
    assert_eq!(usual(file).rows[1].cut, ["".into(), " # key".into()]);
    assert_eq!(left_out(file), "5 comments");
    assert_eq!(
        with(file, |it| it.cuts_markers = Some(false))[1],
        "Dial the # key"
    );
}

#[test]
fn lists_side_by_side_are_asked_about_or_counted_and_can_all_be_read() {
    let long = "Wave at us all as if you were the queen on her balcony.";
    let in_doubt = [
        format!("Easy,Hard\nSing a song.,{long}\nHop about.,"),
        format!("Dare,Odds,,Dare,Odds\nSing a song.,1,,{long},2\nHop about.,3"),
        format!("1. Sing a song.     3. {long}\n2. Hop about.       4. {long}"),
    ];
    for file in &in_doubt {
        assert!(usual(file).resolved.ambiguity.is_some(), "{file}");
    }
    let headed = format!("Dares,More,Notes\nSing a song.,{long},A good one.\nHop about.,,");
    assert_eq!(
        left_out(&headed),
        "1 header row, 1 other column of sentences"
    );
    for file in in_doubt.iter().chain([&headed]) {
        let all = with(file, |it| it.column = Some("all".into()));
        assert_eq!(all, ["Sing a song.", long, "Hop about."]);
    }
}

#[test]
fn bylines_and_totals_are_left_out_and_other_odd_rows_are_pointed_out() {
    each_holds_both(&[
        "Party dares\nby Sam Jones\n\n$S\n$H\n\nTotal: 2",
        "Author: Sam\n$S\n$H\n© 2024 Sam",
        "Dare;Points\n$S;1\n$H;2\nTOTAL;3\nMade by Sam;",
    ]);
    let alike = ["Total silence, please", "By the door, bow", "Source a hat"];
    assert_eq!(dares(&alike.join("\n")), alike);

    let odd = |file: &str| Vec::from_iter(usual(file).odd_rows().iter().map(|row| row.number));
    assert_eq!(odd("Dare;Points\nSing.;1\nHop.;2\nYhteensä;3"), [4]);
    assert_eq!(odd("1. Sing\n2. Hop\nThanks for playing!"), [3]);
    assert!(odd("Sing.\nHop\nBow.\nWave").is_empty());
}

#[test]
fn a_chat_loses_its_times_and_senders() {
    each_holds_both(&[
        "[12/03/2024, 19:22:01] Sam: $S\n\u{200E}[12/03/2024, 19:23:44] Jo Lee: $H",
        "[19:22, 12/03/2024] +44 7700 900123: 1. $S\n2. $H",
        "[3/12, 7:22\u{202F}PM] Sam: $S\n[3/12, 7:23 PM] Jo: Truth: Why?\n[3/12, 7:24 PM] Jo: Dare: $H",
        "12.03.24, 19:21 - Sam added Jo\n12.03.24, 19:22 - Sam: $S\n\
         12.03.24, 19:23 - Jo: <Media omitted>\n12.03.24, 19:23 - Jo: $H",
    ]);
    let line = "[12/03/2024, 19:22] Sam: Simon says: hop.";
    assert_eq!(dares(line), ["Simon says: hop."]);
    assert_eq!(with(line, |it| it.cuts_markers = Some(false)), [line]);
    assert_eq!(dares("[0:30] Hold a plank."), ["[0:30] Hold a plank."]);
}
