use crate::support::lane::{Lane, entrant};
use crate::support::public_data;
use tenpin::{Command, Entrant, Figure, League, NoTap, PlayerId, Presence, Scoring, SeriesResult};

fn league(percent: u32, basis: u32) -> League {
    let mut league = League::default();
    (league.percent, league.basis) = (percent, basis);
    league
}

fn missing(mut entrant: Entrant, presence: Presence) -> Entrant {
    entrant.presence = presence;
    entrant
}

fn sides(lane: &Lane) -> Vec<String> {
    lane.board()
        .sides
        .iter()
        .map(|side| format!("{} {} {}", side.name, side.scratch, side.total))
        .collect()
}

#[test]
fn handicaps_drop_fractions_and_never_go_below_zero() {
    assert_eq!(league(90, 210).handicap(185), 22);
    assert_eq!(League::default().handicap(150), 63);
    assert_eq!(League::default().handicap(221), 0);
}

#[test]
fn real_handicaps() {
    let Some(text) = public_data("real-handicaps.tsv") else { return };
    let rows: Vec<Vec<u32>> = text
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(|n| n.parse().unwrap()).collect())
        .collect();
    assert_eq!(rows.len(), 112);
    for row in rows {
        assert_eq!(league(row[0], row[1]).handicap(row[2]), row[3], "{row:?}");
    }
}

#[test]
fn a_typed_handicap_stands_and_the_rank_goes_by_it() {
    let mut ann = entrant("Ann", "", Some(100));
    ann.handicap = Some(40);
    let mut lane =
        Lane::new(Scoring::Standard, League::default(), &[entrant("Ben", "", None), ann]);
    lane.total(0, 189).total(1, 150);
    assert_eq!(
        lane.each(|line| (line.handicap, line.total(), line.rank)),
        [(None, 189, Some(2)), (Some(40), 190, Some(1))]
    );
}

