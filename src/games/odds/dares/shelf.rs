//! Built-in and user packs as one collection, and the dares that a game takes from it.

use std::collections::HashSet;
use std::path::Path;

use parlor_rules::Deck;

use super::built_in::{self, DEFAULT_PACKS};
use super::pack::Pack;
use super::wording;
use crate::html::PageError;
use crate::store::{Store, StoreError};
use crate::table::DeckError;
use crate::typed::{excerpt, tidy};
use crate::words::{Text, comma_list, t};

/// The most characters in a pack's name.
pub const MAX_NAME: usize = 60;

/// A pack as a list shows it.
#[derive(Debug, PartialEq, Eq, serde::Serialize)]
pub struct PackInfo {
    pub name: String,
    pub size: usize,
    pub built_in: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("{}", t!(dares_unknown_pack, name = .name, known = comma_list(.known)))]
    Unknown { name: String, known: Vec<String> },
    #[error("{}", t!(dares_pack_exists, name = .0))]
    Exists(String),
    #[error("{}", t!(dares_pack_is_built_in, name = .0))]
    BuiltIn(String),
    #[error("{}", t!(dares_bad_pack_name, most = MAX_NAME))]
    BadName,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<PackError> for DeckError {
    fn from(error: PackError) -> Self {
        match error {
            PackError::Store(error) => Self::Store(error),
            _ => Self::Pack(Text::plain(error)),
        }
    }
}

impl From<PackError> for PageError {
    fn from(error: PackError) -> Self {
        match error {
            PackError::Store(error) => error.into(),
            PackError::Unknown { .. } => Self::not_found(Text::plain(error)),
            _ => Self::refused(Text::plain(error)),
        }
    }
}

/// Every pack: the built-in ones, then the user's own, sorted by name.
pub fn shelf(store: &Store) -> Result<Vec<PackInfo>, StoreError> {
    let ours = built_in::built_in().map(|pack| PackInfo {
        name: pack.name,
        size: pack.dares.len(),
        built_in: true,
    });
    let theirs = store.packs()?.into_iter().map(|(name, size)| PackInfo {
        name,
        size: size as usize,
        built_in: false,
    });
    Ok(ours.chain(theirs).collect())
}

/// The pack with this name, ignoring case.
pub fn find(store: &Store, name: &str) -> Result<Pack, PackError> {
    if let Some(pack) = built_in::named(name.trim()) {
        return Ok(pack);
    }
    if let Some(name) = saved_name(store, name)?
        && let Some(dares) = store.pack(&name)?
    {
        return Ok(Pack {
            name,
            dares,
            built_in: false,
        });
    }
    Err(PackError::Unknown {
        name: excerpt(name),
        known: shelf(store)?.into_iter().map(|pack| pack.name).collect(),
    })
}

/// The dares for a game, without duplicates: the named packs and `extra`, or else the default
/// packs. Hidden dares are included, since they may be restored while the game is open.
pub fn gather(
    store: &Store,
    pack_names: &[String],
    extra: Vec<String>,
) -> Result<Vec<String>, DeckError> {
    let mut names: Vec<String> = pack_names.iter().map(|name| folded(name)).collect();
    if names.is_empty() && extra.is_empty() {
        names.extend(DEFAULT_PACKS.map(String::from));
    }
    let mut seen = HashSet::new();
    let mut is_new = |dare: &String| seen.insert(wording::identity(dare));
    let mut opened = HashSet::new();
    let mut dares = Vec::new();
    for name in names.iter().filter(|name| opened.insert(*name)) {
        dares.extend(find(store, name)?.dares.into_iter().filter(&mut is_new));
    }
    dares.extend(extra.into_iter().filter(is_new));
    if shown(&dares, &store.hidden_dares()?).next().is_none() {
        return Err(DeckError::AllHidden);
    }
    Ok(dares)
}

/// What a game draws from. An imported game has no `dares` of its own, and draws from the default packs.
pub fn deck(dares: &[String], hidden: &[String]) -> Deck {
    if dares.is_empty() {
        let packs = DEFAULT_PACKS.into_iter().filter_map(built_in::named);
        let usual: Vec<String> = packs.flat_map(|pack| pack.dares).collect();
        return Deck::new(shown(&usual, hidden));
    }
    Deck::new(shown(dares, hidden))
}

/// Those of `dares` that are not `hidden`.
pub fn shown<'a>(
    dares: &'a [String],
    hidden: &[String],
) -> impl Iterator<Item = &'a String> + use<'a> {
    let hidden: HashSet<String> = hidden.iter().map(|dare| wording::identity(dare)).collect();
    dares
        .iter()
        .filter(move |dare| hidden.is_empty() || !hidden.contains(&wording::identity(dare)))
}

/// Saves a pack, and returns its name as saved. It overwrites an existing pack only if `replace` is
/// set.
pub fn save(
    store: &Store,
    name: &str,
    dares: &[String],
    replace: bool,
) -> Result<String, PackError> {
    let name = checked(name)?;
    let name = match saved_name(store, &name)? {
        Some(taken) if !replace => return Err(PackError::Exists(taken)),
        taken => taken.unwrap_or(name),
    };
    store.save_pack(&name, dares)?;
    Ok(name)
}

