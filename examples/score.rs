//! Prints the games in a score file or a backup, as the page would read them. Which columns it took
//! for what goes to standard error.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use tenpin::format::import::{
    Answers, DateOrder, Import, Role, Sheets, Table, UnclearLine, is_workbook, read_workbook,
};
use tenpin::format::{Library, Pace, at_once};

const USAGE: &str = "Usage: score [--month-first | --day-first] [--whose NAME] [--sheet NAME] \
    [--use-columns] [--column N=ROLE]... [--reading LINE=N]... [--not-a-player NAME]... FILE";

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Options {
    path: PathBuf,
    answers: Answers,
    sheet: Option<String>,
    /// Whether a proposal for the columns is taken.
    uses_columns: bool,
    /// Roles that stand over the proposal, by the column's number from 1.
    roles: Vec<(usize, Role)>,
}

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
fn report() -> Fallible<(String, bool)> {
    let options = options()?;
    let import = read(&options)?;
    import.table().into_iter().for_each(tell_columns);
    if import.asks_columns() {
        return Err("These columns are a proposal. Add --use-columns, or change one with --column 2=Player.".into());
    }
    if import.asks_date_order() && options.answers.date_order.is_none() {
        return Err(
            "The dates do not tell month from day. Add --month-first or --day-first.".into()
        );
    }
    let is_open = |unclear: &&UnclearLine| !options.answers.readings.contains_key(&unclear.line);
    if let Some(UnclearLine { line, readings, .. }) = import.unclear_lines().iter().find(is_open) {
        let choice = |(number, reading)| format!("\n  --reading {line}={number} for {reading}");
        let choices: String = (1..).zip(readings).map(choice).collect();
        return Err(format!(
            "Line {line} is unclear. Add{choices}\n  --reading {line}=0 to leave it out"
        )
        .into());
    }
    for name in import.new_names(&[], &options.answers) {
        eprintln!("Name: {name}");
    }

    let mut lines = String::new();
    let (library, decisions) = (Library::default(), Default::default());
    let plan = at_once(import.plan(&library, &options.answers, &decisions, 0, &Pace::default()));
    for record in &plan.additions.added {
        let date = record.series.heading().date.map_or("undated".into(), |date| date.to_string());
        for scored in record.series.boards().flat_map(|board| board.lines) {
            lines +=
                &format!("{date}\t{}\t{}\t{}\n", scored.name, scored.scratch, scored.line.game);
        }
    }
    for unread in import.unread() {
        lines += &format!("Line {} was not read. {}\n", unread.line, unread.cause);
    }
    Ok((lines, import.unread().is_empty()))
}

fn options() -> Fallible<Options> {
    let (mut options, mut path) = (Options::default(), None);
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        let mut value =
            || arguments.next().map(|it| it.to_string_lossy().into_owned()).ok_or(USAGE);
        match argument.to_str() {
            Some("--month-first") => options.answers.date_order = Some(DateOrder::MonthFirst),
            Some("--day-first") => options.answers.date_order = Some(DateOrder::DayFirst),
            Some("--whose") => options.answers.whose = value()?,
            Some("--sheet") => options.sheet = Some(value()?),
            Some("--use-columns") => options.uses_columns = true,
            Some("--column") => options.roles.push(column_role(&value()?)?),
            Some("--reading") => {
                let value = value()?;
                let (line, number) = value.split_once('=').ok_or(USAGE)?;
                options
                    .answers
                    .readings
                    .insert(line.parse()?, number.parse::<usize>()?.checked_sub(1));
            }
            Some("--not-a-player") => options.answers.turned_down.extend([value()?]),
            Some(flag) if flag.starts_with("--") => return Err(USAGE.into()),
            _ if path.is_none() => path = Some(argument),
            _ => return Err(USAGE.into()),
        }
    }
    Ok(Options { path: path.ok_or(USAGE)?.into(), ..options })
}

fn column_role(text: &str) -> Fallible<(usize, Role)> {
    let (number, name) = text.split_once('=').ok_or(USAGE)?;
    let role = Role::CHOICES.iter().find(|role| role.name().eq_ignore_ascii_case(name));
    let names: Vec<&str> = Role::CHOICES.iter().map(|role| role.name()).collect();
    let role = role.ok_or_else(|| format!("The roles are: {}.", names.join(", ")))?;
    Ok((number.parse().map_err(|_| USAGE)?, *role))
}

fn read(options: &Options) -> Fallible<Import> {
    let (path, pace) = (&options.path, Pace::default());
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Import::check_start(&bytes[..bytes.len().min(1024)], bytes.len() as u64)?;
    let import = match is_workbook(&bytes) {
        true => at_once(Import::of_sheets(&sheets(&bytes, options)?, &pace))?,
        false => at_once(Import::read(&bytes, &pace))?,
    };
    let is_given = !options.roles.is_empty() || (options.uses_columns && import.asks_columns());
    let Some(mut roles) = import.table().filter(|_| is_given).map(Table::roles) else {
        return Ok(import);
    };
    for &(number, role) in &options.roles {
        *roles.get_mut(number.wrapping_sub(1)).ok_or(format!("There is no column {number}."))? =
            role;
    }
    Ok(at_once(import.with_roles(&roles, &pace))?)
}

fn sheets(bytes: &[u8], options: &Options) -> Fallible<Sheets> {
    let choices = Sheets::choices(at_once(read_workbook(bytes, &Pace::default()))?);
    let names = choices.iter().map(|sheets| sheets.name.as_str()).collect::<Vec<_>>().join(", ");
    let is_wanted = |sheets: &&Sheets| {
        options.sheet.as_ref().map_or(sheets.is_likeliest, |name| *name == sheets.name)
    };
    let chosen =
        choices.iter().find(is_wanted).ok_or_else(|| format!("The sheets are: {names}."))?;
    if choices.len() > 1 {
        eprintln!("Sheet: {}, of {names}", chosen.name);
    }
    Ok(chosen.clone())
}

fn tell_columns(table: &Table) {
    for (index, role) in table.roles().into_iter().enumerate() {
        let heading = table.header().map_or("", |header| header.cell(index));
        let heading = if heading.is_empty() { String::new() } else { format!(" ({heading})") };
        eprintln!("Column {}{heading}: {}", index + 1, role.name());
    }
}
