//! STACKED!'s table, as the tests play it and hold it against the rules.

use super::{Tested, card};
use crate::bots::stacked::choose;
use crate::cards::{Card, CardSet, Shuffler};
use crate::players::Level;
use crate::record::notation::read_cards;
use crate::record::read_stacks;
use crate::rules::Seat;
use crate::rules::playout::pick;
use crate::rules::stacked::{Move, Options, Phase, Position, State, View};
use crate::session::Activity;
use crate::session::playable::Context;
use crate::session::stacked::{Hand, HandCard, Held, Input, Play, Prompt, Says, Table, Waiting};
use crate::session::tests::Driven;
use crate::session::{Ms, Notice, Overlay, Rejection, Screen, Session};
use crate::words::game::Names;
use crate::words::stacked::says;

/// Seat 0 is to draw, with `hand`. Each rival holds five cards that it cannot play.
/// The deck starts with `top`, and goes on from the Kings down.
pub fn position(hand: &str, stacks: &[&str], top: &str) -> State {
    let cards = |text| read_cards(text).unwrap();
    let rivals = ["QS QS QS QC QC", "KD KD KD QC QD", "KC KC KC QD QD"];
    let mut position = Position {
        hands: [hand].into_iter().chain(rivals).take(stacks.len()).map(cards).collect(),
        stacks: stacks.iter().map(|text| read_stacks(text).unwrap()).collect(),
        deck: cards(top),
        ..Position::default()
    };
    let rest = Options::CLASSIC.cards().minus(position.cards().into_iter().collect());
    let mut rest: Vec<_> = rest.iter().collect();
    rest.sort_by_key(|card| std::cmp::Reverse(card.rank()));
    position.deck.extend(rest);
    State::from_position(Options::CLASSIC, &position, 1).unwrap()
}

pub fn held(text: &str) -> Held {
    Held(card(text), 0)
}

impl Session<State> {
    pub fn hand(&self) -> Hand {
        self.screen().table.hand.unwrap()
    }

    /// The line above the hand.
    pub fn says(&self) -> String {
        says(&self.hand().says, &self.screen().table, &self.names())
    }
}

fn moves_of(play: &Play) -> Vec<Move> {
    match play {
        Play::Build(run) => run.moves.clone(),
        &Play::Block(seat, card) => vec![Move::Block(seat, card)],
    }
}

fn picked(hand: &Hand) -> Option<Card> {
    hand.cards.iter().find(|card| card.is_selected).map(|card| card.held.0)
}

fn hinted(hand: &Hand) -> Option<Move> {
    if let Says::Notice(Notice::Hint(hint)) = &hand.says { Some(hint.mv) } else { None }
}

fn is_waiting(view: &View, waiting: Waiting) -> bool {
    let (stacks, hand) = (view.stacks(), view.hand.faces());
    let lacks_ace = (hand & CardSet::ACES).is_empty();
    match waiting {
        Waiting::Nothing => !(hand & (stacks.wanted | stacks.blockers | CardSet::ACES)).is_empty(),
        Waiting::Ace => stacks.iter().count() == 0 && lacks_ace,
        Waiting::Stack(stack) => {
            stacks.iter().any(|own| own == stack)
                && view.board.needs(stack).any(|card| !hand.contains(card))
                && (lacks_ace || !stack.blocked)
        }
    }
}

