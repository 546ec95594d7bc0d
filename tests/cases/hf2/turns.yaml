# Model-written moves for: take-turn, set-up, idea-turn, advance-sunspot.

- id: hf2-take-turn-operations-and-moves-come-in
  title: Operations and moves come in any order
  move: {ruleset: hf2, action: take-turn, facts: {steps: [crew-operation, move-rocket, colonist-operation, colonist-operation, move-freighter], colonists: 2, wt: 2, card_auctions: 1}}
  expect: {verdict: legal, cites: ['16.0', '17.0'], figures: {cost: 2, operations: 3}, says: Moves and operations come in}
- id: hf2-take-turn-crew-has-one-operation
  title: A crew has one operation
  move: {ruleset: hf2, action: take-turn, facts: {steps: [crew-operation, crew-operation]}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-take-turn-space-tourism-gives-crew-two
  title: Space Tourism gives the crew two
  move: {ruleset: hf2, action: take-turn, facts: {steps: [crew-operation, crew-operation], space_tourism: true, colonists: 0}}
  expect: {verdict: legal, cites: ['16.0'], figures: {operations: 2}, says: Moves and operations come in}
- id: hf2-take-turn-one-colonist-has-one-operation
  title: One colonist has one operation
  move: {ruleset: hf2, action: take-turn, facts: {steps: [colonist-operation, colonist-operation], colonists: 1}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-take-turn-one-card-auction-turn
  title: One card auction a turn
  move: {ruleset: hf2, action: take-turn, facts: {card_auctions: 2}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-take-turn-rocket-moves-once
  title: A rocket moves once
  move: {ruleset: hf2, action: take-turn, facts: {steps: [move-rocket, move-rocket]}}
  expect: {verdict: illegal, cites: ['17.0']}
- id: hf2-take-turn-nothing-moves-after-attack
  title: Nothing moves after an attack
  move: {ruleset: hf2, action: take-turn, facts: {steps: [attack, move-freighter]}}
  expect: {verdict: illegal, cites: ['17.0']}
- id: hf2-take-turn-turns-go-clockwise
  title: Turns go clockwise
  move: {ruleset: hf2, action: take-turn, facts: {out_of_order: true}}
  expect: {verdict: illegal, cites: ['14.3']}
- id: hf2-turns-bernal-move-left-out
  title: No Bernal moves without its module
  move: {ruleset: hf2, action: take-turn, without: [bernal], facts: {steps: [move-bernal]}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-take-turn-werner-wages
  title: In Werner's Star a turn's pay goes by age
  move: {ruleset: hf2, action: take-turn, with: [werners-star], facts: {steps: [colonist-operation, colonist-operation], colonists: 2, performer_ages: [3], paid: 2}}
  expect: {verdict: illegal, cites: [22.4A], figures: {cost: 4}}
- id: hf2-take-turn-turn-does-not-move-unpromoted-bernal
  title: A turn does not move an unpromoted Bernal
  move: {ruleset: hf2, action: take-turn, facts: {steps: [move-bernal], bernal_promoted: false}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-take-turn-turn-does-not-move-fixed-factory
  title: A turn does not move a fixed factory
  move: {ruleset: hf2, action: take-turn, facts: {steps: [move-small-cube], freighter_promoted: false}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-set-up-white-starts-in-l5
  title: White starts in L5
  move: {ruleset: hf2, action: set-up, facts: {player: white, stated_start_orbit: L5}}
  expect: {verdict: legal, cites: [19.1C, 19.1B], figures: {decks: 9}, says: "The start orbit: L5, as stated"}
- id: hf2-set-up-green-does-not-start-in
  title: Green does not start in HEO
  move: {ruleset: hf2, action: set-up, facts: {player: green, stated_start_orbit: HEO}}
  expect: {verdict: illegal, cites: [19.1C], figures: {start_orbit: GEO}}
- id: hf2-set-up-five-may-play
  title: Five may play
  move: {ruleset: hf2, action: set-up, facts: {players: 5}}
  expect: {verdict: legal, cites: ['15.0', 14.2B], says: Any mix of the four}
- id: hf2-set-up-six-may-not
  title: Six may not
  move: {ruleset: hf2, action: set-up, facts: {players: 6}}
  expect: {verdict: illegal, cites: ['15.0']}
- id: hf2-set-up-crew-starts-in-bernal
  title: The crew starts in the Bernal
  move: {ruleset: hf2, action: set-up, facts: {crew_in_hand: true}}
  expect: {verdict: illegal, cites: [19.1A, '15.0']}
- id: hf2-set-up-without-bernals-starting-hand-in
  title: Without Bernals the starting hand is in the base game
  move: {ruleset: hf2, action: set-up, without: [bernal], facts: {crew_in_hand: true}}
  expect: {verdict: undecidable, cites: ['15.0']}
- id: hf2-set-up-bernals-form-no-deck
  title: Bernals form no deck
  move: {ruleset: hf2, action: set-up, facts: {bernal_deck: true}}
  expect: {verdict: illegal, cites: [19.1A]}
- id: hf2-set-up-three-module-decks-join-six
  title: Three module decks join the six
  move: {ruleset: hf2, action: set-up, facts: {stated_decks: 6}}
  expect: {verdict: illegal, cites: ['15.0', '18.1', '20.1', '21.1'], figures: {decks: 9}}
- id: hf2-set-up-no-freighter-deck-without-module
  title: No freighter deck without its module
  move: {ruleset: hf2, action: set-up, without: [freighter], facts: {stated_decks: 8}}
  expect: {verdict: legal, cites: ['15.0'], says: "The number of decks: 8, as stated"}
- id: hf2-set-up-first-player-random
  title: The first player is random
  move: {ruleset: hf2, action: set-up, facts: {first_player_chosen: true}}
  expect: {verdict: illegal, cites: [15.0A]}
- id: hf2-set-up-old-supports-may-be-mixed
  title: Old supports may be mixed in
  move: {ruleset: hf2, action: set-up, facts: {first_edition_supports: true}}
  expect: {verdict: legal, cites: ['15.0'], says: The 1st edition's supports may}
- id: hf2-set-up-quick-start-gives-10-wt
  title: Quick Start gives 10 WT
  move: {ruleset: hf2, action: set-up, facts: {quick_start: true, stated_starting_wt: 10}}
  expect: {verdict: legal, cites: [15.0B], figures: {starting_wt: 10}, says: each player has 10 WT}
- id: hf2-set-up-quick-start-needs-every-module
  title: Quick Start needs every module
  move: {ruleset: hf2, action: set-up, without: [colonist], facts: {quick_start: true}}
  expect: {verdict: illegal, cites: [15.0B]}
- id: hf2-set-up-standard-starting-wt-are-in
  title: Standard starting WT are in the base game
  move: {ruleset: hf2, action: set-up, facts: {stated_starting_wt: 4}}
  expect: {verdict: undecidable, cites: ['15.0']}
- id: hf2-set-up-starships-purse-is-no-wrong-set
  title: A starship's purse is no wrong set-up
  move: {ruleset: hf2, action: set-up, with: [interstellar], facts: {quick_start: true, stated_starting_wt: 35}}
  expect: {verdict: legal, cites: [15.0B]}
- id: hf2-set-up-interstellar-robots-have-their-own-deck
  title: Interstellar robots have their own deck
  move: {ruleset: hf2, action: set-up, with: [interstellar], facts: {stated_decks: 10}}
  expect: {verdict: legal, cites: ['24.1']}
- id: hf2-r1-06
  title: The first card of the first player costs two
  move:
    ruleset: hf2
    action: idea-turn
    facts: {first_player: true, first_card: true, paid: 1, from_top: true}
  expect: {verdict: illegal, cites: ["15.0B"], figures: {cost: 2}}
- id: hf2-idea-turn-very-first-card-costs-2
  title: The very first card costs 2
  move: {ruleset: hf2, action: idea-turn, facts: {first_player: true, first_card: true, paid: 1}}
  expect: {verdict: illegal, cites: [15.0B], figures: {cost: 2}, remedy: {paid: 2}}
- id: hf2-idea-turn-other-cards-cost-1
  title: Other cards cost 1
  move: {ruleset: hf2, action: idea-turn, facts: {first_player: false, paid: 1, wt: 1, hand_size: 7}}
  expect: {verdict: legal, cites: [15.0B], figures: {cost: 1}, says: "The cost in WT: 1, as stated"}
- id: hf2-idea-turn-no-wt-buys-no-card
  title: No WT buys no card
  move: {ruleset: hf2, action: idea-turn, facts: {first_player: false, wt: 0}}
  expect: {verdict: illegal, cites: [15.0B]}
- id: hf2-idea-turn-no-supports-come-with-idea
  title: No supports come with an idea
  move: {ruleset: hf2, action: idea-turn, facts: {cards_taken: 2}}
  expect: {verdict: illegal, cites: [15.0B]}
- id: hf2-idea-turn-operation-ends-ideas
  title: An operation ends the ideas
  move: {ruleset: hf2, action: idea-turn, facts: {regular_turn_taken: true}}
  expect: {verdict: illegal, cites: [15.0B]}
- id: hf2-idea-turn-whoever-operates-goes-first
  title: Whoever operates goes first
  move: {ruleset: hf2, action: idea-turn, facts: {operates_instead: true, stated_new_first_player: true}}
  expect: {verdict: legal, cites: [15.0B], figures: {cost: 0}, says: "Do you become first player: yes, as stated"}
- id: hf2-turns-ideas-need-all-modules
  title: There are no Idea Turns with a module left out
  move: {ruleset: hf2, action: idea-turn, without: [freighter], facts: {first_player: false, paid: 1}}
  expect: {verdict: illegal, cites: [15.0B]}
- id: hf2-interstellar-first-idea
  title: The first Interstellar idea card costs 2 WT
  move: {ruleset: hf2, action: idea-turn, with: [interstellar], facts: {first_player: true, first_card: true, paid: 1}}
  expect: {verdict: legal, cites: [24.1A], figures: {cost: 1}}
- id: hf2-advance-sunspot-triangle-burn-brings-no-event
  title: A triangle burn brings no event
  move: {ruleset: hf2, action: advance-sunspot, facts: {occasion: triangle-burn}}
  expect: {verdict: illegal, cites: [14.3A]}
- id: hf2-advance-sunspot-threshold-brings-event
  title: A threshold brings an event
  move: {ruleset: hf2, action: advance-sunspot, facts: {occasion: threshold}}
  expect: {verdict: legal, cites: [14.3A]}
- id: hf2-advance-sunspot-event-cannot-be-skipped
  title: The event cannot be skipped
  move: {ruleset: hf2, action: advance-sunspot, facts: {occasion: threshold, rolls_event: false}}
  expect: {verdict: illegal, cites: [14.3A]}
- id: hf2-advance-sunspot-year-waits-for-last-player
  title: The year waits for the last player
  move: {ruleset: hf2, action: advance-sunspot, facts: {players_to_go: 1}}
  expect: {verdict: illegal, cites: ['14.3']}
- id: hf2-werners-star-is-not-for-two
  title: Werner's Star is not for two
  move: {ruleset: hf2, action: set-up, with: [werners-star], facts: {players: 2}}
  expect: {verdict: illegal, cites: ['22.4']}
- id: hf2-werners-star-is-set-up-with-every-module
  title: Werner's Star is set up with every module
  move: {ruleset: hf2, action: set-up, with: [werners-star], without: [bernal], facts: {players: 1}}
  expect: {verdict: illegal, cites: ['22.4']}
