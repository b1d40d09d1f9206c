//! Prints the games in a score file or a backup, as the page would read them.

use std::io::Write;
use std::process::ExitCode;
use tenpin::format::import::{Answers, DateOrder, Import};
use tenpin::format::{Library, Pace, at_once};

const USAGE: &str = "Usage: score [--month-first | --day-first] [--whose NAME] FILE";

fn main() -> ExitCode {
    match report() {
        Ok((lines, all_read)) => {
            let printed = std::io::stdout().write_all(lines.as_bytes()).is_ok();
            ExitCode::from(u8::from(!(printed && all_read)))
        }
        Err(refusal) => {
            eprintln!("{refusal}");
            ExitCode::from(2)
        }
    }
}

/// The lines to print, and whether every line of the file was read.
fn report() -> Result<(String, bool), String> {
    let (mut answers, mut path) = (Answers::default(), None);
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--month-first") => answers.date_order = Some(DateOrder::MonthFirst),
            Some("--day-first") => answers.date_order = Some(DateOrder::DayFirst),
            Some("--whose") => {
                answers.whose = arguments.next().ok_or(USAGE)?.to_string_lossy().into()
            }
            Some(flag) if flag.starts_with("--") => return Err(USAGE.into()),
            _ if path.is_none() => path = Some(argument),
            _ => return Err(USAGE.into()),
        }
    }
    let path = path.ok_or(USAGE)?;
    let bytes = std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let import =
        at_once(Import::read(&bytes, &Pace::default())).map_err(|error| error.to_string())?;
    if import.asks_date_order() && answers.date_order.is_none() {
        return Err(
            "The dates do not tell month from day. Add --month-first or --day-first.".into()
        );
    }

    let mut lines = String::new();
    for record in
        at_once(import.additions(&Library::default(), &answers, 0, &Pace::default())).added
    {
        let date = record.series.heading().date.map_or("undated".into(), |date| date.to_string());
        for board in record.series.boards() {
            for scored in board.lines {
                lines +=
                    &format!("{date}\t{}\t{}\t{}\n", scored.name, scored.scratch, scored.line.game);
            }
        }
    }
    for unread in import.unread() {
        lines += &format!("Line {} was not read. {}\n", unread.line, unread.cause);
    }
    Ok((lines, import.unread().is_empty()))
}