/// Replaces the dares of a user's pack, and may rename it to a name that no other pack has. Returns
/// the name as saved.
pub fn edit(
    store: &Store,
    old_name: &str,
    name: &str,
    dares: &[String],
) -> Result<String, PackError> {
    if let Some(pack) = built_in::named(old_name) {
        return Err(PackError::BuiltIn(pack.name));
    }
    let name = checked(name)?;
    let old_name = saved_name(store, old_name)?;
    if let Some(taken) = saved_name(store, &name)?.filter(|taken| Some(taken) != old_name.as_ref())
    {
        return Err(PackError::Exists(taken));
    }
    store.save_pack(&name, dares)?;
    // The database has already replaced a name that differs only in the case of ASCII letters.
    if let Some(old_name) = old_name.filter(|old_name| !old_name.eq_ignore_ascii_case(&name)) {
        store.remove_pack(&old_name)?;
    }
    Ok(name)
}

fn checked(name: &str) -> Result<String, PackError> {
    let name = tidy(name);
    if !(1..=MAX_NAME).contains(&name.chars().count()) {
        return Err(PackError::BadName);
    }
    built_in::named(&name).map_or(Ok(name), |pack| Err(PackError::BuiltIn(pack.name)))
}

/// Removes a user's pack, and returns it.
pub fn remove(store: &Store, name: &str) -> Result<Pack, PackError> {
    let pack = find(store, name)?;
    if pack.built_in {
        return Err(PackError::BuiltIn(pack.name));
    }
    store.remove_pack(&pack.name)?;
    Ok(pack)
}

/// A pack name for a file: the file's name, adjusted if a built-in pack already has it.
pub fn name_for(file: &Path) -> String {
    let stem = tidy(&file.file_stem().unwrap_or_default().to_string_lossy());
    match built_in::named(&stem) {
        Some(_) => t!(dares_name_of_copy, name = stem).to_string(),
        None => stem.chars().take(MAX_NAME).collect(),
    }
}

/// The database ignores the case of ASCII letters only, so names are matched here.
fn saved_name(store: &Store, name: &str) -> Result<Option<String>, StoreError> {
    let wanted = folded(name);
    let mut names = store.packs()?.into_iter().map(|(name, _)| name);
    Ok(names.find(|name| folded(name) == wanted))
}

fn folded(name: &str) -> String {
    tidy(name).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strings<const N: usize>(texts: [&str; N]) -> Vec<String> {
        texts.map(String::from).into()
    }

    #[test]
    fn a_game_gets_each_dare_once_and_draws_no_hidden_one() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path())).unwrap();
        save(&store, "Été", &strings(["Sing.", "Hop."]), false).unwrap();
        save(&store, "two", &strings(["sing", "Bow."]), false).unwrap();
        store.hide_dare("hop!").unwrap();

        let dares = gather(&store, &strings(["éTÉ", "two"]), strings(["Bow.", "Wave."]));
        let dares = dares.unwrap();
        let hidden = store.hidden_dares().unwrap();
        assert_eq!(
            Vec::from_iter(shown(&dares, &hidden)),
            ["Sing.", "Bow.", "Wave."]
        );
        assert!(matches!(
            gather(&store, &[], strings(["Hop."])),
            Err(DeckError::AllHidden)
        ));
        assert!(matches!(
            gather(&store, &strings(["three"]), Vec::new()),
            Err(DeckError::Pack(_))
        ));
        assert!(gather(&store, &[], Vec::new()).unwrap().len() >= 200);
    }

    #[test]
    fn an_imported_game_draws_only_from_the_default_packs() {
        let store = Store::in_memory().unwrap();
        let mut usual = gather(&store, &[], Vec::new()).unwrap();
        usual.sort();
        let last = usual.pop().unwrap();
        let with_the_rest_hidden = deck(&[], &usual);
        assert!(with_the_rest_hidden.has_other_than(&usual[0]));
        assert!(!with_the_rest_hidden.has_other_than(&last));
    }

    #[test]
    fn a_rename_may_change_only_capitals() {
        for (old, new) in [("party", "PARTY"), ("été", "Été")] {
            let store = Store::in_memory().unwrap();
            save(&store, old, &strings(["Sing."]), false).unwrap();
            edit(&store, old, new, &strings(["Hop."])).unwrap();
            assert_eq!(store.packs().unwrap(), [(new.to_owned(), 1)]);
        }
    }

    #[test]
    fn a_rename_onto_another_pack_changes_neither() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path())).unwrap();
        save(&store, "one", &strings(["Sing."]), false).unwrap();
        save(&store, "two", &strings(["Hop."]), false).unwrap();

        let clash = edit(&store, "one", "TWO", &strings(["Bow."]));
        assert!(matches!(clash, Err(PackError::Exists(_))));
        assert_eq!(find(&store, "one").unwrap().dares, ["Sing."]);
        assert_eq!(find(&store, "two").unwrap().dares, ["Hop."]);
    }
}