#[test]
fn a_handicap_holds_for_the_series_unless_the_average_is_put_right() {
    let mut lane = Lane::new(Scoring::Standard, league(90, 210), &[entrant("Ann", "", Some(158))]);
    lane.total(0, 279).run(Command::NextGame);
    let handicaps = |lane: &Lane| {
        lane.boards().iter().map(|board| board.lines[0].handicap.unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(handicaps(&lane), [46, 46]);
    lane.run(lane.change("Ann", |ann| ann.average = Some(185)));
    assert_eq!(handicaps(&lane), [22, 22]);
}

fn two_teams() -> Lane {
    let entrants = [
        entrant("Ann", "Hawks", Some(200)),
        missing(entrant("Ben", "hawks", Some(165)), Presence::Absent),
        entrant("Cy", "Owls", Some(200)),
        missing(entrant("Vacant", "Owls", None), Presence::Vacant),
    ];
    Lane::new(Scoring::Standard, league(90, 200), &entrants)
}

#[test]
fn given_scores_build_up_with_the_team_and_take_no_rank() {
    let mut lane = two_teams();
    assert_eq!(lane.turn(), "Ann>Cy");
    assert_eq!(lane.bowl("9- 9- 9- 7").each(|line| line.scratch), [18, 31, 16, 12]);
    assert_eq!(lane.each(|line| line.rank), [Some(1), None, Some(2), None]);
    assert_eq!(lane.board().standings, [0, 2, 1, 3]);
    assert_eq!(sides(&lane), ["Owls 28 100", "Hawks 49 80"]);

    lane.run(Command::EndGame);
    assert_eq!(lane.each(|line| line.total()), [18, 31 + 6, 16, 12 + 7]);
    assert_eq!(lane.winners(), ["Hawks"]);
}

fn totals(lane: &Lane) -> Vec<u32> {
    lane.each(|line| line.total())
}

fn standard(entrants: &[Entrant]) -> Lane {
    Lane::new(Scoring::Standard, League::default(), entrants)
}

#[test]
fn whoever_sits_out_has_a_handicap_for_the_frames_begun() {
    let mut lane = standard(&[entrant("Ann", "", Some(150)), entrant("Ben", "", Some(40))]);
    let ben = lane.id("Ben");
    assert_eq!(totals(lane.bowl("9- 3-")), [9 + 63, 3 + 162]);
    assert_eq!(totals(lane.run(Command::SitOut(ben)).bowl(&"9-".repeat(9))), [153, 19]);
    assert_eq!(lane.winners(), ["Ann"]);
    assert_eq!(
        lane.each(|line| (line.handicap, line.whole_handicap, line.frames)),
        [(Some(63), Some(63), 10), (Some(16), Some(162), 1)]
    );
    assert_eq!(totals(lane.run(Command::BringBack { player: ben, skip: false })), [153, 165]);
    assert_eq!(totals(lane.bowl("1").run(Command::SitOut(ben))), [153, 4 + 32]);
}

#[test]
fn skipped_frames_bring_no_handicap() {
    let mut lane = standard(&[entrant("Ann", "", Some(150))]);
    lane.bowl(&"9-".repeat(7));
    lane.run(Command::AddPlayer { entrant: entrant("Ben", "", Some(40)), skip: true });
    assert_eq!(totals(&lane), [63 + 63, 48]);
    assert_eq!(totals(lane.bowl(&"9-".repeat(6))), [153, 27 + 48]);
}

#[test]
fn a_baker_team_that_is_ended_early_has_part_of_its_mean() {
    let entrants = [entrant("Ann", "", Some(150)), entrant("Ben", "", Some(200))];
    let mut lane = Lane::new(Scoring::Baker, League::default(), &entrants);
    assert_eq!(totals(lane.bowl("9- 9- 9-").run(Command::EndGame)), [27 + 12]);
}

fn five_frames_with_dee_absent() -> Lane {
    let mut entrants = [("Ann", "Hawks"), ("Ben", "Hawks"), ("Cy", "Owls"), ("Dee", "Owls")]
        .map(|(name, team)| entrant(name, team, Some(150)));
    entrants[3].presence = Presence::Absent;
    let mut lane = standard(&entrants);
    lane.bowl(&"9/ 9/ 72 ".repeat(5));
    lane
}

#[test]
fn given_scores_stay_where_they_were_in_a_game_that_is_ended_early() {
    let mut lane = five_frames_with_dee_absent();
    let live = sides(&lane);
    assert_eq!(totals(lane.run(Command::EndGame)), [117, 117, 76, 70 + 31]);
    assert_eq!(sides(&lane), ["Hawks 172 234", "Owls 115 177"]);
    assert_eq!(lane.each(|line| line.max), [86, 86, 45, 70]);
    assert_eq!(sides(lane.run(Command::ResumeGame)), live);
}

#[test]
fn a_game_that_everyone_sits_out_of_is_ended_early() {
    let mut lane = five_frames_with_dee_absent();
    for name in ["Cy", "Ann", "Ben"] {
        lane.run(Command::SitOut(lane.id(name)));
    }
    assert_eq!(sides(&lane), ["Hawks 172 234", "Owls 115 177"]);
}

#[test]
fn whoever_could_not_go_on_is_given_only_the_frames_that_were_bowled() {
    let mut lane = standard(&[entrant("Ann", "A", Some(160)), entrant("Ben", "A", Some(220))]);
    lane.bowl(&"9-".repeat(8));
    lane.run(lane.change("Ann", |ann| ann.presence = Presence::Absent));
    assert_eq!(totals(lane.bowl("9- 9-")), [36 + 30 + 54, 54]);
    assert_eq!(totals(lane.run(Command::EndGame)), [36 + 30 + 32, 54]);
    assert_eq!(totals(lane.run(Command::ResumeGame).bowl("9- 9- 9- 9-")), [126 + 54, 90]);
}

#[test]
fn a_vacancy_has_a_handicap_only_where_somebody_has() {
    let vacancy = missing(entrant("Vacant", "Owls", None), Presence::Vacant);
    let mut lane = standard(&[entrant("Ann", "Hawks", None), entrant("Cy", "Owls", None), vacancy]);
    assert_eq!(totals(lane.total(0, 200).total(1, 50)), [200, 50, 120]);
    assert_eq!(lane.each(|line| line.handicap), [None; 3]);

    let substitute = entrant("Sue", "", Some(150));
    let player = lane.id("Ann");
    lane.run(Command::NextGame).run(Command::Substitute { player, substitute });
    let vacancy =
        |lane: &Lane| lane.boards().iter().map(|board| board.lines[2].handicap).collect::<Vec<_>>();
    assert_eq!(vacancy(&lane), [None, Some(90)]);
    assert_eq!(vacancy(lane.run(Command::SitOut(lane.id("Sue")))), [None, None]);
    lane.run(lane.change("Cy", |cy| cy.handicap = Some(0)));
    assert_eq!(vacancy(&lane), [Some(90), Some(90)]);
}

#[test]
fn a_team_with_no_bowler_keeps_pace_with_the_others() {
    let mut lane = two_teams();
    lane.run(Command::RemovePlayer(PlayerId(2))).bowl("9- 9- 9-");
    assert_eq!(lane.each(|line| line.scratch)[2], 36);

    let mut lane = two_teams();
    assert_eq!(lane.total(2, 100).each(|line| line.scratch), [0, 0, 100, 120]);
}

#[test]
fn someone_absent_wins_nothing_of_their_own() {
    let entrants =
        [missing(entrant("Ben", "", Some(200)), Presence::Absent), entrant("Ann", "", None)];
    let mut lane = Lane::new(Scoring::Standard, League::default(), &entrants);
    assert_eq!(lane.total(1, 50).winners(), ["Ann"]);
    assert_eq!(lane.each(|line| line.needs), [None, None]);
}

#[test]
fn someone_can_miss_game_one_and_bowl_game_two() {
    let mut lane = two_teams();
    lane.total(0, 200).total(2, 150).run(Command::NextGame);
    lane.run(lane.change("Ben", |ben| ben.presence = Presence::Bowling));
    assert_eq!(
        lane.refusal(lane.change("Ben", |ben| ben.average = None)),
        "Ben needs an average to be scored as absent."
    );
    let series_winners = |lane: &Lane| {
        let sides = SeriesResult::of_sides(&lane.boards());
        SeriesResult::winners(&sides, &lane.boards())
            .iter()
            .map(|side| side.name.clone())
            .collect::<Vec<_>>()
    };
    assert!(series_winners(lane.total(0, 100).total(1, 180)).is_empty());
    assert_eq!(series_winners(lane.total(2, 163)).len(), 2);
    assert_eq!(series_winners(lane.total(2, 190)), ["Owls"]);

    let results = SeriesResult::of_sides(&lane.boards());
    let told = |result: &SeriesResult| {
        let games: Vec<_> =
            result.games.iter().flatten().map(|game| (game.total, game.won)).collect();
        (result.name.clone(), games, result.scratch(), result.total())
    };
    assert_eq!(told(&results[0]), ("Owls".into(), vec![(342, false), (382, true)], 580, 724));
    assert_eq!(told(&results[1]), ("Hawks".into(), vec![(386, true), (311, false)], 635, 697));
}

#[test]
fn teams_side_by_side_each_have_their_own_turn() {
    let entrants = [("Ann", "A"), ("Ben", "A"), ("Cy", "B"), ("Dee", "B"), ("Eli", "C")]
        .map(|(name, team)| entrant(name, team, None));
    let mut lane = Lane::new(Scoring::Standard, League::default(), &entrants);
    assert_eq!(lane.refusal(Command::SwitchTeam), "No other team has frames left.");
    let mut side_by_side = League::default();
    side_by_side.side_by_side = true;
    assert_eq!(lane.run(Command::SetLeague(side_by_side)).bowl("X X 7").turn(), "Ann>Ben");
    assert_eq!(lane.run(Command::SwitchTeam).turn(), "Cy>Dee");
    assert_eq!(lane.run(Command::SwitchTeam).turn(), "Eli>Eli");
    assert_eq!(lane.run(Command::Pick(3)).turn(), "Dee>Cy");
    assert_eq!(lane.total(4, 100).run(Command::Pick(1)).turn(), "Ben>Ann");
    assert_eq!(lane.run(Command::SwitchTeam).turn(), "Dee>Cy");

    lane.bowl(&"X".repeat(21));
    assert_eq!(lane.turn(), "Dee>Ben");
    assert_eq!(lane.bowl("XXX").turn(), "Ben>Ann");
    assert_eq!(lane.refusal(Command::SwitchTeam), "No other team has frames left.");
}

fn baker(names: &[&str]) -> Lane {
    let entrants: Vec<Entrant> = names.iter().map(|name| Entrant::named(name)).collect();
    Lane::new(Scoring::Baker, League::default(), &entrants)
}

#[test]
fn baker_bowlers_take_the_frames_in_rotation() {
    let mut lane = baker(&["A", "B", "C", "D", "E"]);
    let turns: Vec<String> = (0..11).map(|_| lane.bowl("X").turn()).collect();
    assert_eq!(turns.join(" "), "B>C C>D D>E E>A A>B B>C C>D D>E E> E> E>");
    assert_eq!(
        lane.bowl("X").each(|line| (line.name.clone(), line.scratch)),
        [("Everyone".into(), 300)]
    );
    assert_eq!(lane.board().lines[0].line.bowlers[5], Some(lane.id("A")));
}

#[test]
fn the_baker_rotation_survives_lineup_changes() {
    let mut lane = baker(&["A", "B", "C", "D"]);
    lane.bowl("X").run(Command::SitOut(PlayerId(1)));
    assert_eq!(lane.bowl("7").turn(), "C>D");
    assert_eq!(lane.bowl("/").run(Command::RemovePlayer(PlayerId(2))).turn(), "D>A");
    assert_eq!(lane.0.heading().name(lane.board().lines[0].line.bowlers[1].unwrap()), "C");
    lane.run(lane.change("D", |d| d.no_tap = NoTap::Nine)).bowl("9 9-").correct(0, 2, "9");
    assert_eq!(lane.cards(), ["Everyone: X 7/ N9 9-"]);
}

#[test]
fn a_baker_team_has_one_line_and_its_members_mean_handicap() {
    let entrants = [
        entrant("Ann", "Hawks", Some(150)),
        entrant("Cy", "Owls", None),
        entrant("Ben", "Hawks", Some(200)),
        missing(entrant("Dee", "Hawks", Some(100)), Presence::Absent),
    ];
    let mut lane = Lane::new(Scoring::Baker, League::default(), &entrants);
    assert_eq!(lane.each(|line| line.handicap), [Some(40), None]);
    assert_eq!(lane.bowl("X").turn(), "Cy>Ben");
    lane.bowl("7/").bowl_for(1, "X X").run(Command::Pick(1));
    lane.run(Command::AddPlayer { entrant: entrant("Eli", "Hawks", None), skip: true });
    assert_eq!(lane.cards(), ["Hawks: X", "Owls: 7/ X X"]);
    assert_eq!(
        lane.refusal(lane.change("Cy", |cy| cy.team = "Hawks".into())),
        "Owls has already bowled in this game."
    );
}

#[test]
fn a_baker_line_follows_its_last_member_to_a_new_team_name() {
    let entrants =
        [entrant("Ann", "Hwaks", None), entrant("Ben", "Hwaks", None), entrant("Cy", "Owls", None)];
    let mut lane = Lane::new(Scoring::Baker, League::default(), &entrants);
    lane.bowl("X 7/ 9");
    for name in ["Ann", "Ben"] {
        lane.run(lane.change(name, |member| member.team = "Hawks".into()));
    }
    assert_eq!(lane.cards(), ["Hawks: X 9", "Owls: 7/"]);
    assert_eq!(lane.turn(), "Ben>Cy");
}

#[test]
fn impossible_figures_are_refused() {
    assert_eq!(Figure::Average.read(" 185.9 "), Ok(Some(185)));
    assert_eq!(Figure::Score.read("300,0"), Ok(Some(300)));
    assert_eq!(Figure::Average.read(""), Ok(None));
    for text in ["301", "-1", "abc", "1e2", "18x", "1.x", "99999999999"] {
        assert_eq!(
            Figure::Average.read(text).unwrap_err().to_string(),
            "Average must be a whole number from 0 to 300."
        );
    }
    assert!(Figure::Handicap.read("4.5").is_err());

    let mut lane = Lane::of(&["Ann"]);
    lane.run(Command::SetLeague(league(100, 300)));
    assert_eq!(
        lane.refusal(Command::SetLeague(league(101, 200))),
        "Handicap percent must be a whole number from 0 to 100."
    );
    assert!(lane.refusal(Command::SetLeague(league(90, 301))).starts_with("Handicap basis"));
    assert!(lane.refusal(Command::SetTotal { line: 0, total: Some(301) }).starts_with("Score"));
    assert!(
        lane.refusal(lane.change("Ann", |ann| ann.handicap = Some(301)))
            .starts_with("Handicap must")
    );
    let (mut penalty, mut vacancy) = (League::default(), League::default());
    (penalty.absent_penalty, vacancy.vacancy_score) = (301, 301);
    assert!(lane.refusal(Command::SetLeague(penalty)).starts_with("Absent penalty"));
    assert!(lane.refusal(Command::SetLeague(vacancy)).starts_with("Vacancy score"));
    assert!(missing(Entrant::named("Ann"), Presence::Absent).check().is_err());
    assert!(missing(entrant("Ann", "", Some(99)), Presence::Absent).check().is_ok());
}
