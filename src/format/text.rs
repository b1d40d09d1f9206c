use crate::{LineScore, Presence, Scoring, Series, SeriesResult};

/// A series as plain text, for a message: each game's lines, teams, and the series' totals.
pub fn write_text(series: &Series) -> String {
    let heading = series.heading();
    let mut lines: Vec<String> = heading.date.iter().map(ToString::to_string).collect();
    lines.extend((!heading.place.is_empty()).then(|| heading.place.clone()));
    let boards: Vec<_> = series.boards().collect();
    let played = boards.iter().filter(|board| board.is_played).count();
    for (game, (board, sheet)) in boards.iter().zip(series.games()).enumerate() {
        // The first game tells the lineup, played or not.
        if game > 0 && !board.is_played {
            continue;
        }
        lines.push(match sheet.scoring {
            Scoring::Standard => format!("\nGame {}", game + 1),
            scoring => format!("\nGame {} ({})", game + 1, scoring.name()),
        });
        lines.extend(board.lines.iter().map(line));
        for team in board.sides.iter().filter(|side| side.is_team && board.is_played) {
            lines.push(format!("{}, team total {}", team.name, score(team.scratch, team.total)));
        }
    }
    if played > 1 {
        lines.push("\nSeries".into());
        for side in SeriesResult::of_sides(&boards).iter().filter(|side| side.has_played()) {
            lines.push(format!(
                "{}, series total {}",
                side.name,
                score(side.scratch(), side.total())
            ));
        }
    }
    lines.join("\n").trim_start().to_string() + "\n"
}

fn line(scored: &LineScore) -> String {
    let balls = match scored.presence {
        _ if !scored.takes_part => return format!("{}: sitting out", scored.name),
        _ if scored.could_not_go_on() => {
            format!("{} (could not go on)", scored.line.game).trim_start().into()
        }
        Presence::Absent => "absent".into(),
        Presence::Vacant => "vacancy".into(),
        _ if !scored.line.is_begun() => return format!("{}: no balls yet", scored.name),
        _ => scored.line.game.to_string(),
    };
    let equals = if balls.is_empty() { "" } else { " = " };
    let shared = match &scored.substitutes[..] {
        [] => String::new(),
        names => format!(" (shared with {})", names.join(" and ")),
    };
    format!("{}: {balls}{shared}{equals}{}", scored.name, score(scored.scratch, scored.total()))
}

fn score(scratch: u32, total: u32) -> String {
    if total == scratch {
        format!("{scratch}")
    } else {
        format!("{scratch} ({total} with handicap)")
    }
}
