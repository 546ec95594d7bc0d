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
  expect: {verdict: legal, cites: [15.0B], figures: {starting_wt: 10}, says: White starts in Earth-Luna L5}
- id: hf2-set-up-quick-start-needs-every-module
  title: Quick Start needs every module
  move: {ruleset: hf2, action: set-up, without: [colonist], facts: {quick_start: true}}
  expect: {verdict: illegal, cites: [15.0B]}
- id: hf2-set-up-standard-starting-wt-are-in
  title: Standard starting WT are in the base game
  move: {ruleset: hf2, action: set-up, facts: {stated_starting_wt: 4}}
  expect: {verdict: undecidable, cites: ['15.0']}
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
- id: hf2-income-crew-takes-income-for-nothing
  title: A crew takes income for nothing
  move: {ruleset: hf2, action: income, facts: {performer: crew, stated_income: 2}}
  expect: {verdict: legal, cites: ['16.0'], figures: {income: 2}, says: "Income in WT: 2, as stated"}
- id: hf2-income-engineer-costs-1-wt
  title: An engineer costs 1 WT
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [engineering], wt: 1}}
  expect: {verdict: legal, cites: [16.0A, 20.3A], figures: {surcharge: 1}, says: A colonist with engineering may}
- id: hf2-income-colonist-must-be-paid
  title: A colonist must be paid
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [engineering], wt: 0}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-income-scientist-takes-no-income
  title: A scientist takes no income
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [science]}}
  expect: {verdict: illegal, cites: [16.0A, 20.3A], remedy: {performer: crew}}
