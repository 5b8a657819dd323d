//! The headers and modules that a helper needs from where it lies.

use crate::files::read::{self, LARGEST_SOURCE, files_in, folder_of};
use crate::language::program::Companion;
use crate::language::source::Source;
use crate::suite::site::LanguageId;
use anyhow::Result;
use std::path::{self, Path};

const TESTLIB: &str = "third_party/testlib";

/// Those that it names, and those that they name. So an attempt beside it changes no build.
pub fn of(source: &Source) -> Result<Vec<Companion>> {
    let Some(language) = source.language else { return Ok(Vec::new()) };
    let own = path::absolute(&source.path)?;
    let testlib = own.ancestors().map(|above| above.join(TESTLIB)).find(|it| it.is_dir());
    let folders = [folder_of(&own)].into_iter().chain(testlib.as_deref());
    let mut others = Vec::from_iter(folders.flat_map(|it| files_in(it, 0).unwrap_or_default()));
    // Our copy of the source is called `main`.
    others.retain(|other| *other != own && other.file_stem().is_some_and(|it| it != "main"));
    let mention = |other: &Path| match matches!(language.id, LanguageId::C | LanguageId::Cpp) {
        true => {
            other.extension().and(other.file_name()).map(|it| it.to_string_lossy().into_owned())
        }
        false => (other.extension() == own.extension())
            .then(|| other.file_stem().unwrap_or_default().to_string_lossy().into()),
    };
    let (mut found, mut unread) = (Vec::<Companion>::new(), vec![source.text.clone()]);
    while let Some(text) = unread.pop() {
        let text = String::from_utf8_lossy(&text);
        for other in others.extract_if(.., |it| mention(it).is_some_and(|it| text.contains(&it))) {
            let name = other.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if let Some(text) = read::read(&other, LARGEST_SOURCE)
                .ok()
                .filter(|_| found.iter().all(|it| it.0 != name))
            {
                unread.push(text.clone());
                found.push((name, text));
            }
        }
    }
    Ok(found)
}