fn is_true(prompt: Prompt, view: &View, hand: &Hand) -> bool {
    let (board, moves) = (&view.board, view.legal().moves());
    let has = |is_it: fn(&Move) -> bool| moves.iter().any(is_it);
    let blocks = has(|mv| matches!(mv, Move::Block(..)));
    let builds = has(|mv| !mv.starts_turn() && !matches!(mv, Move::Block(..) | Move::Discard(_)));
    let discards = has(|mv| matches!(mv, Move::Discard(_)));
    let only_discards = |count| discards && !builds && !blocks && count == board.discards_due();
    match prompt {
        Prompt::Over => board.phase == Phase::Over,
        Prompt::Racing(it) => {
            hand.fast_forward && (board.phase == Phase::Over || is_waiting(view, it))
        }
        Prompt::RivalMoves(seat, phase, it) => {
            (seat, phase) == (board.turn, board.phase) && seat != view.seat && is_waiting(view, it)
        }
        Prompt::Draw(it) => moves == [Move::Draw] && is_waiting(view, it),
        Prompt::DrawOrTake(card) => moves.contains(&board.take_of(card)),
        Prompt::PlayOwed(card) => board.owed == Some(card) && !discards && (builds || blocks),
        Prompt::Place(card) => picked(hand) == Some(card) && (builds || blocks),
        Prompt::BuildOrBlock => builds && blocks,
        Prompt::Build => builds && !blocks,
        Prompt::Block => blocks && !builds,
        Prompt::NothingToPlay(count, it) => only_discards(count) && is_waiting(view, it),
        Prompt::Discard(count) => only_discards(count),
    }
}

fn check_hand(hand: &Hand, screen: &Screen<State>, is_unaided: bool) {
    let (table, is_racing) = (&screen.table, screen.common.is_racing);
    let (view, legal) = (&table.view, table.view.legal());
    let is_true = match &hand.says {
        &Says::Prompt(prompt) => is_true(prompt, view, hand),
        Says::Notice(Notice::Rejected(mv, Rejection::Rules(why))) => view.check(*mv) == Err(*why),
        Says::Notice(Notice::Hint(hint)) => view.check(hint.mv).is_ok(),
        Says::Notice(_) => true,
    };
    assert!(is_true, "{:?} in {view:?}", hand.says);
    assert_eq!(hand.can_draw, legal.draw && !is_racing);
    assert!(!hand.can_discard || !legal.discards.is_empty());
    if let Some(moves) = hand.play.as_ref().map(moves_of) {
        assert!(moves.iter().try_fold(*view, |view, &mv| view.after(mv)).is_ok(), "{moves:?}");
        assert!(hinted(hand).is_none_or(|mv| mv == moves[0]), "{moves:?} against {:?}", hand.says);
    } else if !is_racing && hinted(hand).is_none() {
        // In a puzzle Play waits for a pick, or it would give the answer away.
        let is_idle = is_unaided || legal.playable().is_empty();
        assert!(picked(hand).map_or(is_idle, |it| !legal.playable().contains(it)));
    }
    if hand.play.is_some() && picked(hand).is_none() {
        let offered = hand.other_blocks.iter().map(|&(seat, card)| Move::Block(seat, card));
        let offered: Vec<_> = offered.chain(hand.play.iter().flat_map(moves_of)).collect();
        assert!(legal.blocking_moves().all(|mv| offered.contains(&mv)), "{offered:?}");
        assert_eq!((hand.can_discard, hand.suggested), (!legal.discards.is_empty(), 0));
    }
    let has_target = table.lanes.iter().any(|lane| lane.is_target);
    assert_eq!(has_target, hand.cards.iter().any(|card| card.is_selected && card.is_playable));
    assert!(hand.cards.iter().all(|card| !(card.is_spare && card.is_pinned)));
}

impl Tested for State {
    fn choice(level: Level, view: &View, _: Ms, seed: u64) -> Option<Move> {
        Some(choose(level, view, seed))
    }

    fn inputs_for(table: &Table, seat: Seat, mv: Move) -> Vec<Input> {
        let with_card = |card, input| vec![Input::Lift(Held(card, 0)), input, Input::Answer(true)];
        match mv {
            Move::Draw => vec![Input::Draw],
            Move::Take => vec![Input::Take(table.discard.top)],
            Move::TakeCard(card) => vec![Input::Take(Some(card))],
            Move::Discard(card) => with_card(card, Input::Discard),
            Move::Block(target, card) => with_card(card, Input::TapLane(target)),
            build => with_card(build.card().unwrap(), Input::TapLane(seat)),
        }
    }

