//! No bytes make a reader panic, and whatever a reader accepts can be scored and written again.

use crate::readers;
use crate::reading::fixture;
use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn sound_files() -> Vec<Vec<u8>> {
    let samples = [
        "notation.txt",
        "ball-columns.csv",
        "frame-columns.csv",
        "some-bad.csv",
        "team-export.csv",
        "totals-only.csv",
        "more/absent-and-vacant.csv",
        "more/brackets.txt",
        "more/column-per-player.csv",
        "more/footer.csv",
        "more/no-header.csv",
        "more/row-per-ball.csv",
        "more/series-in-a-cell.csv",
        "more/slashes.csv",
        "more/substitute.csv",
    ];
    let released = ["record.json", "backup.json", "export.csv", "link.txt"];
    let names = samples
        .map(|name| format!("samples/{name}"))
        .into_iter()
        .chain(released.map(|name| format!("v1/{name}")));
    names.map(|name| fixture(&name)).collect()
}

proptest! {
    #![proptest_config(seeded(1024))]

    #[test]
    fn random_bytes(bytes: Vec<u8>) {
        readers::all(&bytes);
    }

    #[test]
    fn damaged_files(
        mut file in select(sound_files()),
        edits in prop::collection::vec((any::<Index>(), 0..3usize, "[0-9X/,;\"\n:|é -]{0,3}|4294967295"), 1..4),
    ) {
        for (at, cut, text) in edits {
            let at = at.index(file.len());
            file.splice(at..file.len().min(at + cut), text.bytes());
        }
        readers::all(&file);
    }
}
