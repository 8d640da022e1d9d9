//! The public interface, used as another crate would use it. Its examples are tests too.

use stackhouse::{Bot, Contest, Entrant, Error, Game, Move, Rules, View};

fn every_kind_of_game() -> [Rules; 3] {
    [
        ("stacked", r#"{"draw":2,"goal":7,"reach":4}"#),
        ("smokestack", r#"{"jokers":true}"#),
        ("smokestack", r#"{"turns":true}"#),
    ]
    .map(|(game, options)| Rules::new(game, options).unwrap())
}

#[test]
fn every_move_on_offer_is_accepted_and_games_end_and_read_back() {
    for rules in every_kind_of_game() {
        let mut game = Game::deal(rules, 3, 11).unwrap();
        for step in (0..20_000_usize).map(|step| step.wrapping_mul(2_654_435_761) >> 8) {
            let seat = game.to_move().unwrap_or(step % 3);
            let legal = game.legal_moves(seat);
            let Some(first) = legal.first() else { break };
            for mv in legal.iter() {
                game.clone().play(seat, mv).unwrap();
            }
            game.play(
                seat,
                if first.verb() == "swap" { &legal[step / 3 % legal.len()] } else { first },
            )
            .unwrap();
        }
        assert!(!game.winners().is_empty(), "{rules:?}");
        assert_eq!(
            Game::from_record(&format!("\u{feff}{}\r\n", game.to_record())).as_ref(),
            Ok(&game)
        );
        assert_eq!(game.rules(), rules);
    }
}

#[test]
fn what_is_refused_says_why_and_changes_nothing() {
    for rules in every_kind_of_game() {
        let mut game = Game::deal(rules, 2, 1).unwrap();
        let (before, idle) = (game.clone(), game.to_move().map_or(9, |seat| 1 - seat));
        let good = game.legal_moves(game.to_move().unwrap_or(0)).remove(0);
        for (seat, mv) in [
            (idle, good),
            (99, "draw".into()),
            (0, "".into()),
            (0, "block 99 KS".into()),
            (0, "grab AS AS AS AS".into()),
        ] {
            assert!(game.play(seat, &mv).unwrap_err().to_string().ends_with('.'));
        }
        assert_eq!((game.view(2), game.legal_moves(2), game), (None, vec![], before));
        assert!(Game::deal(rules, 13, 1).is_err() && Game::deal(rules, 2, u64::MAX).is_err());
    }
    assert!(
        Rules::preset("chess", "classic").is_err() && Rules::preset("stacked", "party").is_err()
    );
}

struct Idle;

impl Bot for Idle {
    fn choose(&mut self, _: &View) -> Result<Move, Error> {
        Ok("wait".into())
    }
}

#[test]
fn a_contest_ends_even_if_nobody_ever_moves() {
    let entrants = vec![Entrant::new("a", || Ok(Idle)), Entrant::new("b", || Ok(Idle))];
    let contest = Contest::new(Rules::preset("smokestack", "original").unwrap(), entrants).unwrap();
    assert!(contest.run(1).unwrap().to_json().contains(r#""unfinished":1"#));
    let none = contest.run(0).unwrap();
    assert!(
        none.wins().is_empty()
            && none.figure("grabs").is_none()
            && none.to_string().contains("0 games")
    );
}