    fn random_input(table: &Table, dice: &mut Shuffler) -> Input {
        let any: Vec<_> = Held::all(table.view.hand).chain([held("AS")]).collect();
        let discards: Vec<_> = table.view.board.within_reach().map(Some).chain([None]).collect();
        let (held, discard) = (pick(&any, dice), pick(&discards, dice));
        let inputs = [
            Input::Tap(held),
            Input::Tap(held),
            Input::Lift(held),
            Input::Focus(held),
            Input::Draw,
            Input::Take(discard),
            Input::TapDiscardPile,
            Input::TapLane(dice.below(4)),
            Input::Play,
            Input::Play,
            Input::Block,
            Input::BlockWith(dice.below(4), held.0),
            Input::Discard,
            Input::DiscardByKey,
            Input::Answer(dice.below(2) == 0),
        ];
        // With many cards pinned, fast-forward would hardly run.
        if dice.below(60) == 0 { Input::TogglePin } else { pick(&inputs, dice) }
    }

    fn shown_hands(table: &Table) -> Vec<(Seat, Vec<Card>)> {
        let own = table.hand.iter().map(|hand| hand.cards.iter().map(|card| card.held.0).collect());
        let own =
            own.chain([table.view.hand.iter().collect()]).map(|cards| (table.view.seat, cards));
        let open = table.open_hands.iter().map(|&(seat, hand)| (seat, hand.iter().collect()));
        own.chain(open).filter(|(_, cards): &(Seat, Vec<Card>)| !cards.is_empty()).collect()
    }

    fn shown_view(table: &Table) -> View {
        table.view
    }

    fn check_screen(screen: &Screen<State>, context: &Context<Self>) {
        let (table, board) = (&screen.table, &screen.table.view.board);
        let mut count = table.deck.size + table.discard.size + table.out.size;
        for (seat, lane) in table.lanes.iter().enumerate() {
            count += lane.hand_size + lane.stacks.iter().flat_map(|it| it.stack.cards()).count();
            assert!(lane.stacks.is_sorted_by_key(|it| it.stack.height()));
            assert_eq!(
                lane.is_to_move,
                board.seat_to_move() == Some(seat) && !screen.common.about.resigned
            );
        }
        assert_eq!(count, board.options.cards().len());
        assert_eq!(table.deck.is_lit, table.hand.as_ref().is_some_and(|hand| hand.can_draw));
        if let Some(hand) = &table.hand {
            assert_eq!(screen.common.overlay, Overlay::None);
            check_hand(hand, screen, context.is_unaided);
            assert!(
                !says(
                    &hand.says,
                    table,
                    &Names::new(&screen.common.about.players, screen.common.you)
                )
                .is_empty()
            );
        }
    }

    fn check_input(before: &Table, input: &Input, made: &[Move], after: &Table) {
        let Some(hand) = &before.hand else { return assert_eq!(made, []) };
        if after.hand.as_ref().is_some_and(|hand| hand.question.is_some()) {
            return assert_eq!(made, []);
        }
        // Any tap on the page first stops fast-forward, and a hint dims the plays that it does not advise.
        let is_dimmed_only = hand.fast_forward || hinted(hand).is_some();
        let promised = match (input, &hand.play) {
            (Input::Draw, _) if hand.can_draw => vec![Move::Draw],
            (Input::Play, Some(play)) => moves_of(play),
            (Input::Discard, _) if hand.can_discard => {
                let is_thrown = |card: &&HandCard| card.is_selected || card.is_spare;
                let thrown = hand.cards.iter().filter(is_thrown).map(|card| card.held.0);
                let mut made: Vec<_> = made.iter().map(|mv| mv.card().unwrap()).collect();
                made.sort_by_key(|card| card.index());
                return assert_eq!(made, thrown.collect::<Vec<_>>());
            }
            (Input::Draw | Input::Play | Input::Discard, _) if !is_dimmed_only => Vec::new(),
            (Input::Tap(_) | Input::Lift(_) | Input::Focus(_) | Input::TogglePin, _) => Vec::new(),
            _ => return,
        };
        assert_eq!(made, promised, "{input:?} with {hand:?}");
    }
}
