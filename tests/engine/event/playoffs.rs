use crate::secretary::{league, set, types};
use tenpin::engine::event::{Event, EventId, Playoffs};

#[test]
fn playoffs_take_the_best_teams_or_the_winners_of_the_halves_with_their_averages() {
    let mut season = league("Hawks: Ann 180, Al\nOwls: Cy 150", 1, 1);
    set(&mut season, |settings| (settings.second_half, settings.holds_for) = (Some(4), 1)).unwrap();
    types(&mut season, 1, "Hawks", "Ann 170");
    types(&mut season, 1, "Owls", "Cy 200");
    let Playoffs { mut plan, fields, .. } = Playoffs::of(&season, &season.tally());
    let names = Vec::from_iter(fields.iter().map(|field| field.name.as_str()));
    assert_eq!(names, ["The winners of the halves", "The best 2"]);

    plan.enter_all(&fields[1].roster).unwrap();
    let bowlers = plan.bowlers.iter().map(|bowler| (bowler.name.as_str(), bowler.average));
    assert_eq!(Vec::from_iter(bowlers), [("Cy", Some(200)), ("Ann", Some(170))]);
    let tally = Event::new(EventId::new(1), plan).unwrap().tally();
    assert_eq!(tally.names(tally.stages[0].field.clone()), ["Owls", "Hawks"]);
    assert_eq!(tally.stages[0].matches.len(), 1);
}