- id: hf2-income-robot-with-no-icon-does
  title: A robot with no icon does nothing
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: []}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-income-any-colonist-earns-in-oranges
  title: Any colonist earns in Orange's Bernal
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [science], player: orange, performer_at_bernal: true, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A]}
- id: hf2-income-colonist-in-hand-does-nothing
  title: A colonist in hand does nothing
  move: {ruleset: hf2, action: income, facts: {performer: colonist-in-hand}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-income-new-colonist-waits-turn
  title: A new colonist waits a turn
  move: {ruleset: hf2, action: income, facts: {performer: colonist, arrived_this_turn: true}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-income-tourism-gives-crew-second
  title: Tourism gives the crew a second
  move: {ruleset: hf2, action: income, facts: {performer: crew, already_operated: true, space_tourism: true}}
  expect: {verdict: legal, cites: ['16.0']}
- id: hf2-income-tourism-gives-colonist-none
  title: Tourism gives a colonist none
  move: {ruleset: hf2, action: income, facts: {performer: colonist, already_operated: true, space_tourism: true}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-income-not-in-mid-move
  title: Not in mid-move
  move: {ruleset: hf2, action: income, facts: {moment: during-movement}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-income-no-colonists-without-module
  title: No colonists without the module
  move: {ruleset: hf2, action: income, without: [colonist], facts: {performer: colonist}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-income-werners-colonists-are-paid-by
  title: Werner's colonists are paid by age
  move: {ruleset: hf2, action: income, with: [werners-star], facts: {performer: colonist, colonist_specialties: [engineering], performer_age: 3, stated_surcharge: 1}}
  expect: {verdict: illegal, cites: [22.4A], figures: {surcharge: 3}}
- id: hf2-income-werners-robots-cost-1
  title: Werner's robots cost 1
  move: {ruleset: hf2, action: income, with: [werners-star], facts: {performer: colonist, colonist_specialties: [engineering], robot_performer: true, stated_surcharge: 1}}
  expect: {verdict: legal, cites: [16.0A], says: "The operation's cost in WT: 1, as stated"}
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
- id: hf2-event-glitch-takes-heaviest-card
  title: A glitch takes the heaviest card
  move: {ruleset: hf2, action: event, facts: {event: glitch, masses: [1, 3, 2], stated_lost_mass: 2}}
  expect: {verdict: illegal, cites: [14.3B], figures: {lost_mass: 3}}
- id: hf2-event-crew-stops-glitch
  title: A crew stops a glitch
  move: {ruleset: hf2, action: event, facts: {event: glitch, company: [crew], stated_affected: false}}
  expect: {verdict: legal, cites: [14.3B, '20.2']}
- id: hf2-event-robot-does-not
  title: A robot does not
  move: {ruleset: hf2, action: event, facts: {event: glitch, company: [robot-colonist], emancipator: nobody, stated_affected: false}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-event-emancipated-robot-does
  title: An emancipated robot does
  move: {ruleset: hf2, action: event, facts: {event: glitch, company: [robot-colonist], emancipator: opponent, stated_affected: false}}
  expect: {verdict: legal, cites: ['16.3']}
- id: hf2-event-cube-stops-glitch
  title: A cube stops a glitch
  move: {ruleset: hf2, action: event, facts: {event: glitch, company: [cube], stated_affected: false}}
  expect: {verdict: legal, cites: ['18.2']}
- id: hf2-event-outpost-safe-while-there-rocket
  title: An outpost is safe while there is a rocket
  move: {ruleset: hf2, action: event, facts: {event: glitch, stack: outpost, has_rocket: true, stated_affected: true}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-event-outpost-hit-with-no-rocket
  title: An outpost is hit with no rocket
  move: {ruleset: hf2, action: event, facts: {event: glitch, stack: outpost, has_rocket: false, stated_affected: true}}
  expect: {verdict: legal, cites: [14.3B], says: Events strike unsheltered cards; a}
- id: hf2-event-no-event-harms-bernal-card
  title: No event harms a Bernal Card
  move: {ruleset: hf2, action: event, facts: {event: pad-explosion, card: bernal, stated_affected: true}}
  expect: {verdict: illegal, cites: ['19.2']}
- id: hf2-event-promoted-bernal-shelters
  title: A promoted Bernal shelters
  move: {ruleset: hf2, action: event, facts: {event: solar-flare, company: [promoted-bernal], stated_affected: false}}
  expect: {verdict: legal, cites: ['19.2']}
- id: hf2-event-own-radiator-exposed
  title: Its own radiator is exposed
  move: {ruleset: hf2, action: event, facts: {event: solar-flare, company: [promoted-bernal], card: radiator, stated_affected: false}}
  expect: {verdict: illegal, cites: ['19.2']}
- id: hf2-event-flares-effect-in-base-game
  title: A flare's effect is in the base game
  move: {ruleset: hf2, action: event, facts: {event: solar-flare}}
  expect: {verdict: undecidable, cites: [14.3B]}
- id: hf2-event-first-player-chooses-first
  title: The first player chooses first
  move: {ruleset: hf2, action: event, facts: {event: pad-explosion, in_turn_order: false}}
  expect: {verdict: illegal, cites: [14.3A]}
- id: hf2-event-extropy-spares-no-deck
  title: Extropy spares no deck
  move: {ruleset: hf2, action: event, facts: {event: extropy, deck_skipped: true}}
  expect: {verdict: illegal, cites: [14.3B]}
- id: hf2-event-event-calls-election
  title: The event calls an election
  move: {ruleset: hf2, action: event, facts: {event: election}}
  expect: {verdict: legal, cites: [14.3B], says: The event starts an election}
- id: hf2-inspiration-two-triangles-cycle-two-decks
  title: Two triangles cycle two decks
  move: {ruleset: hf2, action: inspiration, facts: {triangle_burns: 2, cards: 2}}
  expect: {verdict: legal, cites: [17.0B], figures: {cost: 0, decks: 2}, says: "Each triangle burn crossed cycles one"}
- id: hf2-inspiration-two-triangles-do-not-cycle
  title: Two triangles do not cycle three
  move: {ruleset: hf2, action: inspiration, facts: {triangle_burns: 2, cards: 3}}
  expect: {verdict: illegal, cites: [17.0B]}
- id: hf2-inspiration-freighter-does-not-inspire
  title: A freighter does not inspire
  move: {ruleset: hf2, action: inspiration, facts: {craft: freighter}}
  expect: {verdict: illegal, cites: [17.0B]}
- id: hf2-turns-choices-clockwise
  title: The first player chooses first in a pad explosion
  move: {ruleset: hf2, action: event, facts: {event: pad-explosion, in_turn_order: true}}
  expect: {verdict: legal, cites: [14.3A]}
- id: hf2-turns-choices-and-damage
  title: What the explosion takes is still for the base game
  move: {ruleset: hf2, action: event, facts: {event: pad-explosion, in_turn_order: true, stated_affected: true}}
  expect: {verdict: undecidable, cites: [14.3B]}
- id: hf2-turns-ideas-need-all-modules
  title: There are no Idea Turns with a module left out
  move: {ruleset: hf2, action: idea-turn, without: [freighter], facts: {first_player: false, paid: 1}}
  expect: {verdict: illegal, cites: [15.0B]}
- id: hf2-turns-bernal-move-left-out
  title: No Bernal moves without its module
  move: {ruleset: hf2, action: take-turn, without: [bernal], facts: {steps: [move-bernal]}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-take-turn-werner-wages
  title: In Werner's Star a turn's pay goes by age
  move: {ruleset: hf2, action: take-turn, with: [werners-star], facts: {steps: [colonist-operation, colonist-operation], colonists: 2, performer_ages: [3], paid: 2}}
  expect: {verdict: illegal, cites: [22.4A], figures: {cost: 4}}
